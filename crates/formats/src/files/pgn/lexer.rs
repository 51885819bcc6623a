//! Cuts a file into tokens. Nothing is scanned more than a few times, however it is damaged.

use tavl_rules::tree::Mark;

use super::{draughts, morris, result, spelling};
use crate::files::{
    tags::{self, Tag},
    text::{self, plain_letter, split_while},
};

#[derive(Clone, Copy, Debug)]
pub(super) enum Token<'a> {
    Tag(Tag<'a>),
    /// A position, between slashes or on a line of its own.
    Setup(&'a str),
    MoveNumber(usize),
    /// A move, a result, or text that should have been a comment.
    Word(&'a str),
    Comment(&'a str),
    Mark(Mark),
    /// The start of a variation, and its place in the file.
    Open(usize),
    /// The end of a variation, and the place after it.
    Close(usize),
    Asterisk,
    /// With its name.
    UnclosedTag(&'a str),
    UnclosedComment,
}

/// Yields each token with its line.
#[derive(Debug)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    rest: &'a str,
    /// The line that byte `counted` is on.
    line: usize,
    counted: usize,
    /// Where the latest word and its marks end.
    word_end: Option<usize>,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str, start: usize) -> Self {
        Self { text, rest: &text[start..], line: 1, counted: 0, word_end: None }
    }

    fn place(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        self.take(split_while(self.rest, test).0.len())
    }

    fn rest_of_line(&mut self) -> &'a str {
        self.take_while(|letter| letter != '\n')
    }

    /// Reads what begins with `first`. `None` is something to pass over.
    fn token(&mut self, first: char, is_spaced: bool, opens_line: bool) -> Option<Token<'a>> {
        if opens_line && let Some(label) = label_of_position(self.rest) {
            self.take(label.len());
            return Some(self.position());
        }
        if matches!(first, '0' | '1' | '½')
            && let Some(length) = result::uneven_draw_length(self.rest)
        {
            return Some(Token::Word(self.take(length)));
        }
        match first {
            '[' => return self.tag(),
            '{' => return Some(self.comment()),
            '%' if is_spaced => _ = self.rest_of_line(),
            '#' if opens_line => _ = self.rest_of_line(),
            ';' if is_spaced => return Some(Token::Comment(&self.rest_of_line()[1..])),
            '/' if text::after_prefix(self.rest, "/fen").is_some() => return Some(self.setup()),
            // A line end that is still escaped must not take the next move number with it.
            '\\' if self.rest[1..].starts_with(['n', 'r', 't']) => return Some(Token::Word(self.take(2))),
            '$' => {
                self.take(1);
                return self
                    .take_while(|letter| letter.is_ascii_digit())
                    .parse()
                    .ok()
                    .map(|number| Token::Mark(Mark(number)));
            }
            '!' | '?' | '*' if first != '*' || self.word_end == Some(self.place()) => {
                return self.mark(first);
            }
            _ if first.is_alphanumeric() => return Some(self.word()),
            _ => {
                self.take(first.len_utf8());
                return match first {
                    '(' => Some(Token::Open(self.place() - 1)),
                    ')' => Some(Token::Close(self.place())),
                    '*' => Some(Token::Asterisk),
                    _ => None,
                };
            }
        }
        None
    }

    /// Old files mark a forced move with an asterisk, which elsewhere ends the game.
    fn mark(&mut self, first: char) -> Option<Token<'a>> {
        let touches_word = self.word_end == Some(self.place());
        let sign =
            self.take_while(|letter| if first == '*' { letter == '*' } else { matches!(letter, '!' | '?') });
        self.word_end = touches_word.then(|| self.place());
        if first == '*' { Some(Mark::FORCED) } else { Mark::of_sign(text::cut(sign, 2)) }.map(Token::Mark)
    }

    fn tag(&mut self) -> Option<Token<'a>> {
        let Some((name, quoted)) = tags::opening(self.rest) else {
            let unquoted = self.take_while(|letter| letter != ']' && letter != '\n')[1..].trim();
            let (name, value) = unquoted.split_once(char::is_whitespace)?;
            return name.eq_ignore_ascii_case("FEN").then_some(Token::Tag(Tag { name, value }));
        };
        let value;
        (value, self.rest) = tags::closing(quoted);
        Some(value.map_or(Token::UnclosedTag(name), |value| Token::Tag(Tag { name, value })))
    }

    /// A note may follow it on its line, and so may the `moves` of an engine's command.
    fn position(&mut self) -> Token<'a> {
        let written =
            split_while(self.rest, |letter| !matches!(letter, '\n' | '#' | ';' | '{' | '"' | '`')).0;
        if let Some((position, _)) = written.split_once(" moves") {
            self.take(position.len() + " moves".len());
            return Token::Setup(position);
        }
        self.take(written.len());
        if self.rest.starts_with(['#', ';']) {
            self.rest_of_line();
        }
        Token::Setup(written)
    }

    fn setup(&mut self) -> Token<'a> {
        self.take("/FEN".len());
        let quoted = self.take_while(|letter| letter != '/' && letter != '\n');
        Token::Setup(quoted.trim_matches(|letter: char| !letter.is_alphanumeric() && letter != '?'))
    }

    /// Braces may nest where they match. A comment that is left open ends before the next game's tags.
    fn comment(&mut self) -> Token<'a> {
        let (mut depth, mut from, mut closed) = (1, 1, None);
        while depth > 0 {
            let (stretch, after) = split_while(&self.rest[from..], |letter| letter != '{' && letter != '}');
            if after.starts_with('}') {
                (depth, closed) = (depth - 1, Some(from + stretch.len()));
            } else if closed.is_some() {
                break;
            } else {
                let tag = stretch.lines().skip(1).find(|line| tags::opening(line.trim_start()).is_some());
                if tag.is_some() || after.is_empty() {
                    self.take(text::offset(self.rest, tag.unwrap_or(after)));
                    return Token::UnclosedComment;
                }
                depth += 1;
            }
            from += stretch.len() + 1;
        }
        let end = closed.expect("the loop ends only after a closing brace");
        Token::Comment(&self.take(end + 1)[1..end])
    }

    fn word(&mut self) -> Token<'a> {
        let (mut end, mut has_separator) = (0, false);
        loop {
            let part = split_while(&self.rest[end..], in_word).0;
            end += part.len();
            has_separator |= part.trim_end_matches(is_separator).contains(is_separator);
            match gap_in_move(&self.rest[..end], &self.rest[end..], has_separator) {
                Some(gap) => end += gap,
                None => break,
            }
        }
        let word = self.take(end);
        if text::is_number(word) && self.rest.starts_with(['.', '…']) {
            return Token::MoveNumber(word.parse().unwrap_or(0));
        }
        self.word_end = Some(self.place());
        Token::Word(word.trim_end_matches(|letter| plain_letter(letter) == '-' || letter == '/'))
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (Token<'a>, usize);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let follows_line_end = self.place() == 0 || self.text[..self.place()].ends_with('\n');
            let space = self.take_while(char::is_whitespace);
            let first = self.rest.chars().next()?;
            self.line += self.text[self.counted..self.place()].bytes().filter(|&byte| byte == b'\n').count();
            self.counted = self.place();
            let opens_line = follows_line_end || space.contains('\n');
            if let Some(token) = self.token(first, opens_line || !space.is_empty(), opens_line) {
                return Some((token, self.line));
            }
        }
    }
}

