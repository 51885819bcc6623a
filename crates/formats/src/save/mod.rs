//! A game as it is kept on the device.

mod error;
mod room;
mod setup;
mod source;

use serde::{Deserialize, Serialize};
use tavl_rules::{Game, Seat, Seed, Session, with_game};

use crate::{AnySession, seed};
pub use error::SaveError;
use error::damaged;
pub use room::{Room, WaitsFor};
pub use setup::{Player, Setup};
pub use source::Source;

/// The latest version. Only a save that needs it has it, so that earlier releases open all others.
const VERSION: u32 = 2;
const FIRST_VERSION: u32 = 1;

/// How the board is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    /// Seen from the other side of the table.
    pub flipped: bool,
    /// With left and right exchanged.
    pub mirrored: bool,
}

/// One game as it is kept on the device. It holds the seed, so it is not for the opponent's eyes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    /// What was chosen before the game started.
    pub setup: Setup,
    seed: String,
    moves: String,
    cursor: usize,
    /// The steps of an action that is still being entered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pending: Vec<String>,
    /// How the board is turned.
    #[serde(default)]
    pub view: View,
    /// The name that the game's links carry, once it has been sent or received.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shared: Option<String>,
    /// The seats that are played on other devices.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub away: Vec<Seat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    room: Option<Room>,
    /// Set for a game that came from another program's file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
    /// Whether a turn has been taken back, or the coach has helped.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    aided: bool,
    /// For which seats. Empty with `aided` means all, and so a release that drops this field errs on the strict side.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    aided_seats: Vec<Seat>,
    /// The milliseconds that each seat has used, if there are clocks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub used: Vec<u32>,
    /// Whether the game is over. This and the next three let a list show a game without replaying it.
    pub finished: bool,
    /// The seat that has won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winner: Option<usize>,
    /// The position at the cursor.
    #[serde(default)]
    pub position: String,
    /// The number of turns begun.
    pub turns: usize,
    /// When the game was last played, in milliseconds since 1970.
    pub updated: u64,
}

impl Save {
    /// A game that has not begun.
    pub fn new(setup: Setup, seed: Seed) -> Self {
        Self {
            version: FIRST_VERSION,
            setup,
            seed: seed::text(seed),
            moves: String::new(),
            cursor: 0,
            pending: Vec::new(),
            view: View::default(),
            shared: None,
            away: Vec::new(),
            room: None,
            source: None,
            aided: false,
            aided_seats: Vec::new(),
            used: Vec::new(),
            finished: false,
            winner: None,
            position: String::new(),
            turns: 0,
            updated: 0,
        }
    }

