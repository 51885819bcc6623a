//! Alpha-beta search for two-player games without chance.
//!
//! A game describes itself as a [`Tree`]. A [`Searcher`] deepens a principal-variation search of
//! it, at the [`Skill`] of a level.

mod cache;
mod node;
mod ordering;
mod root;
mod skill;
mod table;
mod tree;

pub use root::{Analysis, Request, Root, RootMove, Searcher};
pub use skill::Skill;
pub use tree::{Pruning, Tension, Tree, mix};
