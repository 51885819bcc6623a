//! A study that is open, with its place in storage and in the address.

use std::cell::RefCell;

use tavl_formats::{AnySession, Setup, study::StudyError};
use tavl_play::{
    Event, GameState, Options, Permissions,
    study::{Drill, Edit, OpenStudy, Stage},
};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::Callback;

use super::{board::Tools, words::Words};
use crate::{
    library::studies,
    platform::{entropy, offline, route::Route},
    widgets::hooks::Model,
};

/// Where a study has come from. One that is not kept yet is stored at its first change.
#[derive(Clone, PartialEq)]
pub enum Origin {
    Kept,
    /// A saved game, by its id.
    Game(String),
    Position,
    /// A link, by its text.
    Link(String),
    /// Somebody else's page, where nothing is stored.
    Embedded(Permissions),
}

pub struct Studying {
    pub open: OpenStudy,
    /// While the chapter is done as an exercise.
    pub drill: Option<Drill>,
    /// The chapters that have been solved on this visit.
    pub solved: Vec<usize>,
    /// Whether the latest change found no room.
    pub is_full: bool,
    /// Grows when the table must be made anew.
    pub tables: usize,
    /// What it was last made for: a start, a side, and whether for an exercise.
    table: (Setup, bool, bool),
    id: String,
    origin: Origin,
    stored: usize,
    pub(super) words: RefCell<Words>,
}

impl Studying {
    pub fn new(open: OpenStudy, id: String, origin: Origin) -> Self {
        let (solved, words) = Default::default();
        let table = (open.chapter().setup.clone(), open.chapter().flipped, false);
        let mut studying = Self {
            open,
            drill: None,
            solved,
            is_full: false,
            tables: 0,
            table,
            id,
            origin,
            stored: 0,
            words,
        };
        studying.start_drill_if_set();
        studying.settle();
        studying
    }

    pub fn is_embedded(&self) -> bool {
        matches!(self.origin, Origin::Embedded(_))
    }

    pub(super) fn is_kept(&self) -> bool {
        self.origin == Origin::Kept
    }

    pub(super) fn is_saved(&self) -> bool {
        !self.is_kept() || studies::is_saved(&self.id)
    }

    pub(super) fn id(&self) -> &str {
        &self.id
    }

    pub(super) fn is_solving(&self) -> bool {
        self.drill.as_ref().is_some_and(|drill| *drill.stage() != Stage::Solved)
    }

    /// Whether an exercise is under way, and not waiting for its pupil's move.
    pub fn is_at_rest(&self) -> bool {
        self.drill.as_ref().is_some_and(|drill| *drill.stage() != Stage::Finding)
    }

    /// The engine is on at an analysis board, and off where somebody's own words are to be read.
    pub(super) fn first_tools(&self) -> Tools {
        let tree = self.open.tree();
        let is_annotated = tree.nodes().any(|node| !tree.notes(node).comment.is_empty());
        Tools { has_engine: !self.is_embedded() && !is_annotated, ..Tools::default() }
    }

    /// Exercises that somebody else has set open unsolved.
    fn start_drill_if_set(&mut self) {
        self.drill = self.open.study().received.then(|| Drill::start(&mut self.open)).flatten();
    }

