//! One game in progress: it turns intents and commands into changes of the record.

use tavl_formats::{Save, SaveError};
use tavl_rules::Seat;

use super::table::{self, Table};
use crate::{
    board::{Intent, Marks},
    game::{Context, Effect, Input, Offer},
    text::Lang,
};

/// What a button does.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Apply(Effect),
    TakeBack,
    Undo,
    Redo,
    Flip,
    Mirror,
    Ask(Question),
    Dismiss,
    /// Shows the game after this many entries, without changing it.
    LookAt(usize),
    /// Lets the computer go on after a pause or a fault.
    Resume,
    Rematch,
    NewGame,
}

/// A question that stands in for the turn until it is answered.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Resign,
    Draw,
    /// Which of several effects a gesture meant.
    Way(Vec<(String, Effect)>),
}

pub struct Sitting {
    pub table: Box<dyn Table>,
    pub lang: Lang,
    save: Save,
    /// The steps of the action being entered, by a person or the computer.
    pub steps: Vec<String>,
    selected: Option<String>,
    pub inspected: Option<String>,
    pub refusal: Option<String>,
    pub question: Option<Question>,
    pub looking_at: Option<usize>,
    /// Holds the computer back, as after an undo where no person plays.
    pub paused: bool,
    /// Counts the moves that should slide. `None` after a drag or a jump in the history.
    pub motion: Option<usize>,
}

impl Sitting {
    pub fn open(text: &str, lang: Lang) -> Result<Self, SaveError> {
        let save = Save::parse(text)?;
        let mut sitting = Self {
            table: table::open(&save)?,
            lang,
            steps: save.pending.clone(),
            save,
            selected: None,
            inspected: None,
            refusal: None,
            question: None,
            looking_at: None,
            paused: false,
            motion: None,
        };
        let steps_fit = sitting.steps.is_empty() || sitting.is_persons_turn();
        if !steps_fit || sitting.try_input(&sitting.names()).is_none() {
            return Err(SaveError::Damaged(format!(
                "the pending steps {:?} are not possible",
                sitting.steps
            )));
        }
        sitting.remember();
        Ok(sitting)
    }

    /// The game as it should be stored now.
    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn names(&self) -> Vec<String> {
        let name = |seat: Seat| match (self.save.setup.players[seat].name.as_str(), self.level(seat)) {
            ("", None) => self.table.seat_name(seat, self.lang),
            (_, Some(level)) => self.lang.computer(level),
            (name, None) => name.to_owned(),
        };
        (0..self.save.setup.players.len()).map(name).collect()
    }

    /// The level of the computer in a seat.
    pub fn level(&self, seat: Seat) -> Option<u8> {
        self.save.setup.players.get(seat)?.level.filter(|_| self.table.traits().has_computer)
    }

    fn has_person(&self) -> bool {
        (0..self.save.setup.players.len()).any(|seat| self.level(seat).is_none())
    }

    pub fn is_persons_turn(&self) -> bool {
        self.table.next().seat().is_some_and(|seat| self.level(seat).is_none())
    }

    /// The person who would resign or offer a draw: the one to act, or else the one who waits.
    pub fn speaker(&self) -> Option<Seat> {
        let to_act = self.table.next().seat()?;
        [to_act].into_iter().chain(0..self.save.setup.players.len()).find(|&seat| self.level(seat).is_none())
    }

    pub fn cursor(&self) -> usize {
        self.table.tokens().len()
    }

    /// Calls `read` with the moment on the screen.
    pub fn read<T>(&self, read: impl FnOnce(&dyn Input) -> T) -> T {
        let names = self.names();
        read(&*self.try_input(&names).expect("steps are checked on opening, and come from offers after that"))
    }

    fn try_input<'a>(&'a self, names: &'a [String]) -> Option<Box<dyn Input + 'a>> {
        let steps = if self.looking_at.is_some() { &[] } else { &self.steps[..] };
        let context = Context { steps, names, view: self.save.view, lang: self.lang };
        self.table.input(self.looking_at.unwrap_or(self.cursor()), context)
    }

    fn takes_gestures(&self) -> bool {
        self.is_persons_turn()
            && self.looking_at.is_none()
            && !matches!(self.question, Some(Question::Resign | Question::Draw))
    }

    fn offers(&self) -> Vec<Offer> {
        if self.takes_gestures() { self.read(|input| input.offers()) } else { Vec::new() }
    }

    pub fn selected(&self) -> Option<String> {
        self.takes_gestures().then(|| self.read(|input| input.held()).or_else(|| self.selected.clone()))?
    }

