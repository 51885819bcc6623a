//! Rounds of self-play and learning.

use std::fs;

use anyhow::{Context, Result};
use tavl_engine::{
    Engine,
    tables::{Evaluator, TablesEngine, inputs::Kind, network::Networks},
};
use tavl_rules::tables::Variant;

use super::{
    learner::Learner,
    self_play::{self, Sample, Target},
};
use crate::run::{Run, Settings};

const BATCH: usize = 1024;
/// The most samples of one kind that are kept.
const MEMORY: usize = 3_000_000;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Quick rounds at the start, which learn from the throws that came
    #[arg(long, default_value_t = 300)]
    pub quick_rounds: u32,
    /// Rounds that learn from the average over all throws
    #[arg(long, default_value_t = 550)]
    pub rounds: u32,
    /// New positions in each round
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..))]
    pub positions: u32,
    /// The learning rate at the start. It falls to zero
    #[arg(long, default_value_t = 0.001)]
    pub rate: f32,
    /// The percentage of the weights of --from in the final ones, which keeps some of what only they knew
    #[arg(long, requires = "from", value_parser = clap::value_parser!(u8).range(..=100))]
    pub keep: Option<u8>,
    #[command(flatten)]
    pub settings: Settings,
}

pub fn train(options: &Options) -> Result<()> {
    let Options { quick_rounds, rounds, .. } = *options;
    let file = TablesEngine::weights_file(Variant::Backgammon);
    let mut run = Run::start(&file, quick_rounds + rounds, &options.settings, options)?;
    let mut learners = first_learners(&mut run)?;
    let kept_from = kept_from(options)?;
    let rounded = |learners: &mut [Learner; 2]| Networks(learners.each_mut().map(Learner::rounded));
    let mut evaluator = Evaluator::from(rounded(&mut learners));
    let (mut memories, mut remembered): ([Vec<Sample>; 2], usize) = Default::default();
    for round in run.rounds.clone() {
        if round == quick_rounds {
            (memories, remembered) = Default::default();
        }
        // How often a sample is learned from, and the share of all so far that is learned from.
        let (target, reuse, kept, rate) = match round.checked_sub(quick_rounds) {
            None => (Target::Sampled, 2, 10, options.rate),
            Some(done) => {
                let falling = (1.0 - done as f32 / rounds as f32).powf(1.5);
                (
                    Target::Averaged,
                    (2 + remembered / 2).min(16),
                    2,
                    options.rate * falling * run.warmth(round, 30.0),
                )
            }
        };
        let fresh = self_play::play(&mut evaluator, target, options.positions as usize, &mut run.random);
        let [contact, race] = [0, 1].map(|kind| learners[kind].error(&fresh[kind]));
        for ((learner, memory), fresh) in learners.iter_mut().zip(&mut memories).zip(fresh) {
            memory.extend(&fresh);
            let wanted = (fresh.len() * (1 + remembered / kept)).min(MEMORY);
            let recent = &memory[memory.len().saturating_sub(wanted)..];
            for _ in 0..(reuse * fresh.len()).div_ceil(BATCH) {
                let places: [usize; BATCH] = std::array::from_fn(|_| run.random.below(recent.len()));
                learner.learn(&places.map(|place| recent[place]), rate);
            }
            if memory.len() > 2 * MEMORY {
                memory.drain(..MEMORY);
            }
        }
        remembered += 1;
        evaluator.networks = rounded(&mut learners);
        let news = format!("error on new games {contact:.4} with contact, {race:.4} in races");
        let bytes = match kept_from.as_ref().filter(|_| round + 1 == run.rounds.end) {
            Some((first, share)) => evaluator.networks.blended_bytes(first, *share),
            None => evaluator.networks.to_bytes(),
        };
        run.finish_round(round, &bytes, news)?;
    }
    Ok(())
}

/// The networks of `--from`, and their share in the final ones.
fn kept_from(options: &Options) -> Result<Option<(Networks, f32)>> {
    let Some((percent, path)) = options.keep.zip(options.settings.from.as_ref()) else { return Ok(None) };
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Some((Networks::from_bytes(&bytes)?, f32::from(percent) / 100.0)))
}

fn first_learners(run: &mut Run) -> Result<[Learner; 2]> {
    let Some(bytes) = &run.weights else {
        return Ok(Kind::BOTH.map(|kind| Learner::untrained(kind, &mut run.random)));
    };
    let Networks([contact, race]) = Networks::from_bytes(bytes).context("cannot start from those weights")?;
    Ok([Learner::resuming(Kind::Contact, contact), Learner::resuming(Kind::Race, race)])
}
