//! What a level sees, and what it overlooks.

use tavl_rules::{Random, Seed};

use super::{Analysis, Request, Root, Searcher, Tree};
use crate::{Level, Limits, Score};

/// One level of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    /// The node budget. At the top level it applies only when the caller sets no limit.
    pub nodes: u64,
    /// The greatest depth, in plies.
    pub depth: u8,
    /// Each move gets a random bonus of up to this much, so small differences go unnoticed.
    pub noise: Score,
    /// The percentage of moves that are made without looking at the opponent's answer.
    pub oversights: u8,
}

impl Skill {
    /// The caller's limits, or the skill's node budget if there are none.
    pub(crate) fn top_limits(self, limits: Limits) -> Limits {
        Limits { nodes: limits.nodes.or(limits.time_used.is_none().then_some(self.nodes)), ..limits }
    }
}

impl<T: Tree> Searcher<T> {
    /// Searches as `level` does with `skill`. `likings` are added to the scores of the root's moves, and may be empty.
    ///
    /// Below the top level, `tree` must not use endgame tables, which differ between devices.
    pub(crate) fn play(
        &mut self,
        tree: &mut T,
        root: &Root<T>,
        (level, skill): (Level, Skill),
        likings: &[Score],
        limits: Limits,
        seed: u64,
    ) -> Option<Analysis<T::Move>> {
        // The position is mixed in, so that one seed can serve a whole game.
        let mut random = Random::new(&Seed::from_number(seed ^ tree.key(&root.node)));
        let glancing = random.below(100) < skill.oversights.into();
        let mut bonuses: Vec<Score> =
            root.moves.iter().map(|_| random.below(skill.noise.max(0) as usize + 1) as Score).collect();
        bonuses.iter_mut().zip(likings).for_each(|(bonus, liking)| *bonus += liking);
        let depth = if glancing { 1 } else { skill.depth };
        let request = Request { limits, depth, margin: 0, bonuses: &bonuses, glancing };
        if level == Level::TOP {
            self.analyse(tree, root, Request { limits: skill.top_limits(limits), ..request })
        } else {
            let nodes = Some(skill.nodes.min(limits.nodes.unwrap_or(u64::MAX)));
            let limits = Limits { nodes, time_used: None, stop: limits.stop };
            Self::default().analyse(tree, root, Request { limits, ..request })
        }
    }
}
