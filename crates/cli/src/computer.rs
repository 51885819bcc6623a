//! The engines, with a clock.

use std::time::{Duration, Instant};

use clap::Args;
use tavl_engine::{Choice, Engine, Level, Limits, Playable};
use tavl_rules::{Seat, Side, draughts::Draughts, morris::Morris, myretuen::Myretuen, tables::Tables};

const USUAL_MS: u64 = 1000;

#[derive(Args, Clone, Copy, Default)]
pub struct Budget {
    /// Level 6's milliseconds a move; 1000 unless --nodes is given
    #[arg(long)]
    ms: Option<u64>,
    /// The most positions to search for a move
    #[arg(long)]
    nodes: Option<u64>,
}

/// A game as the commands play it.
pub trait Opposed: Playable {
    /// Whether a search could reach the endgame tables. They take seconds to build, so they wait for this.
    fn nears_endgame(&self) -> bool {
        false
    }
}

impl Opposed for Draughts {
    fn nears_endgame(&self) -> bool {
        (self.position().own() | self.position().enemy()).count_ones() <= 7
    }
}

impl Opposed for Morris {
    fn nears_endgame(&self) -> bool {
        self.position().total(Side::White) + self.position().total(Side::Black) <= 10
    }
}

impl Opposed for Myretuen {}

/// The bear-off table fills itself in as it is needed.
impl Opposed for Tables {}

pub struct Computer<G: Playable> {
    engine: G::Engine,
    level: Level,
    budget: Budget,
}

impl<G: Opposed> Computer<G> {
    pub fn new(variant: G::Variant, level: Level, budget: Budget) -> Self {
        Self { engine: G::Engine::bundled(variant), level, budget }
    }

    /// The move, and the time that the search for it took.
    pub fn choose(&mut self, game: &G, seed: u64) -> Option<(Choice<G::Action>, Duration)> {
        if let Some(tables) =
            self.engine.endgames().filter(|_| self.level == Level::TOP && game.nears_endgame())
        {
            tables.build_all();
        }
        let (began, Budget { ms, nodes }) = (Instant::now(), self.budget);
        let time_used = || began.elapsed().as_secs_f64() * 1000.0 / ms.unwrap_or(USUAL_MS).max(1) as f64;
        let by_the_clock = ms.is_some() || nodes.is_none();
        let limits = Limits { nodes, time_used: by_the_clock.then_some(&time_used), stop: None };
        Some((self.engine.choose(game, self.level, limits, seed)?, began.elapsed()))
    }

    pub fn accepts_draw(&mut self, game: &G, seat: Seat) -> bool {
        self.engine.accepts_draw(game, seat)
    }
}
