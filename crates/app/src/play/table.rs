//! A session of any game behind one interface, so that the rest is compiled once.

use std::ops::Range;

use tavl_formats::{Save, SaveError};
use tavl_rules::{Entry, Next, Seat, Session, with_game};

use crate::{
    game::{Context, Input, Moment, Presented},
    text::Lang,
};

/// What does not change during a game.
pub struct Traits {
    pub has_computer: bool,
    pub mirrors: bool,
    pub has_draws: bool,
    pub may_agree: bool,
}

/// One row of the move list.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub text: String,
    pub colours: Vec<&'static str>,
    /// The number of entries played when the turn is over.
    pub end: usize,
}

pub trait Table {
    fn traits(&self) -> Traits;
    fn seat_name(&self, seat: Seat, lang: Lang) -> String;
    fn seat_colours(&self, seat: Seat) -> Vec<&'static str>;
    /// The tokens in force.
    fn tokens(&self) -> &[String];
    fn next(&self) -> Next;
    fn next_at(&self, count: usize) -> Next;
    fn rows(&self, lang: Lang) -> Vec<Row>;
    fn input<'a>(&'a self, count: usize, context: Context<'a>) -> Option<Box<dyn Input + 'a>>;
    /// Commits a token, and whatever chance reveals after it.
    fn play(&mut self, token: &str) -> bool;
    fn throw(&mut self);
    fn can_undo(&self) -> bool;
    fn can_redo(&self) -> bool;
    fn undo(&mut self) -> bool;
    fn redo(&mut self) -> bool;
    fn store(&self, save: &mut Save);
}

pub fn open(save: &Save) -> Result<Box<dyn Table>, SaveError> {
    with_game!(save.setup.rules, |G, variant| {
        let mut session = save.replay::<G>(variant)?;
        let_chance_act(&mut session);
        Ok(Box::new(session))
    })
}

/// Only a throw that opens a turn waits for a hand. One in mid-turn has been asked for already.
fn let_chance_act<G: Presented>(session: &mut Session<G>) {
    session.reveal();
    if !session.record().game().at_turn_start() {
        session.deal();
    }
}

impl<G: Presented> Table for Session<G> {
    fn traits(&self) -> Traits {
        let may_agree = self.record().game().agreed_outcome().is_some();
        Traits { has_computer: G::HAS_COMPUTER, mirrors: G::MIRRORS, has_draws: G::HAS_DRAWS, may_agree }
    }

    fn seat_name(&self, seat: Seat, lang: Lang) -> String {
        self.record().game().seat_name(seat, lang)
    }

    fn seat_colours(&self, seat: Seat) -> Vec<&'static str> {
        self.record().game().seat_colours(seat)
    }

    fn tokens(&self) -> &[String] {
        &self.record().tokens()[..self.record().cursor()]
    }

    fn next(&self) -> Next {
        self.record().next()
    }

    fn next_at(&self, count: usize) -> Next {
        self.record().next_at(count)
    }

    fn rows(&self, lang: Lang) -> Vec<Row> {
        let record = self.record();
        let row = |Range { start, end }| {
            let end = record.cursor().min(end);
            let acting =
                |count: usize| Some(record.games()[count].acting_colours(record.next_at(count).seat()?));
            let (text, colours) = match &record.entries()[start] {
                Entry::Resign(seat) => (lang.resign(), Some(self.seat_colours(*seat))),
                Entry::Agree => (if G::HAS_DRAWS { lang.draw() } else { lang.stop() }, None),
                Entry::Action(_) => (G::turn_text(record, start..end, lang), (start..=end).find_map(acting)),
            };
            Row { text, colours: colours.unwrap_or_default(), end }
        };
        record.turns().into_iter().filter(|turn| turn.start < record.cursor()).map(row).collect()
    }

    fn input<'a>(&'a self, count: usize, context: Context<'a>) -> Option<Box<dyn Input + 'a>> {
        G::input(Moment { record: self.record(), count, context })
    }

    fn play(&mut self, token: &str) -> bool {
        let played = self.play_text(token).is_ok();
        let_chance_act(self);
        played
    }

    fn throw(&mut self) {
        self.deal();
    }

    fn can_undo(&self) -> bool {
        self.record().undo_target().is_some()
    }

    fn can_redo(&self) -> bool {
        self.record().redo_target().is_some()
    }

    fn undo(&mut self) -> bool {
        Session::undo(self)
    }

    fn redo(&mut self) -> bool {
        Session::redo(self)
    }

    fn store(&self, save: &mut Save) {
        save.update(self);
    }
}
