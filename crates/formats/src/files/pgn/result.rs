//! `1-0` and its kin.

use tavl_rules::{RuleSet, Side, draughts::Variant};

use crate::files::text;

const FIRST_WINS: [&str; 2] = ["1-0", "2-0"];
const SECOND_WINS: [&str; 2] = ["0-1", "0-2"];
const DRAWS: [&str; 5] = ["1/2-1/2", "1-1", "½-½", "1/2", "½"];
/// Draws in which one side had the advantage, and gets more for it.
const UNEVEN_DRAWS: [&str; 6] = ["1+ - 1-", "1- - 1+", "1 1/2 - 1/2", "1/2 - 1 1/2", "1½ - ½", "½ - 1½"];
const DOUBLE_FORFEIT: &str = "0-0";

/// A result in its usual spelling.
pub(super) fn tidy(written: &str) -> String {
    let plain = text::plain(written);
    let uneven = UNEVEN_DRAWS.into_iter().find(|draw| text::plain(draw) == plain);
    uneven.unwrap_or(&plain).to_owned()
}

/// The length of an uneven draw that opens `text`. Its spaces and signs would end any other word.
pub(super) fn uneven_draw_length(text: &str) -> Option<usize> {
    // Most moves open with two digits, and are spared the search.
    if matches!(text.as_bytes(), [_, b'0'..=b'9', next, ..] if *next != b'/') {
        return None;
    }
    let after = |draw: &str| {
        draw.chars().filter(|&letter| letter != ' ').try_fold(text, |rest, wanted| {
            rest.trim_start().strip_prefix(|letter| text::plain_letter(letter) == wanted)
        })
    };
    let rest = UNEVEN_DRAWS.into_iter().find_map(after).or_else(|| after_hundredths(text))?;
    (!rest.starts_with(char::is_alphanumeric)).then_some(text.len() - rest.len())
}

/// What follows a draw such as `1.01-0.99`.
fn after_hundredths(text: &str) -> Option<&str> {
    let (draw, rest) = text.split_at_checked("1.01-0.99".len())?;
    let hundredths = |points: &str| {
        let (whole, part) = points.split_once('.').filter(|(_, part)| part.len() == 2)?;
        Some(100 * whole.parse::<u32>().ok()? + part.parse::<u32>().ok()?)
    };
    let (first, second) = draw.split_once('-')?;
    let (first, second) = (hundredths(first)?, hundredths(second)?);
    (first + second == 200 && first > 0 && second > 0).then_some(rest)
}

fn is_draw(result: &str) -> bool {
    DRAWS.contains(&result) || uneven_draw_length(result) == Some(result.len())
}

pub(super) fn is_result(word: &str) -> bool {
    let word = &*text::plain(word);
    FIRST_WINS.contains(&word) || SECOND_WINS.contains(&word) || is_draw(word) || word == DOUBLE_FORFEIT
}

/// The sides as a result counts them: the starter first, so in English draughts `1-0` is a win for Black.
pub(in crate::files) fn order(rules: RuleSet) -> [Side; 2] {
    let starter = if let RuleSet::Draughts(variant) = rules { variant.starter() } else { Side::White };
    [starter, !starter]
}

/// The same result, with the other side's points first.
pub(super) fn reversed(result: &str) -> String {
    let dash = if result.contains(" - ") { " - " } else { "-" };
    result.split_once(dash).map_or(result.to_owned(), |(first, second)| [second, first].join(dash))
}

/// The winner, or `Some(None)` for a draw. `None` if the text decides nothing.
pub(super) fn winner(rules: RuleSet, result: &str) -> Option<Option<Side>> {
    let [first, second] = order(rules);
    match &*text::plain(result) {
        result if FIRST_WINS.contains(&result) => Some(Some(first)),
        result if SECOND_WINS.contains(&result) => Some(Some(second)),
        result => is_draw(result).then_some(None),
    }
}

pub(super) fn text(rules: RuleSet, winner: Option<Side>) -> &'static str {
    let scale = usize::from(rules == RuleSet::Draughts(Variant::International));
    match winner {
        Some(side) if side == order(rules)[0] => FIRST_WINS[scale],
        Some(_) => SECOND_WINS[scale],
        None => DRAWS[scale],
    }
}
