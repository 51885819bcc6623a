use anyhow::{Context, Result};
use clap::Args;
use serde_json::json;
use tavl_engine::Level;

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
        let mut computer = Computer::<G>::new(variant, self.level, self.budget)?;
        lines::answer_each(|line| {
            let record = lines::record::<G>(variant, options, line)?;
            let game = record.next().seat().map(|_| record.game());
            let (choice, time) =
                game.and_then(|game| computer.choose(game, self.seed)).context("the game is over")?;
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
}
