//! The scales on which positions are valued.

/// The worth of a position to the side to move. A man is about 100.
pub type Score = i32;

/// Each seat's chance of winning.
pub type Wins = [f32; 4];

/// Neither side is better.
pub const DRAW: Score = 0;
/// The game is won here and now. A win in `n` plies is `WIN - n`.
pub const WIN: Score = 30_000;
/// Scores this far from zero are proven results. Evaluations stay below it.
pub const PROVEN: Score = 20_000;

/// The chance that has these log-odds.
#[inline]
pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Whether a score is a proven win or loss.
#[inline]
pub fn is_proven(score: Score) -> bool {
    score.abs() >= PROVEN
}

/// A score as seen from `plies` earlier, where a proven result is that much further off.
#[inline]
pub fn delayed(score: Score, plies: i32) -> Score {
    if is_proven(score) { score - score.signum() * plies } else { score }
}
