//! Hash chains. Each value is the hash of the next, so value 0 commits to them all and tells nothing of any.

use std::iter;

use sha2::{Digest, Sha256};

use crate::{Bytes, Hash, Secret};

/// The number of a chain's last value. A log is full before a game has used so many.
pub const LENGTH: usize = 8192;
/// A device keeps each value whose number is a multiple of this, and hashes its way to the others.
const STRIDE: usize = 64;

/// A value, and then those before it.
pub fn downward(value: Hash) -> impl Iterator<Item = Hash> {
    iter::successors(Some(value), |value| Some(Bytes(Sha256::digest(value.0).into())))
}

/// A device's own chain.
#[derive(Clone)]
pub struct Chain(Vec<Hash>);

impl Chain {
    pub fn new(secret: &Secret) -> Self {
        let mut kept: Vec<Hash> =
            downward(secret.derive("chain", &[])).step_by(STRIDE).take(LENGTH / STRIDE + 1).collect();
        kept.reverse();
        Self(kept)
    }

    pub fn commitment(&self) -> Hash {
        self.0[0]
    }

    pub fn value(&self, number: usize) -> Option<Hash> {
        let above = number.div_ceil(STRIDE);
        downward(*self.0.get(above)?).nth(above * STRIDE - number)
    }
}

impl std::fmt::Debug for Chain {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Chain({})", self.commitment())
    }
}

#[test]
fn every_value_leads_to_the_commitment() {
    let chain = Chain::new(&Secret::from([7; 32]));
    for number in [0, 1, STRIDE - 1, STRIDE, STRIDE + 1, LENGTH] {
        assert_eq!(downward(chain.value(number).unwrap()).nth(number), Some(chain.commitment()));
    }
    assert_eq!(chain.value(LENGTH + 1), None);
}
