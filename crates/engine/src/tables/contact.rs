//! What the sides can do to each other: shots, primes and escapes.

use tavl_rules::tables::{BAR, places_with};

/// The highest levels of what [`contact_levels`] measures.
pub(super) const CONTACT_TOPS: [u8; 9] = [18, 16, 6, 12, 12, 6, 6, 12, 16];

/// One side's men, with a bit for each of its own places.
pub(super) struct Men<'a> {
    pub(super) counts: &'a [u8; 26],
    occupied: u32,
    made: u32,
    pub(super) rearmost: u32,
}

const BAR_BIT: u32 = 1 << BAR;

const POINTS: u32 = BAR_BIT - 2;

impl<'a> Men<'a> {
    #[inline(always)]
    pub(super) fn new(counts: &'a [u8; 26]) -> Self {
        let occupied = places_with(counts, 1);
        Self { counts, occupied, made: places_with(counts, 2) & POINTS, rearmost: (occupied | 1).ilog2() }
    }
}

/// The same points in the other side's numbers.
#[inline(always)]
fn mirrored(points: u32) -> u32 {
    (points & POINTS).reverse_bits() >> (31 - BAR)
}

/// What a side threatens, and how well it holds the other in: its shots, the pips that they cost,
/// its shots at two men, the throws that the enemy's rearmost man can play, the fewest that a man
/// sent back could, its longest prime, its closed home points, its rearmost man, and the pips until
/// it has passed the enemy.
#[inline(always)]
pub(super) fn contact_levels(side: &Men, enemy: &Men) -> [u8; 9] {
    let shots = Shots::of(side, enemy);
    let escapes = |place: u32| ESCAPES[(side.made >> (26 - place) & 0xfff) as usize];
    let containment = (16..=25).map(escapes).min().unwrap_or(0);
    let (mut run, mut prime) = (side.made, 0);
    for _ in 0..6 {
        prime += u8::from(run != 0);
        run &= run >> 1;
    }
    let passed = 25 - enemy.rearmost as i16;
    let to_pass: i16 =
        (0..26).map(|place| i16::from(side.counts[place]) * (place as i16 + 1 - passed).max(0)).sum();
    [
        shots.throws.div_ceil(2) as u8,
        shots.pips.div_ceil(40) as u8,
        shots.doubles.div_ceil(2) as u8,
        (36 - escapes(enemy.rearmost)) / 3,
        (36 - containment) / 3,
        prime,
        (side.made & 0x7e).count_ones() as u8,
        (25 - side.rearmost).div_ceil(2) as u8,
        (to_pass / 11) as u8,
    ]
}

/// For each pattern of closed points on the twelve ahead of a man, the throws that carry it both dice.
static ESCAPES: [u8; 4096] = {
    const fn is_open(closed: usize, distance: usize) -> bool {
        closed >> (distance - 1) & 1 == 0
    }
    let mut table = [0; 4096];
    let mut index = 0;
    while index < 4096 * 21 {
        let (closed, mut low, mut high) = (index / 21, index % 21 + 1, 1);
        while low > high {
            low -= high;
            high += 1;
        }
        if is_open(closed, low + high) && (is_open(closed, low) || is_open(closed, high)) {
            table[closed] += if low == high { 1 } else { 2 };
        }
        index += 1;
    }
    table
};

/// Sums over the 36 throws.
#[derive(Debug, Default, PartialEq)]
struct Shots {
    /// Those that can hit.
    throws: u32,
    /// The most pips that one hit costs the enemy.
    pips: u32,
    /// Those that reach two different blots.
    doubles: u32,
}

impl Shots {
    #[inline(always)]
    fn of(side: &Men, enemy: &Men) -> Self {
        let mut shots = Self::default();
        let blots = mirrored(enemy.occupied & !enemy.made) & ((1 << side.rearmost) - 1);
        if blots == 0 {
            return shots;
        }
        let mut count = |landings: u32, throws: u32| {
            let hit = landings & blots;
            shots.throws += throws * u32::from(hit != 0);
            shots.pips += throws * (hit | 1).ilog2();
            shots.doubles += throws * u32::from(hit & hit.wrapping_sub(1) != 0);
        };
        let (open, on_bar) = (POINTS & !mirrored(enemy.made), side.counts[usize::from(BAR)]);
        let (first, on_board) = (if on_bar > 0 { BAR_BIT } else { side.occupied }, side.occupied & POINTS);
        let one_die: [u32; 7] = std::array::from_fn(|die| first >> die & open);
        // The men that can play the second die, once the first is played.
        let next = one_die.map(|landed| if landed != 0 && on_bar < 2 { landed | on_board } else { 0 });
        for high in 1..=6 {
            for low in 1..high {
                count(one_die[high] | one_die[low] | next[high] >> low | next[low] >> high, 2);
            }
            let mut landed = one_die[high];
            for step in 1..4 {
                landed |= if step >= on_bar && landed != 0 { (landed | on_board) >> high & open } else { 0 };
            }
            count(landed, 1);
        }
        shots
    }
}

#[cfg(test)]
mod tests {
    use tavl_rules::{Dice, Random, Seed, tables::Board};

    use super::*;

    #[test]
    fn the_shots_are_the_throws_with_a_play_that_hits() {
        let (mut random, mut board) = (Random::new(&Seed::from_number(1)), Board::start());
        let throws: Vec<Dice> = Dice::all().collect();
        let (mut with_shots, mut exact) = (0, 0);
        for _ in 0..400 {
            let on_bar = |board: &Board| board.enemy()[usize::from(BAR)];
            let can_hit = |dice| board.plays(dice).iter().any(|play| on_bar(play.board()) > on_bar(&board));
            let by_rules = throws.iter().filter(|&&dice| can_hit(dice)).count() as u32;
            let counted = Shots::of(&Men::new(board.own()), &Men::new(board.enemy())).throws;
            // The count overlooks that a hit may be barred by the duty to play both dice.
            assert!(counted >= by_rules, "{}", board.position_id());
            with_shots += u32::from(counted > 0);
            exact += u32::from(counted > 0 && counted == by_rules);
            let plays = board.plays(*random.pick(&throws).unwrap());
            let played = random.pick(&plays).map_or(board, |play| *play.board());
            board = if played.margin().is_some() { Board::start() } else { played.flipped() };
        }
        assert!(with_shots > 100 && exact * 100 >= with_shots * 97, "{exact} of {with_shots}");
    }

    #[test]
    fn a_full_prime_leaves_no_escape() {
        assert_eq!((ESCAPES[0], ESCAPES[0b11_1111], ESCAPES[0b10_0000]), (36, 0, 30));
    }
}
