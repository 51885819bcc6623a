//! Sanmill's and PlayOK's ways to write morris.

use tavl_rules::{
    Game, GameKind, NoOptions, RuleSet, Side,
    morris::{Morris, Move, Point, Refusal, Variant},
};

use super::{
    Notated,
    inference::Candidates,
    lexer,
    written::{Item, Written},
};
use crate::{cause::Cause, files::text};

const PLAYOK_GAME_TYPE: &str = "70";

pub(super) fn is_morris(written: &Written) -> bool {
    if let Some((position, _)) = written.setup {
        return is_position(position.trim_start());
    }
    written.tags.word("GameType").split(',').next() == Some(PLAYOK_GAME_TYPE)
        || ["Variant", "Rules"].iter().any(|name| written.tags.word(name).contains("morris"))
        || written.tags.word("Site") == "sanmill"
        || opens_with_points(written)
}

/// Nothing can be removed before the fifth move, so the first four are single points. One may be damaged,
/// unless there are more such words, as in chess.
fn opens_with_points(written: &Written) -> bool {
    let opening = written.moves().take(4);
    let points = opening.clone().filter(|word| word.len() <= 2 && lexer::is_move(word)).count();
    let is_foreign =
        |word: &str| word.contains(|letter: char| letter.is_ascii_digit()) && !lexer::is_move(word);
    let words = written.items.iter().filter_map(Item::word);
    points > 0 && points == opening.count()
        || points == 3 && words.filter(|word| is_foreign(&word.plain)).count() < 2
}

/// Both programs let three men fly unless told otherwise, and neither writes down whether they did.
pub(super) fn candidates(written: &Written) -> Result<Candidates, Cause> {
    let named = written.tags.word("Rules").parse::<RuleSet>().ok();
    if let Some(rules) = named.filter(|rules| rules.game() == GameKind::Morris) {
        return Ok(vec![vec![rules]]);
    }
    let name = written.tags.word("Variant");
    if !name.is_empty() && !["nine", "9", "custom", "standard"].iter().any(|known| name.starts_with(known)) {
        return Err(Cause::not_played("Variant", &written.tags.get("Variant")));
    }
    Ok([Variant::Tournament, Variant::Box].map(|variant| vec![RuleSet::Morris(variant)]).into())
}

/// Whether a text opens with Sanmill's three rings, or with the 24 points of Tavl's notation.
pub(super) fn is_position(text: &str) -> bool {
    let mut words = text.split_whitespace();
    let board = words.next().unwrap_or_default();
    let is_made_of = |letters: &str| board.chars().all(|letter| letters.contains(letter));
    let is_board = board.len() == 26 && is_made_of("Oo@*Xx/") || board.len() == 24 && is_made_of("WB.");
    is_board && matches!(words.next(), Some("w" | "b" | "W" | "B"))
}

/// The points as Sanmill's FEN lists them: from the inner square out, each clockwise from the middle of its top.
fn sanmill_order() -> [Point; 24] {
    let mut points = Point::reading_order();
    points.sort_by_key(|point| (2 - point.index() / 8, (point.index() + 7) % 8));
    points
}

/// Sanmill's FEN in Tavl's notation. Any other text is left for the rules to read or refuse.
fn position_text(fen: &str) -> Result<String, Cause> {
    let fields: Vec<&str> = fen.split_whitespace().take(8).collect();
    let [rings, turn, _phase, action, _, white_hand, _, black_hand] = fields[..] else {
        return Ok(fen.to_owned());
    };
    let men: Vec<(Point, char)> =
        sanmill_order().into_iter().zip(rings.chars().filter(|&man| man != '/')).collect();
    if men.len() != 24 {
        return Ok(fen.to_owned());
    }
    // A removal that is still due is half a move, which no position of Tavl's can hold.
    if action.eq_ignore_ascii_case("r") {
        return Err(Cause::MidRemoval);
    }
    let letter = |point| match men.iter().find(|&&(place, _)| place == point) {
        Some((_, 'O' | 'o')) => 'W',
        Some((_, '@')) => 'B',
        _ => '.',
    };
    let board: String = Point::reading_order().into_iter().map(letter).collect();
    Ok(format!("{board} {} {white_hand} {black_hand}", turn.to_ascii_lowercase()))
}

impl Notated for Morris {
    fn set_up(variant: Variant, written: &Written) -> Result<Self, Cause> {
        match written.setup {
            Some((fen, _)) => Self::from_position(variant, NoOptions {}, &position_text(fen)?)
                .map_err(|why| Cause::of_position(&why, fen)),
            None => Ok(Self::new(variant, NoOptions {})),
        }
    }

    /// PlayOK numbers the points from 1, row by row.
    fn read<'a>(&self, word: &str, _: impl Iterator<Item = &'a str>) -> Result<Move, Cause> {
        if !word.starts_with(|first: char| first.is_ascii_digit()) {
            return Ok(word.parse()?);
        }
        let points = Point::reading_order();
        let mut named = String::new();
        for part in word.split_inclusive(lexer::is_separator) {
            let (number, separator) = text::split_while(part, |letter| letter.is_ascii_digit());
            let point = number.parse::<usize>().ok().and_then(|number| points.get(number.checked_sub(1)?));
            named.extend([&point.ok_or(Refusal::Unreadable)?.to_string(), separator]);
        }
        Ok(named.parse()?)
    }

    fn fen(&self) -> String {
        let position = self.position();
        let man = |&point: &Point| position.side_at(point).map_or('*', |side| ['O', '@'][side.seat()]);
        let rings: Vec<String> =
            sanmill_order().chunks(8).map(|ring| ring.iter().map(man).collect()).collect();
        let turn = ["w", "b"][position.turn().seat()];
        let stage = if position.in_hand(position.turn()) > 0 { "p p" } else { "m s" };
        let [white, black] =
            Side::BOTH.map(|side| format!("{} {}", position.men(side).count_ones(), position.in_hand(side)));
        format!("{} {turn} {stage} {white} {black} 0 0 0 0 0 0 0 0 1", rings.join("/"))
    }

    fn rule_tags(&self) -> Vec<(&'static str, String)> {
        let is_sanmills = self.position().variant() == Variant::Tournament;
        let variant = if is_sanmills { "Nine Men's Morris" } else { "Custom" };
        vec![("Variant", variant.to_owned()), ("Rules", self.rule_set().to_string())]
    }

    fn turn(&self) -> Side {
        self.position().turn()
    }

    fn afresh(&self) -> Self {
        Self::from(*self.position())
    }
}
