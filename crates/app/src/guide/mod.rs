//! The rules pages. Their words, and those of the lessons, are fetched from `web/guides/` when they are opened.

pub mod data;
mod diagram;
mod rules;

pub use rules::Rules;
use tavl_formats::{Player, Save, SaveError, Setup};
use tavl_rules::{Game, RuleSet, Seed, with_game};
use yew::prelude::*;

use crate::{
    forms, pages,
    route::{Route, Study},
    settings::Shell,
};

pub fn rules_page(rules: RuleSet, shell: &Shell) -> Html {
    let lang = shell.lang();
    let contents = html! {
        <>
            <Rules key={rules.to_string()} {rules} {lang} />
            <div class="row">
                { forms::link(&Study::Lesson(rules).route(), "lesson", lang.lesson()) }
                { forms::link(&Route::NewGame(rules.game()), "play", lang.new_game()) }
            </div>
        </>
    };
    pages::page("", pages::about_rules(rules, lang).name, lang, contents)
}

/// A game between people that begins at `position`, which may be `start`.
pub fn staged(rules: RuleSet, position: &str, seed: Seed) -> Result<Save, SaveError> {
    let mut setup =
        Setup { start: (position != "start").then(|| position.to_owned()), ..Setup::new(rules, Vec::new()) };
    setup.players =
        vec![Player::default(); with_game!(rules, |G, variant| setup.opening::<G>(variant)?.seats())];
    Ok(Save::new(setup, seed))
}
