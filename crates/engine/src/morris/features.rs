//! What the network is told about a position.

use tavl_rules::morris::Position;

use super::Node;

/// Placing, sliding, and the ending. Each has a network of its own.
pub const STAGES: usize = 3;
/// The ways to fill a line: each of its points is empty, the mover's or the opponent's.
const LINE_STATES: usize = 27;
/// Three to nine men for each side.
pub const MATERIALS: usize = 7 * 7;
/// The mover's hand, and whether the opponent's differs.
const HANDS: usize = 10 * 2;
/// No, one or several points on which to close a mill, for each side.
const THREATS: usize = 3 * 3;
/// A state of the hands together with the threats.
pub const SITUATIONS: usize = HANDS * THREATS;

/// The inputs of one stage: each line's states, then the materials, then the situations.
pub const INPUTS: usize = FIRST_SITUATION + SITUATIONS;
/// The inputs that stand for lines.
pub const LINE_INPUTS: usize = 16 * LINE_STATES;
const FIRST_SITUATION: usize = LINE_INPUTS + MATERIALS;

/// The states of two sides of a square that share a corner.
pub(super) const HALF_SQUARE_STATES: usize = 243;
/// The states of two of the lines that join the squares.
pub(super) const SPOKE_PAIR_STATES: usize = LINE_STATES * LINE_STATES;

/// For the men of one square, their digits in base 3 of four numbers of 16 bits each: the square's
/// two halves, and the two pairs of spokes.
static DIGITS: [u64; 256] = {
    let mut digits = [0; 256];
    let mut index = 0;
    while index < 256 {
        let men = index as u8;
        let mut place = 0;
        while place < 5 {
            let halves = (men >> place & 1) as u64 | ((men.rotate_right(4) >> place & 1) as u64) << 16;
            digits[index] += halves * 3_u64.pow(place);
            place += 1;
        }
        let men = men as u64;
        digits[index] |=
            ((men >> 1 & 1) + 27 * (men >> 3 & 1)) << 32 | ((men >> 5 & 1) + 27 * (men >> 7 & 1)) << 48;
        index += 1;
    }
    digits
};

/// A position as the side to move sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Features {
    /// Which network judges it.
    pub stage: usize,
    /// The men of both sides, below [`MATERIALS`].
    pub material: usize,
    /// Which output weights apply, below [`MATERIALS`]: by the hands while placing, then by material.
    pub head: usize,
    pub(super) situation: usize,
    pub(super) half_squares: [usize; 6],
    pub(super) spoke_pairs: [usize; 2],
}

impl Features {
    /// The features of a position.
    #[inline(always)]
    pub fn of(node: &Node) -> Self {
        let position = node.position();
        let [own, enemy] = [position.own(), position.enemy()].map(u32::to_le_bytes);
        let squares: [u64; 3] = std::array::from_fn(|square| {
            DIGITS[usize::from(own[square])] + 2 * DIGITS[usize::from(enemy[square])]
        });
        let spokes = (squares[0] >> 32) + 3 * (squares[1] >> 32) + 9 * (squares[2] >> 32);
        let [own_men, enemy_men] = node.men().map(|men| men.clamp(3, 9) as usize - 3);
        let material = 7 * own_men + enemy_men;
        let hands = hands(position);
        let [own_threats, enemy_threats] = node
            .threats()
            .map(|points| usize::from(points != 0) + usize::from(points & points.wrapping_sub(1) != 0));
        // Flying makes three men a game apart. Without it, the ending sets in a man earlier.
        let is_ending = own_men.min(enemy_men) <= usize::from(!position.variant().has_flying());
        Self {
            stage: if hands > 0 { 0 } else { 1 + usize::from(is_ending) },
            material,
            head: if hands > 0 { hands } else { material },
            situation: THREATS * hands + 3 * own_threats + enemy_threats,
            half_squares: std::array::from_fn(|half| {
                usize::from((squares[half / 2] >> (16 * (half % 2))) as u8)
            }),
            spoke_pairs: [spokes & 0xffff, spokes >> 16].map(|pair| pair as usize),
        }
    }

    /// The inputs that are on, each below [`INPUTS`].
    pub fn inputs(&self) -> [usize; 18] {
        let mut inputs = [LINE_INPUTS + self.material; 18];
        let halves = (0..6).map(|half| half_square_inputs(half, self.half_squares[half]));
        let pairs = (0..2).map(|pair| spoke_pair_inputs(pair, self.spoke_pairs[pair]));
        for (place, lines) in inputs.as_chunks_mut().0.iter_mut().zip(halves.chain(pairs)) {
            *place = lines;
        }
        inputs[17] = FIRST_SITUATION + self.situation;
        inputs
    }
}

#[inline(always)]
fn hands(position: &Position) -> usize {
    let [own, enemy] = [position.turn(), !position.turn()].map(|side| position.in_hand(side));
    2 * usize::from(own.min(9)) + usize::from(own != enemy)
}

/// The inputs of the two lines of a half square. Their shared corner is the middle digit.
pub(super) fn half_square_inputs(half: usize, state: usize) -> [usize; 2] {
    [2 * half * LINE_STATES + state % LINE_STATES, (2 * half + 1) * LINE_STATES + state / 9]
}

/// The inputs of a pair of spokes.
pub(super) fn spoke_pair_inputs(pair: usize, state: usize) -> [usize; 2] {
    let first = (12 + 2 * pair) * LINE_STATES;
    [first + state % LINE_STATES, first + LINE_STATES + state / LINE_STATES]
}
