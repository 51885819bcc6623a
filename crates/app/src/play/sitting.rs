//! One game in progress: what is on the screen, and how effects change the record.

use std::rc::Rc;

use tavl_formats::{Save, SaveError};
use tavl_rules::{Next, Outcome};

use super::{
    advice::Advice,
    command::Question,
    table::{self, Row, Table},
};
use crate::{
    game::{Context, Cue, Effect, Input},
    settings::{Settings, Switch},
    text::Lang,
};

pub struct Sitting {
    pub table: Box<dyn Table>,
    settings: Settings,
    /// The game as it should be stored now.
    pub save: Save,
    pub rows: Vec<Rc<Row>>,
    /// The steps of the action being entered, by a person or the computer.
    pub steps: Vec<String>,
    /// How many steps stood before the latest change.
    steps_seen: usize,
    /// The first of two real dice.
    pub die: Option<u8>,
    pub selected: Option<String>,
    pub inspected: Option<String>,
    pub refusal: Option<String>,
    /// Said once, in place of the news.
    pub notice: Option<String>,
    pub question: Option<Question>,
    pub wants_hint: bool,
    pub advice: Option<Advice>,
    /// Whether the last action waits for the coach's word. Until then it is stored as undone.
    pub is_held: bool,
    pub looking_at: Option<usize>,
    /// Holds the computer back, as after an undo where no person plays.
    pub paused: bool,
    /// Holds automatic moves back, which would at once repeat what was undone.
    pub by_hand: bool,
    pub readonly: bool,
    /// Whether the last move was dragged into place, and so needs no walk.
    pub dropped: bool,
    /// Counts the moves that should be seen happening. `None` after a jump in the history.
    pub motion: Option<usize>,
    /// Waits to be sounded.
    pub cue: Option<Cue>,
}

impl Sitting {
    pub fn open(save: Save, settings: Settings) -> Result<Self, SaveError> {
        let mut sitting = Self {
            table: table::open(&save)?,
            settings,
            rows: Vec::new(),
            steps: save.pending.clone(),
            save,
            steps_seen: 0,
            die: None,
            selected: None,
            inspected: None,
            refusal: None,
            notice: None,
            question: None,
            wants_hint: false,
            advice: None,
            is_held: false,
            looking_at: None,
            paused: false,
            by_hand: false,
            readonly: false,
            dropped: false,
            motion: None,
            cue: None,
        };
        sitting.table.reveal();
        let steps_fit = sitting.steps.is_empty() || sitting.is_persons_turn();
        if !steps_fit || sitting.try_input(&sitting.names()).is_none() {
            return Err(SaveError::Damaged(format!(
                "the pending steps {} are not possible",
                sitting.steps.join(" ")
            )));
        }
        sitting.remember();
        Ok(sitting)
    }

