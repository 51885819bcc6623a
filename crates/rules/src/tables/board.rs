use super::{Margin, Refusal};
use crate::{Flaw, InvalidPosition};

/// The place of a man that has been hit.
pub const BAR: u8 = 25;
/// The place of a man that has been borne off.
pub const OFF: u8 = 0;

/// One man moved by one die, in the mover's numbering: from [`BAR`] or 24 down to 1 and [`OFF`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    /// The place that it leaves.
    pub from: u8,
    /// The place that it goes to.
    pub to: u8,
}

/// The men of both sides, as the side on roll sees them.
///
/// Each side counts its own places: index 0 is [`OFF`], 1 to 6 its home, 25 the [`BAR`]. One side's
/// point `p` is the other's `25 - p`.
///
/// ```
/// use tavl_rules::tables::Board;
///
/// let board = Board::start();
/// let play = board.parse_play("65".parse()?, "24/13")?;
/// assert_eq!((board.pips(), play.board().pips()), (167, 156));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    own: [u8; 26],
    enemy: [u8; 26],
}

impl Board {
    /// The men that each side has.
    pub const MEN: u8 = 15;

    /// The opening position.
    pub const fn start() -> Self {
        let mut men = [0; 26];
        men[24] = 2;
        men[13] = 5;
        men[8] = 3;
        men[6] = 5;
        Self { own: men, enemy: men }
    }

    /// A board from each side's men on places 1 to 25. The men left over are borne off.
    ///
    /// # Errors
    ///
    /// If a side has more than fifteen men, both have men on one point, or neither has a man in play.
    pub fn new(mut own: [u8; 26], mut enemy: [u8; 26]) -> Result<Self, InvalidPosition> {
        for men in [&mut own, &mut enemy] {
            let in_play = men[1..].iter().fold(0u8, |sum, &count| sum.saturating_add(count));
            let off = Self::MEN.checked_sub(in_play);
            men[0] = off.ok_or_else(|| {
                InvalidPosition::flawed(Flaw::TooMany(Self::MEN), "a side has more than fifteen men")
            })?;
        }
        if let Some(point) = (1..25).find(|&point| own[point] > 0 && enemy[25 - point] > 0) {
            return Err(InvalidPosition::new(format!("both sides have men on point {point}")));
        }
        if own[0] == Self::MEN && enemy[0] == Self::MEN {
            return Err(InvalidPosition::flawed(Flaw::TooFew, "neither side has a man in play"));
        }
        Ok(Self { own, enemy })
    }

    /// The men of the side on roll, by place.
    #[inline]
    pub fn own(&self) -> &[u8; 26] {
        &self.own
    }

    /// The men of the other side, by its own places.
    #[inline]
    pub fn enemy(&self) -> &[u8; 26] {
        &self.enemy
    }

    /// The same men, as the other side sees them.
    #[inline]
    #[must_use]
    pub fn flipped(&self) -> Self {
        Self { own: self.enemy, enemy: self.own }
    }

    /// The pips that the side on roll needs to bear everything off.
    #[inline]
    pub fn pips(&self) -> u32 {
        self.own.iter().zip(0..).map(|(&men, place)| u32::from(men) * place).sum()
    }

    /// By how much the side on roll has won, if it has borne off every man.
    #[inline]
    pub fn margin(&self) -> Option<Margin> {
        if self.own[0] < Self::MEN {
            None
        } else if self.enemy[0] > 0 {
            Some(Margin::Single)
        } else if self.enemy[19..].iter().any(|&men| men > 0) {
            Some(Margin::Backgammon)
        } else {
            Some(Margin::Gammon)
        }
    }

    /// Whether a step lands on a lone enemy man.
    #[inline]
    pub fn is_hit(&self, step: Step) -> bool {
        (1..BAR).contains(&step.to) && self.enemy[usize::from(BAR - step.to)] == 1
    }

    /// The place of the mover's rearmost man.
    #[inline]
    pub(super) fn rearmost(&self) -> u8 {
        self.own.iter().rposition(|&men| men > 0).unwrap_or(0) as u8
    }

    /// The step that `die` gives a man on `from`, looking no further than this one die.
    #[inline]
    pub(super) fn step(&self, from: u8, die: u8) -> Result<Step, Refusal> {
        let step = Step { from, to: from.saturating_sub(die) };
        if from == OFF || self.own.get(usize::from(from)).is_none_or(|&men| men == 0) {
            Err(Refusal::NoManThere)
        } else if from != BAR && self.own[usize::from(BAR)] > 0 {
            Err(Refusal::MustEnter)
        } else if step.to != OFF {
            if self.enemy[usize::from(BAR - step.to)] < 2 { Ok(step) } else { Err(Refusal::PointClosed) }
        } else if self.rearmost() > 6 {
            Err(Refusal::NotAllHome)
        } else if die > from && self.rearmost() > from {
            Err(Refusal::HigherMenFirst)
        } else {
            Ok(step)
        }
    }

    /// The steps that `die` gives, rearmost first.
    pub(super) fn steps(&self, die: u8) -> impl Iterator<Item = Step> {
        (1..=BAR).rev().filter_map(move |from| self.step(from, die).ok())
    }

    /// The board after a step of a man that exists, onto a point that is not closed.
    #[inline]
    pub(super) fn after(&self, step: Step) -> Self {
        let mut board = *self;
        board.own[usize::from(step.from)] -= 1;
        board.own[usize::from(step.to)] += 1;
        if self.is_hit(step) {
            board.enemy[usize::from(BAR - step.to)] = 0;
            board.enemy[usize::from(BAR)] += 1;
        }
        board
    }
}
