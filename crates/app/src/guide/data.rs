//! A game's guide, as its file has it. `docs/architecture.md` describes the format.

use serde_json::Value;
use tavl_rules::RuleSet;
use yew::Callback;

use crate::{host, text::Lang};

/// Read as loose JSON, since typed readers would add much to the first load. A test checks every file.
#[derive(Clone, Copy)]
pub struct Part<'a>(pub &'a Value);

impl<'a> Part<'a> {
    /// The items of a list that are for these rules.
    pub fn items(self, key: &str, rules: RuleSet) -> impl Iterator<Item = Part<'a>> + use<'a> {
        let fits = move |item: &&Value| {
            item["rules"].as_array().is_none_or(|names| names.iter().any(|name| name == rules.variant_name()))
        };
        self.0[key].as_array().into_iter().flatten().filter(fits).map(Part)
    }

    pub fn words(self, key: &str, lang: Lang) -> String {
        self.0[key][lang.tag()].as_str().unwrap_or_default().to_owned()
    }

    pub fn text(self, key: &str) -> &'a str {
        self.0[key].as_str().unwrap_or_default()
    }

    /// Whether a lesson's step is done by this token.
    pub fn accepts(self, token: &str) -> bool {
        self.0["accept"]
            .as_array()
            .is_none_or(|tokens| tokens.is_empty() || tokens.iter().any(|other| other == token))
    }
}

/// Fetches a game's guide. The answer is `Value::Null` if that fails.
pub fn fetch(rules: RuleSet, done: Callback<Value>) {
    let parse = |text: Option<String>| text.and_then(|text| text.parse().ok()).unwrap_or_default();
    host::load(&format!("guides/{}.json", rules.game().name()), &host::function(done.reform(parse)));
}

#[cfg(test)]
mod tests {
    use tavl_rules::{Next, Seed};

    use super::*;
    use crate::{guide::staged, play::Sitting, settings::Settings};

    fn guide(rules: RuleSet) -> Value {
        let path = format!("{}/../../web/guides/{}.json", env!("CARGO_MANIFEST_DIR"), rules.game().name());
        std::fs::read_to_string(path).unwrap().parse().unwrap()
    }

    fn sitting(rules: RuleSet, part: Part) -> Sitting {
        Sitting::open(
            staged(rules, part.text("position"), Seed::from_number(0)).unwrap(),
            Settings::plain(Lang::English),
        )
        .unwrap()
    }

    fn assert_written(part: Part, keys: &[&str]) {
        assert!(
            keys.iter().all(|key| Lang::ALL.iter().all(|&lang| !part.words(key, lang).is_empty())),
            "{}",
            part.0
        );
    }

    #[test]
    fn every_rule_set_has_a_page_in_three_languages_with_legal_diagrams() {
        for rules in RuleSet::all() {
            let guide = guide(rules);
            assert!(Part(&guide).items("sections", rules).count() >= 6);
            Part(&guide).items("rulings", rules).for_each(|ruling| assert_written(ruling, &["text"]));
            for section in Part(&guide).items("sections", rules) {
                assert_written(section, &["title", "text"]);
                let diagram = section.items("diagram", rules).next();
                assert!(
                    diagram.is_none_or(|diagram| super::super::diagram::table(rules, diagram).is_some()),
                    "{rules}: {}",
                    section.0
                );
            }
        }
    }

    #[test]
    fn every_answer_that_a_lesson_accepts_is_legal_and_leads_on() {
        for rules in RuleSet::all() {
            let guide = guide(rules);
            assert!(Part(&guide).items("lesson", rules).count() >= 5);
            for step in Part(&guide).items("lesson", rules) {
                assert_written(step, &["task", "done"]);
                let answers: Vec<String> = sitting(rules, step)
                    .table
                    .choices()
                    .into_iter()
                    .filter(|token| step.accepts(token))
                    .collect();
                assert!(
                    answers.len() >= step.0["accept"].as_array().map_or(1, Vec::len).max(1),
                    "{rules}: {}",
                    step.0
                );
                for answer in answers {
                    let mut table = sitting(rules, step).table;
                    step.text("then")
                        .split_whitespace()
                        .fold(table.adopt(&answer), |done, token| done.and(table.adopt(token)))
                        .unwrap();
                    assert_ne!(table.next(), Next::Reveal, "{rules}: {}", step.0);
                }
            }
        }
    }
}
