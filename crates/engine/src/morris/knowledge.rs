//! A rule set's file of weights.

use tavl_rules::{RuleSet, morris::Variant};

use super::{Book, Network};
use crate::{InvalidData, sealed};

/// What the engine has learned from the solved game.
#[derive(Clone, Debug)]
pub struct Knowledge {
    /// The evaluation.
    pub network: Network,
    /// The opening book.
    pub book: Book,
}

impl Knowledge {
    /// Reads a file.
    pub fn from_bytes(variant: Variant, bytes: &[u8]) -> Result<Self, InvalidData> {
        let (mut network, mut book, label) = (Network::blank(), Book::blank(), label(variant));
        let (pages, weights) = sealed::unseal(&label, bytes)?
            .split_at_checked(book.bytes().count())
            .ok_or_else(|| InvalidData::new(&label))?;
        book.bytes().zip(pages).for_each(|(place, &byte)| *place = byte);
        let weights = sealed::unseal_weights(&label, weights, network.0.weights(|_| true).count())?;
        network.0.weights(|_| true).zip(weights).for_each(|(place, weight)| *place = weight);
        Ok(Self { network, book })
    }

    /// A file: the book, then the network.
    pub fn into_bytes(mut self, variant: Variant) -> Vec<u8> {
        let weights =
            sealed::seal_weights(&label(variant), self.network.0.weights(|_| true).map(|weight| *weight));
        let payload: Vec<u8> = self.book.bytes().map(|byte| *byte).chain(weights).collect();
        sealed::seal(&label(variant), &payload)
    }
}

fn label(variant: Variant) -> String {
    format!("{} weights v3", RuleSet::Morris(variant))
}
