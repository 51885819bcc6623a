use serde::{Deserialize, Serialize};

/// A fact that speaks for an action. `moves` counts one side's moves, the first being 1, and
/// `instead_of` is the same count after the rival action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each variant's text names its fields")]
pub enum Reason {
    /// Nothing else is allowed.
    Forced,
    /// No simple fact was found: the action's rank rests on the engine's judgement alone.
    Judgement,

    /// Draughts and morris: wins the game by force within `moves`.
    Wins { moves: u8 },
    /// Draughts and morris: the same, and the line ends with pieces that cannot move.
    Blockades { moves: u8 },
    /// Draughts and morris: after the rival, the opponent wins by force within `moves`.
    AvoidsDefeat { moves: u8 },
    /// Draughts and morris: takes `won` pieces for `lost` within `moves`, and no defence concedes less.
    WinsMen { won: u8, lost: u8, moves: u8, idea: Idea },
    /// Draughts and morris: the rival loses `lost` pieces for `won` within the opponent's next `moves`.
    SavesMen { lost: u8, won: u8, moves: u8, idea: Idea },
    /// Draughts and morris: the line is `men` ahead of the rival's after `moves`. That is expected, not proven.
    LineWins { men: u8, moves: u8 },
    /// Draughts and morris: the rival's line has lost `men` more after the opponent's `moves`. That is expected, not proven.
    LineLoses { men: u8, moves: u8 },
    /// Draughts and morris: leaves `count` of something, once any exchange is over.
    Compares { measure: Measure, count: u8, instead_of: u8 },
    /// Draughts and morris: leaves the opponent only `replies` moves.
    Cramps { replies: u8, instead_of: u8 },
    /// Draughts and morris: the mover's own pieces then have `moves` steps open to them.
    MoreRoom { moves: u8, instead_of: u8 },

    /// Draughts: crowns a first king within `moves`, whatever the defence.
    BreaksThrough { moves: u8 },
    /// Draughts: after the rival, the opponent does so within `moves`.
    StopsBreakthrough { moves: u8 },
    /// Draughts: in an even ending, an exchange leaves the mover with the opposition, and the rival does not.
    Opposition,
    /// Draughts: the line crowns a man with move number `moves`.
    Crowns { moves: u8 },
    /// Draughts: the line opens with an even exchange of `men` each.
    Exchanges { men: u8 },
    /// Draughts: the opponent threatened to capture, and now cannot.
    StopsCapture,
    /// Draughts: makes a threat to capture `men`.
    ThreatensCapture { men: u8 },
    /// Draughts: brings a man to one of the four middle squares.
    Centre,
    /// Draughts: the rival moves a man off the back row, and this does not.
    Guards,

    /// Morris: closes a mill.
    ClosesMill,
    /// Morris: a man comes to stand in a mill from which it can step into another.
    RunningMill,
    /// Morris: threatens to close a mill on two points, and no answer stops both.
    DoubleMill,
    /// Morris: can close a mill next move, whatever the answer.
    MillNextMove,
    /// Morris: the opponent threatened to close a mill, and now cannot.
    StopsMill,
    /// Morris: makes a threat to close a mill.
    ThreatensMill,
    /// Morris: takes a point with four neighbours.
    Crossing,

    /// Tables: puts `men` on the bar.
    Hits { men: u8 },
    /// Tables: makes the longest row of points longer, `points` in all.
    Primes { points: u8 },
    /// Tables: makes `point`, in the mover's numbers from 24 to 1. From 19 up it is an anchor.
    MakesPoint { point: u8 },
    /// Tables: leaves `shots` throws of 36 that hit.
    FewerShots { shots: u8, instead_of: u8 },
    /// Tables: ends all contact, `lead` pips ahead.
    Races { lead: u16 },
    /// Tables: brings `men` out of the opponent's home.
    Escapes { men: u8 },
    /// Tables: bears off `men`.
    BearsOff { men: u8 },
    /// Tables: the men in the opponent's home stood on one point, and now stand on more.
    Splits,
    /// Tables: brings `men` into the mover's home.
    ComesHome { men: u8 },
    /// Tables: a double, winning `percent` of games, that the opponent should take.
    Doubles { percent: u8 },
    /// Tables: a double, winning `percent` of games, that the opponent should drop.
    Cashes { percent: u8 },
    /// Tables: winning `percent` of games, the mover does better to wait than to double.
    Waits { percent: u8 },
    /// Tables: playing on, with `percent` gammons, is worth more than a dropped double.
    TooGood { percent: u8 },
    /// Tables: winning `percent` of games is enough to take.
    Takes { percent: u8 },
    /// Tables: winning `percent` of games, and losing a gammon in `gammons` percent, is too little to take.
    Drops { percent: u8, gammons: u8 },

