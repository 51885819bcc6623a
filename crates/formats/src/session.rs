//! A session of whichever game a save names, so that the code above it is written and compiled once.

use std::ops::Range;

use tavl_rules::{
    Entry, Game, Next, Record, Seed, Session, draughts::Draughts, morris::Morris, myretuen::Myretuen,
    tables::Tables,
};

/// A [`Session`] of any game. Entries go in and out as tokens.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each variant is named for its game")]
pub enum AnySession {
    Draughts(Session<Draughts>),
    Morris(Session<Morris>),
    Myretuen(Session<Myretuen>),
    Tables(Session<Tables>),
}

/// Runs generic code on the [`Session`] inside an [`AnySession`].
#[macro_export]
macro_rules! with_session {
    ($any:expr, |$session:ident| $body:expr) => {
        match $any {
            $crate::AnySession::Draughts($session) => $body,
            $crate::AnySession::Morris($session) => $body,
            $crate::AnySession::Myretuen($session) => $body,
            $crate::AnySession::Tables($session) => $body,
        }
    };
}

macro_rules! from_sessions {
    ($($game:ident),+) => {
        $(impl From<Session<$game>> for AnySession {
            fn from(session: Session<$game>) -> Self {
                Self::$game(session)
            }
        })+
    };
}
from_sessions!(Draughts, Morris, Myretuen, Tables);

/// Why the rules refuse a token, in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct IllegalToken(String);

fn illegal(cause: impl ToString) -> IllegalToken {
    IllegalToken(cause.to_string())
}

impl AnySession {
    /// The secret seed.
    pub fn seed(&self) -> Seed {
        with_session!(self, |session| session.seed())
    }

    /// The number of entries in force.
    pub fn cursor(&self) -> usize {
        with_session!(self, |session| session.record().cursor())
    }

    /// Every token, the undone ones too.
    pub fn history(&self) -> &[String] {
        with_session!(self, |session| session.record().tokens())
    }

    /// The tokens in force.
    pub fn tokens(&self) -> &[String] {
        &self.history()[..self.cursor()]
    }

    /// The first `count` entries, turn by turn.
    pub fn turns(&self, count: usize) -> Vec<Range<usize>> {
        let turns = with_session!(self, |session| session.record().turns());
        turns
            .into_iter()
            .filter(|turn| turn.start < count)
            .map(|turn| turn.start..turn.end.min(count))
            .collect()
    }

    /// What the game waits for.
    pub fn next(&self) -> Next {
        self.next_at(self.cursor())
    }

    /// What the game waited for after `count` entries.
    pub fn next_at(&self, count: usize) -> Next {
        with_session!(self, |session| session.record().next_at(count))
    }

    /// The position after `count` entries.
    pub fn position_at(&self, count: usize) -> String {
        with_session!(self, |session| session.record().games()[count].position_text())
    }

    /// Whether the next action opens a turn.
    pub fn at_turn_start(&self) -> bool {
        with_session!(self, |session| session.record().game().at_turn_start())
    }

    /// Whether the players may agree to stop.
    pub fn may_agree(&self) -> bool {
        with_session!(self, |session| session.record().game().agreed_outcome().is_some())
    }

    /// The tokens that a player may choose among. There are none when chance is next.
    pub fn choices(&self) -> Vec<String> {
        if !matches!(self.next(), Next::Choice(_)) {
            return Vec::new();
        }
        with_session!(self, |session| {
            let game = session.record().game();
            game.actions().iter().map(|action| game.action_text(action)).collect()
        })
    }

    /// Whether the entry with this index is an action, and not a resignation or an agreement.
    pub fn is_action(&self, index: usize) -> bool {
        with_session!(self, |session| matches!(session.record().entries().get(index), Some(Entry::Action(_))))
    }

    /// A token as the record would write it, if it can be played now.
    pub fn written(&self, token: &str) -> Result<String, IllegalToken> {
        with_session!(self, |session| {
            let entry = session.record().parse(token).map_err(illegal)?;
            let mut trial = Record::new(session.record().game().clone());
            trial.append(entry).map_err(illegal)?;
            Ok(trial.tokens()[0].clone())
        })
    }

    /// See [`Session::play_text`].
    pub fn play(&mut self, token: &str) -> Result<(), IllegalToken> {
        with_session!(self, |session| session.play_text(token).map_err(illegal))
    }

    /// See [`Session::adopt_text`].
    pub fn adopt(&mut self, token: &str) -> Result<(), IllegalToken> {
        with_session!(self, |session| session.adopt_text(token).map_err(illegal))
    }

    /// See [`Session::deal`].
    pub fn deal(&mut self) -> bool {
        with_session!(self, |session| session.deal())
    }

    /// See [`Session::reveal`].
    pub fn reveal(&mut self) {
        with_session!(self, |session| session.reveal())
    }

    /// See [`Session::seek`].
    pub fn seek(&mut self, cursor: usize) {
        with_session!(self, |session| session.seek(cursor))
    }

    /// Where [`undo`](Self::undo) would put the cursor.
    pub fn undo_target(&self) -> Option<usize> {
        with_session!(self, |session| session.record().undo_target())
    }

    /// Where [`redo`](Self::redo) would put the cursor.
    pub fn redo_target(&self) -> Option<usize> {
        with_session!(self, |session| session.record().redo_target())
    }

    /// Takes back a turn, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        self.undo_target().map(|cursor| self.seek(cursor)).is_some()
    }

    /// Plays an undone turn again, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        self.redo_target().map(|cursor| self.seek(cursor)).is_some()
    }
}
