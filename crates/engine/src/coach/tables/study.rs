//! One decision of tables, looked at as far as a budget allows.

use tavl_protocol::coach::{CubeFigures, Figures, Grade, Reason};
use tavl_rules::{
    Dice, Side,
    tables::{Action, Board, Margin, Tables},
};

use super::{board_after, glance};
use crate::{
    Limits,
    coach::{Coached, Line, Question, between_two, percent},
    tables::{Chances, Evaluator, look_ahead::Outlook, stakes::Stakes},
};

/// A cube decision within this much gets a hint's look at once.
const CLOSE_CUBE: f32 = 0.15;
/// The plays that are followed for each throw of look-ahead.
const WIDTHS: [usize; 3] = [10, 6, 3];
/// A look-ahead costs about this many times the one before.
const THROWS: u64 = 21;

/// The throws that a budget looks ahead. The third leaves too few plays for a hint, so it takes a larger budget.
pub(super) fn depth_for(nodes: u64) -> u8 {
    1 + u8::from(nodes > Tables::QUICK_NODES) + u8::from(nodes > Tables::FULL_NODES)
}

/// One question. The stakes are those of `side`, which is on roll.
pub(super) struct Study<'a> {
    pub evaluator: &'a mut Evaluator,
    pub question: &'a Question<'a, Tables>,
    pub stakes: Stakes<'a>,
    pub side: Side,
}

