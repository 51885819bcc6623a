//! `[Name "value"]`, as PDN, PGN and the header of a `.mat` write it.

use super::text;

#[derive(Clone, Copy, Debug)]
pub(super) struct Tag<'a> {
    pub name: &'a str,
    /// Still escaped.
    pub value: &'a str,
}

fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '«' | '»')
}

/// The name of a tag that opens `text`, and the rest from its first quote.
pub(super) fn opening(text: &str) -> Option<(&str, &str)> {
    let in_name = |letter: char| {
        letter.is_alphanumeric() || matches!(letter, '_' | '-') || letter.is_whitespace() && letter != '\n'
    };
    let (name, rest) = text::split_while(text.strip_prefix('[')?, in_name);
    let name = name.trim();
    (name.starts_with(char::is_alphabetic) && rest.starts_with(is_quote)).then_some((name, rest))
}

/// The value that `quoted` begins with, unless it is never closed, and the text after the tag.
pub(super) fn closing(quoted: &str) -> (Option<&str>, &str) {
    let is_typographic = !quoted.starts_with('"');
    let text = quoted.strip_prefix(is_quote).unwrap_or(quoted);
    let mut letters = text.char_indices().chain([(text.len(), '\n')]).peekable();
    while let Some((at, letter)) = letters.next() {
        if letter == '\\' {
            letters.next_if(|&(_, next)| next == '"' || next == '\\');
        } else if letter == '\n' {
            let (value, rest) = (text[..at].trim_end(), &text[at..]);
            if value.ends_with([']', '"']) {
                let value = value.strip_suffix(']').unwrap_or(value).trim_end();
                return (Some(value.strip_suffix(is_quote).unwrap_or(value)), rest);
            }
            // Mail programs fold long values, but not across an empty line or another tag.
            if rest.get(1..).is_none_or(|next| next.starts_with(['\n', '['])) {
                return (None, rest);
            }
        } else if letter == '"' || is_typographic && is_quote(letter) {
            // Quotes within a value are seldom escaped, so only the one before the bracket counts.
            if let Some(rest) = text[at + letter.len_utf8()..].trim_start().strip_prefix(']') {
                return (Some(&text[..at]), rest);
            }
        }
    }
    (None, "")
}

pub(super) fn unescaped(value: &str) -> String {
    let mut letters = value.chars().peekable();
    let mut plain = String::new();
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|&next| letter == '\\' && (next == '"' || next == '\\'));
        plain.push(escaped.unwrap_or(letter));
    }
    text::tidy(&plain)
}

/// A capital, and then letters, digits and underscores.
pub(super) fn identifier(name: &str) -> String {
    let plain: String =
        name.chars().map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '_' }).collect();
    match plain.split_at_checked(1) {
        Some((first, rest)) if first.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
            first.to_ascii_uppercase() + rest
        }
        _ => format!("X{plain}"),
    }
}

/// A tag and its line end. No value can end the tag or the line early.
pub(super) fn line(name: &str, value: &str) -> String {
    format!("[{name} \"{}\"]\n", text::tidy(value).replace('\\', "\\\\").replace('"', "\\\""))
}

/// A game's header. Its size is bounded, since every part of a split game gets a copy.
#[derive(Clone, Debug, Default)]
pub(super) struct Tags<'a>(Vec<Tag<'a>>);

impl<'a> Tags<'a> {
    const MOST: usize = 100;
    const LONGEST_VALUE: usize = 500;

    pub(super) fn push(&mut self, Tag { name, value }: Tag<'a>) {
        if self.0.len() < Self::MOST {
            self.0.push(Tag { name, value: text::cut(value, Self::LONGEST_VALUE) });
        }
    }

    pub(super) fn all(&self) -> &[Tag<'a>] {
        &self.0
    }

    /// The value, or nothing where it is missing or only holds a place, as `?` and `????.??.??` do.
    pub(super) fn get(&self, name: &str) -> String {
        let tag = self.0.iter().rfind(|tag| tag.name.eq_ignore_ascii_case(name));
        let value = tag.map_or(String::new(), |tag| unescaped(tag.value));
        if matches!(value.as_str(), "?" | "????.??.??") { String::new() } else { value }
    }

    /// The value as a keyword: in lower case, without spaces.
    pub(super) fn word(&self, name: &str) -> String {
        text::plain(&self.get(name)).into_owned()
    }

    /// All but these, with names that any reader takes. There is room left for the others to be written beside them.
    pub(super) fn other_than(&self, known: &[&str]) -> Vec<(String, String)> {
        let tags = self.0.iter().map(|tag| (identifier(tag.name), unescaped(tag.value)));
        let others = tags.filter(|(name, _)| !known.iter().any(|known| name.eq_ignore_ascii_case(known)));
        others.take(Self::MOST - known.len()).collect()
    }

    /// The first of these that has a value.
    pub(super) fn first_of(&self, names: [&str; 2]) -> String {
        names.into_iter().map(|name| self.get(name)).find(|value| !value.is_empty()).unwrap_or_default()
    }
}
