//! The envelope of weight files and cached tables, which catches damaged, stale and mixed-up data.

/// Bytes that are not the weights or the table that they were given as.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the data is damaged, or is not {expected}")]
pub struct InvalidData {
    expected: String,
}

impl InvalidData {
    /// An error that names what the bytes should have been.
    pub fn new(expected: impl Into<String>) -> Self {
        Self { expected: expected.into() }
    }
}

/// A line with `label`, then `payload`, then a CRC-32 of both. The label should carry a version.
pub fn seal(label: &str, payload: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(label.len() + payload.len() + 5);
    for piece in [label.as_bytes(), b"\n", payload] {
        bytes.extend_from_slice(piece);
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The payload that was sealed under `label`.
pub fn unseal<'a>(label: &str, bytes: &'a [u8]) -> Result<&'a [u8], InvalidData> {
    bytes
        .split_last_chunk()
        .filter(|(body, sum)| crc32fast::hash(body).to_le_bytes() == **sum)
        .and_then(|(body, _)| body.strip_prefix(label.as_bytes())?.strip_prefix(b"\n"))
        .ok_or_else(|| InvalidData::new(label))
}

/// Weights as bytes. The low ones come first, so that the nearly constant high ones compress.
pub(crate) fn bytes_of(weights: impl IntoIterator<Item = i16>) -> Vec<u8> {
    let (low, high): (Vec<u8>, Vec<u8>) =
        weights.into_iter().map(|weight| weight.wrapping_add(128).to_le_bytes().into()).unzip();
    [low, high].concat()
}

/// The inverse of [`bytes_of`].
pub(crate) fn weights_of(bytes: &[u8]) -> impl Iterator<Item = i16> {
    let (low, high) = bytes.split_at(bytes.len() / 2);
    low.iter().zip(high).map(|(&low, &high)| i16::from_le_bytes([low, high]).wrapping_sub(128))
}

/// Seals a network's weights.
pub fn seal_weights(label: &str, weights: impl IntoIterator<Item = i16>) -> Vec<u8> {
    seal(label, &bytes_of(weights))
}

/// The `count` weights that were sealed under `label`.
pub fn unseal_weights(label: &str, bytes: &[u8], count: usize) -> Result<Vec<i16>, InvalidData> {
    let payload = unseal(label, bytes)?;
    (payload.len() == 2 * count).then(|| weights_of(payload).collect()).ok_or_else(|| InvalidData::new(label))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_intact_bytes_with_the_same_label_are_opened() {
        let bytes = seal("table v1", b"payload");
        assert_eq!(unseal("table v1", &bytes), Ok(&b"payload"[..]));
        assert!(unseal("table v2", &bytes).is_err());
        assert!(unseal("table", &bytes).is_err());
        for place in 0..bytes.len() {
            let mut damaged = bytes.clone();
            damaged[place] ^= 1;
            assert!(unseal("table v1", &damaged).is_err());
            assert!(unseal("table v1", &bytes[..place]).is_err());
        }
    }
}
