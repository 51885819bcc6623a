use serde::{Deserialize, Serialize};

use super::{Idea, Reason};

/// A position to play out. Each file of `web/puzzles/` is an array of these, for one rule set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// To be read with the usual options.
    pub position: String,
    /// The solver's seat. Where the other is to act, the lines begin with its action.
    pub seat: usize,
    /// Every way to solve it, as both sides' tokens joined by spaces. The best is first.
    pub lines: Vec<String>,
    /// How hard it is, on the scale of the solvers' ratings.
    pub rating: u16,
    /// What speaks for the solver's first move. Its *rival* is the next best action.
    pub reason: Reason,
}

impl Puzzle {
    /// From 1, the easiest, to 3.
    pub fn grade(&self) -> u8 {
        match self.rating {
            ..1000 => 1,
            1000..1400 => 2,
            _ => 3,
        }
    }
}

/// What a puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "`Theme::of` defines each")]
pub enum Theme {
    Finish,
    Blockade,
    Gain,
    Shot,
    Fork,
    TrappedKing,
    Breakthrough,
    DoubleMill,
    RunningMill,
    Defence,
    Attack,
    Points,
    Safety,
    Home,
    Doubling,
    Taking,
    Prison,
    Position,
}

impl Theme {
    /// The theme of a puzzle with this reason.
    pub fn of(reason: Reason) -> Self {
        use Reason::*;
        match reason {
            Wins { .. } => Self::Finish,
            Blockades { .. } | Cramps { .. } => Self::Blockade,
            WinsMen { idea: Idea::Shot, .. } => Self::Shot,
            WinsMen { idea: Idea::Fork, .. } => Self::Fork,
            WinsMen { idea: Idea::TrappedKing, .. } => Self::TrappedKing,
            WinsMen { idea: Idea::DoubleMill, .. } | DoubleMill => Self::DoubleMill,
            WinsMen { idea: Idea::RunningMill, .. } | RunningMill => Self::RunningMill,
            WinsMen { .. } | LineWins { .. } | ClosesMill | MillNextMove => Self::Gain,
            BreaksThrough { .. } | Crowns { .. } => Self::Breakthrough,
            AvoidsDefeat { .. } | SavesMen { .. } | LineLoses { .. } | StopsBreakthrough { .. } => {
                Self::Defence
            }
            StopsCapture | StopsMill | BarsTheWay { .. } => Self::Defence,
            Hits { .. } | Attacks { .. } | ThreatensCapture { .. } | ThreatensMill => Self::Attack,
            Primes { .. } | MakesPoint { .. } => Self::Points,
            FewerShots { .. } | Shelters { .. } => Self::Safety,
            Races { .. } | Escapes { .. } | BearsOff { .. } | ComesHome { .. } => Self::Home,
            BringsHome { .. } | NearsHome { .. } => Self::Home,
            Doubles { .. } | Cashes { .. } | Waits { .. } | TooGood { .. } => Self::Doubling,
            Takes { .. } | Drops { .. } => Self::Taking,
            Frees { .. } | Claims { .. } => Self::Prison,
            _ => Self::Position,
        }
    }
}
