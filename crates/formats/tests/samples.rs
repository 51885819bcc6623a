//! Saves as an earlier release wrote them. Every later release must open them, so they are never edited.

use serde_json::{Value, json};
use tavl_formats::Save;
use tavl_rules::{Game, RuleSet, with_game};

const SAVES: &str = include_str!("data/saves-1.jsonl");

/// What the moves lead to now must be what the release that wrote the save made of them.
fn assert_opens<G: Game>(save: &Save, variant: G::Variant, written: &Value) {
    let session = save.replay::<G>(variant).unwrap();
    let record = session.record();
    let outcome = record.next().outcome();
    let found = [
        ("moves", json!(record.tokens().join(" "))),
        ("cursor", json!(record.cursor())),
        ("position", json!(record.game().position_text())),
        ("finished", json!(outcome.is_some())),
        ("winner", json!(outcome.and_then(|outcome| outcome.winner))),
    ];
    for (field, value) in found {
        assert_eq!(value, written[field], "{field} of {}", save.setup.rules);
    }
}

#[test]
fn saves_that_were_stored_still_open() {
    for text in SAVES.lines() {
        let (save, written) = (Save::parse(text).unwrap(), text.parse().unwrap());
        with_game!(save.setup.rules, |G, variant| assert_opens::<G>(&save, variant, &written));
    }
}

#[test]
fn no_field_of_a_stored_save_is_dropped() {
    for text in SAVES.lines() {
        let (written, rewritten): (Value, Value) =
            (text.parse().unwrap(), Save::parse(text).unwrap().to_text().parse().unwrap());
        for (field, value) in written.as_object().unwrap().iter().filter(|(field, _)| *field != "version") {
            assert_eq!(&rewritten[field], value, "{field}");
        }
    }
}

#[test]
fn every_rule_set_has_a_sample() {
    for rules in RuleSet::all() {
        assert!(SAVES.lines().any(|text| Save::parse(text).unwrap().setup.rules == rules), "{rules}");
    }
}
