//! The levels of tables, and how each decision is made.

use tavl_rules::{
    Dice, Game, Next, Seat, Side,
    tables::{Action, Board, Margin, Phase, Play, Tables, Variant},
};

use super::{
    Chances, Evaluator,
    look_ahead::Outlook,
    network::Networks,
    stakes::{MatchEquities, Stakes},
};
use crate::{Choice, Endgames, Engine, InvalidData, Level, Limits, Playable, Score, noise::Noise};

/// By how much equity each level may misjudge a play or a cube.
const NOISE: [f32; 6] = [1.0, 0.45, 0.2, 0.09, 0.0, 0.0];

/// For each throw of look-ahead at the top level: the most plays, and how far behind the best they may be.
const FILTERS: [(usize, f32); 3] = [(12, 0.2), (7, 0.08), (3, 0.025)];
/// The throws of look-ahead for the cube at the top level.
const CUBE_DEPTH: u8 = 3;

/// The computer player of both rule sets of tables.
#[derive(Debug)]
pub struct TablesEngine {
    variant: Variant,
    pub(crate) evaluator: Evaluator,
}

impl Playable for Tables {
    type Engine = TablesEngine;
}

impl Engine<Tables> for TablesEngine {
    fn weights_file(_: Variant) -> String {
        "tables.bin".to_owned()
    }

    #[cfg(feature = "bundled-weights")]
    fn bundled_weights(_: Variant) -> &'static [u8] {
        include_bytes!("../../weights/tables.bin")
    }

    fn new(variant: Variant, weights: &[u8]) -> Result<Self, InvalidData> {
        Ok(Self { variant, evaluator: Networks::from_bytes(weights)?.into() })
    }

    fn choose(&mut self, game: &Tables, level: Level, limits: Limits, seed: u64) -> Option<Choice<Action>> {
        let depth = if level == Level::TOP { u8::MAX } else { 0 };
        self.decide(game, depth, limits, Noise::new(game, seed, NOISE[level.index()]))
    }

    /// Only unlimited play ends by agreement, and the computer lets the other side stop when it likes.
    fn accepts_draw(&mut self, _: &Tables, _: Seat) -> bool {
        true
    }

    fn endgames(&mut self) -> Option<&mut dyn Endgames> {
        Some(&mut self.evaluator.bear_off)
    }
}

impl TablesEngine {
    /// Plays without error, looking at most `depth` throws ahead.
    pub fn choose_at_depth(&mut self, game: &Tables, depth: u8) -> Option<Choice<Action>> {
        self.decide(game, depth, Limits::default(), Noise::new(game, 0, 0.0))
    }

    fn decide(&mut self, game: &Tables, depth: u8, limits: Limits, noise: Noise) -> Option<Choice<Action>> {
        if game.variant() != self.variant || !matches!(game.next(), Next::Choice(_)) {
            return None;
        }
        self.evaluator.count = 0;
        let (equities, side) = (MatchEquities::of(game.score()), game.on_roll());
        let (board, stakes) = (game.board(side), Stakes::of(game.score(), side, &equities));
        let mut decision =
            Decision { evaluator: &mut self.evaluator, stakes, limits, noise, most: depth, depth: 0 };
        let (action, equity) = match game.phase() {
            Phase::Move(dice) => decision.play(&board, dice),
            Phase::MayDouble => decision.double(board),
            Phase::Doubled => decision.answer_double(board),
            Phase::Conceded(margin) => decision.answer_concession(board, game.dice(), margin),
            _ => (Action::NextGame, (stakes.payoff(1) + stakes.payoff(-1)) / 2.0),
        };
        let sign = if game.next().seat() == Some(Side::seat(side)) { 1000.0 } else { -1000.0 };
        let (score, depth) = ((sign * stakes.normalised(equity)).round() as Score, decision.depth);
        Some(Choice { action, score, nodes: self.evaluator.count, depth })
    }
}

/// One decision. The stakes and all equities are those of the side on roll.
struct Decision<'a> {
    evaluator: &'a mut Evaluator,
    stakes: Stakes<'a>,
    limits: Limits<'a>,
    noise: Noise,
    most: u8,
    /// The throws looked ahead so far.
    depth: u8,
}

struct Candidate {
    play: Option<Play>,
    outlook: Outlook,
    equity: f32,
    /// The equity on the scale of a single game, as the level judges it.
    merit: f32,
}

