//! The exact one-sided bear-off table: for each way to place up to fifteen men at home, the chance
//! of needing each number of throws when playing to need the fewest on average.
//!
//! A position is worked out when first asked for, together with all that can follow from it.

use tavl_rules::{Dice, tables::Board};

use super::Chances;
use crate::{Endgames, InvalidData, Progress};

const PART: &str = "tables-bear-off";
/// The ways to put at most fifteen men on six points.
const POSITIONS: usize = 54_264;
/// Fifteen men on the six-point need more with a chance below one in a billion.
const THROWS: usize = 24;
/// The first man comes off within six throws.
const FIRST_THROWS: usize = 8;

/// The men on points 1 to 6.
type Home = [u8; 6];

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    /// The chance that the last man comes off with each throw, counted from 0 for none.
    last: [f32; THROWS],
    /// The same for the first man, when playing for that.
    first: [f32; FIRST_THROWS],
}

/// Chances in races where both sides are home.
#[derive(Clone, Debug, Default)]
pub struct BearOff {
    entries: Vec<Entry>,
    /// The mean throws to the last man and to the first, where the entry is known.
    means: Vec<Option<[f32; 2]>>,
    /// Building ahead of need has come this far, in the order of the indexes.
    built: usize,
}

impl BearOff {
    /// The chances of the side on roll, if every man in play is home.
    #[inline]
    pub fn chances(&mut self, board: &Board) -> Option<Chances> {
        let home =
            |men: &[u8; 26]| (men[7..] == [0; 19]).then(|| std::array::from_fn(|point| men[point + 1]));
        let homes = [home(board.own())?, home(board.enemy())?];
        let [own, enemy] = homes.map(|home| self.solved(home)).map(|index| &self.entries[index]);
        let win = no_later(&own.last, &enemy.last);
        let gammon = no_later(&own.last, &enemy.first);
        let gammoned = 1.0 - no_later(&own.first, &enemy.last);
        let shares = [win - gammon, gammon, 0.0, 1.0 - win - gammoned, gammoned, 0.0];
        Some(Chances(shares.map(|share| if share < 1e-6 { 0.0 } else { share })))
    }

    /// The mean number of throws that these men need.
    pub fn mean_throws(&mut self, home: [u8; 6]) -> f32 {
        let index = self.solved(home);
        mean(&self.entries[index].last)
    }

    /// The index of a position, whose entry is then known.
    fn solved(&mut self, home: Home) -> usize {
        if self.means.is_empty() {
            self.entries = vec![Entry::default(); POSITIONS];
            self.means = vec![None; POSITIONS];
        }
        let index = index(home);
        if self.means[index].is_none() {
            let entry = self.solve(home);
            self.means[index] = Some([mean(&entry.last), mean(&entry.first)]);
            self.entries[index] = entry;
        }
        index
    }

    fn solve(&mut self, home: Home) -> Entry {
        let mut entry = Entry::default();
        let men: u8 = home.iter().sum();
        entry.last[0] = f32::from(men == 0);
        entry.first[0] = f32::from(men < Board::MEN);
        for dice in Dice::distinct().filter(|_| men > 0) {
            let mut best = [(f32::MAX, 0); 2];
            let (high, low) = (dice.high(), dice.low());
            if dice.is_doublet() {
                self.find_best(home, &[high; 4], 6, &mut best);
            } else {
                self.find_best(home, &[high, low], 6, &mut best);
                self.find_best(home, &[low, high], 6, &mut best);
            }
            let chance = crate::chance_of(dice);
            add_one_throw(&mut entry.last, &self.entries[best[0].1].last, chance);
            if men == Board::MEN {
                add_one_throw(&mut entry.first, &self.entries[best[1].1].first, chance);
            }
        }
        entry
    }

    /// Notes the lowest means, with their indexes, that `dice` reach by moving the rearmost men first.
    fn find_best(&mut self, home: Home, dice: &[u8], highest: usize, best: &mut [(f32, usize); 2]) {
        let (Some(last), [die, rest @ ..]) = (home.iter().rposition(|&men| men > 0), dice) else {
            let index = self.solved(home);
            for (best, mean) in best.iter_mut().zip(self.means[index].unwrap_or_default()) {
                if mean < best.0 {
                    *best = (mean, index);
                }
            }
            return;
        };
        let die = usize::from(*die);
        for from in die.min(last + 1)..=highest.min(last + 1) {
            if home[from - 1] > 0 {
                let mut after = home;
                after[from - 1] -= 1;
                if from > die {
                    after[from - die - 1] += 1;
                }
                self.find_best(after, rest, from, best);
            }
        }
    }
}

/// The table takes a fraction of a second to build, so it is not worth keeping.
impl Endgames for BearOff {
    fn missing_parts(&self) -> Vec<String> {
        (self.built < POSITIONS).then(|| PART.to_owned()).into_iter().collect()
    }

    fn build_slice(&mut self) -> Progress {
        let slice = self.built..POSITIONS.min(self.built + 256);
        self.built = slice.end;
        slice.for_each(|index| _ = self.solved(home(index)));
        if self.built < POSITIONS { Progress::Working } else { Progress::Complete }
    }

    fn export(&self, _: &str) -> Option<Vec<u8>> {
        None
    }

    fn import(&mut self, part: &str, _: &[u8]) -> Result<(), InvalidData> {
        Err(InvalidData::new(part))
    }
}

fn add_one_throw<const N: usize>(sum: &mut [f32; N], then: &[f32; N], chance: f32) {
    sum[1..].iter_mut().zip(then).for_each(|(sum, then)| *sum += chance * then);
}

fn mean(chances: &[f32]) -> f32 {
    chances.iter().zip(0_u8..).map(|(chance, throws)| chance * f32::from(throws)).sum()
}

/// The chance that `first` needs no more throws than `second`.
fn no_later(first: &[f32], second: &[f32]) -> f32 {
    let mut done = 0.0;
    let mut by_then = |throws: usize| {
        done += first.get(throws).unwrap_or(&0.0);
        done
    };
    second.iter().enumerate().map(|(throws, chance)| chance * by_then(throws)).sum()
}

static CHOOSE: [[u16; 7]; 22] = {
    let mut choose = [[1, 0, 0, 0, 0, 0, 0]; 22];
    let mut cell = 7;
    while cell < 22 * 7 {
        let (n, k) = (cell / 7, cell % 7);
        if k > 0 {
            choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
        }
        cell += 1;
    }
    choose
};

/// The rank of the position among the ways to put six bars between fifteen men.
#[inline]
fn index(home: Home) -> usize {
    let mut men = 0;
    let mut term = |point: usize| {
        men += usize::from(home[point]);
        usize::from(CHOOSE[men + point][point + 1])
    };
    (0..6).map(&mut term).sum()
}

/// The position with this [`index`].
fn home(mut index: usize) -> Home {
    let mut up_to = [0; 7];
    for point in (0..6).rev() {
        let term = |men: usize| usize::from(CHOOSE[men + point][point + 1]);
        let men = (0..=15).rfind(|&men| term(men) <= index).unwrap_or(0);
        up_to[point + 1] = men as u8;
        index -= term(men);
    }
    std::array::from_fn(|point| up_to[point + 1] - up_to[point])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_position_has_its_own_index() {
        assert!((0..POSITIONS).all(|number| index(home(number)) == number));
        assert_eq!(home(POSITIONS - 1).iter().sum::<u8>(), 15);
    }
}
