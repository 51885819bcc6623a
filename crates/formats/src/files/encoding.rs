//! From a file's bytes to text. No format here declares its encoding.

use yore::code_pages::{CP1251, CP1252};

/// The text, with `\n` for every kind of line end and without invisible marks.
pub fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ if has_zero_halves(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        _ if has_zero_halves(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        _ => eight_bit(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)),
    };
    let mut text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    // Joined files have byte-order marks in the middle, and DOS files end in Ctrl-Z.
    text.retain(|letter| {
        !matches!(letter, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{2060}' | '\0' | '\u{1a}')
    });
    text
}

/// Whether many of the first byte pairs are ASCII in UTF-16, with their zero at `half`.
fn has_zero_halves(bytes: &[u8], half: usize) -> bool {
    let pairs = bytes.chunks_exact(2).take(2000);
    4 * pairs.clone().filter(|pair| pair[half] == 0 && pair[1 - half] != 0).count() > pairs.len()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Line by line, since collections are joined from files of different encodings.
fn eight_bit(bytes: &[u8]) -> String {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let legacy = lines.clone().filter(|line| str::from_utf8(line).is_err());
    let is_cyrillic = legacy.map(cyrillic_lead).sum::<isize>() > 0;
    let decoded = lines.map(|line| match str::from_utf8(line) {
        Ok(line) => line.into(),
        Err(_) if is_cyrillic => CP1251.decode(line),
        Err(_) => CP1252.decode(line),
    });
    decoded.collect()
}

/// Cyrillic words are high bytes throughout, whereas accented letters stand beside plain ones.
fn cyrillic_lead(line: &[u8]) -> isize {
    let lead = |pair: &[u8]| match (pair[0].min(pair[1]), pair[0].max(pair[1])) {
        (0xc0.., _) => 1,
        (low, 0xc0..) if low.is_ascii_alphabetic() => -1,
        _ => 0,
    };
    line.windows(2).map(lead).sum()
}
