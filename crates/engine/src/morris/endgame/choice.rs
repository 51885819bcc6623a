//! The moves to play when the tables know every one.

use std::cmp::Reverse;

use tavl_rules::{
    Game,
    morris::{Morris, Move, Position},
};

use super::{Exact, Tables};

/// How a move that keeps the draw tests the opponent. More is better, field by field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Trap {
    losing_answers: usize,
    safe_answers: Reverse<usize>,
    /// A loss that is far off is harder to see.
    longest_loss: u8,
}

impl Tables {
    /// The result of a game that is not over, and the equally good moves that get it.
    ///
    /// They win soonest, lose latest, or draw and leave the opponent most ways to go wrong.
    pub fn best_moves(&self, game: &Morris) -> Option<(Exact, Vec<Move>)> {
        self.probe(game.position())?;
        let judge = |mv| {
            let mut next = game.clone();
            next.play(&mv).ok()?;
            let ends_drawn = next.next().outcome().is_some_and(|outcome| outcome.winner.is_none());
            let result = if ends_drawn { Exact::Draw } else { self.probe(next.position())?.a_move_earlier() };
            let trap = (result == Exact::Draw && !ends_drawn).then(|| self.trap(next.position()));
            Some((mv, result, (result.score(), trap)))
        };
        let judged = game.actions().into_iter().map(judge).collect::<Option<Vec<_>>>()?;
        let &(_, result, best) = judged.iter().max_by_key(|(_, _, merit)| merit)?;
        Some((result, judged.into_iter().filter(|(_, _, merit)| *merit == best).map(|(mv, ..)| mv).collect()))
    }

    fn trap(&self, position: &Position) -> Trap {
        let mut trap = Trap::default();
        for answer in position.moves() {
            if let Some(Exact::Win(plies)) = self.probe(&position.after(answer)) {
                trap.losing_answers += 1;
                trap.longest_loss = trap.longest_loss.max(plies);
            } else {
                trap.safe_answers.0 += 1;
            }
        }
        trap
    }
}
