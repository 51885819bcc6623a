//! Errors stay short, however long the input is.

use tavl_rules::{Game, Record, RuleSet, with_game};

const POSITIONS: [&str; 5] = [
    "W:W21,K30:B1-4",
    "WB...................... w 8 8",
    "4HPwATDgc/ABMA 31",
    "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:3:10",
    "players=4 turn=r stacks=h4:r,g4:y dice=12",
];

/// `text` with a flood of one character put in, at each place in turn.
fn flooded(text: &str) -> impl Iterator<Item = String> {
    let places =
        move |flood: String| (0..=text.len()).map(move |at| [&text[..at], &flood, &text[at..]].concat());
    ["ø", "0", "\0"].map(|letter| letter.repeat(1000)).into_iter().flat_map(places)
}

fn errors<G: Game>(variant: G::Variant) -> Vec<String> {
    let mut errors = Vec::new();
    for text in POSITIONS.into_iter().chain(["W:W21,21:B1"]).flat_map(flooded) {
        errors.extend(
            G::from_position(variant, Default::default(), &text).err().map(|error| error.to_string()),
        );
    }
    for token in ["c3-d4", "8/5", "block:g4", "resign:1"].into_iter().flat_map(flooded) {
        let mut record = Record::new(G::new(variant, Default::default()));
        errors.extend(record.play_text(&token).err().map(|error| error.to_string()));
    }
    errors
}

#[test]
fn an_error_quotes_only_the_start_of_a_long_position_or_move() {
    for rules in RuleSet::all() {
        let errors = with_game!(rules, |G, variant| errors::<G>(variant));
        assert!(errors.iter().any(|error| error.contains('…')), "{rules}");
        assert_eq!(errors.iter().find(|error| error.chars().count() > 200), None, "{rules}");
    }
}

#[test]
fn an_unknown_rule_set_is_quoted_in_full_only_if_it_is_short() {
    let message = |name: &str| name.parse::<RuleSet>().unwrap_err().to_string();
    assert!(message("chess").starts_with("unknown rule set \"chess\"; "));
    assert!(message(&"ø".repeat(1000)).starts_with(&format!("unknown rule set \"{}…\"; ", "ø".repeat(40))));
}
