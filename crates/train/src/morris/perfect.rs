//! A perfect opponent, and positions to try it on.

use tavl_engine::Score;
use tavl_rules::{
    Random, Side,
    morris::{BOARD, Move, Position, Variant, points},
};

use super::solver::Solution;

/// The moves that keep a position's value.
pub fn keeping(solution: &Solution, position: &Position) -> Vec<Move> {
    let wanted = !solution.expect(position);
    position.moves().into_iter().filter(|&mv| solution.expect(&position.after(mv)) == wanted).collect()
}

/// Any one of the best moves. Once all men are placed, it wins soonest and loses latest.
pub fn play(solution: &Solution, position: &Position, random: &mut Random) -> Option<Move> {
    let mut moves = keeping(solution, position);
    random.shuffle(&mut moves);
    let for_opponent = |&mv: &Move| -> Option<Score> { Some(solution.exact(&position.after(mv))?.score()) };
    moves.into_iter().min_by_key(for_opponent)
}

/// Nearly equal numbers of men on any points, with none in hand.
pub fn scattered(variant: Variant, random: &mut Random) -> Position {
    let mut free: Vec<_> = points(BOARD).collect();
    random.shuffle(&mut free);
    let own = 3 + random.below(7);
    let enemy = (own + random.below(3) + random.below(3) + random.below(3)).saturating_sub(3).clamp(3, 9);
    let men = [&free[..own], &free[own..own + enemy]].map(|men| men.iter().map(|point| point.bit()).sum());
    Position::new_unchecked(variant, men, [0; 2], Side::White)
}
