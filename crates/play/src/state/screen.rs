//! What a table shows: the position, its marks, the move that is seen happening, and how the game ended.

use tavl_formats::{AnySession, View};
use tavl_rules::{Outcome, Reason, Seat};

use super::GameState;
use crate::{Cue, Effect, Mode, Notice, Question, Spot, turn::AnyTurn};

/// The spots that a board marks for the player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    /// The pieces that can be picked up.
    pub movable: Vec<Spot>,
    /// The one that has been.
    pub selected: Option<Spot>,
    /// Where a tap now moves.
    pub targets: Vec<Spot>,
    /// Where else a tap does something. These are not drawn.
    pub shortcuts: Vec<Spot>,
}

/// A move or a step that should be seen happening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    /// Differs from that of every other motion at this table.
    pub serial: usize,
    /// How many of its steps have been seen already.
    pub steps_seen: usize,
    /// Whether the piece is seen on its way. One that was dragged there is not.
    pub walks: bool,
    /// The milliseconds that an ant takes for each field.
    pub stride: u32,
    /// The milliseconds for each catch, homecoming or part.
    pub happening: u32,
    /// Whether any of those is still to be seen.
    pub is_happening: bool,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// As the record says.
    Played(Outcome),
    /// A clock ran out.
    OnTime {
        /// Whose it was.
        loser: Seat,
    },
    /// The file that the game came from gives a result, and not why the players stopped.
    Filed {
        /// `None` for a draw.
        winner: Option<Seat>,
    },
}

impl GameState {
    /// The record that the screen shows. It has a move that the coach is still looking at.
    pub fn shown_session(&self) -> &AnySession {
        if let Mode::Judging { trial, .. } = &self.mode { trial } else { &self.session }
    }

    /// The number of its entries that are played in the position on the screen.
    pub fn shown(&self) -> usize {
        self.browsed().unwrap_or_else(|| self.shown_session().cursor())
    }

    /// The steps on the board that are in no record yet: a person's, or the computer's.
    pub(super) fn steps(&self) -> &[String] {
        match &self.mode {
            Mode::Performing { steps, .. } => steps,
            Mode::Browsing(_) | Mode::Judging { .. } => &[],
            _ => &self.save.pending,
        }
    }

    /// The turn on the screen.
    pub fn turn(&self) -> AnyTurn<'_> {
        let start = || AnyTurn::at(self.shown_session(), self.shown());
        start().after(self.steps()).unwrap_or_else(start)
    }

    /// What the board should mark.
    pub fn marks(&self) -> Marks {
        let (offers, selected) = (self.offers(), self.selected());
        let targets =
            offers.iter().filter(|offer| offer.from == selected).map(|offer| offer.to.clone()).collect();
        let shortcuts = self.shortcuts().into_iter().map(|offer| offer.to).collect();
        Marks {
            movable: offers.into_iter().filter_map(|offer| offer.from).collect(),
            selected,
            targets,
            shortcuts,
        }
    }

    /// The spot that was tapped last, to be looked at more closely.
    pub fn inspected(&self) -> Option<&Spot> {
        self.inspected.as_ref()
    }

    /// Why the last deed did not go as it was meant.
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// What led to the position on the screen, unless it should be shown at once.
    pub fn motion(&self) -> Option<Motion> {
        self.motion
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        let outcome = self.session.next().outcome()?;
        let is_early = matches!(outcome.reason, Reason::Resignation | Reason::Agreement);
        let is_filed = self.save.source.as_ref().is_some_and(|source| !source.result.is_empty());
        let late = self.seats().find(|&seat| outcome.winner != Some(seat) && self.time_left(seat) == Some(0));
        Some(match late {
            _ if is_early && is_filed => Ending::Filed { winner: outcome.winner },
            Some(loser) if outcome.reason == Reason::Resignation => Ending::OnTime { loser },
            _ => Ending::Played(outcome),
        })
    }

    /// Whether there are people at this device, and somebody else has won.
    pub fn is_defeat(&self) -> bool {
        let winner = self.session.next().outcome().and_then(|outcome| outcome.winner);
        winner
            .is_some_and(|winner| self.people().next().is_some() && self.people().all(|seat| seat != winner))
    }

    /// Whether the whole of the coming move stands on the board already, so that playing it moves nothing more.
    pub(super) fn is_move_shown(&self) -> bool {
        let is_complete = |turn: AnyTurn| turn.input().held().is_none() && turn.input().offers().is_empty();
        matches!(self.mode, Mode::Judging { .. }) || !self.steps().is_empty() && is_complete(self.turn())
    }

    /// Lets the latest move or step be seen and heard.
    pub(super) fn show_move(&mut self, steps_seen: usize) {
        self.inspected = None;
        self.start_motion(steps_seen);
        self.start_happenings();
        let cue = match self.session.next().outcome().and_then(|outcome| outcome.winner) {
            Some(_) if self.is_defeat() => Cue::Defeat,
            Some(_) => Cue::Win,
            None => self.turn().audible().cue(steps_seen),
        };
        self.outbox.push(Effect::Sound(cue));
    }

    pub(super) fn start_motion(&mut self, steps_seen: usize) {
        self.motions += 1;
        let (stride, happening) = (self.stride(), self.times().happening);
        self.motion = Some(Motion {
            serial: self.motions,
            steps_seen,
            walks: true,
            stride,
            happening,
            is_happening: false,
        });
    }

    pub(super) fn turn_board(&mut self, turn: fn(&mut View)) {
        turn(&mut self.save.view);
        self.motion = None;
        if matches!(self.mode, Mode::Asking(Question::Blunder { .. } | Question::Way(_))) {
            self.settle();
        }
    }
}
