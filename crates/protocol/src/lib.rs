//! The messages between the page and the worker. Internal: both ends come from one build.
#![warn(missing_docs)]

pub mod coach;
pub mod files;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Tells this build from every other. The page uses a worker only if it greets with the same.
pub const BUILD: &str = env!("TAVL_BUILD");

/// A question about a game. It holds the public record alone, so the worker cannot know a secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// The rule set's name.
    pub rules: String,
    /// The game's options, if not the usual ones.
    pub options: Option<Value>,
    /// The position that play began from, if not the usual one.
    pub start: Option<String>,
    /// The tokens played since.
    pub moves: Vec<String>,
    /// What is asked.
    pub task: Task,
}

/// What the page wants to know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// The computer's move.
    Move {
        /// From 1 to 6.
        level: u8,
        /// Varies the play from game to game.
        seed: u32,
    },
    /// Whether the computer agrees to a draw.
    Draw {
        /// The computer's seat.
        seat: usize,
    },
    /// The best actions in the position after the moves.
    Analyse {
        /// How many, from 1.
        lines: u8,
    },
    /// Verdicts on the moves, as many as a moment's work gives. Ask again to get the next ones.
    Review {
        /// The index of the first move to judge.
        from: usize,
    },
    /// In tables, a play or the cube, looked at further.
    Deepen {
        /// What to look at.
        subject: coach::Subject,
        /// The throws to look ahead.
        depth: u8,
    },
    /// In tables, one batch of the games of a rollout.
    RollOut {
        /// What to play out.
        subject: coach::Subject,
        /// From 0. With the seed, it decides the dice.
        batch: u32,
        /// The same for all subjects of one position, so that they meet the same dice.
        seed: u32,
    },
}

/// What the worker says: a greeting first, then one answer for each request, in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The worker is ready.
    Hello {
        /// Its [`BUILD`].
        build: String,
    },
    /// The answer to [`Task::Move`].
    Move {
        /// The move.
        token: String,
        /// The positions searched.
        nodes: f64,
        /// The time that the search took.
        ms: f64,
    },
    /// The answer to [`Task::Draw`].
    Draw {
        /// Whether the computer agrees.
        accepts: bool,
    },
    /// The answer to [`Task::Analyse`].
    Analysis(coach::Analysis),
    /// The answer to [`Task::Review`]: verdicts in order, and at least one if a move was left to judge.
    Review(Vec<coach::Verdict>),
    /// The answer to [`Task::Deepen`].
    Figures(coach::Figures),
    /// The answer to [`Task::RollOut`].
    Trials(coach::Trials),
    /// The answer to a [`files::FileRequest`].
    File(files::FileReply),
    /// The request could not be answered.
    Failed {
        /// Why, in English.
        cause: String,
    },
}

/// Why no worker could answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The site has a newer release than the page.
    OtherBuild,
    /// The browser lacks the vector instructions that the worker is built with.
    OldBrowser,
    /// It failed or fell silent, each time that it was started. The cause is in English.
    Stopped(Option<String>),
}

/// What comes of a request.
pub type Answer = Result<Reply, Fault>;
