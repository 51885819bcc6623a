//! A game as its file has it, before anybody asks whether the moves are legal.

use std::borrow::Cow;

use tavl_rules::tree::Mark;

use crate::{
    cause::Fault,
    files::{tags::Tags, text},
};

#[derive(Debug, Default)]
pub(in crate::files) struct Written<'a> {
    /// 0 until the game has begun.
    pub line: usize,
    pub tags: Tags<'a>,
    /// The position, and its line.
    pub setup: Option<(&'a str, usize)>,
    pub items: Vec<Item<'a>>,
    /// What stood after the moves.
    pub terminator: &'a str,
    /// Whether a set-up cut the game short, so that its result belongs to a later part.
    pub is_continued: bool,
    /// Whether the board is seen from Black's side.
    pub is_turned: bool,
    /// Why `items` stop before the game does.
    pub fault: Option<Fault>,
    pub warnings: Vec<Fault>,
}

#[derive(Clone, Debug)]
pub(in crate::files) enum Item<'a> {
    Move(Word<'a>),
    /// A word among the moves that is none.
    Stray(Word<'a>),
    /// A comment.
    Remark(&'a str),
    Mark(Mark),
    Variation(Variation<'a>),
}

#[derive(Clone, Debug)]
pub(in crate::files) struct Variation<'a> {
    /// With its brackets.
    pub written: &'a str,
    pub items: Vec<Item<'a>>,
}

#[derive(Clone, Debug)]
pub(in crate::files) struct Word<'a> {
    /// For messages.
    pub written: &'a str,
    /// For the rules.
    pub plain: Cow<'a, str>,
    pub line: usize,
    /// The last move number before it.
    pub number: Option<usize>,
}

impl<'a> Item<'a> {
    pub(super) fn word(&self) -> Option<&Word<'a>> {
        if let Item::Move(word) | Item::Stray(word) = self { Some(word) } else { None }
    }

    pub(super) fn as_move(&self) -> Option<&Word<'a>> {
        if let Item::Move(word) = self { Some(word) } else { None }
    }
}

impl Written<'_> {
    /// The moves, in plain letters.
    pub(super) fn moves(&self) -> impl Iterator<Item = &str> + Clone {
        self.items.iter().filter_map(Item::as_move).map(|word| &*word.plain)
    }

    /// A word that stands where a move is missing is that move, damaged. To pass over it would give
    /// the next move to the wrong side.
    pub(super) fn find_damaged_moves(&mut self) {
        let may_lack_first = self.setup.is_some();
        let mut words: Vec<&mut Item> = self.items.iter_mut().filter(|item| item.word().is_some()).collect();
        let last_number = words.iter().rev().find_map(|item| item.as_move()).and_then(|word| word.number);
        let number = |item: &Item| item.word().and_then(|word| word.number);
        let turns = words.chunk_by_mut(|one, other| number(one) == number(other));
        for (index, turn) in turns.filter(|turn| number(turn[0]).is_some()).enumerate() {
            let moves = turn.iter().filter_map(|item| item.as_move()).count();
            let is_short_anyway = number(turn[0]) >= last_number || index == 0 && may_lack_first && moves > 0;
            for item in turn.iter_mut().filter(|_| moves < 2) {
                if let Item::Stray(word) = &**item
                    && (!is_short_anyway || word.resembles_move())
                {
                    **item = Item::Move(word.clone());
                    break;
                }
            }
        }
    }
}

impl<'a> Word<'a> {
    pub(super) fn new(written: &'a str, line: usize, number: Option<usize>) -> Self {
        Self { written, plain: text::plain(written), line, number }
    }

    /// As `1O-14` does, and `resigns` or `0:15` do not.
    fn resembles_move(&self) -> bool {
        let has_digit = self.plain.contains(|letter: char| letter.is_ascii_digit());
        has_digit
            && self.plain.split(['-', 'x']).count() > 1
            && self.plain.split(['-', 'x']).all(|part| part.len() <= 3)
    }
}