    pub fn marks(&self) -> Marks {
        let (offers, selected) = (self.offers(), self.selected());
        let targets =
            offers.iter().filter(|offer| offer.from == selected).map(|offer| offer.to.clone()).collect();
        Marks { movable: offers.into_iter().filter_map(|offer| offer.from).collect(), selected, targets }
    }

    pub fn can_undo(&self) -> bool {
        // The computer's opening move would only be played again.
        let by_person =
            |count| self.table.next_at(count).seat().is_some_and(|seat| self.level(seat).is_none());
        let has_turn = self.table.can_undo() && (!self.has_person() || (0..self.cursor()).any(by_person));
        self.is_persons_turn() && !self.steps.is_empty() || self.save.setup.undo && has_turn
    }

    pub fn handle(&mut self, intent: Intent) {
        self.refusal = None;
        self.question.take_if(|question| matches!(question, Question::Way(_)));
        match intent {
            Intent::Tap(None) => (self.selected, self.inspected) = (None, None),
            Intent::Lift(spot) => (self.selected, self.inspected) = (Some(spot.clone()), Some(spot)),
            Intent::Tap(Some(spot)) => self.reach_for(spot, false),
            Intent::Drop(spot) => self.reach_for(spot, true),
        }
    }

    fn reach_for(&mut self, spot: String, dragged: bool) {
        let (offers, selected) = (self.offers(), self.selected());
        let is_movable = offers.iter().any(|offer| offer.from.as_ref() == Some(&spot));
        let meant = offers.into_iter().filter(|offer| offer.from == selected && offer.to == spot);
        let ways: Vec<_> = meant.map(|offer| (offer.label, offer.effect)).collect();
        match &ways[..] {
            [(_, effect)] => {
                self.apply(effect);
                self.motion.take_if(|_| dragged);
                return;
            }
            [_, ..] => self.question = Some(Question::Way(ways)),
            [] if is_movable && !dragged => {
                self.selected = Some(spot.clone()).filter(|spot| Some(spot) != selected.as_ref())
            }
            [] if self.takes_gestures() => {
                self.refusal = self.read(|input| input.refusal(selected.as_deref(), &spot))
            }
            [] => {}
        }
        self.inspected = Some(spot);
    }

    pub fn obey(&mut self, command: Command) {
        (self.refusal, self.question) = (None, None);
        match command {
            Command::Apply(effect) => self.apply(&effect),
            Command::TakeBack => self.take_back(),
            Command::Undo if self.is_persons_turn() && !self.steps.is_empty() => self.take_back(),
            Command::Undo if self.can_undo() => self.travel(|table| table.undo()),
            Command::Redo => self.travel(|table| table.redo()),
            Command::Flip => self.save.view.flipped ^= true,
            Command::Mirror => self.save.view.mirrored ^= true,
            Command::Ask(question) => (self.question, self.looking_at) = (Some(question), None),
            Command::LookAt(count) => {
                self.inspected = None;
                (self.looking_at, self.motion) = (Some(count).filter(|&count| count < self.cursor()), None);
            }
            Command::Resume => self.paused = false,
            Command::Undo | Command::Dismiss | Command::Rematch | Command::NewGame => {}
        }
    }

    pub fn apply(&mut self, effect: &Effect) {
        // Committing steps that already stand on the board moves nothing more.
        let only_commits = !self.steps.is_empty() && self.read(|input| input.held()).is_none();
        let mut steps = Vec::new();
        match effect {
            Effect::Select(spot) => return self.selected = Some(spot.clone()),
            Effect::Steps(pending) => steps.clone_from(pending),
            Effect::Throw => self.table.throw(),
            Effect::Play(token) if self.table.play(token) => {}
            Effect::Play(_) => return self.refusal = Some(self.lang.not_allowed()),
        }
        let slides = !only_commits || !steps.is_empty();
        let motion = slides.then(|| self.motion.map_or(0, |motion| motion + 1));
        self.settle(steps);
        self.motion = motion;
    }

    fn take_back(&mut self) {
        let mut steps = std::mem::take(&mut self.steps);
        steps.pop();
        self.settle(steps);
    }

    /// Undoes or redoes turns until a person is to act.
    fn travel(&mut self, one_turn: fn(&mut dyn Table) -> bool) {
        while one_turn(&mut *self.table) && self.has_person() && !self.is_persons_turn() {}
        (self.paused, self.looking_at) = (!self.has_person(), None);
        self.settle(Vec::new());
    }

    fn settle(&mut self, steps: Vec<String>) {
        self.steps = steps;
        (self.selected, self.inspected, self.question, self.motion) = (None, None, None, None);
        self.remember();
    }

    fn remember(&mut self) {
        self.table.store(&mut self.save);
        self.save.pending = if self.is_persons_turn() { self.steps.clone() } else { Vec::new() };
    }
}
