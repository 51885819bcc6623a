//! Cuts an SGF file into games, and each game's main line into nodes.

use crate::files::text;

/// Such as `AW[a][b]`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Property<'a> {
    pub name: &'a str,
    /// With their brackets.
    values: &'a str,
    pub line: usize,
}

impl<'a> Property<'a> {
    /// Still escaped.
    pub(super) fn values(self) -> impl Iterator<Item = &'a str> {
        let mut rest = self.values;
        std::iter::from_fn(move || {
            let (value, after) = first_value(rest)?;
            rest = after;
            Some(value)
        })
    }

    /// The first value, on one line.
    pub(super) fn text(self) -> String {
        let mut letters = self.values().next().unwrap_or_default().chars();
        let mut plain = String::new();
        while let Some(letter) = letters.next() {
            // An escaped line end only folds the text.
            plain.extend(if letter == '\\' {
                letters.next().filter(|&next| next != '\n')
            } else {
                Some(letter)
            });
        }
        text::tidy(&plain)
    }
}

/// The value that opens `text`, and what follows it.
fn first_value(text: &str) -> Option<(&str, &str)> {
    let inside = text.trim_start().strip_prefix('[')?;
    let mut bytes = inside.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b']' => return Some((&inside[..at], &inside[at + 1..])),
            _ => {}
        }
    }
    None
}

/// A game's main line, which takes the first branch at every fork.
#[derive(Debug)]
pub(super) struct Tree<'a> {
    pub line: usize,
    pub properties: Vec<Property<'a>>,
    /// The line where the game breaks off, if it lacks its end.
    pub broken_at: Option<usize>,
}

#[derive(Debug)]
pub(super) struct Trees<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Trees<'a> {
    pub(super) fn new(text: &'a str, start: usize) -> Self {
        let mut trees = Self { rest: text, line: 1 };
        trees.advance(start);
        trees
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    /// `None` if a value is never closed.
    fn property(&mut self) -> Option<Property<'a>> {
        let line = self.line;
        let name = self.advance(text::split_while(self.rest, |letter| letter.is_ascii_alphabetic()).0.len());
        let mut after = self.rest;
        while after.trim_start().starts_with('[') {
            after = first_value(after)?.1;
        }
        Some(Property { name, values: self.advance(self.rest.len() - after.len()), line })
    }
}

/// Whether `text` opens with a game, rather than with a branch or a bracket in prose.
pub(super) fn opens_game(text: &str) -> bool {
    let root = text.strip_prefix('(').and_then(|rest| rest.trim_start().strip_prefix(';'));
    let root = root.and_then(|rest| rest.split(';').next()).unwrap_or_default().to_ascii_uppercase();
    root.contains("FF[") || root.contains("GM[")
}

impl<'a> Iterator for Trees<'a> {
    type Item = Tree<'a>;

    fn next(&mut self) -> Option<Tree<'a>> {
        let (start, _) = self.rest.match_indices('(').find(|&(at, _)| opens_game(&self.rest[at..]))?;
        self.advance(start + 1);
        let mut tree = Tree { line: self.line, properties: Vec::new(), broken_at: None };
        // The first closing bracket ends the main line. What follows it, up to the next game, is other branches.
        while let Some(first) = self.rest.chars().next() {
            match first {
                ')' => return Some(tree),
                '(' if opens_game(self.rest) => break,
                _ if first == '[' || first.is_ascii_alphabetic() => match self.property() {
                    Some(property) => tree.properties.push(property),
                    None => self.rest = "",
                },
                _ => _ = self.advance(first.len_utf8()),
            }
        }
        tree.broken_at = Some(tree.properties.last().map_or(tree.line, |last| last.line));
        Some(tree)
    }
}
