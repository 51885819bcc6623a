//! A match as its file has it, before anybody asks whether the moves are legal.

use std::borrow::Cow;

use tavl_rules::{Dice, RuleSet, Side, tables::Board};

use crate::cause::{Cause, Fault};

#[derive(Debug, Default)]
pub(in crate::files) struct Match<'a> {
    pub header: Header,
    /// Never empty.
    pub games: Vec<Sheet<'a>>,
}

#[derive(Debug, Default)]
pub(in crate::files) struct Header {
    pub players: [String; 2],
    pub event: String,
    pub date: String,
    /// 0 in money play.
    pub length: u32,
    pub lacks_cube: bool,
    pub jacoby: Option<bool>,
    /// Why no game can be read, as in Nackgammon.
    pub refusal: Option<Cause>,
    pub own: OwnTags,
}

/// What only Tavl's own export says.
#[derive(Debug, Default)]
pub(in crate::files) struct OwnTags {
    pub rules: Option<RuleSet>,
    pub is_single: bool,
    pub start: Option<String>,
    /// Each with its place in the record.
    pub tokens: Vec<(usize, String)>,
    pub comments: Vec<(usize, String)>,
}

/// One game.
#[derive(Debug, Default)]
pub(in crate::files) struct Sheet<'a> {
    pub line: usize,
    /// Before the game.
    pub score: Option<[u32; 2]>,
    pub is_crawford: Option<bool>,
    pub set_up: Option<SetUp>,
    pub entries: Vec<Entry<'a>>,
    /// Whether runs of spaces have survived, so that an indent means something.
    pub has_columns: bool,
}

/// Where a game begins, if not in the usual way.
#[derive(Clone, Copy, Debug)]
pub(in crate::files) struct SetUp {
    /// As White sees it.
    pub board: Board,
    pub on_roll: Side,
    pub doublings: u32,
    pub cube_owner: Option<Side>,
}

/// What one player did.
#[derive(Clone, Debug)]
pub(in crate::files) struct Entry<'a> {
    pub kind: Kind,
    /// As a `.mat` writes it, such as `31: 8/5 6/5`.
    pub text: Cow<'a, str>,
    pub line: usize,
    /// The move's number.
    pub row: usize,
    /// Whose it is, where that is certain.
    pub side: Option<Side>,
    /// Whose it seems by its indent.
    pub column: Side,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::files) enum Kind {
    Throw,
    Double,
    Take,
    Drop,
    Wins,
    Loses,
    Comment,
    /// Words that mean nothing.
    Stray,
    /// How the men stand by now, as White sees them.
    Board(Box<Board>),
    /// Something that the game cannot go on after.
    Stop(Box<Cause>),
}

impl SetUp {
    pub(in crate::files) const USUAL: Self =
        Self { board: Board::start(), on_roll: Side::White, doublings: 0, cube_owner: None };

    pub(in crate::files) fn if_unusual(self) -> Option<Self> {
        (self.board != Board::start() || self.doublings > 0).then_some(self)
    }
}

impl Kind {
    pub(in crate::files) fn stop(cause: impl Into<Cause>) -> Self {
        Self::Stop(Box::new(cause.into()))
    }
}

impl<'a> Sheet<'a> {
    /// Adds an entry from a format that names the side and numbers no moves.
    pub(in crate::files) fn push(
        &mut self,
        kind: Kind,
        text: impl Into<Cow<'a, str>>,
        side: Side,
        line: usize,
    ) {
        let row = self.entries.last().map_or(0, |last| last.row);
        let mut entry = Entry { kind, text: text.into(), line, row, side: Some(side), column: side };
        entry.row += usize::from(entry.is_move() && (side == Side::White || row == 0));
        self.entries.push(entry);
    }

    /// Whether a move has been [pushed](Self::push).
    pub(in crate::files) fn has_moves(&self) -> bool {
        self.entries.last().is_some_and(|last| last.row > 0)
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.iter().filter(|entry| entry.is_move())
    }

    pub(super) fn first_dice(&self) -> Option<Dice> {
        self.moves().next()?.text.split_once(':')?.0.parse().ok()
    }

    pub(super) fn has_double(&self) -> bool {
        self.entries.iter().any(|entry| entry.kind == Kind::Double)
    }

    /// A lone first entry that has an answer must be the right player's, whatever its indent.
    pub(super) fn starter(&self) -> Side {
        let mut moves = self.moves();
        match (moves.next(), moves.next()) {
            (Some(first), Some(second)) => first
                .side
                .or(second.side.map(|side| !side))
                .unwrap_or(if self.has_columns { first.column } else { Side::Black }),
            (Some(first), None) => first.side.unwrap_or(first.column),
            (None, _) => self.set_up.map_or(Side::White, |set_up| set_up.on_roll),
        }
    }
}

impl Entry<'_> {
    pub(in crate::files) fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Throw | Kind::Double | Kind::Take | Kind::Drop | Kind::Stop(_))
    }

    /// The first number in it.
    pub(super) fn points(&self) -> Option<u32> {
        let mut numbers = self.text.split(|letter: char| !letter.is_ascii_digit());
        numbers.find(|digits| !digits.is_empty())?.parse().ok()
    }

    pub(super) fn fault(&self, cause: Cause) -> Fault {
        let fault = Fault::new(self.line, cause);
        if self.text.is_empty() { fault } else { fault.in_move(self.row, &self.text) }
    }
}