    pub fn lang(&self) -> Lang {
        self.settings.lang
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn set_settings(&mut self, settings: Settings) {
        if std::mem::replace(&mut self.settings, settings).lang != settings.lang {
            (self.refusal, self.notice, self.question, self.rows) = (None, None, None, Vec::new());
            self.advice = None;
            self.remember();
        }
    }

    /// The only thing that the seat to act can do, if it has no choice.
    pub fn forced(&self) -> Option<Effect> {
        match self.table.next() {
            Next::Throw(_) => Some(Effect::Throw),
            _ => <[String; 1]>::try_from(self.table.choices()).ok().map(|[token]| Effect::Play(token)),
        }
    }

    /// Whether the settings leave this choice of a person's to the computer.
    pub fn is_automatic(&self) -> bool {
        let (traits, has) = (self.table.traits(), |switch| self.settings.has(switch));
        let is_forced = || !self.table.is_interval() && matches!(self.forced(), Some(Effect::Play(_)));
        !self.by_hand
            && (has(Switch::BearOff) && traits.is_routine || has(Switch::ForcedMoves) && is_forced())
    }

    pub fn cursor(&self) -> usize {
        self.table.tokens().len()
    }

    /// The number of entries played in the position on the screen.
    pub fn shown(&self) -> usize {
        self.looking_at.unwrap_or(self.cursor())
    }

    /// Calls `read` with the moment on the screen.
    pub fn read<T>(&self, read: impl FnOnce(&dyn Input) -> T) -> T {
        let names = self.names();
        read(&*self.input(&names))
    }

    /// Calls `read` with the moment after this many entries.
    pub fn read_at<T>(&self, count: usize, read: impl FnOnce(&dyn Input) -> T) -> Option<T> {
        let names = self.names();
        let context = Context { names: &names, view: self.save.view, ..Context::plain(self.lang()) };
        self.table.input(count, context).map(|input| read(&*input))
    }

    fn input<'a>(&'a self, names: &'a [String]) -> Box<dyn Input + 'a> {
        self.try_input(names).expect("steps are checked on opening, and come from offers after that")
    }

    fn try_input<'a>(&'a self, names: &'a [String]) -> Option<Box<dyn Input + 'a>> {
        let (steps, steps_seen) =
            if self.looking_at.is_some() { (&[][..], 0) } else { (&self.steps[..], self.steps_seen) };
        let remembers = self.settings.has(Switch::MemoryHelper);
        self.table.input(
            self.shown(),
            Context { steps, steps_seen, names, view: self.save.view, lang: self.lang(), remembers },
        )
    }

    pub fn can_undo(&self) -> bool {
        // The computer's opening move would only be played again.
        let by_person =
            |count| matches!(self.table.next_at(count), Next::Choice(seat) if self.level(seat).is_none());
        let has_turn = self.table.can_undo() && (!self.has_person() || (0..self.cursor()).any(by_person));
        self.is_persons_turn() && !self.steps.is_empty() || self.save.setup.undo && has_turn
    }

    pub fn apply(&mut self, effect: &Effect) {
        match effect {
            Effect::Select(spot) => self.selected = Some(spot.clone()),
            Effect::Steps(steps) => self.moved(steps.clone()),
            Effect::Throw => {
                self.table.throw();
                self.moved(Vec::new());
            }
            Effect::Play(token) => {
                if self.play(&[token]).is_err() {
                    self.refuse(self.lang().not_allowed());
                }
            }
        }
    }

    /// Commits tokens as one move, or tells in English why the first is refused.
    pub fn play(&mut self, tokens: &[&str]) -> Result<(), String> {
        self.commit(tokens, matches!(tokens, [token] if self.is_watched(token)))
    }

    pub(super) fn commit(&mut self, tokens: &[&str], is_held: bool) -> Result<(), String> {
        // Committing steps that already stand on the board moves nothing more.
        let only_commits =
            !self.steps.is_empty() && self.read(|input| input.held().is_none() && input.offers().is_empty());
        let Some((first, rest)) = tokens.split_first() else { return Ok(()) };
        self.table.adopt(first)?;
        self.is_held = is_held;
        let _ = rest.iter().try_for_each(|token| self.table.adopt(token));
        (self.by_hand, self.looking_at) = (false, None);
        self.moved(Vec::new());
        if only_commits && self.cue != Some(Cue::Win) {
            (self.motion, self.cue) = (None, None);
        }
        Ok(())
    }

    pub fn refuse(&mut self, reason: String) {
        (self.refusal, self.cue) = (Some(reason), Some(Cue::Refusal));
    }

    pub(super) fn moved(&mut self, steps: Vec<String>) {
        let motion = self.motion.map_or(0, |motion| motion + 1);
        // Nothing is revealed by a move that may yet be taken back.
        if !self.is_held {
            self.table.reveal();
        }
        self.settle(steps);
        if self.table.next() != Next::Reveal || !self.is_held {
            let is_won = self.outcome().is_some_and(|outcome| outcome.winner.is_some());
            (self.motion, self.cue) =
                (Some(motion), Some(if is_won { Cue::Win } else { self.read(|input| input.cue()) }));
        }
    }

    /// The result, once it stands.
    pub fn outcome(&self) -> Option<Outcome> {
        self.table.next().outcome().filter(|_| !self.is_held)
    }

    /// Undoes or redoes turns until a person is to act.
    pub fn travel(&mut self, one_turn: fn(&mut dyn Table) -> bool) {
        while one_turn(&mut *self.table) && self.has_person() && !self.is_persons_turn() {}
        // A move that was taken back at a warning has revealed nothing yet.
        self.table.reveal();
        (self.paused, self.by_hand, self.looking_at) = (!self.has_person(), true, None);
        self.settle(Vec::new());
    }

    /// Stands after this many entries, with no steps.
    pub fn seek(&mut self, count: usize) {
        self.table.seek(count);
        self.settle(Vec::new());
    }

    pub fn settle(&mut self, steps: Vec<String>) {
        self.steps_seen = std::mem::replace(&mut self.steps, steps).len();
        (self.die, self.notice, self.dropped) = (None, None, false);
        (self.selected, self.inspected, self.question, self.motion) = (None, None, None, None);
        let cursor = self.cursor();
        self.advice.take_if(|advice| advice.count != cursor);
        self.wants_hint = false;
        self.remember();
    }

    pub(super) fn remember(&mut self) {
        let cursor = self.cursor();
        self.table.seek(cursor - usize::from(self.is_held));
        self.table.store(&mut self.save);
        self.table.seek(cursor);
        self.save.pending = if self.is_persons_turn() { self.steps.clone() } else { Vec::new() };
        // The last row that stands may have grown since it was written.
        self.rows.truncate(
            self.rows.partition_point(|row| row.end <= self.table.tokens().len()).saturating_sub(1),
        );
        let rows = self.table.rows_from(self.rows.last().map_or(0, |row| row.end), self.lang());
        self.rows.extend(rows.into_iter().map(Rc::new));
    }
}