    /// A pupil goes on as one.
    pub(super) fn open_chapter(&mut self, chapter: usize) {
        let was_pupil = self.drill.is_some();
        self.open.open_chapter(chapter);
        self.start_drill_if_set();
        if was_pupil {
            self.drill = Drill::start(&mut self.open);
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let chapter = (self.open.chapter_index(), self.open.study().chapters.len());
        self.is_full = !self.open.edit(edit);
        self.drill.take_if(|_| chapter != (self.open.chapter_index(), self.open.study().chapters.len()));
    }

    pub(super) fn keep(&mut self) {
        if !self.is_embedded() {
            if std::mem::replace(&mut self.origin, Origin::Kept) != Origin::Kept {
                offline::keep_storage();
            }
            studies::store(&self.id, self.open.study().clone());
        }
    }

    /// Follows what somebody has done at the table.
    pub(super) fn hear(&mut self, state: &GameState) {
        match &mut self.drill {
            Some(drill) => drill.hear(&mut self.open, state.session()),
            None => self.is_full = !self.open.follow(state.session()),
        }
    }

    pub(super) fn set_flipped(&mut self, is_flipped: bool) {
        self.open.set_flipped(is_flipped);
        self.table.1 = is_flipped;
        if self.is_kept() {
            self.keep();
        }
    }

    pub(super) fn hear_storage(&mut self, event: web_sys::Event) {
        let is_ours = event.unchecked_ref::<StorageEvent>().key() == Some(studies::key(&self.id));
        if let Some(Ok(study)) = is_ours.then(|| studies::load(&self.id)).flatten() {
            let was_pupil = self.drill.is_some();
            self.open.replace(study);
            self.origin = Origin::Kept;
            self.drill = was_pupil.then(|| Drill::start(&mut self.open)).flatten();
            self.settle();
        }
    }

    /// Stores what has changed, and has the address say where the reader is.
    fn settle(&mut self) {
        if std::mem::replace(&mut self.stored, self.open.changes()) != self.open.changes() {
            self.keep();
        }
        let (chapter, index) = (self.open.chapter(), self.open.chapter_index());
        let table = (chapter.setup.clone(), chapter.flipped, self.drill.is_some());
        self.tables += usize::from(std::mem::replace(&mut self.table, table.clone()) != table);
        if self.drill.is_some() && !self.is_solving() && !self.solved.contains(&index) {
            self.solved.push(index);
        }
        let mut place = self.open.place();
        place.node *= usize::from(self.drill.is_none());
        match &self.origin {
            Origin::Kept => Route::Study(self.id.clone(), place).rename(),
            Origin::Link(text) => Route::Lines(text.clone(), place).rename(),
            Origin::Game(game) if self.open.tree().branch(self.open.at()).is_none() => {
                Route::Analysis(game.clone(), self.open.line().len()).rename();
            }
            Origin::Game(_) => Route::Study(self.id.clone(), place).rename(),
            Origin::Position | Origin::Embedded(_) => {}
        }
    }

    /// A table at the reader's place. Its seed is its own, so it tells nothing of any game's dice or hidden ants.
    pub(super) fn new_table(&self) -> Result<GameState, StudyError> {
        let mut save = self.open.chapter().save_at(self.open.at(), entropy::seed());
        save.setup.real_dice = self.drill.is_none();
        let permissions =
            if let Origin::Embedded(permissions) = self.origin { permissions } else { Permissions::Study };
        let state = GameState::open(save, Options { permissions, ..Options::default() });
        state.map_err(|why| StudyError::Damaged(why.to_string()))
    }

    /// What brings a table to the reader's place, unless it is there.
    pub(super) fn correction(&self, session: &AnySession) -> Option<Event> {
        let tokens = match self.drill.as_ref().map(Drill::stage) {
            Some(Stage::Wrong { tokens, .. }) => {
                Some(tokens.clone()).filter(|tokens| tokens != session.tokens())
            }
            _ => (!self.open.is_shown_by(session)).then(|| self.open.line()),
        };
        tokens.map(|tokens| Event::SetLine { cursor: tokens.len(), tokens })
    }
}

impl Model<Studying> {
    /// A callback that changes the study or the place in it.
    pub(super) fn does<V: 'static>(&self, change: impl Fn(&mut Studying, V) + 'static) -> Callback<V> {
        self.on(move |studying, value| {
            change(studying, value);
            studying.settle();
        })
    }

    pub(super) fn edits<V: 'static>(&self, edit: impl Fn(V) -> Edit + 'static) -> Callback<V> {
        self.does(move |studying, value| studying.edit(edit(value)))
    }

    /// A callback that moves an exercise on.
    pub(super) fn drills(&self, change: fn(&mut Drill, &mut OpenStudy)) -> Callback<()> {
        self.does(move |studying, ()| {
            studying.drill.iter_mut().for_each(|drill| change(drill, &mut studying.open))
        })
    }
}
