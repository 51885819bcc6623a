use arrayvec::ArrayVec;

use super::{Board, OFF, Play, Refusal, Step, play::dice_to_play};
use crate::Dice;

/// A throw being played one man at a time. It allows only steps that a legal play can follow from.
///
/// ```
/// use tavl_rules::tables::{Board, Movement, Step};
///
/// let mut movement = Movement::new(Board::start(), "31".parse()?);
/// movement.step(Step { from: 8, to: 5 })?;
/// assert_eq!(movement.dice_left(), [1]);
/// movement.step(Step { from: 6, to: 5 })?;
/// assert!(movement.finished().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Movement {
    board: Board,
    dice_left: ArrayVec<u8, 4>,
    plays: Vec<Play>,
}

impl Movement {
    /// The throw, with nothing moved yet.
    pub fn new(board: Board, dice: Dice) -> Self {
        Self { board, dice_left: dice_to_play(dice), plays: board.plays(dice) }
    }

    /// The men after the steps so far.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The dice not yet used, the higher first.
    pub fn dice_left(&self) -> &[u8] {
        &self.dice_left
    }

    /// The steps that may come next.
    pub fn next_steps(&self) -> Vec<Step> {
        let mut steps: Vec<Step> = self.dice_left.iter().flat_map(|&die| self.board.steps(die)).collect();
        steps.sort_unstable();
        steps.dedup();
        steps.retain(|&step| self.die_for(step).is_some());
        steps
    }

    /// Moves one man by one die, or refuses and changes nothing.
    ///
    /// # Errors
    ///
    /// If no die that is left makes the step, or no legal play could follow from it.
    pub fn step(&mut self, step: Step) -> Result<(), Refusal> {
        let die = self.die_for(step).ok_or_else(|| self.explain(step))?;
        self.dice_left.remove(die);
        self.board = self.board.after(step);
        Ok(())
    }

    /// The play that the steps amount to, once no more can be taken.
    pub fn finished(&self) -> Option<&Play> {
        self.plays.iter().find(|play| *play.board() == self.board).filter(|_| self.next_steps().is_empty())
    }

    /// Why a man on `from` cannot move at all.
    pub fn explain_man(&self, from: u8) -> Refusal {
        let attempts = self.dice_left.iter().map(|&die| Step { from, to: from.saturating_sub(die) });
        let reasons: Vec<Refusal> = attempts.map(|step| self.explain(step)).collect();
        let forced =
            reasons.iter().find(|reason| matches!(reason, Refusal::MustPlayAll | Refusal::MustPlayHigher));
        forced.or(reasons.last()).copied().unwrap_or(Refusal::ThrowUsed)
    }

    /// The index of the lowest die that makes `step` and leaves a legal play within reach.
    fn die_for(&self, step: Step) -> Option<usize> {
        (0..self.dice_left.len()).rev().find(|&index| {
            self.board.step(step.from, self.dice_left[index]) == Ok(step)
                && self.can_finish(&self.board.after(step), &without(&self.dice_left, index))
        })
    }

    fn can_finish(&self, board: &Board, dice: &[u8]) -> bool {
        let goes_on = |index: usize| {
            let rest = without(dice, index);
            board.steps(dice[index]).any(|step| self.can_finish(&board.after(step), &rest))
        };
        self.plays.iter().any(|play| play.board() == board)
            || (0..dice.len()).filter(|&index| !dice[..index].contains(&dice[index])).any(goes_on)
    }

    fn explain(&self, step: Step) -> Refusal {
        if self.dice_left.is_empty() {
            return Refusal::ThrowUsed;
        }
        let fitting = self.dice_left.iter().rev().find(|&&die| step.from.saturating_sub(die) == step.to);
        let distance = step.from.saturating_sub(step.to);
        match self.board.step(step.from, fitting.copied().unwrap_or(distance)) {
            Err(refusal @ (Refusal::NoManThere | Refusal::MustEnter)) => refusal,
            _ if step.to >= step.from => Refusal::WrongWay,
            Err(refusal) if fitting.is_some() || step.to == OFF || refusal == Refusal::PointClosed => refusal,
            _ if fitting.is_none() => Refusal::NoSuchDie,
            _ if self.plays.iter().all(|play| play.steps().len() == 1) => Refusal::MustPlayHigher,
            _ => Refusal::MustPlayAll,
        }
    }
}

fn without(dice: &[u8], index: usize) -> ArrayVec<u8, 4> {
    dice[..index].iter().chain(&dice[index + 1..]).copied().collect()
}
