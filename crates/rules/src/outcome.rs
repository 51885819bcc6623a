use crate::Seat;

/// How a game ended.
///
/// ```
/// use tavl_rules::{Game, NoOptions, Outcome, Reason, draughts::{Draughts, Variant}};
///
/// let game = Draughts::from_position(Variant::Dam, NoOptions {}, "B:Wc3:B")?;
/// assert_eq!(game.next().outcome(), Some(Outcome::win(0, Reason::NoPieces)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The winner, or `None` for a draw.
    pub winner: Option<Seat>,
    /// The rule that ended the game.
    pub reason: Reason,
}

impl Outcome {
    /// A win for `seat`.
    pub fn win(seat: Seat, reason: Reason) -> Self {
        Self { winner: Some(seat), reason }
    }

    /// A game without a winner.
    pub fn draw(reason: Reason) -> Self {
        Self { winner: None, reason }
    }
}

/// The rule that ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The loser gave up.
    Resignation,
    /// The players agreed to stop.
    Agreement,
    /// The same position stood for the third time.
    Repetition,
    /// This many moves each passed without progress.
    NoProgress(u8),
    /// The stronger side did not win an ending within this many moves each.
    EndgameLimit(u8),
    /// The loser has no pieces.
    NoPieces,
    /// The loser has two men.
    TwoMen,
    /// The loser cannot move.
    Blocked,
    /// The winner bore off every man.
    BorneOff,
    /// The loser refused a double.
    DoubleRefused,
    /// The winner reached the length of the match.
    MatchWon,
    /// The winner completed the ant queen, or both of them.
    QueenComplete,
}

impl Reason {
    /// A name for programs, such as `no-pieces`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::Repetition => "repetition",
            Self::NoProgress(_) => "no-progress",
            Self::EndgameLimit(_) => "endgame-limit",
            Self::NoPieces => "no-pieces",
            Self::TwoMen => "two-men",
            Self::Blocked => "blocked",
            Self::BorneOff => "borne-off",
            Self::DoubleRefused => "double-refused",
            Self::MatchWon => "match-won",
            Self::QueenComplete => "queen-complete",
        }
    }
}
