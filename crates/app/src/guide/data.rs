//! A game's guide, as its file has it.

use std::rc::Rc;

use serde::Deserialize;
use tavl_formats::{AnySession, Save, SaveError};
use tavl_play::{Solution, Token};
use tavl_rules::{RuleSet, Seed};
use yew::prelude::*;

use crate::{games::catalogue, text::Lang, widgets::hooks::use_file};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guide {
    sections: Vec<Section>,
    rulings: Vec<Ruling>,
    lesson: Vec<Task>,
}

/// A text in each language.
#[derive(Deserialize)]
pub struct Words {
    en: String,
    da: String,
    fr: String,
}

/// The names of the variants that an item is for. None means all.
#[derive(Clone, Default, Deserialize, PartialEq)]
struct Only(Vec<String>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Section {
    #[serde(default)]
    rules: Only,
    pub title: Words,
    pub text: Words,
    /// The first that fits is shown.
    #[serde(default)]
    diagram: Vec<Figure>,
}

/// A position, and some moves to play through.
#[derive(Clone, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Figure {
    #[serde(default)]
    rules: Only,
    position: String,
    #[serde(default)]
    moves: String,
}

/// Something that the old rules leave open, and we have decided.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Ruling {
    #[serde(default)]
    rules: Only,
    text: Words,
}

/// One step of a lesson.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    #[serde(default)]
    rules: Only,
    position: String,
    pub task: Words,
    #[serde(default)]
    accept: Vec<String>,
    #[serde(default)]
    then: String,
    pub done: Words,
}

#[hook]
pub fn use_guide(rules: RuleSet) -> Result<Rc<Guide>, Html> {
    use_file(format!("guides/{}.json", rules.game().name()))
}

impl Words {
    pub fn in_language(&self, lang: Lang) -> &str {
        match lang {
            Lang::English => &self.en,
            Lang::Danish => &self.da,
            Lang::French => &self.fr,
        }
    }
}

impl Only {
    fn fits(&self, rules: RuleSet) -> bool {
        self.0.is_empty() || self.0.iter().any(|name| name == rules.variant_name())
    }
}

impl Guide {
    pub fn sections(&self, rules: RuleSet) -> impl Iterator<Item = &Section> {
        self.sections.iter().filter(move |section| section.rules.fits(rules))
    }

    pub fn rulings(&self, rules: RuleSet) -> impl Iterator<Item = &Words> {
        self.rulings.iter().filter(move |ruling| ruling.rules.fits(rules)).map(|ruling| &ruling.text)
    }

    pub fn lesson(&self, rules: RuleSet) -> Vec<&Task> {
        self.lesson.iter().filter(|task| task.rules.fits(rules)).collect()
    }
}

impl Section {
    pub fn figure(&self, rules: RuleSet) -> Option<&Figure> {
        self.diagram.iter().find(|figure| figure.rules.fits(rules))
    }
}

impl Figure {
    /// Its game, with all its moves played.
    pub fn play(&self, rules: RuleSet) -> Result<(Save, AnySession), SaveError> {
        let mut save = catalogue::staged(rules, &self.position, Seed::from_number(0))?;
        save.set_tokens(&self.moves.split_whitespace().map(str::to_owned).collect::<Vec<_>>());
        save.open().map(|session| (save, session))
    }
}

impl Task {
    pub fn save(&self, rules: RuleSet) -> Result<Save, SaveError> {
        catalogue::staged(rules, &self.position, Seed::from_number(0))
    }

    /// The first of the moves that do it, unless any does.
    pub fn example(&self) -> Option<Token> {
        self.accept.first().map(Token::new)
    }

    pub fn solution(&self) -> Solution {
        Solution::Listed {
            accept: self.accept.iter().map(Token::new).collect(),
            then: self.then.split_whitespace().map(Token::from).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use tavl_play::{Event, GameState, Mode};

    use super::*;

    fn guide(rules: RuleSet) -> Guide {
        let path = format!("{}/../../web/guides/{}.json", env!("CARGO_MANIFEST_DIR"), rules.game().name());
        serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
    }

    fn is_written(words: &Words) -> bool {
        Lang::ALL.iter().all(|&lang| !words.in_language(lang).is_empty())
    }

    #[test]
    fn every_rule_set_has_a_page_in_three_languages_with_legal_diagrams() {
        for rules in RuleSet::all() {
            let guide = guide(rules);
            assert!(guide.sections(rules).count() >= 6 && guide.rulings(rules).all(is_written), "{rules}");
            for section in guide.sections(rules) {
                assert!(
                    is_written(&section.title) && is_written(&section.text),
                    "{rules}: {}",
                    section.title.en
                );
                let played = section.figure(rules).map(|figure| figure.play(rules).map(drop));
                assert_eq!(played.transpose().err(), None, "{rules}: {}", section.title.en);
            }
        }
    }

    #[test]
    fn every_answer_that_a_lesson_accepts_is_legal_and_shows_what_the_lesson_tells_of() {
        for rules in RuleSet::all() {
            let guide = guide(rules);
            assert!(guide.lesson(rules).len() >= 5);
            for task in guide.lesson(rules) {
                let start = GameState::exercise(task.save(rules).unwrap(), task.solution()).unwrap();
                let answers =
                    if task.accept.is_empty() { start.session().choices() } else { task.accept.clone() };
                assert!(
                    is_written(&task.task) && is_written(&task.done) && !answers.is_empty(),
                    "{}",
                    task.task.en
                );
                for answer in answers {
                    let mut game = start.clone();
                    game.update(Event::Play(Token::new(answer)));
                    assert!(matches!(game.mode(), Mode::Solved { .. }), "{rules}: {}", task.task.en);
                    // The seed has added nothing.
                    assert_eq!(
                        game.session().tokens()[1..].join(" "),
                        task.then,
                        "{rules}: {}",
                        task.task.en
                    );
                }
            }
        }
    }
}
