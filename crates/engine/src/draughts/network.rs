//! The learned evaluation: [`Layers`] in which each piece is an input, as seen by the side to move.

use tavl_rules::{
    Side,
    draughts::{Position, Variant, squares},
};

use super::Evaluate;
use crate::{
    InvalidData, Score,
    kernel::{self, Row},
    layers::{COUNTS, Head, HiddenSums, Layers},
    sealed,
};

/// The number of heads.
pub const STAGES: usize = 5;
/// Own men, own kings, enemy men and enemy kings.
pub const KINDS: usize = COUNTS;
/// The bits that a square can have in a bitboard.
const PLACES: usize = 54;
/// A row for each kind of piece on each square, and the [`BIAS_ROW`].
pub const ROWS: usize = KINDS * PLACES + 1;
/// The row that is always added.
pub const BIAS_ROW: usize = ROWS - 1;
/// The score for an output of 1. The output is the log-odds of the share of points expected.
pub const SCORE_UNIT: Score = 64;

/// The weights for one rule set.
#[derive(Clone, Debug)]
pub struct Network {
    /// A row for each [`row`], and a head for each [`stage`].
    pub layers: Layers,
    variant: Variant,
}

impl Network {
    /// The network of a rule set, from layers with [`ROWS`] and [`STAGES`].
    pub fn new(variant: Variant, layers: Layers) -> Self {
        Self { layers, variant }
    }

    /// Reads a weight file.
    pub fn from_bytes(variant: Variant, bytes: &[u8]) -> Result<Self, InvalidData> {
        let mut network = Self::new(variant, Layers::blank(ROWS, STAGES));
        let weights = sealed::unseal_weights(&network.label(), bytes, network.weights().count())?;
        network.weights().zip(weights).for_each(|(place, weight)| *place = weight);
        Ok(network)
    }

    /// A weight file.
    pub fn to_bytes(&self) -> Vec<u8> {
        sealed::seal_weights(&self.label(), self.clone().weights().map(|weight| *weight))
    }

    fn label(&self) -> String {
        format!("draughts/{} weights v1", self.variant.name())
    }

    /// Every weight that can have an effect.
    fn weights(&mut self) -> impl Iterator<Item = &mut i16> {
        let board = self.variant.board();
        let is_used = move |row| row == BIAS_ROW || board >> (row % PLACES) & 1 != 0;
        let Layers { rows: [rows], heads } = &mut self.layers;
        let rows = rows.iter_mut().enumerate().filter(move |(row, _)| is_used(*row));
        rows.flat_map(|(_, row)| &mut row.0).chain(heads.iter_mut().flat_map(Head::weights))
    }
}

/// The bitboards of the [`KINDS`].
#[inline(always)]
pub fn kinds(position: &Position) -> [u64; KINDS] {
    let (own, enemy, kings) = (position.own(), position.enemy(), position.kings());
    [own & !kings, own & kings, enemy & !kings, enemy & kings]
}

/// A square's bit as the side to move sees it: Black sees the board turned round.
#[inline(always)]
pub(super) fn as_seen(position: &Position, bit: usize) -> usize {
    let last = if position.variant().size() == 10 { 53 } else { 41 };
    if position.turn() == Side::White { bit } else { last - bit }
}

/// The row for a kind of piece on the square with this bit.
#[inline(always)]
pub fn row(position: &Position, kind: usize, bit: usize) -> usize {
    kind * PLACES + as_seen(position, bit)
}

/// Which head judges a position: three for men alone, then kings on one side, and on both.
#[inline(always)]
pub fn stage(position: &Position) -> usize {
    let [own_men, own_kings, enemy_men, enemy_kings] = kinds(position);
    let men = (own_men | enemy_men).count_ones();
    let [many, few] = if position.variant().size() == 10 { [27, 16] } else { [16, 10] };
    match usize::from(own_kings != 0) + usize::from(enemy_kings != 0) {
        0 => usize::from(men <= many) + usize::from(men <= few),
        sides => 2 + sides,
    }
}

/// A network, with the sums of the last position that it judged for each side.
///
/// A search's next position differs by a few pieces, so only their rows are added and subtracted.
#[derive(Clone, Debug)]
pub struct Evaluator {
    network: Network,
    latest: Box<[Latest; 2]>,
}

#[derive(Clone, Copy, Debug)]
struct Latest {
    sums: Row,
    own: u64,
    enemy: u64,
    kings: u64,
}

impl From<Network> for Evaluator {
    fn from(network: Network) -> Self {
        let empty_board = Latest { sums: network.layers.rows[0][BIAS_ROW], own: 0, enemy: 0, kings: 0 };
        Self { network, latest: Box::new([empty_board; 2]) }
    }
}

impl Evaluate for Evaluator {
    #[inline]
    fn evaluate(&mut self, position: &Position) -> Score {
        #[cfg(target_arch = "x86_64")]
        if kernel::has_avx2() {
            // SAFETY: the processor has the features that the function is compiled for.
            return unsafe { self.evaluate_avx2(position) };
        }
        self.evaluate_with(position, kernel::hidden_sums)
    }
}

impl Evaluator {
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn evaluate_avx2(&mut self, position: &Position) -> Score {
        self.evaluate_with(position, |products, hidden| kernel::hidden_sums_avx2(products, hidden))
    }

    #[inline(always)]
    fn evaluate_with(&mut self, position: &Position, hidden_sums: impl HiddenSums) -> Score {
        let (latest, Layers { rows: [rows], heads }) =
            (&mut self.latest[position.turn().seat()], &self.network.layers);
        latest.move_to(position, rows);
        let (sums, counts) = (std::array::from_ref(&latest.sums), kinds(position).map(u64::count_ones));
        heads[stage(position)].scores(sums, counts, SCORE_UNIT, hidden_sums)[0]
    }
}

impl Latest {
    #[inline(always)]
    fn move_to(&mut self, position: &Position, rows: &[Row]) {
        let (own, enemy, kings) = (position.own(), position.enemy(), position.kings());
        let changed = (own ^ self.own) | (enemy ^ self.enemy) | (kings ^ self.kings);
        let list = |list: &mut [u8; 64], own: u64, enemy: u64, kings: u64| {
            let mut count = 0;
            for bit in squares(changed & (own | enemy)).map(|square| square.index()) {
                let kind = 2 * (enemy >> bit & 1) + (kings >> bit & 1);
                list[count % 64] = row(position, kind as usize, bit) as u8;
                count += 1;
            }
            count
        };
        let (mut come, mut gone) = ([0; 64], [0; 64]);
        let counts = (list(&mut come, own, enemy, kings), list(&mut gone, self.own, self.enemy, self.kings));
        kernel::update(&mut self.sums, rows, &come[..counts.0], &gone[..counts.1]);
        self.own = own;
        self.enemy = enemy;
        self.kings = kings;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Engine, draughts::DraughtsEngine};

    #[test]
    fn the_portable_code_agrees_with_the_fastest() {
        let variant = Variant::International;
        let network = Network::from_bytes(variant, DraughtsEngine::bundled_weights(variant)).unwrap();
        let (mut portable, mut fastest) = (Evaluator::from(network.clone()), Evaluator::from(network));
        let mut position = Position::start(variant);
        for _ in 0..200 {
            assert_eq!(portable.evaluate_with(&position, kernel::hidden_sums), fastest.evaluate(&position));
            position = position.moves().last().map_or(Position::start(variant), |&mv| position.after(mv));
        }
    }
}
