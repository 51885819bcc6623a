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
        let start = Play { steps: ArrayVec::new(), board: *self };
        let mut plays = Vec::new();
        extend(&start, &dice_to_play(dice), BAR, &mut plays);
        if !dice.is_doublet() {
            let higher_first = plays.len();
            extend(&start, &[dice.low(), dice.high()], BAR, &mut plays);
            if higher_first > 0 && plays.iter().all(|play| play.steps.len() == 1) {
                plays.truncate(higher_first);
            }
        }
        let longest = plays.iter().map(|play| play.steps.len()).max().unwrap_or(0);
        plays.retain(|play| play.steps.len() == longest);
        plays.sort_by(|a, b| b.board.cmp(&a.board).then(b.steps.cmp(&a.steps)));
        plays.dedup_by_key(|play| play.board);
        plays
    }
}

/// Adds every way to go on from `play` with `dice` in this order, as far as each can go.
fn extend(play: &Play, dice: &[u8], highest: u8, plays: &mut Vec<Play>) {
    let before = plays.len();
    if let [die, rest @ ..] = dice {
        for step in play.board.steps(*die, highest) {
            let mut longer = Play { steps: play.steps.clone(), board: play.board.after(step) };
            longer.steps.push(step);
            // Equal dice commute, so the rearmost man may as well go first.
            let highest = if rest.first() == Some(die) { step.from } else { BAR };
            extend(&longer, rest, highest, plays);
        }
    }
    if plays.len() == before && !play.steps.is_empty() {
        plays.push(play.clone());
    }
}
