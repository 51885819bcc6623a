//! What the network is told about a position.

use tavl_rules::{
    Side,
    morris::{Position, neighbours},
};

use super::{Node, Symmetry};
use crate::layers::COUNTS;

/// Placing, its [`LAST_PLACEMENTS`], and sliding. Each has rows of its own.
const STAGES: usize = 3;
const LAST_PLACEMENTS: usize = 4;
const LINES: usize = 16;
/// The ways to fill a line: each of its points is empty, the mover's or the opponent's.
const LINE_STATES: usize = 27;
/// Three to nine men for each side.
const MATERIALS: usize = 7 * 7;
/// No, one or several points on which to close a mill, for each side.
const THREATS: usize = 3 * 3;
/// The empty points next to a side's men: none to eleven, or more.
const ROOMS: usize = 13;
/// The plies of placing that are left. The first ones are rare in a search, and share an input.
const HANDS: usize = 15;

const FIRST_MATERIAL: usize = LINES * LINE_STATES;
const FIRST_THREAT: usize = FIRST_MATERIAL + MATERIALS;
const FIRST_ROOM: usize = FIRST_THREAT + THREATS;
const FIRST_HAND: usize = FIRST_ROOM + 2 * ROOMS;
const STAGE_ROWS: usize = FIRST_HAND + HANDS;
/// The rows of all stages.
pub const ROWS: usize = STAGES * STAGE_ROWS;

const PLACING_HEADS: usize = 10;
/// One for each of the last plies of placing, then one for each number of men that the weaker side has.
pub const HEADS: usize = PLACING_HEADS + 7;
/// The distance network has the rows of the last stage, and a head for each number of the loser's men with either side to move.
pub const DISTANCE_SIZE: [usize; 2] = [STAGE_ROWS, 7 * 2];

/// For the men of one square, a byte for each of its four sides and then for each of the four
/// spokes. A side's byte has its men as digits in base 3.
static DIGITS: [u64; 256] = {
    let mut digits = [0; 256];
    let mut index = 0;
    while index < 4 * 256 {
        let (side, men) = (index / 256, (index as u8).rotate_right(2 * (index / 256) as u32) as u64);
        let state = (men & 1) + 3 * (men >> 1 & 1) + 9 * (men >> 2 & 1);
        digits[index % 256] |= (state | (men >> 1 & 1) << 32) << (8 * side);
        index += 1;
    }
    digits
};

/// A position as the side to move sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Features {
    /// The inputs that are on, each below [`ROWS`].
    pub rows: [u16; LINES + 5],
    /// Which head judges it, below [`HEADS`].
    pub head: usize,
    /// The mover's men and room, then the opponent's.
    pub counts: [u32; COUNTS],
}

impl Features {
    /// The features of a position. All its images have the same.
    #[inline(always)]
    pub fn of(node: &Node) -> Self {
        let position = node.position();
        let [own, enemy] = node.men();
        let [own_men, enemy_men] = [own, enemy].map(|men| men.clamp(3, 9) as usize - 3);
        let [own_room, enemy_room] =
            [position.own(), position.enemy()].map(|men| (neighbours(men) & position.empty()).count_ones());
        let [own_threats, enemy_threats] = node.threats().map(|points| points.count_ones().min(2) as usize);
        let unplaced = usize::from(position.in_hand(position.turn()) + position.in_hand(!position.turn()));
        let (stage, head) = match unplaced {
            0 => (2, PLACING_HEADS + own_men.min(enemy_men)),
            _ => (usize::from(unplaced <= LAST_PLACEMENTS), unplaced.min(PLACING_HEADS) - 1),
        };
        let states = line_states(position);
        let others = [
            FIRST_MATERIAL + 7 * own_men + enemy_men,
            FIRST_THREAT + 3 * own_threats + enemy_threats,
            FIRST_ROOM + (own_room as usize).min(ROOMS - 1),
            FIRST_ROOM + ROOMS + (enemy_room as usize).min(ROOMS - 1),
            FIRST_HAND + unplaced.min(HANDS - 1),
        ];
        let input = |place: usize| match states.get(place) {
            Some(&state) => place * LINE_STATES + usize::from(state),
            None => others[place - LINES],
        };
        let rows = std::array::from_fn(|place| (stage * STAGE_ROWS + input(place)) as u16);
        Self { rows, head, counts: [own, own_room, enemy, enemy_room] }
    }

    /// The features for the distance network, once all men are placed. It always looks from the winner's side.
    #[inline(always)]
    pub fn of_win(node: &Node, winner: Side) -> Self {
        let position = node.position();
        let men = [winner, !winner].map(|side| position.men(side));
        let turned = Position::new_unchecked(position.variant(), men, [0; 2], Side::White);
        let Self { rows, counts, .. } = Self::of(&Node::new(turned));
        let losers = men[1].count_ones().clamp(3, 9) as usize - 3;
        let head = 2 * losers + usize::from(position.turn() == winner);
        Self { rows: rows.map(|row| row - (ROWS - STAGE_ROWS) as u16), head, counts }
    }
}

/// The state of each line, with the board turned to its least image so that only one need be learned.
#[inline(always)]
fn line_states(position: &Position) -> [u8; LINES] {
    let [own, enemy] = Symmetry::least(position.own(), position.enemy()).map(u32::to_le_bytes);
    let [outer, middle, inner] =
        [0, 1, 2].map(|square| DIGITS[usize::from(own[square])] + 2 * DIGITS[usize::from(enemy[square])]);
    let spokes = (outer >> 32) + 3 * (middle >> 32) + 9 * (inner >> 32);
    bytemuck::cast([outer, middle, inner, spokes].map(|four| (four as u32).to_le_bytes()))
}
