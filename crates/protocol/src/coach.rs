//! What the coach says. It is plain data, for the page to put into words. See `docs/coach.md`.
//!
//! *Chances* are a seat's share of the win, from 0 to 1. A *loss* is from 0 to 1 too, and is scaled so
//! that one set of [`Grade`]s fits every game.

use serde::{Deserialize, Serialize};

/// The most candidates that an [`Analysis`] holds.
pub const MOST_LINES: u8 = 5;

/// What a position is worth, and what to do in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// Each seat's chances.
    pub chances: Vec<f32>,
    /// The best first. Empty if nobody is to choose.
    pub candidates: Vec<Candidate>,
}

/// One of the best actions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// The action.
    pub token: String,
    /// The mover's chances after it.
    pub chances: f32,
    /// How much worse it is than the first.
    pub loss: f32,
    /// What speaks for it. Its *rival* is the next best action.
    pub reason: Reason,
    /// The tokens expected to follow, short of any chance event.
    pub line: Vec<String>,
}

/// The coach's view of one entry of a record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The entry's place among the record's tokens.
    pub index: usize,
    /// Each seat's chances afterwards.
    pub chances: Vec<f32>,
    /// How good, or how lucky, it was.
    pub judgement: Judgement,
}

/// Skill and luck, kept apart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Judgement {
    /// A player chose.
    Choice {
        /// The player.
        seat: usize,
        /// What the loss amounts to.
        grade: Grade,
        /// How much worse the action is than the best.
        loss: f32,
        /// The best action, which may be the one played.
        best: String,
        /// What speaks for `best`. Its *rival* is the action played.
        reason: Reason,
        /// After a blunder, the tokens that show what an opponent makes of it. They may hold a throw.
        punishment: Vec<String>,
    },
    /// A throw, a lot, a magnet or a part.
    Chance {
        /// For each seat, its chances afterwards less those that it could expect. They add up to 0.
        luck: Vec<f32>,
    },
    /// Giving up, offering to, or agreeing to stop.
    Unjudged,
}

/// How good a choice was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// There was nothing to decide.
    Forced,
    /// The best, or near it.
    Fine,
    /// A loss of [`Grade::INACCURACY`] or more.
    Inaccuracy,
    /// A loss of [`Grade::MISTAKE`] or more.
    Mistake,
    /// A loss of [`Grade::BLUNDER`] or more.
    Blunder,
}

impl Grade {
    /// The least loss of an inaccuracy.
    pub const INACCURACY: f32 = 0.05;
    /// The least loss of a mistake.
    pub const MISTAKE: f32 = 0.1;
    /// The least loss of a blunder.
    pub const BLUNDER: f32 = 0.2;

    /// The grade of a real choice.
    pub fn of(loss: f32) -> Self {
        match loss {
            Self::BLUNDER.. => Self::Blunder,
            Self::MISTAKE.. => Self::Mistake,
            Self::INACCURACY.. => Self::Inaccuracy,
            _ => Self::Fine,
        }
    }
}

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
    /// Draughts and morris: after the rival, the opponent wins by force within `moves`.
    AvoidsDefeat { moves: u8 },
    /// Draughts and morris: takes `won` pieces for `lost` within `moves`, and no defence concedes less.
    WinsMen { won: u8, lost: u8, moves: u8 },
    /// Draughts and morris: the rival loses `lost` pieces for `won` within the opponent's next `moves`.
    SavesMen { lost: u8, won: u8, moves: u8 },
    /// Draughts and morris: leaves the opponent only `replies` moves.
    Cramps { replies: u8, instead_of: u8 },
    /// Draughts and morris: the mover's own pieces then have `moves` steps open to them.
    MoreRoom { moves: u8, instead_of: u8 },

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

/// A position with one clearly best action. The files in `web/puzzles/` are arrays of these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The rule set's name.
    pub rules: String,
    /// The position, to be read with the usual options.
    pub position: String,
    /// The token to find.
    pub answer: String,
    /// From 1, the easiest, to 3.
    pub grade: u8,
    /// What speaks for the answer. Its *rival* is the next best action.
    pub reason: Reason,
    /// The tokens expected to follow.
    pub line: Vec<String>,
}

/// How one seat did.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    /// From 0 to 1, or `None` if the seat had nothing to decide.
    pub accuracy: Option<f32>,
    /// The sum of its luck, in chances.
    pub luck: f32,
    counts: [u32; 5],
}

impl Summary {
    /// The summary for `seat` of the verdicts on a game, or of those that have come so far.
    pub fn of(verdicts: &[Verdict], seat: usize) -> Self {
        let (mut summary, mut marks) = (Self::default(), 0.0);
        for verdict in verdicts {
            match &verdict.judgement {
                &Judgement::Choice { seat: mover, grade, loss, .. } if mover == seat => {
                    summary.counts[grade as usize] += 1;
                    // A floor for each choice keeps one disaster from hiding a well-played game.
                    marks +=
                        if grade == Grade::Forced { 0.0 } else { (1.0 - loss / Grade::BLUNDER).max(0.0) };
                }
                Judgement::Chance { luck } => summary.luck += luck.get(seat).unwrap_or(&0.0),
                Judgement::Choice { .. } | Judgement::Unjudged => {}
            }
        }
        Self { accuracy: (summary.decisions() > 0).then(|| marks / summary.decisions() as f32), ..summary }
    }

    /// The seat's choices that got this grade.
    pub fn count(&self, grade: Grade) -> u32 {
        self.counts[grade as usize]
    }

    /// The seat's choices that were not forced.
    pub fn decisions(&self) -> u32 {
        self.counts.iter().sum::<u32>() - self.count(Grade::Forced)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choice(seat: usize, grade: Grade, loss: f32) -> Judgement {
        Judgement::Choice {
            seat,
            grade,
            loss,
            best: String::new(),
            reason: Reason::Judgement,
            punishment: Vec::new(),
        }
    }

    #[test]
    fn a_grade_begins_at_its_least_loss() {
        let grades = [0.049, 0.05, 0.1, 0.199, 0.2].map(Grade::of);
        assert_eq!(grades, [Grade::Fine, Grade::Inaccuracy, Grade::Mistake, Grade::Mistake, Grade::Blunder]);
    }

    #[test]
    fn a_summary_counts_one_seats_real_choices_and_its_luck() {
        let judgements = [
            choice(0, Grade::Fine, 0.0),
            choice(0, Grade::Forced, 0.0),
            choice(0, Grade::Mistake, 0.1),
            choice(0, Grade::Blunder, 0.9),
            choice(1, Grade::Forced, 0.0),
            Judgement::Chance { luck: vec![0.5, -0.5] },
            Judgement::Chance { luck: vec![-0.25, 0.25] },
            Judgement::Unjudged,
        ];
        let verdicts = judgements.map(|judgement| Verdict { index: 0, chances: Vec::new(), judgement });
        let [first, second, absent] = [0, 1, 7].map(|seat| Summary::of(&verdicts, seat));
        assert_eq!(first, Summary { accuracy: Some(0.5), luck: 0.25, counts: [1, 1, 0, 1, 1] });
        assert_eq!(second, Summary { accuracy: None, luck: -0.25, counts: [1, 0, 0, 0, 0] });
        assert_eq!(absent, Summary::default());
    }
}
