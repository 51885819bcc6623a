//! Gradient descent on the network of Myretuen.

use bytemuck::Zeroable;
use tavl_engine::{
    dense::add_scaled,
    myretuen::{
        features::{CARRIED, PARTS},
        network::Network,
    },
};
use tavl_rules::Random;

use super::self_play::Sample;
use crate::descent::{Adam, add_gradient, flat, scatter, through_rectifier};

/// A weight file holds no more.
const MOST_WEIGHT: f32 = 7.9;

pub struct Learner {
    pub network: Network,
    adam: Adam,
}

impl From<Network> for Learner {
    fn from(network: Network) -> Self {
        Self { network, adam: Adam::default() }
    }
}

/// A network that knows only that parts are good, and better near home. That makes its games end.
pub fn untrained(random: &mut Random) -> Network {
    let mut network = Network::zeroed();
    scatter(flat(&mut network.hidden), 0.3, random);
    scatter(&mut network.output, 0.01, random);
    network.hidden.weights.iter_mut().for_each(|weights| weights[0] = 0.0);
    PARTS.for_each(|feature| network.hidden.weights[feature][0] = 0.6);
    for [carried, far] in CARRIED {
        network.hidden.weights[carried][0] = 1.0;
        network.hidden.weights[far][0] = -0.5;
    }
    network.hidden.biases[0] = 0.5;
    network.output[0] = 1.0;
    network
}

impl Learner {
    /// The root mean square of the error in the first seat's chance.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let miss =
            |sample: &Sample| self.network.judge(&sample.features, sample.players).0[0] - sample.wins[0];
        (samples.iter().map(|sample| miss(sample).powi(2)).sum::<f32>() / samples.len() as f32).sqrt()
    }

    /// One step down the cross-entropy of a batch.
    pub fn learn(&mut self, batch: &[&Sample], rate: f32) {
        let mut gradient = Network::zeroed();
        for Sample { features, players, wins: target } in batch {
            let (wins, units) = self.network.judge(features, *players);
            for &colour in players.colours() {
                let (seat, units) = (players.seat(colour), &units[colour.index()]);
                let slope = (wins[seat] - target[seat]) / batch.len() as f32;
                add_scaled(&mut gradient.output, units, slope);
                let slopes = through_rectifier(units, &self.network.output.map(|weight| weight * slope));
                add_gradient(&mut gradient.hidden, &features[colour.index()], &slopes);
            }
        }
        self.adam.step(flat(&mut self.network), flat(&mut gradient), rate, MOST_WEIGHT);
    }
}

#[cfg(test)]
mod tests {
    use tavl_rules::Seed;

    use super::*;
    use crate::myretuen::{self_play, starts};

    #[test]
    fn learning_lowers_the_error() {
        let mut random = Random::new(&Seed::from_number(1));
        let mut learner = Learner::from(untrained(&mut random));
        let samples = self_play::game(&mut learner.network.into(), &starts()[5], &mut random);
        let before = learner.error(&samples);
        (0..20).for_each(|_| learner.learn(&samples.iter().collect::<Vec<_>>(), 0.01));
        assert!(learner.error(&samples) < 0.9 * before, "from {before} to {}", learner.error(&samples));
    }
}
