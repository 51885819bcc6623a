//! Rounds of self-play and learning.

use std::path::PathBuf;

use anyhow::{Context, Result};
use tavl_engine::{
    Engine,
    draughts::{
        DraughtsEngine, DraughtsTree,
        network::{Network, ROWS, STAGES},
    },
};
use tavl_rules::{Random, draughts::Variant};

use super::{endgames, sample::Sample, self_play, starts::start};
use crate::{
    descent::WEIGHT_DECAY,
    learner::{Learner, Recipe},
    names::one_of,
    run::{Run, Settings},
};

const BATCH: usize = 2048;
/// How many times a sample is learned from, on average.
const REUSE: usize = 14;
/// The games are played by the average weights of about so many steps, which have less of the descent's jitter.
const AVERAGED_STEPS: f32 = 400.0;
const RECIPE: Recipe<1> = Recipe { spread: 0.1, decay: WEIGHT_DECAY, head_rate: 1.0, emphasis: [1.0] };

#[derive(Debug, clap::Args)]
pub struct Options {
    /// The rule set, such as `dam`
    #[arg(value_parser = one_of(Variant::ALL, Variant::name))]
    pub variant: Variant,
    /// Rounds of self-play and learning
    #[arg(long, default_value_t = 200)]
    pub rounds: u32,
    /// New positions in each round
    #[arg(long, default_value_t = 50_000, value_parser = clap::value_parser!(u32).range(1..))]
    pub positions: u32,
    /// Nodes searched for each move of self-play
    #[arg(long, default_value_t = 600)]
    pub nodes: u32,
    /// The scale of the learning rate, which rises for a sixth of the rounds and then falls to zero
    #[arg(long, default_value_t = 0.002)]
    pub rate: f32,
    /// The percentage of games that start from an ending
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=100))]
    pub endings: u8,
    /// The most pieces in the endgame tables that label the games. Five take some minutes and 121 MB
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u32).range(4..=5))]
    pub pieces: u32,
    /// Where the endgame tables are kept between runs
    #[arg(long, default_value = "target/endgames")]
    pub tables: PathBuf,
    #[command(flatten)]
    pub settings: Settings,
}

pub fn train(options: &Options) -> Result<()> {
    let Options { variant, rounds, .. } = *options;
    let tables = endgames::load(variant, options.pieces, &options.tables)?;
    let mut run = Run::start(&DraughtsEngine::weights_file(variant), rounds, &options.settings, options)?;
    let mut learner = match &run.weights {
        Some(bytes) => resuming(variant, bytes)?,
        None => untrained(&mut run.random),
    };
    let mut average = learner.clone();
    let mut tree = DraughtsTree::new(Network::new(variant, average.rounded()).into()).with_tables(tables);
    let mut samples: Vec<Sample> = run.kept_lessons()?;
    for round in run.rounds.clone() {
        let (nodes, count) = (options.nodes.into(), options.positions as usize);
        let fresh = self_play::play(
            |random| start(variant, options.endings, random),
            &mut tree,
            nodes,
            count,
            &mut run.random,
        );
        let error = average.error(&fresh);
        run.keep_lessons(round, &fresh)?;
        samples.extend(&fresh);
        // Older games were played, and labelled, by a weaker network.
        let recent = &samples[samples.len() / 5..];
        let progress = (round as f32 + 0.5) / rounds as f32;
        // A trained network must not be fitted to the first few games.
        let rate = options.rate * (1.0 - progress) * (6.0 * progress).min(1.0).powi(2);
        for _ in 0..(REUSE * fresh.len()).div_ceil(BATCH) {
            let places: [usize; BATCH] = std::array::from_fn(|_| run.random.below(recent.len()));
            learner.learn(&places.map(|place| recent[place]), rate);
            average.approach(&learner, 1.0 / AVERAGED_STEPS);
        }
        let network = Network::new(variant, average.rounded());
        run.finish_round(round, &network.to_bytes(), format!("error {error:.5} on new games"))?;
        tree.set_evaluator(network.into());
    }
    Ok(())
}

/// A network that knows only that pieces are good.
fn untrained(random: &mut Random) -> Learner {
    Learner::untrained(RECIPE, [ROWS, STAGES], 16, [[1.0, 2.0, -1.0, -2.0]], random)
}

/// The weights may be those of any rule set with the same board.
fn resuming(variant: Variant, bytes: &[u8]) -> Result<Learner> {
    let mut same_board = Variant::ALL.iter().copied().filter(|other| other.size() == variant.size());
    let network = same_board.find_map(|variant| Network::from_bytes(variant, bytes).ok());
    Ok(Learner::resuming(RECIPE, network.context("those are no weights for this board")?.layers))
}

#[cfg(test)]
mod tests {
    use tavl_engine::draughts::{
        Evaluate,
        network::{Evaluator, SCORE_UNIT},
    };
    use tavl_rules::Seed;

    use super::*;

    #[test]
    fn learning_lowers_the_error_and_the_integer_network_agrees() {
        let mut random = Random::new(&Seed::from_number(1));
        let mut learner = untrained(&mut random);
        let rounded = |learner: &mut Learner| Network::new(Variant::Dam, learner.rounded());
        let mut tree = DraughtsTree::new(rounded(&mut learner).into());
        let samples =
            self_play::play(|random| start(Variant::Dam, 50, random), &mut tree, 50, 100, &mut random);
        let before = learner.error(&samples);
        (0..15).for_each(|_| learner.learn(&samples, 0.003));
        assert!(learner.error(&samples) < before / 2.0);

        let network = rounded(&mut learner);
        assert!(
            rounded(&mut resuming(Variant::Russian, &network.to_bytes()).unwrap()).to_bytes()
                == network.to_bytes()
        );
        let mut evaluator = Evaluator::from(network);
        for sample in &samples {
            let exact = learner.log_odds(sample)[0] * SCORE_UNIT as f32;
            assert!(
                (evaluator.evaluate(&sample.position()) as f32 - exact).abs() < 5.0,
                "{}",
                sample.position()
            );
        }
    }
}
