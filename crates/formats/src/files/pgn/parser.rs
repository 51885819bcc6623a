//! Groups tokens into games, without asking whether the moves are legal.

use std::iter::Peekable;

use super::{
    lexer::{self, Lexer, Token},
    result, spelling,
    written::{Item, Variation, Word, Written},
};
use crate::{
    cause::{Cause, Fault},
    files::{
        MOST_VARIATION_DEPTH, MOST_WARNINGS,
        tags::{Tag, Tags},
        text,
    },
};

#[derive(Debug)]
pub(super) struct Games<'a> {
    text: &'a str,
    tokens: Peekable<Lexer<'a>>,
    /// The tags of a game that goes on from a set-up.
    carried: Tags<'a>,
}

/// What is known of a game while it is read.
#[derive(Default)]
struct Draft<'a> {
    game: Written<'a>,
    moves: usize,
    number: Option<usize>,
    depth: usize,
    /// The variations that are open, the outermost first. Those beyond the limit are only counted.
    open: Vec<Open<'a>>,
    /// The line of the latest tag.
    tag_line: usize,
    /// A line of prose between games, or beside a tag.
    prose_line: usize,
    /// The number of items before the game's fault.
    sound_items: Option<usize>,
}

struct Open<'a> {
    place: usize,
    line: usize,
    number: Option<usize>,
    items: Vec<Item<'a>>,
}

impl<'a> Draft<'a> {
    fn has_begun(&self) -> bool {
        self.game.line > 0
    }

    fn begin(&mut self, line: usize) {
        if !self.has_begun() {
            self.game.line = line;
        }
    }

    fn fail(&mut self, line: usize, cause: Cause) {
        self.begin(line);
        self.game.fault.get_or_insert_with(|| Fault::new(line, cause));
        self.sound_items.get_or_insert(self.game.items.len());
    }

    /// The moves can be read without a tag, unless it says where they start or by which rules.
    fn lose_tag(&mut self, name: &str, line: usize) {
        if ["FEN", "GameType", "Variant"].iter().any(|needed| name.eq_ignore_ascii_case(needed)) {
            return self.fail(line, Cause::UnclosedTag);
        }
        self.begin(line);
        self.tag_line = line;
        if self.game.warnings.len() < MOST_WARNINGS {
            self.game.warnings.push(Fault::new(line, Cause::UnclosedTag));
        }
    }

    fn finish(mut self) -> Option<Written<'a>> {
        if let Some(outermost) = self.open.first() {
            self.fail(outermost.line, Cause::UnclosedVariation);
        }
        self.game.items.truncate(self.sound_items.unwrap_or(usize::MAX));
        self.game.find_damaged_moves();
        self.has_begun().then_some(self.game)
    }

    /// Whether `token` belongs to the next game, for this one may lack a result.
    fn ends_before(&self, token: Token) -> bool {
        match (token, self.game.tags.all()) {
            (Token::Tag(_) | Token::UnclosedTag(_), _) if self.moves > 0 || self.depth > 0 => true,
            (Token::Tag(tag), _) if is_fen(tag) && self.game.setup.is_some() => true,
            (Token::Tag(tag), [first, _, ..]) => tag.name.eq_ignore_ascii_case(first.name),
            _ if self.depth > 0 => false,
            (Token::Setup(_), _) => self.moves > 0 || self.game.setup.is_some(),
            (Token::MoveNumber(1), _) => self.moves > 2 && self.number > Some(1),
            _ => false,
        }
    }

    fn add_tag(&mut self, tag: Tag<'a>, line: usize) {
        if !self.has_begun() {
            // Remarks above the tags are about the file, or about the game before.
            *self = Self::default();
            self.begin(line);
        }
        if is_fen(tag) && !tag.value.trim().is_empty() {
            self.game.setup = Some((tag.value, line));
        }
        self.game.tags.push(tag);
        self.tag_line = line;
    }

    fn open_variation(&mut self, place: usize, line: usize) {
        self.depth += 1;
        if self.depth <= MOST_VARIATION_DEPTH {
            self.open.push(Open { place, line, number: None, items: Vec::new() });
        } else {
            self.fail(line, Cause::TooDeep { most: MOST_VARIATION_DEPTH });
        }
    }

    fn close_variation(&mut self, text_so_far: &'a str) {
        self.depth -= 1;
        let Some(Open { place, items, .. }) = self.open.pop_if(|_| self.depth < MOST_VARIATION_DEPTH) else {
            return;
        };
        let around = self.open.last_mut().map_or(&mut self.game.items, |open| &mut open.items);
        // `(!?)` is a move's strength.
        if items.iter().all(|item| matches!(item, Item::Mark(_))) {
            around.extend(items);
        } else {
            around.push(Item::Variation(Variation { written: &text_so_far[place..], items }));
        }
    }

    fn add_to_variation(&mut self, token: Token<'a>, line: usize) {
        let Some(open) = self.open.last_mut() else { return };
        open.items.push(match token {
            Token::MoveNumber(number) => return open.number = Some(number),
            Token::Comment(comment) => Item::Remark(comment),
            Token::Mark(mark) => Item::Mark(mark),
            Token::Word(word) if lexer::is_move(word) && !result::is_result(word) => {
                Item::Move(Word::new(word, line, open.number))
            }
            Token::Word(word) | Token::Setup(word) => Item::Stray(Word::new(word, line, open.number)),
            _ => return,
        });
    }

    fn add_word(&mut self, word: &'a str, line: usize) {
        let is_move = lexer::is_move(word);
        let opens_game = is_move && (self.number == Some(1) || !text::is_number(word));
        let is_bare_position =
            self.game.setup.is_some_and(|(_, own)| own != line) && self.game.tags.all().is_empty();
        let may_be_prose =
            (line == self.tag_line || is_bare_position) && self.moves == 0 && self.number.is_none();
        if self.has_begun() && !may_be_prose || opens_game {
            self.begin(line);
            self.moves += usize::from(is_move);
            let item = if is_move || spelling::is_bare_number(word) { Item::Move } else { Item::Stray };
            self.game.items.push(item(Word::new(word, line, self.number)));
        } else if !text::is_number(word) {
            (self.prose_line, self.number) = (line, None);
        }
    }
}