pub(super) fn is_separator(letter: char) -> bool {
    matches!(plain_letter(letter), '-' | 'x' | ':')
}

fn in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '/' || is_separator(letter)
}

fn is_square(name: &str) -> bool {
    let number = name.strip_prefix(|letter| matches!(plain_letter(letter), 'a'..='j')).unwrap_or(name);
    number.len() <= 2 && text::is_number(number)
}

fn opens_with_square(text: &str) -> bool {
    is_square(split_while(text, |letter| letter.is_alphanumeric() && !is_separator(letter)).0)
}

/// The length of a gap that only pads a move, as in `1- 7` and `d2 xa7`. A move has one dash at most.
fn gap_in_move(before: &str, after: &str, has_separator: bool) -> Option<usize> {
    let joins = |letter| is_separator(letter) && !(has_separator && plain_letter(letter) == '-');
    let next = after.trim_start();
    let is_padding = match before.strip_suffix(joins) {
        Some(_) => opens_with_square(next),
        None if before.ends_with(|last: char| last.is_ascii_digit()) => {
            next.strip_prefix(joins).is_some_and(|square| opens_with_square(square.trim_start()))
        }
        None => false,
    };
    (is_padding && next.len() < after.len()).then_some(after.len() - next.len())
}

/// Whether a word has the shape of a move in either game.
pub(super) fn is_move(word: &str) -> bool {
    // No board has a square 0, but clocks show it.
    let is_on_board = |name: &str| is_square(name) && !matches!(name, "0" | "00");
    spelling::with_separator(&text::plain(word)).split(is_separator).all(is_on_board)
}

fn is_position(line: &str) -> bool {
    let start = text::cut(line, 40);
    draughts::is_fen(start) || morris::is_position(start)
}

/// What stands before a position on its line: nothing, or a few words such as `position fen` or `Problem 3:`.
fn label_of_position(text: &str) -> Option<&str> {
    let is_gap = |letter: char| letter.is_whitespace() && letter != '\n' || matches!(letter, '"' | '`');
    let in_label = |letter: char| letter.is_alphanumeric() || is_gap(letter) || ".:=)".contains(letter);
    let start = split_while(text::cut(text.trim_start_matches('-'), 30), in_label).0;
    let ends = start.split_inclusive(is_gap).take(4).map(|word| text::offset(text, word) + word.len());
    let opens_position = |rest: &str| !rest.starts_with(char::is_whitespace) && is_position(rest);
    [0].into_iter().chain(ends).find(|&end| opens_position(&text[end..])).map(|end| &text[..end])
}

/// Where the first tag, position or move 1 is, below any letter or title.
pub(in crate::files) fn first_game(text: &str) -> Option<usize> {
    let opens = |&line: &&str| match first_tokens(line) {
        (Some(Token::Tag(_) | Token::Setup(_) | Token::UnclosedTag(_)), _) => true,
        (Some(Token::MoveNumber(1)), Some(Token::Word(word))) => is_move(word),
        _ => false,
    };
    text.lines().find(opens).map(|line| text::offset(text, line))
}

/// Where the first line of moves is. Dates, scores and diagrams look alike, so this is a last resort.
pub(in crate::files) fn first_moves(text: &str) -> Option<usize> {
    let is_path = |word: &str| is_move(word) && !text::is_number(word);
    let opens = |&line: &&str| match first_tokens(line) {
        (Some(Token::MoveNumber(_)), Some(Token::Word(word))) => is_path(word),
        (Some(Token::Word(first)), Some(Token::Word(second))) => is_move(first) && is_path(second),
        (Some(Token::Word(word)), _) => is_path(word),
        _ => false,
    };
    text.lines().find(opens).map(|line| text::offset(text, line))
}

fn first_tokens(line: &str) -> (Option<Token<'_>>, Option<Token<'_>>) {
    let mut tokens =
        Lexer::new(line, 0).map(|(token, _)| token).filter(|token| !matches!(token, Token::Mark(_)));
    (tokens.find(|token| !matches!(token, Token::Comment(_))), tokens.next())
}
