//! Undoes what word processors and keyboards do to notation.

use std::borrow::Cow;

const LONGEST_NAME: usize = 100;
const LONGEST_EXCERPT: usize = 60;

/// With `\n` for every kind of line end, and without invisible marks.
pub(super) fn visible(text: &str) -> String {
    let mut text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    // Joined files have byte-order marks in the middle, and DOS files end in Ctrl-Z.
    text.retain(|letter| {
        !matches!(letter, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{2060}' | '\0' | '\u{1a}')
    });
    text
}

/// The lower-case ASCII that a character of a move stands for.
pub(super) fn plain_letter(letter: char) -> char {
    match letter {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ad}' => '-',
        // The Cyrillic letters that look like Latin ones.
        '×' | 'х' | 'Х' => 'x',
        'а' | 'А' => 'a',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        _ => letter.to_ascii_lowercase(),
    }
}

/// Notation in lower-case ASCII, without spaces.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_graphic() && !byte.is_ascii_uppercase()) {
        return text.into();
    }
    text.chars().filter(|letter| !letter.is_whitespace()).map(plain_letter).collect()
}

/// A name or a comment on one line, with single spaces and no control characters.
pub(super) fn tidy(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A player's name, short enough to show. A `?` only holds its place.
pub(super) fn name(text: &str) -> String {
    let name = cut(&tidy(text), LONGEST_NAME).trim_end().to_owned();
    if name == "?" { String::new() } else { name }
}

/// As much of a file as a message may quote.
pub(super) fn excerpt(text: &str) -> String {
    let start = cut(text, LONGEST_EXCERPT);
    tidy(start) + if start.len() < text.len() { "…" } else { "" }
}

/// At most the first `most` characters.
pub(super) fn cut(text: &str, most: usize) -> &str {
    text.char_indices().nth(most).map_or(text, |(end, _)| &text[..end])
}

/// Whether `text` is digits and nothing else.
pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// What follows `prefix`, in whatever case that is written.
pub(super) fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The longest start of `text` whose characters all pass `test`, and the rest.
pub(super) fn split_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !test(letter)).unwrap_or(text.len()))
}

/// Where `part`, which is a slice of `whole`, begins.
pub(super) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
