//! A rule set's file of weights.

use miniz_oxide::{
    deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output},
    inflate::decompress_to_vec_with_limit,
};
use tavl_rules::{RuleSet, morris::Variant};

use super::{Book, Network};
use crate::{InvalidData, layers::Head, sealed};

/// Several times what a file inflates to.
const MOST_BYTES: usize = 1 << 23;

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
        let label = label(variant);
        let inflated = decompress_to_vec_with_limit(sealed::unseal(&label, bytes)?, MOST_BYTES);
        inflated.ok().and_then(|bytes| Self::read(variant, &bytes)).ok_or_else(|| InvalidData::new(label))
    }

    fn read(variant: Variant, mut bytes: &[u8]) -> Option<Self> {
        let mut network = Network::blank();
        for row in &mut network.rows {
            let row = bytemuck::bytes_of_mut(&mut row.0);
            row.copy_from_slice(bytes.split_off(..row.len())?);
        }
        let count = network.heads.iter_mut().flat_map(Head::weights).count();
        let weights = sealed::weights_of(bytes.split_off(..2 * count)?);
        network.heads.iter_mut().flat_map(Head::weights).zip(weights).for_each(|(place, it)| *place = it);
        Some(Self { network, book: Book::from_bytes(variant, bytes)? })
    }

    /// A file: the rows, the heads and the book, deflated.
    pub fn into_bytes(self, variant: Variant) -> Vec<u8> {
        let Network { rows, mut heads } = self.network;
        let mut bytes: Vec<u8> = rows.iter().flat_map(|row| bytemuck::bytes_of(&row.0)).copied().collect();
        bytes.extend(sealed::bytes_of(heads.iter_mut().flat_map(Head::weights).map(|weight| *weight)));
        bytes.extend(self.book.to_bytes());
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
    format!("{} weights v4", RuleSet::Morris(variant))
}
