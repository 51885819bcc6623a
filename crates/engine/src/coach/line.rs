use tavl_protocol::coach::{CubeFigures, Figures, Grade, Proven, Reason};
use tavl_rules::Game;

use super::{Coached, Stake, played};
use crate::Wins;

/// Chances this near to 0 or 1 hardly move when a piece is lost, so the pieces are counted too.
const DECIDED: f32 = 0.3;
/// In log-odds. Between even sides, this much is an inaccuracy.
const CLEARLY_WORSE: f32 = 0.2;

/// An action, and what the engine expects of it.
#[derive(Clone, Debug)]
pub struct Line<G: Game> {
    pub(super) action: G::Action,
    /// On the scale of losses.
    pub(super) worth: f32,
    /// The log-odds of a search, which tell lines apart that are all as good as won or lost.
    pub(super) odds: f32,
    pub(super) chances: Wins,
    /// What is expected to follow, short of any chance event.
    pub(super) sequel: Vec<G::Action>,
    /// A reason that the search itself has established.
    pub(super) finding: Option<Reason>,
    /// The moves within which the opponent wins by force.
    pub(super) lost_in: Option<u8>,
    /// What it comes to, where the game is solved.
    pub(super) proven: Option<Proven>,
    /// Whether nobody would think of doing anything else.
    pub(super) is_routine: bool,
    /// Those of a play in tables.
    pub(super) figures: Option<Figures>,
    /// Those of a cube action.
    pub(super) cube: Option<CubeFigures>,
}

impl<G: Game> Line<G> {
    pub(super) fn new(action: G::Action, worth: f32, chances: Wins) -> Self {
        Self {
            action,
            worth,
            odds: 0.0,
            chances,
            sequel: Vec::new(),
            finding: None,
            lost_in: None,
            proven: None,
            is_routine: false,
            figures: None,
            cube: None,
        }
    }

    /// The action, then the sequel.
    pub(super) fn actions(&self) -> impl Iterator<Item = &G::Action> {
        [&self.action].into_iter().chain(&self.sequel)
    }

    /// Whether the line ends with an opponent who has pieces enough, and cannot move them.
    fn ends_in_blockade(&self, game: &G) -> bool {
        let end = self.actions().try_fold(game.clone(), |game, action| played(&game, action));
        end.and_then(|end| end.next().outcome())
            .is_some_and(|outcome| outcome.reason == tavl_rules::Reason::Blocked)
    }

    pub(super) fn loss(&self, best: &Self) -> f32 {
        (best.worth - self.worth).clamp(0.0, 1.0)
    }

    /// The loss of a line that was played. Between even sides a piece is a blunder's worth, and so it stays.
    pub(super) fn fault(&self, best: &Self, game: &G) -> f32
    where
        G: Coached,
    {
        if self.proven.is_some() && self.proven == best.proven {
            return 0.0;
        }
        let is_decided = best.worth < DECIDED || best.worth > 1.0 - DECIDED;
        // A sacrifice that wins by force, or that the search likes as well as any move, is none.
        let is_worse = self.finding.is_none() && self.odds < best.odds - CLEARLY_WORSE;
        let least = match (is_decided && is_worse).then(|| game.stake(best, self)).flatten() {
            Some(Stake::Lost(_)) => Grade::BLUNDER,
            Some(Stake::Missed) => Grade::MISTAKE,
            None => 0.0,
        };
        self.loss(best).max(least)
    }

    pub(super) fn reasons(&self, game: &G, rival: Option<&Self>) -> Vec<Reason>
    where
        G: Coached,
    {
        if game.actions().len() == 1 {
            return vec![Reason::Forced];
        }
        let defeat = rival.and_then(|rival| rival.lost_in).filter(|_| self.lost_in.is_none());
        let finding = self.finding.map(|finding| match finding {
            Reason::Wins { moves } if self.ends_in_blockade(game) => Reason::Blockades { moves },
            other => other,
        });
        let proven = finding.into_iter().chain(defeat.map(|moves| Reason::AvoidsDefeat { moves }));
        proven.chain(game.facts(self, rival)).collect()
    }
}
