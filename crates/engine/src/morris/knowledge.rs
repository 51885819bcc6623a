//! A rule set's file of weights.

use miniz_oxide::{
    deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output},
    inflate::decompress_to_vec_with_limit,
};
use tavl_rules::{RuleSet, morris::Variant};

use super::{Book, Distance, Network};
use crate::{InvalidData, sealed};

/// Several times what a file inflates to.
const MOST_BYTES: usize = 1 << 23;

/// What the engine has learned from the solved game.
#[derive(Clone, Debug)]
pub struct Knowledge {
    /// The evaluation.
    pub network: Network,
    /// The guide in won positions.
    pub distance: Distance,
    /// The opening book.
    pub book: Book,
}

impl Knowledge {
    /// Reads a file.
    pub fn from_bytes(variant: Variant, bytes: &[u8]) -> Result<Self, InvalidData> {
        let label = label(variant);
        let inflated = decompress_to_vec_with_limit(sealed::unseal(&label, bytes)?, MOST_BYTES);
        inflated.ok().and_then(|bytes| Self::read(variant, &bytes)).ok_or_else(|| InvalidData::new(label))
    }

    fn read(variant: Variant, mut bytes: &[u8]) -> Option<Self> {
        Some(Self {
            network: Network::blank().read(&mut bytes)?,
            distance: Distance::blank().read(&mut bytes)?,
            book: Book::from_bytes(variant, bytes)?,
        })
    }

    /// A file: the two networks and the book, deflated.
    pub fn into_bytes(self, variant: Variant) -> Vec<u8> {
        let bytes = [self.network.into_bytes(), self.distance.into_bytes(), self.book.to_bytes()].concat();
        sealed::seal(&label(variant), &deflated(&bytes))
    }
}

/// Nothing in these bytes repeats but by chance, and the search for repeats makes gzip's result an eighth larger.
fn deflated(bytes: &[u8]) -> Vec<u8> {
    let (mut compressor, mut deflated) = (CompressorOxide::new(0), Vec::new());
    compress_to_output(&mut compressor, bytes, TDEFLFlush::Finish, |piece| {
        deflated.extend_from_slice(piece);
        true
    });
    deflated
}

fn label(variant: Variant) -> String {
    format!("{} weights v5", RuleSet::Morris(variant))
}