    /// Reads a save. Its moves are checked by [`replay`](Self::replay).
    pub fn parse(text: &str) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        // A list reads hundreds of saves, so the usual one is read only once.
        let read = serde_json::from_str::<Self>(text);
        let version = match &read {
            Ok(save) => save.version,
            Err(_) => serde_json::from_str::<Versioned>(text).map_err(damaged)?.version,
        };
        match version {
            FIRST_VERSION | VERSION => read.map_err(damaged),
            0 => Err(damaged("there is no format version 0")),
            newer => Err(SaveError::Newer(newer)),
        }
    }

    /// The save as one line of JSON.
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("a save is plain data with string keys")
    }

    /// The tokens in force.
    pub fn tokens(&self) -> impl Iterator<Item = &str> {
        self.moves.split_whitespace().take(self.cursor)
    }

    /// Replaces the history. It is checked by the next [`replay`](Self::replay).
    pub fn set_tokens(&mut self, tokens: &[String]) {
        self.set_moves(tokens);
        (self.cursor, self.pending) = (tokens.len(), Vec::new());
    }

    /// What a file said of moves that are played no more goes with them.
    fn set_moves(&mut self, tokens: &[String]) {
        let moves = tokens.join(" ");
        if let Some(source) = self.source.as_mut().filter(|_| moves != self.moves) {
            let kept = self.moves.split_whitespace().zip(tokens).take_while(|(old, new)| old == new).count();
            source.comments.retain(|&(after, _)| after <= kept);
            (source.result, source.after_draw) = Default::default();
        }
        self.moves = moves;
    }

    /// Whether `other` is this game, with no move that this one lacks.
    pub fn holds(&self, other: &Self) -> bool {
        let (ours, theirs, mut moves) = (&self.setup, &other.setup, self.moves.split_whitespace());
        let is_same_game = (&self.seed, ours.rules, &ours.options, &ours.start)
            == (&other.seed, theirs.rules, &theirs.options, &theirs.start);
        is_same_game
            && match (&self.room, &other.room) {
                // A turn that is taken back leaves the record, and stays in the logs.
                (Some(ours), Some(theirs)) => ours.progress >= theirs.progress,
                _ => other.moves.split_whitespace().all(|token| moves.next() == Some(token)),
            }
    }

    /// Set for a game that is played through relays.
    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// A quick look, for sorting out hundreds of texts without reading them.
    pub fn may_have_room(text: &str) -> bool {
        text.contains(r#""room":{"#)
    }

    /// Replaces the [`room`](Self::room).
    pub fn set_room(&mut self, room: Option<Room>) {
        self.room = room;
        self.choose_version();
    }

    /// Replaces the [`source`](Self::source).
    pub fn set_source(&mut self, source: Source) {
        self.source = Some(source);
        self.choose_version();
    }

    fn choose_version(&mut self) {
        let has_more =
            self.source.as_ref().is_some_and(|source| source.lines.is_some() || !source.tags.is_empty());
        self.version = if has_more || self.room.is_some() { VERSION } else { FIRST_VERSION };
    }

    /// What a file said of the moves that have not been undone.
    pub fn source_in_force(&self) -> Source {
        let mut in_force = self.clone();
        in_force.set_tokens(&self.tokens().map(str::to_owned).collect::<Vec<_>>());
        in_force.source.unwrap_or_default()
    }

    /// Whether a seat has taken back a turn, or had the coach's help.
    pub fn is_aided(&self, seat: Seat) -> bool {
        self.aided && (self.aided_seats.is_empty() || self.aided_seats.contains(&seat))
    }

    /// Notes that a seat has had such help.
    pub fn mark_aided(&mut self, seat: Seat) {
        if !self.is_aided(seat) {
            self.aided = true;
            self.aided_seats.push(seat);
        }
    }

    /// Notes that every seat has.
    pub fn mark_all_aided(&mut self) {
        self.aided = true;
        self.aided_seats.clear();
    }

    /// Gives the game other dice and hidden ants from here on.
    pub fn reseed(&mut self, seed: Seed) {
        self.seed = seed::text(seed);
    }

    /// Takes over the history of the game that this save was replayed into.
    pub fn update(&mut self, session: &AnySession) {
        let outcome = session.next().outcome();
        self.set_moves(session.history());
        self.cursor = session.cursor();
        self.finished = outcome.is_some();
        self.winner = outcome.and_then(|outcome| outcome.winner);
        self.position = session.position_at(self.cursor);
        self.turns = session.turns(self.cursor).len();
    }

    /// Plays the saved moves again, checking each.
    pub fn open(&self) -> Result<AnySession, SaveError> {
        with_game!(self.setup.rules, |G, variant| self.replay::<G>(variant).map(AnySession::from))
    }

    /// As [`open`](Self::open), for a known game. `variant` is that of the save's rule set.
    pub fn replay<G: Game>(&self, variant: G::Variant) -> Result<Session<G>, SaveError> {
        let start = self.setup.start::<G>(variant)?;
        let mut session =
            Session::new(start, seed::parse(&self.seed).ok_or_else(|| damaged("the seed is not 32 bytes"))?);
        for (token, number) in self.moves.split_whitespace().zip(1..) {
            session
                .adopt_text(token)
                .map_err(|why| damaged(format!("move {number}, {}: {why}", tavl_rules::excerpt(token))))?;
        }
        if self.cursor > session.record().cursor() {
            return Err(damaged("the cursor is beyond the last move"));
        }
        session.seek(self.cursor);
        Ok(session)
    }
}