    /// Myretuen: the line brings `captives` home.
    BringsHome { captives: u8 },
    /// Myretuen: the line attacks a stack of `ants`, with a chance of `percent` that they attract.
    Attacks { ants: u8, percent: u8 },
    /// Myretuen: the line frees `ants` from prison.
    Frees { ants: u8 },
    /// Myretuen: the line gets a claim on a cell of `ants`, or carries them off.
    Claims { ants: u8 },
    /// Myretuen: after the line, the next colour can attack a load with `shots` throws of 36.
    Shelters { shots: u8, instead_of: u8 },
    /// Myretuen: the line carries `captives` nearer home, to `steps` from a goal.
    NearsHome { captives: u8, steps: u8 },
    /// Myretuen: the barricade lengthens or cuts the way home of an enemy stack with `captives`.
    BarsTheWay { captives: u8 },
    /// Myretuen: brings an ant out of the nest.
    NewAnt,
}

impl Reason {
    /// If it tells what the rival loses, and nothing of the action itself: the opponent's moves that it takes.
    pub fn rival_loses_in(self) -> Option<u8> {
        match self {
            Self::AvoidsDefeat { moves }
            | Self::SavesMen { moves, .. }
            | Self::LineLoses { moves, .. }
            | Self::StopsBreakthrough { moves } => Some(moves),
            _ => None,
        }
    }

    /// Whether it is such a reason.
    pub fn blames_rival(self) -> bool {
        self.rival_loses_in().is_some()
    }

    /// Whether it tells of something that the action's own line comes to, some moves on.
    pub fn looks_ahead(self) -> bool {
        use Reason::*;
        match self {
            Wins { moves } | Blockades { moves } | WinsMen { moves, .. } | LineWins { moves, .. } => {
                moves > 1
            }
            BreaksThrough { moves } | Crowns { moves } => moves > 1,
            _ => matches!(self, Opposition | Exchanges { .. } | DoubleMill | MillNextMove | RunningMill),
        }
    }
}

/// How pieces are won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idea {
    /// In no way that has a name.
    Plain,
    /// A piece is simply taken, with nothing given for it.
    Hanging,
    /// Draughts: a piece is offered first, and must be taken.
    Shot,
    /// Draughts: a quiet move threatens two different captures.
    Fork,
    /// Draughts: a lone king is taken, whatever it does.
    TrappedKing,
    /// Morris: a move threatens to close a mill on two points.
    DoubleMill,
    /// Morris: a man comes to stand in a mill from which it can step into another.
    RunningMill,
}

/// Something that can be counted on the board, for the side that has moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    /// The opponent's answers that do not give a piece away. Fewer are better.
    SafeReplies,
    /// Draughts: own moves that would not give a piece away.
    SafeMoves,
    /// Draughts: men with no own piece beside them. Fewer are better.
    LooseMen,
    /// Draughts: men on the left and right edges. Fewer are better.
    EdgeMen,
    /// Draughts: pieces on the middle four files, off the two rows at each end.
    CentreMen,
    /// Draughts: men with an own piece right behind them.
    BackedMen,
    /// Draughts: how many more men one wing has than the other. Fewer are better.
    WingGap,
    /// Draughts: the rows between the foremost man and its crown. Fewer are better.
    RowsToCrown,
    /// Morris: the opponent's men that cannot slide.
    BlockedMen,
    /// Morris: own men that cannot slide. Fewer are better.
    StuckMen,
    /// Morris: the steps open to own men.
    OwnSteps,
    /// Morris: the steps open to the opponent's men. Fewer are better.
    EnemySteps,
    /// Morris: lines with own men and none of the opponent's.
    OpenLines,
    /// Morris: the same for the opponent. Fewer are better.
    EnemyLines,
}

impl Measure {
    /// Whether the mover wants more of it.
    pub fn is_wanted(self) -> bool {
        use Measure::*;
        matches!(self, SafeMoves | CentreMen | BackedMen | BlockedMen | OwnSteps | OpenLines)
    }
}
