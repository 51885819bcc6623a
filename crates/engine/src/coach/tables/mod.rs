//! The coach of tables. Chances are those of winning the present game, played out. Losses are in
//! equity, on the scale where a single win at the present cube is 1.

mod facts;
mod rollout;
mod study;

use tavl_protocol::coach::{CubeFigures, Figures, Numbers, Reason, Subject, Trials};
use tavl_rules::{
    Dice, Game, Side,
    tables::{Action, Board, Phase, Tables},
};

use self::{rollout::Start, study::Study};
use super::{Coached, Line, Question, between_two};
use crate::{
    Limits, Wins, chance_of,
    tables::{
        Chances, Evaluator, MONEY, TablesEngine,
        look_ahead::Outlook,
        stakes::{MatchEquities, Stakes},
    },
};

/// A decision is obvious if its actions are nearer to each other than this.
const IMMATERIAL: f32 = 0.001;
/// Not doubling is obvious if it is this much better.
const PLAIN_WAIT: f32 = 0.2;
/// It is so too with less equity than this.
const HOPELESS: f32 = -0.9;

impl Coached for Tables {
    const QUICK_NODES: u64 = 10_000;
    const FULL_NODES: u64 = 120_000;
    /// A rating adds up small losses too.
    const DOUBT: f32 = IMMATERIAL;

    fn rank(engine: &mut TablesEngine, game: &Self, question: &Question<Self>) -> Option<Vec<Line<Self>>> {
        if matches!(game.phase(), Phase::Finished(_)) {
            return Some(vec![Line::new(Action::NextGame, 0.0, between_two(0, 0.5))]);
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

    fn assess(engine: &mut TablesEngine, game: &Self, question: &Question<Self>) -> Option<Wins> {
        if game.phase() != Phase::Throw {
            return Self::estimate(engine, game);
        }
        let figures =
            Self::deepen(engine, game, &Subject::NoDouble, study::depth_for(question.nodes), question.stop)?;
        Some(between_two(game.on_roll().seat(), figures.endings[0]))
    }

    fn equity(engine: &mut TablesEngine, game: &Self) -> f32 {
        let (equities, side) = (MatchEquities::of(game.score()), game.on_roll());
        let (stakes, evaluator) = (Stakes::of(game.score(), side, &equities), &mut engine.evaluator);
        let equity = match (game.phase(), game.dice()) {
            (Phase::Opening, _) => return 0.0,
            (_, None) => Outlook::new(game.board(side), evaluator).without_doubling(stakes),
            (_, Some(dice)) => {
                let (after, _) = evaluator.best_play(&game.board(side), dice, &stakes.playing_payoffs());
                -Outlook::new(after, evaluator).equity(stakes.flipped())
            }
        };
        stakes.normalised(equity) * if side == Side::White { 1.0 } else { -1.0 }
    }

    /// As eXtreme Gammon counts them.
    fn is_obvious(&self, numbers: &Numbers) -> bool {
        match numbers {
            Numbers::Plays(plays) => {
                plays.iter().all(|(_, it)| (plays[0].1.equity - it.equity).abs() < IMMATERIAL)
            }
            Numbers::Cube(cube) if self.phase() == Phase::Doubled => {
                (cube.take.equity - CubeFigures::PASS).abs() < IMMATERIAL
            }
            Numbers::Cube(cube) => {
                let waiting = cube.no_double.equity - cube.double();
                waiting.abs() < IMMATERIAL
                    || waiting >= PLAIN_WAIT
                    || waiting > 0.0 && cube.no_double.equity < HOPELESS
            }
        }
    }

    fn deepen(
        engine: &mut TablesEngine,
        game: &Self,
        subject: &Subject,
        depth: u8,
        limits: Limits,
    ) -> Option<Figures> {
        let (equities, stop) =
            (MatchEquities::of(game.score()), Limits { stop: limits.stop, ..Limits::default() });
        Start::of(game, subject, &equities)?.look_ahead(
            depth.min(Figures::DEEPEST),
            &mut engine.evaluator,
            &stop,
        )
    }

    fn roll_out(
        engine: &mut TablesEngine,
        game: &Self,
        subject: &Subject,
        seed: u32,
        batch: u32,
        limits: Limits,
    ) -> Option<Trials> {
        let (equities, stop) =
            (MatchEquities::of(game.score()), Limits { stop: limits.stop, ..Limits::default() });
        Start::of(game, subject, &equities)?.roll_out(seed, batch, &mut engine.evaluator, &stop)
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
