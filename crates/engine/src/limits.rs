use std::fmt;

/// When a search must end. The callbacks are asked about once in a thousand nodes.
///
/// With neither `nodes` nor `time_used`, the top level searches a fixed number of nodes.
#[derive(Clone, Copy, Default)]
pub struct Limits<'a> {
    /// The most nodes to search. It can lower the budget of levels 1 to 5, but not raise it.
    pub nodes: Option<u64>,
    /// The share of the thinking time that has passed, from 0 to 1. Only the top level asks.
    pub time_used: Option<&'a dyn Fn() -> f64>,
    /// Whether to give up now, at any level. The search still answers with a legal move.
    pub stop: Option<&'a dyn Fn() -> bool>,
}

impl Limits<'_> {
    /// A node budget alone.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// Whether the caller says stop, or `share` of the time has passed.
    pub fn has_passed(&self, share: f64) -> bool {
        self.stop.is_some_and(|stop| stop()) || self.time_used.is_some_and(|used| used() >= share)
    }

    /// What is left of a share of the nodes when `spent` are used.
    pub(crate) fn nodes_left(&self, share: f64, spent: u64) -> u64 {
        self.nodes.map_or(u64::MAX, |all| ((all as f64 * share) as u64).saturating_sub(spent))
    }
}

impl fmt::Debug for Limits<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Limits").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
