//! What PDN says of draughts: FEN and moves.

use tavl_rules::{
    Game, RuleSet, Side,
    draughts::{
        Draughts, Move, Position, Refusal, Route,
        Variant::{self, Brazilian, Dam, English, International, Russian},
        squares,
    },
};

use super::{Notated, game_type, inference::Candidates, lexer::is_separator, written::Written};
use crate::{cause::Cause, files::text};

/// How many later moves are asked what a short capture meant.
const LOOKAHEAD: usize = 60;

pub(super) fn candidates(written: &Written) -> Result<Candidates, Cause> {
    let groups: &[&[Variant]] = match game_type::named(&written.tags)? {
        Some(variant) => &[&[variant]],
        None if written.moves().any(|word| word.contains(':')) && is_algebraic(written) => {
            &[&[Russian], &[Brazilian, Dam], &[English, International]]
        }
        None if is_algebraic(written) => &[&[Russian, Brazilian, Dam], &[English, International]],
        None if game_type::is_from_position(&written.tags) => &[&[International]],
        None if written.setup.is_some_and(|(fen, _)| is_sound_on_eight(fen)) => {
            &[&[English], &[International], &[Russian, Brazilian, Dam]]
        }
        None => &[&[International], &[English], &[Russian, Brazilian, Dam]],
    };
    Ok(groups.iter().map(|group| group.iter().copied().map(RuleSet::Draughts).collect()).collect())
}

fn is_algebraic(written: &Written) -> bool {
    let is_file = |letter| matches!(text::plain_letter(letter), 'a' | 'c'..='h');
    let first = written.moves().find(|word| !text::is_number(word));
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
            *position = position.after(position.parse_move(word).ok()?);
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

/// Reads a tidy FEN. If it is invalid, the cause quotes the first piece that is at fault, or else all of it.
fn parse_fen(variant: Variant, fen: &str) -> Result<Position, Cause> {
    Position::from_fen(variant, fen).map_err(|why| {
        let lists = fen.split(':').skip(1).map(|field| field.get(1..).unwrap_or_default());
        let mut names = lists.flat_map(|list| list.split([',', '-'])).filter(|name| !name.is_empty());
        let unknown = names.find(|name| variant.parse_square(name.trim_start_matches('K')).is_none());
        Cause::of_position(&why, unknown.unwrap_or(fen))
    })
}

/// The position from the other side of the board, where the colours have changed places too.
fn turned(position: &Position) -> Position {
    let variant = position.variant();
    let all: Vec<_> = squares(variant.board()).collect();
    let turn = |bits: u64| {
        let pairs = all.iter().zip(all.iter().rev());
        pairs.filter(|(square, _)| bits & square.bit() != 0).map(|(_, opposite)| opposite.bit()).sum()
    };
    let pieces = Side::BOTH.map(|side| turn(position.pieces(!side)));
    Position::new_unchecked(variant, pieces, turn(position.kings()), !position.turn())
}

/// The side that starts where the moves do not tell.
fn usual_starter(variant: Variant, written: &Written) -> Side {
    if variant != Dam || !game_type::is_pool(&written.tags) {
        return variant.starter();
    }
    // A game type of 23 and no more is American pool. Other sites only name the variant, and let White start.
    let is_american = written.tags.word("GameType") == "23";
    game_type::start_colour(&written.tags).unwrap_or(if is_american { Side::Black } else { Side::White })
}

impl Notated for Draughts {
    fn set_up(variant: Variant, written: &Written) -> Result<Self, Cause> {
        let (position, is_turn_known) = match written.setup {
            Some((fen, _)) => {
                let fen = crowned(variant, &tidy_fen(fen));
                let position = parse_fen(
                    variant,
                    &fen.strip_prefix('?').map_or(fen.clone(), |rest| format!("W{rest}")),
                )?;
                (if written.is_turned { turned(&position) } else { position }, !fen.starts_with('?'))
            }
            None => (Position::start(variant), variant != Dam || !game_type::is_pool(&written.tags)),
        };
        if is_turn_known {
            return Ok(position.into());
        }
        let first_square = written.moves().next().and_then(|word| word.split(is_separator).next());
        let first_piece = first_square.and_then(|name| position.piece_at(variant.parse_square(name)?));
        let turn = first_piece.map_or_else(|| usual_starter(variant, written), |piece| piece.side);
        let pieces = Side::BOTH.map(|side| position.pieces(side));
        Ok(Position::new_unchecked(variant, pieces, position.kings(), turn).into())
    }

    fn starter(&self, written: &Written) -> Side {
        if written.setup.is_some() { usual_starter(self.position().variant(), written) } else { self.turn() }
    }

    fn read<'a>(&self, word: &str, later: impl Iterator<Item = &'a str> + Clone) -> Result<Move, Cause> {
        Ok(match self.parse_action(word) {
            Err(Refusal::Ambiguous) => disambiguated(self.position(), word, later).ok_or(Refusal::Ambiguous),
            read => read,
        }?)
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
        game_type::of(self.position().variant())
            .map(|known| ("GameType", known.to_owned()))
            .into_iter()
            .collect()
    }

    fn turn(&self) -> Side {
        self.position().turn()
    }

    fn afresh(&self) -> Self {
        Self::from(*self.position())
    }
}
