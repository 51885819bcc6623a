//! What PDN says of draughts: game types, FEN and moves.

use std::borrow::Cow;

use tavl_rules::{
    Game, InvalidPosition, NoOptions, RuleSet, Side,
    draughts::{
        Draughts, Move, Position, Refusal, Route,
        Variant::{self, Brazilian, Dam, English, International, Russian},
    },
};

use super::{Notated, inference::Candidates, lexer::is_separator, parser::Written};
use crate::files::text;

/// Pool checkers, whose moves are those of dam.
const POOL: &str = "23";
/// How many later moves are asked what a short capture meant.
const LOOKAHEAD: usize = 60;

/// A test sees to it that no rule set is missing.
const GAME_TYPES: [(Variant, &str); 5] =
    [(International, "20"), (English, "21"), (Dam, "23,W,8,8,A0,0"), (Russian, "25"), (Brazilian, "26")];

fn type_number(game_type: &str) -> &str {
    game_type.split(',').next().unwrap_or_default()
}

pub(super) fn candidates(written: &Written) -> Result<Candidates, String> {
    let groups: &[&[Variant]] = match named_variant(written)? {
        Some(variant) => &[&[variant]],
        None if written.words().any(|word| word.contains(':')) && is_algebraic(written) => {
            &[&[Russian], &[Brazilian, Dam], &[English, International]]
        }
        None if is_algebraic(written) => &[&[Russian, Brazilian, Dam], &[English, International]],
        None if written.setup.is_some_and(|(fen, _)| is_sound_on_eight(fen)) => {
            &[&[English], &[International], &[Russian, Brazilian, Dam]]
        }
        None => &[&[International], &[English], &[Russian, Brazilian, Dam]],
    };
    Ok(groups.iter().map(|group| group.iter().copied().map(RuleSet::Draughts).collect()).collect())
}

fn named_variant(written: &Written) -> Result<Option<Variant>, String> {
    let (stated, name) = (written.tags.word("GameType"), written.tags.word("Variant"));
    // These share a game type with the ordinary game, and even most of its moves.
    if ["anti", "breakthrough", "frisian", "frysk", "giveaway"].iter().any(|other| name.contains(other)) {
        return Err(format!("Tavl does not play the variant {:?}", written.tags.get("Variant")));
    }
    if !text::is_number(type_number(&stated)) {
        return Ok(Variant::ALL
            .iter()
            .copied()
            .find(|variant| [&stated, &name].contains(&&variant.name().to_owned())));
    }
    let is_mirrored = stated.split(',').nth(5) == Some("1");
    let known = GAME_TYPES.iter().find(|(_, game_type)| type_number(game_type) == type_number(&stated));
    let known = known.map(|&(variant, _)| variant).filter(|_| !is_mirrored);
    known.map(Some).ok_or_else(|| format!("Tavl does not play GameType {}", written.tags.get("GameType")))
}

fn is_algebraic(written: &Written) -> bool {
    let is_file = |letter| matches!(text::plain_letter(letter), 'a' | 'c'..='h');
    let first = written.words().find(|word| !text::is_number(word));
    match first {
        Some(word) => word.starts_with(char::is_alphabetic),
        None => {
            written.setup.is_some_and(|(fen, _)| fen.split(':').take(3).any(|field| field.contains(is_file)))
        }
    }
}

pub(super) fn is_fen(start: &str) -> bool {
    let mut letters = start.chars().filter(|letter| !letter.is_whitespace()).map(text::plain_letter);
    matches!(letters.next(), Some('w' | 'b' | '?'))
        && letters.next() == Some(':')
        && matches!(letters.next(), Some('w' | 'b'))
        && letters.take(2).any(|letter| letter.is_ascii_digit() || matches!(letter, 'k' | ':'))
}

/// `a3b4` and `3228` with a dash, and any other word as it is.
pub(super) fn with_separator(word: &str) -> Cow<'_, str> {
    match word.split_at_checked(2) {
        Some((from, to)) if to.len() == 2 && !word.contains(is_separator) => format!("{from}-{to}").into(),
        _ => word.into(),
    }
}

/// The three fields that the rules read. Lidraughts adds move counts, and a side without pieces may be left out.
fn tidy_fen(fen: &str) -> String {
    let fen = text::plain(fen).to_ascii_uppercase();
    let is_count = |field: &str| field.strip_prefix(['H', 'F']).is_some_and(text::is_number);
    let mut fields: Vec<&str> =
        fen.trim_end_matches('.').split(':').filter(|field| !is_count(field)).collect();
    if let [_, only] = fields[..] {
        fields.push(if only.starts_with('W') { "B" } else { "W" });
    }
    fields.join(":")
}

