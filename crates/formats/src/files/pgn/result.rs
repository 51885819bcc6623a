//! `1-0` and its kin.

use tavl_rules::{RuleSet, Side, draughts::Variant};

use crate::files::text;

const FIRST_WINS: [&str; 2] = ["1-0", "2-0"];
const SECOND_WINS: [&str; 2] = ["0-1", "0-2"];
const DRAWS: [&str; 5] = ["1/2-1/2", "1-1", "½-½", "1/2", "½"];
const DOUBLE_FORFEIT: &str = "0-0";

pub(super) fn is_result(word: &str) -> bool {
    let word = &*text::plain(word);
    FIRST_WINS.contains(&word)
        || SECOND_WINS.contains(&word)
        || DRAWS.contains(&word)
        || word == DOUBLE_FORFEIT
}

/// The side that starts. Its points come first, so in English draughts `1-0` is a win for Black.
fn starter(rules: RuleSet) -> Side {
    if let RuleSet::Draughts(variant) = rules { variant.starter() } else { Side::White }
}

/// The winner, or `Some(None)` for a draw. `None` if the text decides nothing.
pub(super) fn winner(rules: RuleSet, result: &str) -> Option<Option<Side>> {
    match &*text::plain(result) {
        result if FIRST_WINS.contains(&result) => Some(Some(starter(rules))),
        result if SECOND_WINS.contains(&result) => Some(Some(!starter(rules))),
        result => DRAWS.contains(&result).then_some(None),
    }
}

pub(super) fn text(rules: RuleSet, winner: Option<Side>) -> &'static str {
    let scale = usize::from(rules == RuleSet::Draughts(Variant::International));
    match winner {
        Some(side) if side == starter(rules) => FIRST_WINS[scale],
        Some(_) => SECOND_WINS[scale],
        None => DRAWS[scale],
    }
}
