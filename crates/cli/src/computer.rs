//! The engines, with a clock.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Args;
use tavl_engine::{Choice, Engine, Level, Limits, Playable};
use tavl_rules::{Game, Seat, Side, draughts::Draughts, morris::Morris, myretuen::Myretuen, tables::Tables};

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

/// What the commands use of an [`Engine`], in a form that a game may lack.
pub trait Mind<G: Game> {
    fn choose(&mut self, game: &G, level: Level, limits: Limits, seed: u64) -> Option<Choice<G::Action>>;
    fn accepts_draw(&mut self, game: &G, seat: Seat) -> bool;
    fn build_tables(&mut self);
}

impl<G: Game, E: Engine<G>> Mind<G> for E {
    fn choose(&mut self, game: &G, level: Level, limits: Limits, seed: u64) -> Option<Choice<G::Action>> {
        Engine::choose(self, game, level, limits, seed)
    }

    fn accepts_draw(&mut self, game: &G, seat: Seat) -> bool {
        Engine::accepts_draw(self, game, seat)
    }

    fn build_tables(&mut self) {
        if let Some(tables) = self.endgames() {
            tables.build_all();
        }
    }
}

/// A game that may have a computer player.
pub trait Opposed: Game {
    fn mind(_: Self::Variant) -> Option<Box<dyn Mind<Self>>> {
        None
    }

    /// Whether a search could reach the endgame tables. They take seconds to build, so they wait for this.
    fn nears_endgame(&self) -> bool {
        false
    }
}

fn bundled<G: Playable>(variant: G::Variant) -> Option<Box<dyn Mind<G>>> {
    Some(Box::new(G::Engine::bundled(variant)))
}

impl Opposed for Draughts {
    fn mind(variant: Self::Variant) -> Option<Box<dyn Mind<Self>>> {
        bundled(variant)
    }

    fn nears_endgame(&self) -> bool {
        (self.position().own() | self.position().enemy()).count_ones() <= 7
    }
}

impl Opposed for Morris {
    fn mind(variant: Self::Variant) -> Option<Box<dyn Mind<Self>>> {
        bundled(variant)
    }

    fn nears_endgame(&self) -> bool {
        self.position().total(Side::White) + self.position().total(Side::Black) <= 10
    }
}

impl Opposed for Myretuen {}

impl Opposed for Tables {}

pub struct Computer<G: Game> {
    mind: Box<dyn Mind<G>>,
    level: Level,
    budget: Budget,
}

impl<G: Opposed> Computer<G> {
    pub fn new(variant: G::Variant, level: Level, budget: Budget) -> Result<Self> {
        let rules = G::new(variant, G::Options::default()).rule_set();
        Ok(Self {
            mind: G::mind(variant).with_context(|| format!("{rules} has no computer player"))?,
            level,
            budget,
        })
    }

    /// The move, and the time that the search for it took.
    pub fn choose(&mut self, game: &G, seed: u64) -> Option<(Choice<G::Action>, Duration)> {
        if self.level == Level::TOP && game.nears_endgame() {
            self.mind.build_tables();
        }
        let (began, Budget { ms, nodes }) = (Instant::now(), self.budget);
        let time_used = || began.elapsed().as_secs_f64() * 1000.0 / ms.unwrap_or(USUAL_MS).max(1) as f64;
        let by_the_clock = ms.is_some() || nodes.is_none();
        let limits = Limits { nodes, time_used: by_the_clock.then_some(&time_used), stop: None };
        Some((self.mind.choose(game, self.level, limits, seed)?, began.elapsed()))
    }

    pub fn accepts_draw(&mut self, game: &G, seat: Seat) -> bool {
        self.mind.accepts_draw(game, seat)
    }
}