fn is_sound_on_eight(fen: &str) -> bool {
    Position::from_fen(English, &tidy_fen(fen).replace('?', "W")).is_ok()
}

/// Collections of problems forget the `K` of pieces on the far row, which can only be kings.
fn crowned(variant: Variant, fen: &str) -> String {
    let crown = |field: &str| {
        let side = if field.starts_with('W') { Side::White } else { Side::Black };
        let (letter, list) = field.split_at_checked(1).unwrap_or((field, ""));
        let piece = |name| match variant.parse_square(name) {
            Some(square) if square.bit() & variant.far_row(side) != 0 => format!("K{name}"),
            _ => name.to_owned(),
        };
        format!("{letter}{}", list.split(',').map(piece).collect::<Vec<_>>().join(","))
    };
    fen.split(':').map(crown).collect::<Vec<_>>().join(":")
}

/// The capture, among those that `word` could mean, after which the game goes on for longest.
fn disambiguated<'a>(
    position: &Position,
    word: &str,
    later: impl Iterator<Item = &'a str> + Clone,
) -> Option<Move> {
    let mut squares = word.split(is_separator).map(|name| position.variant().parse_square(name));
    let ends = (squares.next()??, squares.next_back()??);
    let legal_after = |mv| {
        let play = |position: &mut Position, word| {
            *position = position.after(position.parse_move(&with_separator(&text::plain(word))).ok()?);
            Some(())
        };
        later.clone().take(LOOKAHEAD).scan(position.after(mv), play).count()
    };
    let fitting = position.moves().into_iter().filter(|mv| (mv.from(), mv.to()) == ends);
    let mut tried: Vec<(usize, Move)> = fitting.map(|mv| (legal_after(mv), mv)).collect();
    tried.sort_by_key(|&(length, _)| length);
    match tried[..] {
        [.., (second, _), (longest, mv)] if longest > second => Some(mv),
        _ => None,
    }
}

impl Notated for Draughts {
    fn set_up(variant: Variant, written: &Written) -> Result<Self, InvalidPosition> {
        let fen = match written.setup {
            Some((fen, _)) => crowned(variant, &tidy_fen(fen)),
            // Black starts in American pool, and White elsewhere.
            None if variant == Dam && type_number(&written.tags.word("GameType")) == POOL => {
                "?:W21-32:B1-12".to_owned()
            }
            None => return Ok(Self::new(variant, NoOptions {})),
        };
        let Some(pieces) = fen.strip_prefix('?') else {
            return Self::from_position(variant, NoOptions {}, &fen);
        };
        let position = Position::from_fen(variant, &format!("W{pieces}"))?;
        let first_mover = written.words().next().and_then(|word| {
            let from =
                variant.parse_square(with_separator(&text::plain(word)).split(is_separator).next()?)?;
            position.piece_at(from)
        });
        let turn = first_mover.map_or(variant.starter(), |piece| piece.side);
        Position::new(variant, Side::BOTH.map(|side| position.pieces(side)), position.kings(), turn)
            .map(Self::from)
    }

    fn read<'a>(&self, word: &str, later: impl Iterator<Item = &'a str> + Clone) -> Result<Move, Refusal> {
        match self.parse_action(&with_separator(word)) {
            Err(Refusal::Ambiguous) => disambiguated(self.position(), word, later).ok_or(Refusal::Ambiguous),
            read => read,
        }
    }

    /// In a full path, PDN wants a king that goes straight on to stop right behind the piece it takes.
    fn written(&self, mv: &Move) -> String {
        let (token, variant) = (self.action_text(mv), self.position().variant());
        if token.matches('x').count() < 2 {
            return token;
        }
        let hops =
            |route: &Route| route.path.windows(2).map(|hop| hop[0].row().abs_diff(hop[1].row())).collect();
        let routes = self.position().routes().into_iter().filter(|route| route.mv == *mv);
        routes.min_by_key::<Vec<u8>, _>(hops).map_or(token, |route| {
            route.path.iter().map(|&square| variant.square_name(square)).collect::<Vec<_>>().join("x")
        })
    }

    fn fen(&self) -> String {
        self.position_text()
    }

    fn rule_tags(&self) -> Vec<(&'static str, String)> {
        let known = GAME_TYPES.iter().filter(|(variant, _)| *variant == self.position().variant());
        known.map(|(_, game_type)| ("GameType", (*game_type).to_owned())).collect()
    }

    fn turn(&self) -> Side {
        self.position().turn()
    }

    fn afresh(&self) -> Self {
        Self::from(*self.position())
    }
}