fn is_fen(tag: Tag) -> bool {
    tag.name.eq_ignore_ascii_case("FEN")
}

impl<'a> Games<'a> {
    pub(super) fn new(text: &'a str, start: usize) -> Self {
        Self { text, tokens: Lexer::new(text, start).peekable(), carried: Tags::default() }
    }

    /// Tournaments with scores of their own end a game with `7-3` or the like, which looks like a move.
    fn is_terminator(&mut self, word: &str, game: &Written) -> bool {
        let is_last = matches!(self.tokens.peek(), None | Some((Token::Tag(_), _)));
        result::is_result(word) || is_last && text::plain(word) == game.tags.word("Result")
    }
}

impl<'a> Iterator for Games<'a> {
    type Item = Written<'a>;

    fn next(&mut self) -> Option<Written<'a>> {
        let mut draft = Draft::default();
        draft.game.tags = std::mem::take(&mut self.carried);
        loop {
            let Some((token, line)) = self.tokens.next_if(|&(token, _)| !draft.ends_before(token)) else {
                if let Some((Token::Setup(_), _)) = self.tokens.peek() {
                    (self.carried, draft.game.is_continued) = (draft.game.tags.clone(), true);
                }
                break;
            };
            match token {
                Token::Tag(tag) => draft.add_tag(tag, line),
                Token::UnclosedTag(name) => draft.lose_tag(name, line),
                Token::UnclosedComment => draft.fail(line, Cause::UnclosedComment),
                Token::MoveNumber(1) if line == draft.prose_line && line == draft.tag_line => {
                    draft.prose_line = 0;
                    draft.number = Some(1);
                }
                _ if line == draft.prose_line => {}
                Token::Open(place) if draft.has_begun() => draft.open_variation(place, line),
                Token::Close(place) if draft.depth > 0 => draft.close_variation(&self.text[..place]),
                _ if draft.depth > 0 => draft.add_to_variation(token, line),
                Token::Open(_) | Token::Close(_) => {}
                Token::Setup(position) => {
                    draft.begin(line);
                    draft.game.setup = Some((position, line));
                }
                Token::MoveNumber(number) => draft.number = Some(number),
                Token::Comment(comment) => draft.game.items.push(Item::Remark(comment)),
                Token::Mark(mark) => draft.game.items.extend((draft.moves > 0).then_some(Item::Mark(mark))),
                Token::Word(word) if !self.is_terminator(word, &draft.game) => draft.add_word(word, line),
                Token::Word(_) | Token::Asterisk if !draft.has_begun() => {}
                Token::Word(word) => {
                    // PlayOK's point 1, and a plain draw after it, look like `1 1/2-1/2`.
                    if let Some(("1", result)) = word.split_once(char::is_whitespace)
                        && text::plain(result) == draft.game.tags.word("Result")
                    {
                        draft.add_word(&word[..1], line);
                    }
                    draft.game.terminator = word;
                    break;
                }
                Token::Asterisk => break,
            }
        }
        draft.finish()
    }
}
