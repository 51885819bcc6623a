//! How long each thing is given to be seen.

use tavl_rules::Game;

use super::{GameState, Occupant};
use crate::{
    Effect, Mode, Pace, Timer,
    turn::{AnyTurn, myretuen::Outing},
};

/// Against computers up to this level, the pace is slow unless another has been chosen.
const GENTLE_LEVEL: u8 = 2;

/// The least time that the last move of a game stays on the screen, in milliseconds.
const LAST_LOOK: u32 = 1400;

/// The times of a pace, in milliseconds.
pub(super) struct Times {
    /// The least between a person's move and the answer.
    pub pause: u32,
    /// The same after something that comes with words to read.
    pub reading: u32,
    /// Between two steps of the computer's move.
    pub step: u32,
    /// The least after the engine's answer. Between two computers, it is all the time that the worker has for its tables.
    pub rest: u32,
    /// For a computer's ant to pass one field. A person's takes half.
    stride: u32,
    /// For a catch, a homecoming or a part to be shown.
    pub happening: u32,
}

impl Pace {
    fn times(self) -> Times {
        match self {
            Self::Slow => {
                Times { pause: 1200, reading: 2200, step: 900, rest: 500, stride: 380, happening: 1900 }
            }
            Self::Usual => {
                Times { pause: 700, reading: 1540, step: 550, rest: 200, stride: 220, happening: 1500 }
            }
            Self::Fast => Times { pause: 175, reading: 385, step: 137, rest: 50, stride: 40, happening: 500 },
        }
    }
}

impl GameState {
    /// The pace that has been chosen, or else the one that suits the computers at the table.
    pub fn pace(&self) -> Pace {
        let strongest = self.save.setup.players.iter().filter_map(|player| player.level).max();
        let is_gentle = strongest.is_some_and(|level| level <= GENTLE_LEVEL);
        self.preferences.pace.unwrap_or(if is_gentle { Pace::Slow } else { Pace::Usual })
    }

    pub(super) fn times(&self) -> Times {
        self.pace().times()
    }

    pub(super) fn outing(&self) -> Option<Outing<'_>> {
        if let AnyTurn::Myretuen(turn) = self.turn() { turn.outing() } else { None }
    }

    /// The time for each field of the latest leg.
    pub(super) fn stride(&self) -> u32 {
        let walker = self.outing().and_then(|outing| outing.before.next().seat());
        let is_own = walker.is_some_and(|seat| self.occupant(seat) == Occupant::Local);
        if is_own { self.times().stride / 2 } else { self.times().stride }
    }

    /// How long it takes to see the latest leg, and all that came of it.
    pub(super) fn showing_time(&self) -> u32 {
        self.outing().map_or(0, |outing| {
            outing.strides() * self.stride() + outing.happenings().len() as u32 * self.times().happening
        })
    }

    /// Whether a catch or a homecoming is being shown.
    pub fn is_happening(&self) -> bool {
        self.motion.is_some_and(|motion| motion.is_happening)
    }

    /// While parts are being turned over: the number of entries before them. What came of them should not be told yet.
    pub fn suspense(&self) -> Option<usize> {
        let parts = self.outing().filter(|_| self.is_happening())?.parts_turned();
        (parts > 0).then(|| self.shown() - parts)
    }

    /// Lets the last move of a game be seen before its end is told.
    pub(super) fn wait_for_end(&mut self) {
        if matches!(self.mode, Mode::Over) {
            self.outbox.push(Effect::SetTimer(Timer::Beat, self.showing_time() + LAST_LOOK));
        }
    }

    /// They are for a move that is played, and would be in the way of somebody who steps through a game.
    pub(super) fn start_happenings(&mut self) {
        if self.outing().is_some_and(|outing| !outing.happenings().is_empty()) {
            self.motion.iter_mut().for_each(|motion| motion.is_happening = true);
            self.outbox.push(Effect::SetTimer(Timer::Happenings, self.showing_time()));
        }
    }

    pub(super) fn end_happenings(&mut self) {
        self.motion.iter_mut().for_each(|motion| motion.is_happening = false);
    }

    /// Cuts short what is being shown, and the wait for it.
    pub(super) fn skip(&mut self) {
        if self.is_happening() && matches!(self.mode, Mode::Performing { .. } | Mode::Over) {
            self.outbox.push(Effect::SetTimer(Timer::Beat, self.times().rest));
        }
        let was_happening = self.is_happening();
        self.end_happenings();
        if was_happening {
            self.catch_up_now();
        }
    }
}
