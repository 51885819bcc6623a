//! The coach of tables. Chances are those of winning the present game, played out. Losses are in
//! equity, on the scale where a single win at the present cube is 1.

mod facts;

use tavl_protocol::coach::{Grade, Reason};
use tavl_rules::{
    Dice, Game, Side,
    tables::{Action, Board, Margin, Phase, Tables},
};

use super::{Coached, Line, Question, between_two, percent};
use crate::{
    Limits, Wins, chance_of,
    tables::{
        Chances, Evaluator, MONEY, TablesEngine,
        look_ahead::Outlook,
        stakes::{MatchEquities, Stakes},
    },
};

/// The plays that are followed for each throw of look-ahead.
const WIDTHS: [usize; 3] = [10, 6, 3];
/// A look-ahead costs about this many times the one before.
const THROWS: u64 = 21;

impl Coached for Tables {
    const QUICK_NODES: u64 = 10_000;
    const FULL_NODES: u64 = 120_000;

    fn rank(engine: &mut TablesEngine, game: &Self, question: &Question<Self>) -> Option<Vec<Line<Self>>> {
        if matches!(game.phase(), Phase::Finished(_)) {
            return Some(vec![Line::new(Action::NextGame, 0.0, Self::estimate(engine, game)?)]);
        }
        let (equities, side) = (MatchEquities::of(game.score()), game.on_roll());
        let (board, stakes) = (game.board(side), Stakes::of(game.score(), side, &equities));
        engine.evaluator.count = 0;
        let mut study = Study { evaluator: &mut engine.evaluator, question, stakes, side };
        let mut lines = match game.phase() {
            Phase::Move(_) => return study.plays(&board, game.actions()),
            Phase::MayDouble => study.double(board)?,
            Phase::Doubled => study.answer_double(board)?,
            Phase::Conceded(margin) => study.answer_concession(board, game.dice(), margin),
            _ => return None,
        };
        lines.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        // The reasons of the cube say that an action is right.
        lines[1].finding = None;
        Some(lines.into())
    }

    fn facts(&self, line: &Line<Self>, rival: Option<&Line<Self>>) -> Vec<Reason> {
        let before = self.board(self.on_roll());
        let rival = rival.map(|rival| board_after(&before, &rival.action));
        match &line.action {
            Action::Play(play) => facts::of(&before, play.board(), rival.as_ref()),
            _ => Vec::new(),
        }
    }

    fn estimate(engine: &mut TablesEngine, game: &Self) -> Option<Wins> {
        let side = game.on_roll();
        let chance = match game.phase() {
            Phase::Opening => 0.5,
            Phase::Finished(result) => (result.winner == side).into(),
            _ => glance(&mut engine.evaluator, &game.board(side), game.dice()).win(),
        };
        Some(between_two(side.seat(), chance))
    }

    fn odds(&self) -> Vec<(f32, Action)> {
        let actions = self.actions();
        let even = 1.0 / actions.len() as f32;
        let probability = |action: &Action| match (self.phase(), action) {
            (Phase::Throw, &Action::Throw(dice)) => chance_of(dice),
            _ => even,
        };
        actions.into_iter().map(|action| (probability(&action), action)).collect()
    }

    fn is_judged(action: &Action) -> bool {
        !matches!(action, Action::Concede(_))
    }
}

/// The chances of the side on roll, without look-ahead.
fn glance(evaluator: &mut Evaluator, board: &Board, dice: Option<Dice>) -> Chances {
    match dice {
        Some(dice) => evaluator.best_play(board, dice, &MONEY).1.flipped(),
        None => evaluator.chances(board),
    }
}

fn board_after(before: &Board, action: &Action) -> Board {
    if let Action::Play(play) = action { *play.board() } else { *before }
}

/// One question. The stakes are those of `side`, which is on roll.
struct Study<'a> {
    evaluator: &'a mut Evaluator,
    question: &'a Question<'a, Tables>,
    stakes: Stakes<'a>,
    side: Side,
}

