//! The learned evaluation. One small network gives each colour a strength; a seat's strength is
//! the sum of its colours', and the chances of winning are the softmax of those.

use bytemuck::{Pod, Zeroable};
use tavl_rules::myretuen::Players;

use super::features::{FEATURES, Features};
use crate::{
    InvalidData, Wins,
    dense::{Dense, rectified, softmax},
    sealed,
};

/// The width of the hidden layer.
pub const HIDDEN: usize = 64;

const LABEL: &str = "myretuen weights v2";
/// The integer that stands for 1 in a weight file.
const UNIT: f32 = 4096.0;

/// The weights.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Network {
    /// From a colour's features to the hidden units.
    pub hidden: Dense<FEATURES, HIDDEN>,
    /// From those to its strength.
    pub output: [f32; HIDDEN],
}

impl Network {
    /// Reads a weight file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, InvalidData> {
        let integers = sealed::unseal_weights(LABEL, bytes, size_of::<Self>() / size_of::<f32>())?;
        let weights: Vec<f32> = integers.into_iter().map(|integer| f32::from(integer) / UNIT).collect();
        Ok(bytemuck::cast_slice(&weights)[0])
    }

    /// A weight file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights: &[f32] = bytemuck::cast_slice(std::slice::from_ref(self));
        sealed::seal_weights(LABEL, weights.iter().map(|weight| (weight * UNIT).round() as i16))
    }

    /// Each seat's chance, and each colour's hidden units.
    pub fn judge(&self, features: &Features, players: Players) -> (Wins, [[f32; HIDDEN]; 4]) {
        let (mut strengths, mut units) = ([0.0; 4], [[0.0; HIDDEN]; 4]);
        for &colour in players.colours() {
            let hidden = rectified(self.hidden.apply(&features[colour.index()]));
            let mut sums = [0.0; 4];
            for (hidden, weights) in hidden.as_chunks::<4>().0.iter().zip(self.output.as_chunks::<4>().0) {
                sums = std::array::from_fn(|lane| sums[lane] + hidden[lane] * weights[lane]);
            }
            strengths[players.seat(colour)] += sums.iter().sum::<f32>();
            units[colour.index()] = hidden;
        }
        (softmax(strengths, std::array::from_fn(|seat| seat < players.count())), units)
    }
}
