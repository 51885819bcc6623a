use arrayvec::ArrayVec;

use super::{BAR, Board, Step};
use crate::Dice;

/// A whole throw played: its steps and where they lead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    steps: ArrayVec<Step, 4>,
    board: Board,
}

impl Play {
    /// One order of steps that makes this play.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The men afterwards, still as the mover sees them.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

/// The dice to play: four of a doublet, otherwise the higher and the lower.
pub(super) fn dice_to_play(dice: Dice) -> ArrayVec<u8, 4> {
    let count = if dice.is_doublet() { 4 } else { 2 };
    [dice.high(), dice.low()].into_iter().cycle().take(count).collect()
}

impl Board {
    /// The legal plays, one for each position that can result. Empty if no man can move.
    pub fn plays(&self, dice: Dice) -> Vec<Play> {
        let mut plays = Vec::new();
        self.plays_into(dice, &mut plays);
        plays.sort_by(|a, b| b.board.cmp(&a.board).then(b.steps.cmp(&a.steps)));
        plays.dedup_by_key(|play| play.board);
        plays
    }

    /// Replaces the contents of `plays` by the legal plays, for a search: they are unsorted, and a
    /// play that bears off may come twice.
    pub fn plays_into(&self, dice: Dice, plays: &mut Vec<Play>) {
        plays.clear();
        let closed = places_with(self.enemy(), 2).reverse_bits() >> (31 - BAR);
        let mut finder = Finder { open: POINTS & !closed, longest: 1, plays };
        let start = Play { steps: ArrayVec::new(), board: *self };
        if dice.is_doublet() {
            finder.extend_doublet(&start, places_with(self.own(), 1), dice.high(), BAR);
        } else {
            finder.add_pairs(&start, places_with(self.own(), 1), dice);
        }
    }
}

/// Bits 1 to 24.
const POINTS: u32 = (1 << BAR) - 2;

/// A bit for each place from 1 to the bar that holds at least `least` of these men, which is 1 to 15.
///
/// It is public for Tavl's engine alone, and not part of the stable API.
#[doc(hidden)]
#[inline]
pub fn places_with(men: &[u8; 26], least: u8) -> u32 {
    const ONES: u64 = u64::MAX / 255;
    let eight = |first: usize| {
        let counts = u64::from_le_bytes(std::array::from_fn(|place| men[first + place]));
        let enough = (counts + ONES * u64::from(16 - least)) >> 4 & ONES;
        ((enough.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32) << first
    };
    eight(1) | eight(9) | eight(17) | u32::from(men[usize::from(BAR)] >= least) << BAR
}

/// Collects the longest plays. The rearmost man always goes first, which never spoils a later step.
struct Finder<'a> {
    /// The points where the mover may land. Its own play cannot change them.
    open: u32,
    longest: usize,
    plays: &'a mut Vec<Play>,
}

impl Finder<'_> {
    /// The places, among those `occupied`, from which `die` can be played.
    #[inline]
    fn movers(&self, occupied: u32, die: u8) -> u32 {
        let free = if occupied >> BAR != 0 { 1 << BAR } else { occupied };
        let mut movers = free & self.open << die;
        if let Some(rearmost @ ..=6) = occupied.checked_ilog2() {
            movers |= occupied & 1 << rearmost.min(die.into());
        }
        movers
    }

    #[inline]
    fn add(&mut self, play: Play) {
        if play.steps.len() > self.longest {
            self.longest = play.steps.len();
            self.plays.clear();
        }
        if play.steps.len() == self.longest {
            self.plays.push(play);
        }
    }

    fn extend_doublet(&mut self, play: &Play, occupied: u32, die: u8, highest: u8) {
        let movers = up_to(highest) & self.movers(occupied, die);
        for from in places(movers) {
            match stepped(play, occupied, from, die) {
                (longer, _) if longer.steps.is_full() => self.add(longer),
                (longer, occupied) => self.extend_doublet(&longer, occupied, die, from),
            }
        }
        if movers == 0 {
            self.add(play.clone());
        }
    }

    fn add_pairs(&mut self, start: &Play, occupied: u32, dice: Dice) {
        let (high, low) = (dice.high(), dice.low());
        let (by_high, by_low) = (self.movers(occupied, high), self.movers(occupied, low));
        let is_quiet = |from: u8, die: u8| !start.board.is_hit(Step { from, to: from.saturating_sub(die) });
        for from in places(by_low) {
            let (first, occupied) = stepped(start, occupied, from, low);
            for second in places(self.movers(occupied, high) & up_to(from)) {
                self.plays.push(stepped(&first, occupied, second, high).0);
            }
        }
        for from in places(by_high) {
            let (first, occupied) = stepped(start, occupied, from, high);
            let mut movers = self.movers(occupied, low) & up_to(from - 1);
            // One man's two ways to a point differ only if either hits.
            if from > high + low && by_low >> from & 1 != 0 && is_quiet(from, high) && is_quiet(from, low) {
                movers &= !(1 << (from - high));
            }
            for second in places(movers) {
                self.plays.push(stepped(&first, occupied, second, low).0);
            }
        }
        if self.plays.is_empty() {
            let (die, movers) = if by_high != 0 { (high, by_high) } else { (low, by_low) };
            self.plays.extend(places(movers).map(|from| stepped(start, occupied, from, die).0));
        }
    }
}

/// The play with one more step, and the places that the mover then occupies.
#[inline(always)]
fn stepped(play: &Play, occupied: u32, from: u8, die: u8) -> (Play, u32) {
    let step = Step { from, to: from.saturating_sub(die) };
    let is_last = play.board.own()[usize::from(from)] == 1;
    let mut longer = Play { steps: play.steps.clone(), board: play.board.after(step) };
    longer.steps.push(step);
    (longer, (occupied ^ u32::from(is_last) << from | 1 << step.to) & !1)
}

#[inline]
fn up_to(highest: u8) -> u32 {
    (2 << highest) - 1
}

#[inline]
fn places(mut bits: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let place = bits.checked_ilog2()?;
        bits ^= 1 << place;
        Some(place as u8)
    })
}
