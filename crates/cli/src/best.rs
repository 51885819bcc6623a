use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use serde_json::json;
use tavl_engine::{Choice, Level};
use tavl_rules::{Dealer, Entry, Game, Record, Seed};

use crate::{
    computer::{Budget, Computer, Opposed},
    lines,
};

#[derive(Args)]
#[group(skip)]
pub struct Best {
    /// From 1 to 6
    #[arg(long, default_value_t = Level::TOP)]
    level: Level,
    #[command(flatten)]
    budget: Budget,
    /// Decides among equal moves, and the mistakes of the lower levels
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Best {
    pub fn run<G: Opposed>(&self, variant: G::Variant, options: G::Options) -> Result<()> {
        let mut computer = Computer::<G>::new(variant, self.level, self.budget);
        lines::answer_each(|line| {
            let record = lines::playable::<G>(variant, options, line)?;
            let (choice, time) = match computer.choose(record.game(), self.seed) {
                Some(chosen) => chosen,
                None => (self.by_chance(&record).context("nothing can happen next")?, Duration::ZERO),
            };
            let mut after = record.game().clone();
            after.play(&choice.action)?;
            Ok(json!({
                "move": record.game().action_text(&choice.action),
                "position": after.position_text(),
                "score": choice.score,
                "nodes": choice.nodes,
                "depth": choice.depth,
                "ms": time.as_millis() as u64,
            }))
        })
    }

    /// What the dice or the hidden ants do, where no player chooses.
    fn by_chance<G: Game>(&self, record: &Record<G>) -> Option<Choice<G::Action>> {
        let mut dealer = G::Dealer::new(Seed::from_number(self.seed), &record.games()[0]);
        for (game, entry) in record.games().iter().zip(record.entries()) {
            if let Entry::Action(action) = entry {
                dealer.observe(game, action);
            }
        }
        Some(Choice { action: dealer.deal(record.game())?, score: 0, nodes: 0, depth: 0 })
    }
}
