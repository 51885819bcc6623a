//! One line of moves. Dialects disagree on where the right column begins, so entries are told by their words.

use tavl_rules::Side;

use crate::{
    cause::Cause,
    files::{
        matches::{Entry, Kind},
        text,
    },
};

static KEYWORDS: [(&str, Kind); 10] = [
    ("double", Kind::Double),
    ("redouble", Kind::Double),
    ("take", Kind::Take),
    ("accept", Kind::Take),
    ("drop", Kind::Drop),
    ("pass", Kind::Drop),
    ("reject", Kind::Drop),
    ("win", Kind::Wins),
    ("los", Kind::Loses),
    ("resign", Kind::Loses),
];

/// No left entry begins this far in, and every right one does.
const RIGHT_COLUMN: usize = 20;

fn kind_opened_by(word: &str) -> Option<Kind> {
    if let [b'0'..=b'9', b'0'..=b'9', b':', ..] = word.as_bytes() {
        return Some(Kind::Throw);
    }
    let letters = text::split_while(word, char::is_alphabetic).0;
    let is_inflected = |stem: &&str| {
        let ending = text::after_prefix(letters, stem);
        ending.is_some_and(|ending| {
            ["", "s", "es", "ses"].iter().any(|known| ending.eq_ignore_ascii_case(known))
        })
    };
    if ["beaver", "raccoon"].iter().any(is_inflected) {
        return Some(Kind::stop(Cause::Beaver));
    }
    KEYWORDS.iter().find(|(stem, _)| is_inflected(stem)).map(|(_, kind)| kind.clone())
}

/// The number that opens a row, and the rest.
pub(super) fn numbered(line: &str) -> Option<(usize, &str)> {
    let (number, rest) = text::split_while(line.trim_start(), |letter| letter.is_ascii_digit());
    Some((number.parse().ok()?, rest.strip_prefix(')')?))
}

/// Whether a line is the first row of a game.
pub(super) fn is_first(line: &str) -> bool {
    let opens_with_throw = |body: &str| kind_opened_by(body.trim_start()) == Some(Kind::Throw);
    numbered(line).is_some_and(|(row, body)| row == 1 && opens_with_throw(body))
}

/// The rows of a line, which has several where a line end was lost.
pub(super) fn split(line: &str) -> impl Iterator<Item = &str> {
    let is_row_number = |word: &&str| word.strip_suffix(')').is_some_and(text::is_number);
    let numbers = line.split_whitespace().skip(1).filter(is_row_number);
    let ends = numbers.map(|number| text::offset(line, number)).chain([line.len()]);
    ends.scan(0, |start, end| Some(&line[std::mem::replace(start, end)..end]))
}

/// The entries of a row. Prose has none.
pub(super) fn entries(text: &str, line: usize, last_row: usize) -> Vec<Entry<'_>> {
    let (row, body) = numbered(text).unwrap_or((last_row, text));
    let mut words = body.split_whitespace();
    let Some(first) = words.next() else { return Vec::new() };
    let has_dice =
        || body.split_whitespace().any(|word| word.len() == 3 && kind_opened_by(word) == Some(Kind::Throw));
    let first_kind = kind_opened_by(first);
    let is_keyword = first_kind.as_ref().is_some_and(|kind| *kind != Kind::Throw);
    if body.len() == text.len() && !has_dice() && !is_keyword {
        return Vec::new();
    }
    let mut starts = vec![(text::offset(text, first), first_kind.unwrap_or(Kind::Stray))];
    starts.extend(words.filter_map(|word| Some((text::offset(text, word), kind_opened_by(word)?))));
    let entry = |(index, (start, kind)): (usize, &(usize, Kind))| {
        let end = starts.get(index + 1).map_or(text.len(), |next| next.0);
        let follows_entry = index > usize::from(starts[0].1 == Kind::Stray);
        let column = Side::BOTH[usize::from(follows_entry || width(&text[..*start]) >= RIGHT_COLUMN)];
        Entry { kind: kind.clone(), text: text[*start..end].trim_end().into(), line, row, side: None, column }
    };
    let mut entries: Vec<Entry> = starts.iter().enumerate().map(entry).collect();
    if is_damaged_move(&entries) {
        entries[0].kind = Kind::stop(Cause::Unreadable);
    }
    let stray = usize::from(entries[0].kind == Kind::Stray);
    if let [left, right] = &mut entries[stray..] {
        left.side = Some(Side::White);
        right.side = Some(Side::Black);
    }
    entries
}

/// Whether the stray words that open a row have steps, or stand where the left player's move must be.
fn is_damaged_move(entries: &[Entry]) -> bool {
    let [first @ Entry { kind: Kind::Stray, .. }, rest @ ..] = entries else { return false };
    let is_answered = matches!(rest, [only] if only.column == Side::Black && only.is_move());
    first.text.contains('/') || first.row > 1 && is_answered
}

fn width(text: &str) -> usize {
    text.chars().fold(0, |width, letter| if letter == '\t' { width / 8 * 8 + 8 } else { width + 1 })
}
