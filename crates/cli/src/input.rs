//! Standard input, a line at a time and in bounded memory.

use std::io::{self, BufRead, ErrorKind, Read};

/// The longest line. It holds a game of some 100,000 turns.
const MOST_BYTES: u64 = 2 << 20;
/// How far the end of a longer line is looked for, since the input may never end.
const MOST_SKIPPED: u64 = 64 << 20;

/// The next line, or `None` at the end. Bytes that are not UTF-8 spoil their own line and no other.
pub fn read_line(source: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if source.take(MOST_BYTES + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    bytes.pop_if(|last| *last == b'\n');
    if bytes.len() as u64 > MOST_BYTES {
        let has_ended = (source.take(MOST_SKIPPED).skip_until(b'\n')? as u64) < MOST_SKIPPED;
        let kind = if has_ended { ErrorKind::InvalidData } else { ErrorKind::FileTooLarge };
        return Err(io::Error::new(kind, format!("a line is longer than {} MiB", MOST_BYTES >> 20)));
    }
    Ok(Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned()))
}

/// Whether an error of [`read_line`] spoils only one line, so that the next can be read.
pub fn spoils_one_line(error: &io::Error) -> bool {
    error.kind() == ErrorKind::InvalidData
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_line_is_read_and_a_longer_one_is_passed_over() {
        let longest = "x".repeat(MOST_BYTES as usize);
        let text = format!("{longest}\n{longest}x\nnext\n{longest}");
        let mut source = text.as_bytes();
        assert!(read_line(&mut source).unwrap().unwrap() == longest);
        assert!(spoils_one_line(&read_line(&mut source).unwrap_err()));
        assert_eq!(read_line(&mut source).unwrap().unwrap(), "next");
        assert!(read_line(&mut source).unwrap().unwrap() == longest);
        assert_eq!(read_line(&mut source).unwrap(), None);
    }
}
