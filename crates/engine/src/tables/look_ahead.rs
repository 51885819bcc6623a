//! Looking ahead over the 21 throws. Each is answered by the play that looks best at once, and the
//! cube is then followed through the tree that those plays make.

use tavl_rules::{Dice, tables::Board};

use super::{Chances, Evaluator, MONEY, Payoffs, inputs::Kind, stakes::Stakes};
use crate::{Limits, chance_of};

/// The share of a perfectly used cube's worth that real play gets, in Janowski's model.
const CUBE_LIFE: f32 = 0.68;
/// Races swing more from throw to throw, so less of the cube's worth is realised.
const CUBE_LIFE_IN_RACES: f32 = 0.62;

/// A board before the throw, and what follows from it.
#[derive(Clone, Debug)]
pub(crate) struct Outlook {
    board: Board,
    chances: Chances,
    /// One for each of the different throws, or none.
    replies: Vec<Outlook>,
}

impl Outlook {
    pub fn new(board: Board, evaluator: &mut Evaluator) -> Self {
        Self { board, chances: evaluator.chances(&board), replies: Vec::new() }
    }

    /// An outlook that is `depth` throws deep, unless the limits end the work.
    pub fn to_depth(
        board: Board,
        depth: u8,
        stakes: Stakes,
        evaluator: &mut Evaluator,
        limits: &Limits,
    ) -> Option<Self> {
        (0..depth)
            .try_fold(Self::new(board, evaluator), |outlook, _| outlook.deeper(stakes, evaluator, limits))
    }

    /// The same outlook one throw deeper, unless the limits end the work. `evaluator.count` is the nodes used.
    pub fn deeper(&self, stakes: Stakes, evaluator: &mut Evaluator, limits: &Limits) -> Option<Self> {
        self.grown([stakes.playing_payoffs(), stakes.flipped().playing_payoffs()], evaluator, limits)
    }

    fn grown(&self, [own, other]: [Payoffs; 2], evaluator: &mut Evaluator, limits: &Limits) -> Option<Self> {
        let replies = if self.is_over() {
            Vec::new()
        } else if !self.replies.is_empty() {
            self.replies
                .iter()
                .map(|reply| reply.grown([other, own], evaluator, limits))
                .collect::<Option<_>>()?
        } else if limits.nodes.is_some_and(|nodes| evaluator.count >= nodes) || limits.has_passed(0.95) {
            return None;
        } else {
            let plays = Dice::distinct().map(|dice| evaluator.best_play(&self.board, dice, &own));
            plays.map(|(board, chances)| Self { board, chances, replies: Vec::new() }).collect()
        };
        Some(Self { replies, ..*self })
    }

    /// The equity of the side on roll, which may double first.
    pub fn equity(&self, stakes: Stakes) -> f32 {
        let held = self.without_doubling(stakes);
        let doubled = stakes.doubled().filter(|_| !self.is_over());
        doubled.map_or(held, |taken| held.max(self.without_doubling(taken).min(stakes.payoff(1))))
    }

    /// The equity of the side on roll if it throws now.
    pub fn without_doubling(&self, stakes: Stakes) -> f32 {
        if self.is_over() {
            self.chances.equity(&stakes.payoffs())
        } else if self.replies.is_empty() {
            let is_race = Kind::of(&self.board) == Kind::Race;
            stakes.without_doubling(&self.chances, if is_race { CUBE_LIFE_IN_RACES } else { CUBE_LIFE })
        } else {
            let replies = Dice::distinct().zip(&self.replies);
            replies.map(|(dice, reply)| -chance_of(dice) * reply.equity(stakes.flipped())).sum()
        }
    }

    /// The chances of the side on roll, as far as the tree goes.
    pub fn chances(&self) -> Chances {
        let mut mean = if self.replies.is_empty() { self.chances } else { Chances::default() };
        for (dice, reply) in Dice::distinct().zip(&self.replies) {
            crate::dense::add_scaled(&mut mean.0, &reply.chances().flipped().0, chance_of(dice));
        }
        mean
    }

    /// The equities of not doubling, of a double that is taken, and of one that is dropped.
    pub fn cube_equities(&self, stakes: Stakes) -> [f32; 3] {
        let taken = stakes.doubled().unwrap_or(stakes);
        [self.without_doubling(stakes), self.without_doubling(taken), stakes.payoff(1)]
    }

    /// A tiny merit for the side that has just played. Where the cube makes plays equal, or the
    /// result is settled, its men should still move sensibly.
    pub fn nudge(&self) -> f32 {
        let men = self.board.enemy();
        let progress = f32::from(men[0]) - f32::from(men[7..].iter().sum::<u8>());
        self.chances().flipped().equity(&MONEY) / 2000.0 + progress / 1e5
    }

    /// What follows a throw, once the outlook is at least one throw deep.
    pub fn after(&self, dice: Dice) -> Option<&Self> {
        let is_thrown = |other: Dice| (other.high(), other.low()) == (dice.high(), dice.low());
        self.replies.get(Dice::distinct().position(is_thrown)?)
    }

    pub fn is_over(&self) -> bool {
        self.board.enemy()[0] == Board::MEN
    }
}
