//! The players' bars, each on its own side of the board.

use tavl_play::{Mode, SessionFacts};
use tavl_rules::Seat;
use yew::Html;

use super::screen::Screen;
use crate::{
    games::catalogue,
    widgets::players::{self, Clock, PlayerBar},
};

/// A clock is low with a tenth of its time left, or with this many milliseconds.
const ALWAYS_LOW: u32 = 20_000;

impl Screen<'_> {
    /// A seat's bar, as a game that is being played has it.
    pub fn player_bar(&self, seat: Seat) -> PlayerBar {
        let (state, setup) = (self.state, &self.state.save().setup);
        let active = state.session().next().seat().or(state.save().winner);
        let low = ALWAYS_LOW.max(u32::from(setup.minutes.unwrap_or(0)) * 6000);
        let earlier = state.suspense().map(|count| self.view_at(count));
        let view = earlier.as_ref().unwrap_or(&self.view);
        PlayerBar {
            portrait: self.table.app.profiles.portrait(state.save(), seat),
            // The colours beside it tell a character's seats apart.
            name: setup.players[seat]
                .level
                .map_or_else(|| self.names()[seat].clone(), |level| self.lang.character(level)),
            colours: catalogue::seat_colours(state.session(), seat),
            level: setup.players[seat]
                .level
                .filter(|_| state.seats().len() == 2)
                .map(|level| self.lang.level(level)),
            standing: view.words().standing(seat),
            emblem: view.drawing().emblem(seat),
            clock: state
                .time_left(seat)
                .map(|left| Clock { seconds_left: left.div_ceil(1000), is_low: left <= low }),
            line: self.line_of(seat),
            emote: self.emote_of(seat),
            is_active: active == Some(seat) && !matches!(state.mode(), Mode::Browsing(_)),
        }
    }

    pub(super) fn is_far(&self, seat: Seat) -> bool {
        self.state.session().sits_far(seat) != self.state.save().view.flipped
    }

    /// The far side's bars and the near side's. The seats go clockwise round the board.
    pub fn players(&self, bar: impl Fn(Seat) -> PlayerBar) -> [Html; 2] {
        let (far, near): (Vec<Seat>, Vec<Seat>) = self.state.seats().partition(|&seat| self.is_far(seat));
        [
            players::players("top", far.into_iter().map(&bar).collect()),
            players::players("bottom", near.into_iter().rev().map(&bar).collect()),
        ]
    }
}
