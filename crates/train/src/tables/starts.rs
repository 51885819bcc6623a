//! Where games of self-play begin.
//!
//! Good play from the opening seldom reaches a deep back game, or a last man held behind a prime.
//! So some games start from rough sketches of those, which a few turns make natural.

use std::ops::RangeInclusive;

use tavl_rules::{
    Random,
    tables::{BAR, Board},
};

type Men = [u8; 26];

/// A board on which one side plays from behind, or both hold primes.
pub fn sketch(random: &mut Random) -> Board {
    loop {
        let (one, other) = match random.below(8) {
            0..4 => (anchored(random), bearing_in(random)),
            4 => (anchored(random), priming(random)),
            5 => (straggling(random), containing(random)),
            6 => (straggling(random), priming(random)),
            _ => (priming(random), priming(random)),
        };
        // Sketches that put both sides on one point are dropped.
        if let Ok(board) = Board::new(one, other) {
            return if random.below(2) == 0 { board } else { board.flipped() };
        }
    }
}

/// Two or three points in the enemy's home, and the rest anywhere from well timed to crashed.
fn anchored(random: &mut Random) -> Men {
    let (mut men, mut anchors) = ([0; 26], [24, 23, 22, 21, 20]);
    random.shuffle(&mut anchors);
    let anchors = &anchors[..within(2..=3, random)];
    anchors.iter().for_each(|&point| men[point] = 2);
    for _ in 0..random.below(4) {
        men[random.pick(anchors).copied().filter(|_| random.below(4) > 0).unwrap_or(BAR.into())] += 1;
    }
    let front = within(1..=5, random);
    fill(men, 15, front..=front + within(3..=13, random), random)
}

/// Men on their way home, or bearing off, with at times one that is still behind.
fn bearing_in(random: &mut Random) -> Men {
    let (mut men, back) = ([0; 26], within(5..=14, random));
    for _ in 0..4 {
        men[within(1..=back.min(9), random)] = 2;
    }
    men[within(20..=25, random)] += u8::from(random.below(4) == 0);
    let count = if back <= 6 { within(10..=15, random) } else { 15 };
    // Spare men go on points that are held already, as they would in play.
    while total(&men) < count {
        let point = within(1..=back, random);
        men[point] += u8::from(men[point] > 0 || random.below(6) == 0);
    }
    men
}

/// One to three men that were hit late, and the rest deep at home or off.
fn straggling(random: &mut Random) -> Men {
    let mut men = [0; 26];
    for _ in 0..[1, 1, 1, 2, 2, 3][random.below(6)] {
        men[within(19..=26, random).min(BAR.into())] += 1;
    }
    fill(men, within(3..=17, random).min(15), 1..=within(2..=6, random), random)
}

/// The start of a home board, and men all round that can still come to it.
fn containing(random: &mut Random) -> Men {
    let mut men = [0; 26];
    for _ in 0..random.below(6) {
        men[within(2..=8, random)] = 2;
    }
    fill(men, 15, 3..=within(10..=24, random), random)
}

/// Four to six points in a row anywhere on the board, and the rest behind them.
fn priming(random: &mut Random) -> Men {
    let mut men = [0; 26];
    let front = if random.below(3) == 0 { within(2..=17, random) } else { within(2..=5, random) };
    men[front..front + within(4..=6, random)].fill(2);
    fill(men, 15, front..=24, random)
}

fn fill(mut men: Men, count: usize, points: RangeInclusive<usize>, random: &mut Random) -> Men {
    while total(&men) < count {
        men[within(points.clone(), random)] += 1;
    }
    men
}

fn total(men: &Men) -> usize {
    men.iter().map(|&count| usize::from(count)).sum()
}

fn within(range: RangeInclusive<usize>, random: &mut Random) -> usize {
    range.start() + random.below(range.end() - range.start() + 1)
}

#[cfg(test)]
mod tests {
    use tavl_engine::tables::inputs::Kind;
    use tavl_rules::Seed;

    use super::*;

    #[test]
    fn sketches_have_contact_and_many_are_back_games() {
        let mut random = Random::new(&Seed::from_number(1));
        let boards: Vec<Board> = (0..1000).map(|_| sketch(&mut random)).collect();
        let anchors = |men: &Men| men[20..25].iter().filter(|&&count| count >= 2).count();
        let back_games = boards.iter().filter(|board| anchors(board.own()).max(anchors(board.enemy())) >= 2);
        assert!((200..800).contains(&back_games.count()));
        assert!(boards.iter().filter(|board| Kind::of(board) == Kind::Contact).count() > 950);
    }
}