impl Decision<'_> {
    fn play(&mut self, board: &Board, dice: Dice) -> (Action, f32) {
        let best = self.best_candidate(board, dice);
        (best.play.map_or(Action::Pass, Action::Play), best.equity)
    }

    fn best_candidate(&mut self, board: &Board, dice: Dice) -> Candidate {
        let mut plays: Vec<Option<Play>> = board.plays(dice).into_iter().map(Some).collect();
        plays.resize(plays.len().max(1), None);
        let mut candidates = Vec::new();
        for play in plays {
            let after = play.as_ref().map_or(board, Play::board).flipped();
            let outlook = Outlook::new(after, self.evaluator);
            candidates.push(self.judge(play, outlook));
        }
        let rank = |candidates: &mut Vec<Candidate>| candidates.sort_by(|a, b| b.merit.total_cmp(&a.merit));
        rank(&mut candidates);
        for (count, margin) in FILTERS.into_iter().take(self.most.into()) {
            let least = candidates[0].merit - margin;
            let close =
                candidates.iter().take(count).take_while(|candidate| candidate.merit >= least).count();
            let mut deeper = Vec::new();
            for Candidate { play, outlook, .. } in candidates.iter().take(close).filter(|_| close > 1) {
                let Some(outlook) = outlook.deeper(self.stakes.flipped(), self.evaluator, &self.limits)
                else {
                    break;
                };
                deeper.push(self.judge(play.clone(), outlook));
            }
            // If time ran out, the best few so far have still been compared.
            if deeper.len() < 2 {
                break;
            }
            candidates = deeper;
            self.depth += 1;
            rank(&mut candidates);
        }
        candidates.swap_remove(0)
    }

    fn judge(&mut self, play: Option<Play>, outlook: Outlook) -> Candidate {
        let equity = -outlook.equity(self.stakes.flipped());
        let nudge = outlook.nudge();
        Candidate { play, outlook, equity, merit: self.stakes.normalised(equity) + nudge + self.noise.next() }
    }

    /// Looks deeper into a board for as long as `is_close` says that the decision is.
    fn study(&mut self, board: Board, is_close: impl Fn(&Outlook) -> bool) -> Outlook {
        let mut outlook = Outlook::new(board, self.evaluator);
        while self.depth < self.most.min(CUBE_DEPTH) && (self.depth < 2 || is_close(&outlook)) {
            let Some(deeper) = outlook.deeper(self.stakes, self.evaluator, &self.limits) else { break };
            outlook = deeper;
            self.depth += 1;
        }
        outlook
    }

    /// Chooses between two equities of the cube, and tells whether the first is the higher.
    fn compare_cube(&mut self, board: Board, pick: fn([f32; 3]) -> [f32; 2]) -> (bool, [f32; 2]) {
        let stakes = self.stakes;
        let equities = |outlook: &Outlook| pick(outlook.cube_equities(stakes));
        let lead = |[first, second]: [f32; 2]| stakes.normalised(first) - stakes.normalised(second);
        let equities = equities(&self.study(board, |outlook| lead(equities(outlook)).abs() < 0.1));
        (lead(equities) + self.noise.next() > 1e-4, equities)
    }

    fn double(&mut self, board: Board) -> (Action, f32) {
        let (doubles, [doubled, held]) =
            self.compare_cube(board, |[held, taken, cash]| [taken.min(cash), held]);
        // After the Crawford game the trailer loses nothing by doubling, and may lose the chance by waiting.
        let is_free = self.stakes.decides_match(-1) && held < self.stakes.payoff(1);
        if doubles || is_free { (Action::Double, doubled) } else { (Action::Roll, held) }
    }

    fn answer_double(&mut self, board: Board) -> (Action, f32) {
        let (drops, [taken, cash]) = self.compare_cube(board, |[_, taken, cash]| [taken, cash]);
        if drops { (Action::Drop, cash) } else { (Action::Take, taken) }
    }

    fn answer_concession(&mut self, board: Board, dice: Option<Dice>, margin: Margin) -> (Action, f32) {
        let chances: Chances = match dice {
            Some(dice) => self.best_candidate(&board, dice).outlook.chances().flipped(),
            None => self.study(board, |_| false).chances(),
        };
        let (offered, playing_on) =
            (self.stakes.payoff(-(margin as i32)), chances.equity(&self.stakes.payoffs()));
        let gives_enough = self.stakes.normalised(offered) <= self.stakes.normalised(playing_on) + 0.01;
        if gives_enough { (Action::Accept, offered) } else { (Action::Decline, playing_on) }
    }
}
