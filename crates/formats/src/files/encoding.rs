//! From a file's bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::text;

/// The text, with `\n` for every kind of line end and without invisible marks.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (decoded, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    text::visible(&decoded)
}
