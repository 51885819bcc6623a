//! What the tags of PDN say about the rules of draughts.

use tavl_rules::{
    Side,
    draughts::Variant::{self, Brazilian, Dam, English, International, Russian},
};

use crate::{
    cause::Cause,
    files::{tags::Tags, text},
};

/// A rule set's `GameType`, and the words that name it in a `Variant` tag. A test sees to it that none is missing.
/// Dam stands before English, so that "American pool" is found there.
const KNOWN: [(Variant, &str, &[&str]); 5] = [
    (Dam, "23,W,8,8,A0,0", &["pool"]),
    (English, "21", &["english", "american"]),
    (International, "20", &["international", "polish"]),
    (Russian, "25", &["russian"]),
    (Brazilian, "26", &["brazil"]),
];

/// Some of these share a game type with a known rule set, and most share its opening moves.
const OTHER_VARIANTS: [&str; 20] = [
    "anti",
    "armenian",
    "breakthrough",
    "canadian",
    "chess",
    "czech",
    "dameo",
    "frisian",
    "frysk",
    "giveaway",
    "italian",
    "killer",
    "losing",
    "poddavki",
    "portuguese",
    "spanish",
    "spantsiretti",
    "suicide",
    "thai",
    "turkish",
];

/// These leave the rules to `GameType`, or to the moves.
const PLAIN_VARIANTS: [&str; 7] =
    ["", "standard", "normal", "custom", "fromposition", "draughts", "checkers"];

/// Lidraughts' type for a game from a set-up.
const FROM_POSITION: &str = "99";

pub(super) fn of(variant: Variant) -> Option<&'static str> {
    KNOWN.iter().find(|&&(known, ..)| known == variant).map(|&(_, game_type, _)| game_type)
}

fn number(game_type: &str) -> &str {
    game_type.split(',').next().unwrap_or_default()
}

fn by_name(name: &str) -> Option<Variant> {
    let is_named = |(variant, _, words): &&(Variant, &str, &[&str])| {
        name == variant.name() || words.iter().any(|word| name.contains(word))
    };
    KNOWN.iter().find(is_named).map(|&(variant, ..)| variant)
}

/// The rule set that the tags name, if they do.
pub(super) fn named(tags: &Tags) -> Result<Option<Variant>, Cause> {
    let game_type = tags.word("GameType");
    let name = tags.word("Variant");
    for (tag, words) in [("Variant", &name), ("GameType", &game_type)] {
        if OTHER_VARIANTS.iter().any(|other| words.contains(other)) {
            return Err(Cause::not_played(tag, &tags.get(tag)));
        }
    }
    if !text::is_number(number(&game_type)) || is_from_position(tags) {
        return Ok(by_name(&game_type).or(by_name(&name)));
    }
    let is_mirrored = game_type.split(',').nth(5) == Some("1");
    let by_number = KNOWN.iter().find(|(_, known, _)| number(known) == number(&game_type));
    // PlayStrategy has numbers of its own, such as 27 for pool, but names the variant too.
    let variant = by_number.map(|&(variant, ..)| variant).or(by_name(&name)).filter(|_| !is_mirrored);
    variant
        .map(Some)
        .ok_or_else(|| Cause::NotPlayed(format!("GameType {}", text::excerpt(&tags.get("GameType")))))
}

pub(super) fn is_from_position(tags: &Tags) -> bool {
    number(&tags.word("GameType")) == FROM_POSITION
}

/// A warning, where the rules are left to a `Variant` that says nothing known.
pub(super) fn doubt(tags: &Tags) -> Option<Cause> {
    let is_unknown = !PLAIN_VARIANTS.contains(&tags.word("Variant").as_str()) && named(tags) == Ok(None);
    is_unknown.then(|| Cause::UnknownVariant(text::excerpt(&tags.get("Variant"))))
}

/// The colour that the file gives to the side that starts, where `GameType` has one.
pub(super) fn start_colour(tags: &Tags) -> Option<Side> {
    match tags.word("GameType").split(',').nth(1)? {
        "w" => Some(Side::White),
        "b" => Some(Side::Black),
        _ => None,
    }
}

/// Pool checkers has the moves of dam, but Black starts it in America and White elsewhere.
pub(super) fn is_pool(tags: &Tags) -> bool {
    named(tags) == Ok(Some(Dam)) && tags.word("Variant") != Dam.name()
}
