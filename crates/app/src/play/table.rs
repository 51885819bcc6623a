//! A session of any game behind one interface, so that the rest is compiled once.

use std::{ops::Range, rc::Rc};

use tavl_formats::{Save, SaveError};
use tavl_protocol::coach::Grade;
use tavl_rules::{Entry, Next, Record, Seat, Seed, Session, with_game};

use crate::{
    game::{Context, Input, Moment, Presented},
    text::Lang,
};

/// What [`Presented`] says of the game as it stands.
pub struct Traits {
    pub has_dice: bool,
    pub has_editor: bool,
    pub mirrors: bool,
    pub has_draws: bool,
    pub may_agree: bool,
    /// Whether real dice must be entered next.
    pub awaits_dice: bool,
    pub is_routine: bool,
}

/// One row of the move list.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub text: String,
    pub seat: Option<Seat>,
    pub colours: Vec<&'static str>,
    /// The number of entries played when the turn is over.
    pub end: usize,
    /// The worst of the turn's choices, in a review.
    pub grade: Option<Grade>,
}

impl Row {
    /// The turn with its player's name.
    pub fn spoken(&self, names: &[String], lang: Lang) -> String {
        self.seat.map_or_else(|| self.text.clone(), |seat| lang.addressed(&names[seat], &self.text))
    }
}

/// The motion to show on a jump between two counts of entries. Only a step to the next turn's end has one.
pub fn motion_between(rows: &[Rc<Row>], from: usize, to: usize) -> Option<usize> {
    rows.iter().map(|row| row.end).find(|&end| end > from).filter(|&end| end == to)
}

pub trait Table {
    fn traits(&self) -> Traits;
    fn seat_name(&self, seat: Seat, lang: Lang) -> String;
    fn seat_colours(&self, seat: Seat) -> Vec<&'static str>;
    fn seed(&self) -> Seed;
    /// The tokens in force.
    fn tokens(&self) -> &[String];
    /// Those, and the ones that are undone.
    fn history(&self) -> &[String];
    /// Each of `tokens` as the move list would write it, were they played after this many entries.
    fn spell(&self, count: usize, tokens: &[String], lang: Lang) -> Vec<String>;
    /// The tokens that a player may choose among.
    fn choices(&self) -> Vec<String>;
    fn position_at(&self, count: usize) -> String;
    fn next_at(&self, count: usize) -> Next;
    /// Whether the seat to act is across the table, when the board is not flipped.
    fn acts_far_at(&self, count: usize) -> bool;
    /// Whether one game of a match is over after this many entries.
    fn is_interval_at(&self, count: usize) -> bool;
    /// The rows of the turns that begin at or after this many entries.
    fn rows_from(&self, count: usize, lang: Lang) -> Vec<Row>;
    fn input<'a>(&'a self, count: usize, context: Context<'a>) -> Option<Box<dyn Input + 'a>>;
    /// Commits a token, whatever the secrets say, or tells in English why it is refused.
    fn adopt(&mut self, token: &str) -> Result<(), String>;
    fn throw(&mut self);
    /// Lets chance do what needs no hand.
    fn reveal(&mut self);
    fn seek(&mut self, count: usize);
    fn can_undo(&self) -> bool;
    fn can_redo(&self) -> bool;
    fn undo(&mut self) -> bool;
    fn redo(&mut self) -> bool;
    fn store(&self, save: &mut Save);

    fn next(&self) -> Next {
        self.next_at(self.tokens().len())
    }

    fn is_interval(&self) -> bool {
        self.is_interval_at(self.tokens().len())
    }
}

struct Laid<G: Presented> {
    session: Session<G>,
    real_dice: bool,
}

pub fn open(save: &Save) -> Result<Box<dyn Table>, SaveError> {
    with_game!(save.setup.rules, |G, variant| {
        Ok(Box::new(Laid { session: save.replay::<G>(variant)?, real_dice: save.setup.real_dice }))
    })
}

impl<G: Presented> Laid<G> {
    fn game(&self) -> &G {
        self.session.record().game()
    }

    fn awaits_dice(&self) -> bool {
        self.real_dice && self.game().wants_dice() && self.session.record().next().outcome().is_none()
    }
}

