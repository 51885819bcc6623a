//! What one drawing of a game is made from. The other files of this folder each add a part of that drawing.

use std::rc::Rc;

use tavl_play::{GameState, Marks, Mode};
use tavl_rules::{RuleSet, Seat};
use yew::prelude::*;

use super::{controller::GameController, hook::Table};
use crate::{
    games::{Context, TurnView, catalogue},
    text::Lang,
    widgets::{
        move_list::{MoveList, Row},
        players::{self, PlayerBar},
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
}

impl<'a> Screen<'a> {
    pub fn new(table: &'a Table, controller: &'a GameController) -> Self {
        let (state, settings) = (controller.state(), table.app.settings);
        let context = Context {
            view: state.save().view,
            names: catalogue::names(&state.save().setup, state.session(), settings.lang),
            steps_seen: state.motion().map_or(0, |motion| motion.steps_seen),
            remembers: settings.has(Switch::MemoryHelper),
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
        }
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

    /// A seat's bar, as a game that is being played has it.
    pub fn player_bar(&self, seat: Seat) -> PlayerBar {
        let active = self.state.session().next().seat().or(self.state.save().winner);
        PlayerBar {
            name: self.names()[seat].clone(),
            colours: catalogue::seat_colours(self.state.session(), seat),
            standing: self.view.words().standing(seat),
            seconds_left: self.state.time_left(seat).map(|left| left.div_ceil(1000)),
            is_active: active == Some(seat) && !matches!(self.state.mode(), Mode::Browsing(_)),
        }
    }

    pub fn players(&self) -> Html {
        players::players(self.state.seats().map(|seat| self.player_bar(seat)).collect())
    }
}
