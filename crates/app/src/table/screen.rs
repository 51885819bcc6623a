//! What one drawing of a game is made from. The other files of this folder each add a part of that drawing.

use std::rc::Rc;

use tavl_live::Status;
use tavl_play::{GameState, Marks, Mode};
use tavl_rules::RuleSet;
use yew::prelude::*;

use super::{controller::GameController, hook::Table};
use crate::{
    games::{Context, TurnView, catalogue},
    library::rooms::Connection,
    text::Lang,
    widgets::{
        move_list::{MoveList, Row},
        settings::Switch,
    },
};

pub struct Screen<'a> {
    pub table: &'a Table,
    pub controller: &'a GameController,
    pub state: &'a GameState,
    pub lang: Lang,
    /// The turn on the board.
    pub view: TurnView<'a>,
    pub rows: Rc<[Rc<Row>]>,
    pub(super) marks: Rc<Marks>,
    /// Whether the board takes taps.
    pub(super) is_touchable: bool,
    /// Of the line to the other devices, if there are any.
    pub(super) status: Option<Status>,
}

impl<'a> Screen<'a> {
    pub fn new(table: &'a Table, controller: &'a GameController) -> Self {
        let (state, settings) = (controller.state(), table.app.settings);
        let context = Context {
            view: state.save().view,
            names: catalogue::names(&state.save().setup, state.session(), settings.lang),
            steps_seen: state.motion().map_or(0, |motion| motion.steps_seen),
            remembers: settings.has(Switch::MemoryHelper),
            people: state.people().collect(),
            tapping: matches!(state.mode(), Mode::Entering { .. }).then(|| state.tapping()),
            is_happening: state.is_happening(),
            room: *table.room,
            ..Context::plain(settings.lang)
        };
        Self {
            table,
            controller,
            state,
            lang: settings.lang,
            view: TurnView { turn: state.turn(), context },
            rows: table.rows.borrow_mut().follow(state, settings.lang),
            marks: Rc::new(state.marks()),
            is_touchable: true,
            status: controller.connection().map(Connection::status),
        }
    }

    /// The same with a board that offers no move, where a page knows that none is wanted.
    pub fn at_rest(self, is_at_rest: bool) -> Self {
        if is_at_rest { Self { marks: Rc::default(), is_touchable: false, ..self } } else { self }
    }

    pub fn rules(&self) -> RuleSet {
        self.state.save().setup.rules
    }

    pub fn names(&self) -> &[String] {
        &self.view.context.names
    }

    /// The name of the player whom the game waits for.
    pub fn actor_name(&self) -> &str {
        self.view.context.name(self.state.actor().unwrap_or_default())
    }

    /// The position after `count` entries, shown in the same way as the one on the board.
    pub fn view_at(&self, count: usize) -> TurnView<'a> {
        TurnView::at(self.state.shown_session(), count, self.view.context.clone())
    }

    /// The number of turns played in the position on the board.
    pub fn turns_shown(&self) -> usize {
        self.rows.partition_point(|row| row.end <= self.state.shown())
    }

    pub fn move_list(&self) -> Html {
        let shown = self.rows[..self.turns_shown()].last().map_or(0, |row| row.end);
        html! { <MoveList rows={self.rows.clone()} {shown} lang={self.lang} on_look={&self.table.on_look} /> }
    }
}