impl Study<'_> {
    /// Follows ever fewer plays ever further, and the one played as far as those.
    fn plays(&mut self, board: &Board, actions: Vec<Action>) -> Option<Vec<Line<Tables>>> {
        let (stop, capped) = (self.question.stop, self.question.limits(self.question.nodes));
        let mut plays = self.ranked(board, actions.into_iter(), 0, &stop)?;
        let (mut depth, mut cost_of_one) = (0, 0);
        for &width in self.widths() {
            let (width, before) = (width.min(plays.len()), self.evaluator.count);
            if before + width as u64 * THROWS * cost_of_one > self.question.nodes {
                break;
            }
            let finalists = plays[..width].iter().map(|line| line.action.clone());
            let limits = if depth == 0 { &stop } else { &capped };
            let Some(deeper) = self.ranked(board, finalists, depth + 1, limits) else { break };
            plays = deeper;
            depth += 1;
            cost_of_one = (self.evaluator.count - before) / width.max(1) as u64;
        }
        if let Some(action) = self.question.missing(plays.iter().map(|line| &line.action)) {
            plays.push(self.play(board, action.clone(), depth, &stop)?);
        }
        Some(plays)
    }

    /// The third throw leaves too few plays for a hint, so it takes a larger budget than a hint has.
    fn widths(&self) -> &'static [usize] {
        if self.question.nodes > Tables::FULL_NODES { &WIDTHS } else { &WIDTHS[..2] }
    }

    fn ranked(
        &mut self,
        board: &Board,
        actions: impl Iterator<Item = Action>,
        depth: usize,
        limits: &Limits,
    ) -> Option<Vec<Line<Tables>>> {
        let mut lines: Vec<_> =
            actions.map(|action| self.play(board, action, depth, limits)).collect::<Option<_>>()?;
        lines.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        Some(lines)
    }

    fn play(&mut self, board: &Board, action: Action, depth: usize, limits: &Limits) -> Option<Line<Tables>> {
        let stakes = self.stakes.flipped();
        let mut outlook = Outlook::new(board_after(board, &action).flipped(), self.evaluator);
        for _ in 0..depth {
            outlook = outlook.deeper(stakes, self.evaluator, limits)?;
        }
        let chances = outlook.chances().flipped();
        let line = self.line(action, -outlook.equity(stakes), &chances);
        Some(Line { worth: line.worth + outlook.nudge(), ..line })
    }

    /// The chances of the side on roll, and its equities with no double, a taken one and a dropped one.
    fn cube(&mut self, board: Board) -> Option<(Chances, [f32; 3])> {
        let (stakes, mut outlook) = (self.stakes, Outlook::new(board, self.evaluator));
        for _ in self.widths() {
            outlook = outlook.deeper(stakes, self.evaluator, &self.question.stop)?;
            if THROWS * self.evaluator.count > self.question.nodes {
                break;
            }
        }
        Some((outlook.chances(), outlook.cube_equities(stakes)))
    }

    fn double(&mut self, board: Board) -> Option<[Line<Tables>; 2]> {
        let (chances, [held, taken, cash]) = self.cube(board)?;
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
        Some([double, roll])
    }

    fn answer_double(&mut self, board: Board) -> Option<[Line<Tables>; 2]> {
        let (chances, [_, taken, cash]) = self.cube(board)?;
        let (percent, gammons) = (percent(1.0 - chances.win()), gammons(&chances));
        let take = self.answer(Action::Take, taken, &chances);
        let drop = self.answer(Action::Drop, cash, &Chances::won(Margin::Single));
        Some([
            Line { finding: Some(Reason::Takes { percent }), ..take },
            Line { finding: Some(Reason::Drops { percent, gammons }), ..drop },
        ])
    }

    fn answer_concession(&mut self, board: Board, dice: Option<Dice>, margin: Margin) -> [Line<Tables>; 2] {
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
