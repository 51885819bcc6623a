//! One line of moves. Dialects disagree on where the right column begins, so entries are told by their words.

use tavl_rules::Side;

use crate::files::{error::Fault, text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Throw,
    Double,
    Take,
    Drop,
    Beaver,
    Wins,
    Loses,
    Comment,
    Unreadable,
}

const KEYWORDS: [(&str, Kind); 12] = [
    ("double", Kind::Double),
    ("redouble", Kind::Double),
    ("take", Kind::Take),
    ("accept", Kind::Take),
    ("drop", Kind::Drop),
    ("pass", Kind::Drop),
    ("reject", Kind::Drop),
    ("beaver", Kind::Beaver),
    ("raccoon", Kind::Beaver),
    ("win", Kind::Wins),
    ("los", Kind::Loses),
    ("resign", Kind::Loses),
];

/// No left entry begins this far in, and every right one does.
const RIGHT_COLUMN: usize = 20;

/// What one player did.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
    /// The number that opens its line.
    pub row: usize,
    /// Whose it is, where both players have an entry on the line.
    pub side: Option<Side>,
    /// Whose it seems by its indent.
    pub column: Side,
}

impl Entry<'_> {
    pub(super) fn is_move(&self) -> bool {
        !matches!(self.kind, Kind::Wins | Kind::Loses | Kind::Comment)
    }

    /// The first number in it.
    pub(super) fn points(&self) -> Option<u32> {
        self.text
            .split(|letter: char| !letter.is_ascii_digit())
            .find(|digits| !digits.is_empty())?
            .parse()
            .ok()
    }

    pub(super) fn fault(&self, cause: impl ToString) -> Fault {
        Fault::new(self.line, cause).in_move(self.row, self.text)
    }
}

fn kind_opened_by(word: &str) -> Option<Kind> {
    if let [b'0'..=b'9', b'0'..=b'9', b':', ..] = word.as_bytes() {
        return Some(Kind::Throw);
    }
    let is_inflected = |stem| {
        let ending = text::after_prefix(text::split_while(word, char::is_alphabetic).0, stem);
        ending.is_some_and(|ending| {
            ["", "s", "es", "ses"].iter().any(|known| ending.eq_ignore_ascii_case(known))
        })
    };
    KEYWORDS.iter().find(|(stem, _)| is_inflected(stem)).map(|&(_, kind)| kind)
}

/// The number that opens a row, and the rest.
pub(super) fn numbered(line: &str) -> Option<(usize, &str)> {
    let (number, rest) = text::split_while(line.trim_start(), |letter| letter.is_ascii_digit());
    Some((number.parse().ok()?, rest.strip_prefix(')')?))
}

/// The entries of a line. Prose has none.
pub(super) fn entries(text: &str, line: usize, last_row: usize) -> Vec<Entry<'_>> {
    let (row, body) = numbered(text).unwrap_or((last_row, text));
    let mut words = body.split_whitespace();
    let Some(first) = words.next() else { return Vec::new() };
    let has_dice =
        || body.split_whitespace().any(|word| word.len() == 3 && kind_opened_by(word) == Some(Kind::Throw));
    let first_kind = kind_opened_by(first);
    let is_row = body.len() < text.len() || has_dice() || first_kind.is_some_and(|kind| kind != Kind::Throw);
    if !is_row {
        return Vec::new();
    }
    let mut starts = vec![(text::offset(text, first), first_kind.unwrap_or(Kind::Unreadable))];
    starts.extend(words.filter_map(|word| Some((text::offset(text, word), kind_opened_by(word)?))));
    let indent = text[..starts[0].0].chars().fold(0, |width, letter| match letter {
        '\t' => width / 8 * 8 + 8,
        _ => width + 1,
    });
    let entry = |(index, &(start, kind)): (usize, &(usize, Kind))| {
        let end = starts.get(index + 1).map_or(text.len(), |next| next.0);
        let side = (starts.len() == 2).then(|| Side::BOTH[index]);
        let column = Side::BOTH[usize::from(index > 0 || indent >= RIGHT_COLUMN)];
        Entry { kind, text: text[start..end].trim_end(), line, row, side, column }
    };
    starts.iter().enumerate().map(entry).collect()
}

/// A play as one of Tavl's tokens. Empty where the words say that no man moved.
pub(super) fn play_token(written: &str) -> String {
    let has_steps = written.contains(|letter: char| letter.is_ascii_digit());
    let mut token = String::new();
    for word in written.split([' ', ',']).flat_map(str::split_whitespace).filter(|_| has_steps) {
        if !token.is_empty() && !word.starts_with('(') {
            token.push(',');
        }
        let word = text::plain(word);
        let places = word.trim_end_matches(['!', '?']).split(['/', '-']).map(|place| match place {
            "b" => "bar",
            "o" => "off",
            _ => place,
        });
        token += &places.collect::<Vec<_>>().join("/");
    }
    token
}
