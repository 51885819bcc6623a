//! The figures of tables, as its players know them. An *equity* counts gammons, the cube and the
//! score, on the scale where a single win at the present cube is 1.

use serde::{Deserialize, Serialize};

/// A decision in figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Numbers {
    /// Every legal play by its token. Those that were followed furthest come first, the best at their head.
    Plays(Vec<(String, Figures)>),
    /// Whether to double, and whether to take.
    Cube(CubeFigures),
}

/// What a position is worth to one side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    /// With the cube.
    pub equity: f32,
    /// The chances of a win, of a gammon or more and of a backgammon, and the same three for the other side.
    pub endings: [f32; 6],
    /// The throws that were looked ahead.
    pub depth: u8,
}

impl Figures {
    /// The most throws that can be looked ahead.
    pub const DEEPEST: u8 = 3;
}

/// The cube, for the side that may double. A double that is passed is worth 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CubeFigures {
    /// If it throws.
    pub no_double: Figures,
    /// If it doubles, and the other side takes.
    pub take: Figures,
}

/// What both sides should do with the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CubeAdvice {
    /// Wait. A double should be taken.
    NoDouble,
    /// Double, and take.
    DoubleTake,
    /// Double, and pass.
    DoublePass,
    /// Play on for more. A double should be passed.
    TooGood,
}

impl CubeFigures {
    /// The equity of a double that is passed.
    pub const PASS: f32 = 1.0;

    /// The equity of a double, if it is answered rightly.
    pub fn double(&self) -> f32 {
        self.take.equity.min(Self::PASS)
    }

    /// Where nothing hangs on a double, it is made.
    pub fn advice(&self) -> CubeAdvice {
        match (self.double() >= self.no_double.equity, self.take.equity > Self::PASS) {
            (false, false) => CubeAdvice::NoDouble,
            (true, false) => CubeAdvice::DoubleTake,
            (true, true) => CubeAdvice::DoublePass,
            (false, true) => CubeAdvice::TooGood,
        }
    }
}

/// A decision of tables that has been made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rated {
    /// The equity that it gave up.
    pub loss: f32,
    /// Whether it counts towards a performance rating. Obvious ones do not.
    pub is_counted: bool,
    /// All that could have been done.
    pub numbers: Numbers,
}

/// Something to look into further, for the side on roll.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Subject {
    /// The play with this token.
    Play(String),
    /// Throwing without a double.
    NoDouble,
    /// A double that is taken.
    Take,
}

/// The sums over some games of a rollout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trials {
    /// The number of games.
    pub count: u32,
    /// Of their equities.
    pub sum: f64,
    /// Of the squares of those.
    pub squares: f64,
    /// Of their [`Figures::endings`].
    pub endings: [f64; 6],
}

impl Trials {
    /// The games that are asked for at a time. Two batches have each first throw once.
    pub const BATCH: u32 = 18;

    /// These and some more.
    #[must_use]
    pub fn and(self, more: &Self) -> Self {
        Self {
            count: self.count + more.count,
            sum: self.sum + more.sum,
            squares: self.squares + more.squares,
            endings: std::array::from_fn(|ending| self.endings[ending] + more.endings[ending]),
        }
    }

    /// The means. Their depth is 0.
    pub fn figures(&self) -> Figures {
        let mean = |sum: f64| (sum / f64::from(self.count.max(1))) as f32;
        Figures {
            equity: mean(self.sum),
            endings: self.endings.map(|sum| mean(sum).clamp(0.0, 1.0)),
            depth: 0,
        }
    }

    /// Half the width of the equity's 95% interval.
    pub fn margin(&self) -> f32 {
        let count = f64::from(self.count.max(2));
        let variance = (self.squares - self.sum * self.sum / count).max(0.0) / (count - 1.0);
        (1.96 * (variance / count).sqrt()) as f32
    }
}