impl<G: Presented> Table for Laid<G>
where
    tavl_formats::AnySession: From<Session<G>>,
{
    fn traits(&self) -> Traits {
        let game = self.game();
        Traits {
            has_dice: G::HAS_DICE,
            has_editor: G::HAS_EDITOR,
            mirrors: G::MIRRORS,
            has_draws: G::HAS_DRAWS,
            may_agree: game.agreed_outcome().is_some(),
            awaits_dice: self.awaits_dice(),
            is_routine: game.is_routine(),
        }
    }

    fn seat_name(&self, seat: Seat, lang: Lang) -> String {
        self.game().seat_name(seat, lang)
    }

    fn seat_colours(&self, seat: Seat) -> Vec<&'static str> {
        self.game().seat_colours(seat)
    }

    fn seed(&self) -> Seed {
        self.session.seed()
    }

    fn tokens(&self) -> &[String] {
        &self.session.record().tokens()[..self.session.record().cursor()]
    }

    fn history(&self) -> &[String] {
        self.session.record().tokens()
    }

    fn spell(&self, count: usize, tokens: &[String], lang: Lang) -> Vec<String> {
        let mut record = Record::new(self.session.record().games()[count].clone());
        let spell = |(index, token): (usize, &String)| {
            record.play_text(token).ok()?;
            Some(G::turn_text(&record, index..index + 1, lang))
        };
        tokens.iter().enumerate().map_while(spell).collect()
    }

    fn choices(&self) -> Vec<String> {
        let actions = if matches!(self.next(), Next::Choice(_)) { self.game().actions() } else { Vec::new() };
        actions.iter().map(|action| self.game().action_text(action)).collect()
    }

    fn position_at(&self, count: usize) -> String {
        self.session.record().games()[count].position_text()
    }

    fn next_at(&self, count: usize) -> Next {
        self.session.record().next_at(count)
    }

    fn acts_far_at(&self, count: usize) -> bool {
        self.next_at(count).seat().is_some_and(|seat| self.game().sits_far(seat))
    }

    fn is_interval_at(&self, count: usize) -> bool {
        self.session.record().games()[count].is_interval()
    }

    fn rows_from(&self, count: usize, lang: Lang) -> Vec<Row> {
        let record = self.session.record();
        let row = |Range { start, end }| {
            let end = record.cursor().min(end);
            let acting = |count: usize| record.next_at(count).seat().map(|seat| (count, seat));
            let (text, actor) = match &record.entries()[start] {
                Entry::Resign(seat) => (lang.resign(), Some((start, *seat))),
                Entry::Agree => (if G::HAS_DRAWS { lang.draw() } else { lang.stop() }, None),
                _ => (G::turn_text(record, start..end, lang), (start..=end).find_map(acting)),
            };
            let colours = actor.map(|(count, seat)| match record.entries()[start] {
                Entry::Action(_) => record.games()[count].acting_colours(seat),
                _ => self.seat_colours(seat),
            });
            Row {
                text,
                seat: actor.map(|(_, seat)| seat),
                colours: colours.unwrap_or_default(),
                end,
                grade: None,
            }
        };
        record
            .turns()
            .into_iter()
            .filter(|turn| (count..record.cursor()).contains(&turn.start))
            .map(row)
            .collect()
    }

    fn input<'a>(&'a self, count: usize, context: Context<'a>) -> Option<Box<dyn Input + 'a>> {
        G::input(Moment { record: self.session.record(), count, context })
    }

    fn adopt(&mut self, token: &str) -> Result<(), String> {
        self.session.adopt_text(token).map_err(|why| why.to_string())
    }

    fn throw(&mut self) {
        self.session.deal();
    }

    /// Only a throw that opens a turn waits for a hand. One in mid-turn has been asked for already.
    fn reveal(&mut self) {
        let is_due = |table: &Self| table.next() == Next::Reveal || !table.game().at_turn_start();
        while is_due(self) && !self.awaits_dice() && self.session.deal() {}
    }

    fn seek(&mut self, count: usize) {
        self.session.seek(count);
    }

    fn can_undo(&self) -> bool {
        self.session.record().undo_target().is_some()
    }

    fn can_redo(&self) -> bool {
        self.session.record().redo_target().is_some()
    }

    fn undo(&mut self) -> bool {
        self.session.undo()
    }

    fn redo(&mut self) -> bool {
        self.session.redo()
    }

    fn store(&self, save: &mut Save) {
        save.update(&self.session.clone().into());
    }
}
