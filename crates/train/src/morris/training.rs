//! Fits the network to the solution, and copies the opening book from it.

use anyhow::{Context, Result};
use tavl_engine::{
    Engine,
    morris::{
        Book, Distance, Knowledge, MorrisEngine,
        features::{HEADS, ROWS},
        network::{BANKS, OUTPUTS},
    },
};
use tavl_rules::Random;

use super::{
    lessons,
    solver::Solution,
    syllabus::{Options, Syllabus},
};
use crate::{
    learner::{Learner, Recipe},
    run::Run,
};

/// Wins and losses are what the top level goes by. The strong decay keeps the file small.
const RECIPE: Recipe<OUTPUTS> =
    Recipe { spread: 0.03, decay: 0.05, head_rate: 3.0, emphasis: [0.2, 0.5, 0.5] };

pub fn train(options: &Options) -> Result<()> {
    let (variant, solution) = (options.place.variant, Solution::whole(&options.place)?);
    let mut run =
        Run::start(&MorrisEngine::weights_file(variant), options.rounds, &options.settings, options)?;
    let (learner, distance) = match &run.weights {
        Some(bytes) => {
            let knowledge =
                Knowledge::from_bytes(variant, bytes).context("cannot start from those weights")?;
            (Learner::resuming(RECIPE, knowledge.network.layers()), knowledge.distance)
        }
        None => (untrained(&mut run.random), Distance::blank()),
    };
    let mut syllabus = Syllabus::new(learner, options);
    for round in run.rounds.clone() {
        let samples =
            lessons::gather(&solution, &syllabus.network(), options.positions as usize, &mut run.random);
        let news = syllabus.learn(&mut run, round, samples);
        let network = syllabus.network();
        // A book fits one network only, and takes long to write.
        let book = match round + 1 == options.rounds {
            true => Book::new(variant, &network, Book::plies(variant), |position| solution.expect(position)),
            false => Book::default(),
        };
        let bytes = Knowledge { network, distance: distance.clone(), book }.into_bytes(variant);
        run.finish_round(round, &bytes, news)?;
    }
    Ok(())
}

fn untrained(random: &mut Random) -> Learner<BANKS, OUTPUTS> {
    let worth = [0.6, 0.05, -0.6, -0.05];
    Learner::untrained(RECIPE, [ROWS, HEADS], 21, [worth, worth, worth.map(|worth| -worth)], random)
}

#[cfg(test)]
mod tests {
    use tavl_engine::morris::{Network, Node, network::SCORE_UNIT};
    use tavl_rules::{
        Seed,
        morris::{Position, Variant},
    };

    use super::*;
    use crate::morris::{lessons::Sample, perfect::scattered};

    #[test]
    fn learning_lowers_the_error_and_the_integer_network_agrees() {
        let mut random = Random::new(&Seed::from_number(1));
        // The middles of the sides are a notion that the counts cannot express.
        let sample = |position: Position| Sample {
            position,
            result: (position.own() & 0xaa_aaaa).count_ones().min(4) as f32 / 2.0 - 1.0,
            weight: 1.0,
        };
        let samples: Vec<Sample> = (0..150).map(|_| sample(scattered(Variant::Box, &mut random))).collect();
        let mut learner = untrained(&mut random);
        let before = learner.error(&samples);
        (0..15).for_each(|_| learner.learn(&samples, 0.003));
        assert!(learner.error(&samples) < before / 2.0);

        let network = Network::from(learner.rounded());
        let learner = Learner::resuming(RECIPE, network.layers());
        for sample in &samples {
            let exact = learner.log_odds(sample)[0] * SCORE_UNIT as f32;
            assert!(
                (network.evaluate(&Node::new(sample.position)) as f32 - exact).abs() < 8.0,
                "{}",
                sample.position
            );
        }
    }
}
