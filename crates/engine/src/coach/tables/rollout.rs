//! A play or a cube action followed further: through more throws, or through whole games.
//!
//! A rollout plays as the engine does at a glance, and turns the cube by a look through one throw.
//! That look also tells how lucky each throw was. Luck averages zero, so taking it off each game's
//! result leaves the mean as it is, and removes most of the scatter.

use tavl_protocol::coach::{Figures, Subject, Trials};
use tavl_rules::{
    Dice, Game, Seed,
    tables::{Action, Board, Phase, Tables},
};

use super::board_after;
use crate::{
    Limits,
    dense::add_scaled,
    tables::{
        Chances, Evaluator,
        look_ahead::Outlook,
        stakes::{MatchEquities, Stakes},
    },
};

/// The position in which a subject leaves the next throw.
pub(super) struct Start<'a> {
    /// The stakes of the side that decides, before it does.
    scale: Stakes<'a>,
    /// As the side that throws next sees them.
    board: Board,
    stakes: Stakes<'a>,
    /// Whether that is the other side, which may double first. The decider has said its word on the cube.
    has_passed_on: bool,
}

impl<'a> Start<'a> {
    pub fn of(game: &Tables, subject: &Subject, equities: &'a MatchEquities) -> Option<Self> {
        let (board, scale) = (game.board(game.on_roll()), Stakes::of(game.score(), game.on_roll(), equities));
        let start = Self { scale, board, stakes: scale, has_passed_on: false };
        match (subject, game.phase()) {
            (Subject::Play(token), Phase::Move(_)) => {
                let action = game
                    .parse_action(token)
                    .ok()
                    .filter(|it| matches!(it, Action::Play(_) | Action::Pass))?;
                let board = board_after(&board, &action).flipped();
                Some(Self { board, stakes: scale.flipped(), has_passed_on: true, ..start })
            }
            (Subject::NoDouble, Phase::MayDouble | Phase::Doubled | Phase::Throw) => Some(start),
            (Subject::Take, Phase::MayDouble | Phase::Doubled) => {
                Some(Self { stakes: scale.doubled().unwrap_or(scale), ..start })
            }
            _ => None,
        }
    }

    /// The decider's figures, from the equity and the chances of the side that throws next.
    fn figures(&self, equity: f32, chances: Chances, depth: u8) -> Figures {
        let (equity, chances) =
            if self.has_passed_on { (-equity, chances.flipped()) } else { (equity, chances) };
        Figures { equity: self.scale.normalised(equity), endings: chances.cumulative(), depth }
    }

    pub fn look_ahead(&self, depth: u8, evaluator: &mut Evaluator, stop: &Limits) -> Option<Figures> {
        let outlook = Outlook::to_depth(self.board, depth, self.stakes, evaluator, stop)?;
        let equity = if self.has_passed_on {
            outlook.equity(self.stakes)
        } else {
            outlook.without_doubling(self.stakes)
        };
        Some(self.figures(equity, outlook.chances(), depth))
    }

    pub fn roll_out(
        &self,
        seed: u32,
        batch: u32,
        evaluator: &mut Evaluator,
        stop: &Limits,
    ) -> Option<Trials> {
        let first = batch.checked_mul(Trials::BATCH)?;
        (first..first.checked_add(Trials::BATCH)?).try_fold(Trials::default(), |trials, number| {
            let seed = Seed::from_number(u64::from(seed) << 32 | u64::from(number));
            // The first throws go round all 36, and a stride of 5 mixes them within a batch.
            let throws = Dice::all()
                .nth(number as usize % 36 * 5 % 36)
                .into_iter()
                .chain((0..).map(|n| seed.throw(n)));
            let Figures { equity, endings, .. } = self.trial(throws, evaluator, stop)?;
            let sum = f64::from(equity);
            Some(trials.and(&Trials { count: 1, sum, squares: sum * sum, endings: endings.map(f64::from) }))
        })
    }

    /// One game's result, less its luck. A game that ends by a pass keeps the chances that it had.
    fn trial(
        &self,
        throws: impl Iterator<Item = Dice>,
        evaluator: &mut Evaluator,
        stop: &Limits,
    ) -> Option<Figures> {
        let (mut outlook, mut stakes) = (Outlook::new(self.board, evaluator), self.stakes);
        // All that is summed is for the side on roll, and so is turned round with each throw.
        let (mut luck, mut lucky_chances, mut turns) = (0.0, Chances::default(), 0);
        let mut cashed = None;
        for dice in throws {
            if outlook.is_over() {
                break;
            }
            outlook = outlook.deeper(stakes, evaluator, stop)?;
            let [held, taken, cash] = outlook.cube_equities(stakes);
            let may_double = turns > 0 || self.has_passed_on;
            if let Some(doubled) = stakes.doubled().filter(|_| may_double && taken.min(cash) > held) {
                if taken > cash {
                    cashed = Some(cash);
                    break;
                }
                stakes = doubled;
            }
            let next = outlook.after(dice)?.clone();
            luck = -(luck - next.equity(stakes.flipped()) - outlook.without_doubling(stakes));
            add_scaled(&mut lucky_chances.0, &next.chances().flipped().0, 1.0);
            add_scaled(&mut lucky_chances.0, &outlook.chances().0, -1.0);
            lucky_chances = lucky_chances.flipped();
            stakes = stakes.flipped();
            outlook = next;
            turns += 1;
        }
        let (equity, mut chances) =
            (cashed.unwrap_or_else(|| outlook.equity(stakes)) - luck, outlook.chances());
        add_scaled(&mut chances.0, &lucky_chances.0, -1.0);
        Some(if turns % 2 == 0 {
            self.figures(equity, chances, 0)
        } else {
            self.figures(-equity, chances.flipped(), 0)
        })
    }
}