impl Study<'_> {
    /// Every play. Ever fewer are followed ever further, and the one played as far as those.
    pub fn plays(&mut self, board: &Board, actions: Vec<Action>) -> Option<Vec<Line<Tables>>> {
        let (stop, capped) = (self.question.stop, self.question.limits(self.question.nodes));
        let mut plays = self.ranked(board, actions.into_iter(), 0, &stop)?;
        let (mut depth, mut finalists, mut cost_of_one) = (0, plays.len(), 0);
        for width in WIDTHS.into_iter().take(depth_for(self.question.nodes).into()) {
            let (width, before) = (width.min(plays.len()), self.evaluator.count);
            if before + width as u64 * THROWS * cost_of_one > self.question.nodes && depth > 0 {
                break;
            }
            let actions = plays[..width].iter().map(|line| line.action.clone());
            let limits = if depth == 0 { &stop } else { &capped };
            let Some(deeper) = self.ranked(board, actions, depth + 1, limits) else { break };
            plays.splice(..width, deeper);
            depth += 1;
            finalists = width;
            cost_of_one = (self.evaluator.count - before) / width.max(1) as u64;
        }
        if let Some(action) = self.question.missing(plays[..finalists].iter().map(|line| &line.action)) {
            plays.retain(|line| line.action != *action);
            plays.insert(finalists, self.play(board, action.clone(), depth, &stop)?);
        }
        Some(plays)
    }

    fn ranked(
        &mut self,
        board: &Board,
        actions: impl Iterator<Item = Action>,
        depth: u8,
        limits: &Limits,
    ) -> Option<Vec<Line<Tables>>> {
        let mut lines: Vec<_> =
            actions.map(|action| self.play(board, action, depth, limits)).collect::<Option<_>>()?;
        lines.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        Some(lines)
    }

    fn play(&mut self, board: &Board, action: Action, depth: u8, limits: &Limits) -> Option<Line<Tables>> {
        let (after, stakes) = (board_after(board, &action).flipped(), self.stakes.flipped());
        let outlook = Outlook::to_depth(after, depth, stakes, self.evaluator, limits)?;
        let (chances, equity) = (outlook.chances().flipped(), -outlook.equity(stakes));
        let line = self.line(action, equity, &chances);
        Some(Line {
            worth: line.worth + outlook.nudge(),
            figures: Some(self.figures(equity, &chances, depth)),
            ..line
        })
    }

    fn figures(&self, equity: f32, chances: &Chances, depth: u8) -> Figures {
        Figures { equity: self.stakes.normalised(equity), endings: chances.cumulative(), depth }
    }

    /// The chances of the side on roll, its equities with no double, a taken one and a dropped one, and their figures.
    fn cube(&mut self, board: Board) -> Option<(Chances, [f32; 3], CubeFigures)> {
        let depth = depth_for(self.question.nodes);
        let mut look = |depth| {
            let outlook = Outlook::to_depth(board, depth, self.stakes, self.evaluator, &self.question.stop)?;
            let (chances, equities) = (outlook.chances(), outlook.cube_equities(self.stakes));
            let [no_double, take, _] = equities.map(|equity| self.figures(equity, &chances, depth));
            Some((chances, equities, CubeFigures { no_double, take }))
        };
        let first @ (_, _, cube) = look(depth)?;
        let gaps = [cube.no_double.equity - cube.double(), cube.take.equity - CubeFigures::PASS];
        if depth == 1 && gaps.iter().any(|gap| gap.abs() < CLOSE_CUBE) { look(2) } else { Some(first) }
    }

    pub fn double(&mut self, board: Board) -> Option<[Line<Tables>; 2]> {
        let (chances, [held, taken, cash], cube) = self.cube(board)?;
        let (percent, gammons) = (percent(chances.win()), gammons(&chances));
        let (answer, doubling) = if taken > cash {
            (Action::Drop, Reason::Cashes { percent })
        } else {
            (Action::Take, Reason::Doubles { percent })
        };
        let waiting = if held > cash && gammons > 0 {
            Reason::TooGood { percent: gammons }
        } else {
            Reason::Waits { percent }
        };
        let mut roll = Line { finding: Some(waiting), ..self.line(Action::Roll, held, &chances) };
        let double = self.line(Action::Double, taken.min(cash), &chances);
        let double = Line { finding: Some(doubling), sequel: vec![answer], ..double };
        // Most throws come with no thought of doubling, and would flatter the accuracy.
        roll.is_routine = held < cash && double.loss(&roll) >= Grade::MISTAKE;
        // After the Crawford game the trailer loses nothing by doubling, and may lose the chance by waiting.
        if self.stakes.decides_match(-1) && held < cash {
            roll.worth = roll.worth.min(double.worth);
            roll.is_routine = false;
        }
        Some([double, roll].map(|line| Line { cube: Some(cube), ..line }))
    }

    pub fn answer_double(&mut self, board: Board) -> Option<[Line<Tables>; 2]> {
        let (chances, [_, taken, cash], cube) = self.cube(board)?;
        let (percent, gammons) = (percent(1.0 - chances.win()), gammons(&chances));
        let take = self.answer(Action::Take, taken, &chances);
        let drop = self.answer(Action::Drop, cash, &Chances::won(Margin::Single));
        Some([
            Line { finding: Some(Reason::Takes { percent }), cube: Some(cube), ..take },
            Line { finding: Some(Reason::Drops { percent, gammons }), cube: Some(cube), ..drop },
        ])
    }

    pub fn answer_concession(
        &mut self,
        board: Board,
        dice: Option<Dice>,
        margin: Margin,
    ) -> [Line<Tables>; 2] {
        let chances = glance(self.evaluator, &board, dice);
        [
            self.answer(
                Action::Accept,
                self.stakes.payoff(-(margin as i32)),
                &Chances::won(margin).flipped(),
            ),
            self.answer(Action::Decline, chances.equity(&self.stakes.payoffs()), &chances),
        ]
    }

    /// A line of the side on roll, from its equity and its chances.
    fn line(&self, action: Action, equity: f32, chances: &Chances) -> Line<Tables> {
        Line::new(action, self.stakes.normalised(equity), between_two(self.side.seat(), chances.win()))
    }

    /// A line of the other side, from the same.
    fn answer(&self, action: Action, equity: f32, chances: &Chances) -> Line<Tables> {
        let line = self.line(action, equity, chances);
        Line { worth: -line.worth, ..line }
    }
}

fn gammons(chances: &Chances) -> u8 {
    percent(chances.0[1] + chances.0[2])
}
