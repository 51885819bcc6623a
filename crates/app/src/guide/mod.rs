//! The rules pages and the lessons. Their words are fetched from `web/guides/` when they are opened.

mod data;
mod diagram;
mod lesson;
mod rules;

pub use lesson::Lesson;
pub use rules::Rules;
use tavl_formats::{Player, Save, SaveError, Setup};
use tavl_rules::{Game, RuleSet, Seed, with_game};
use yew::prelude::*;

use crate::{forms, pages, route::Route, settings::Shell};

pub fn rules_page(rules: RuleSet, shell: &Shell) -> Html {
    let lang = shell.lang();
    let contents = html! {
        <>
            <Rules key={rules.to_string()} {rules} {lang} />
            <div class="row">
                { forms::link(&Route::Lesson(rules), "lesson", lang.lesson()) }
                { forms::link(&Route::NewGame(rules.game()), "play", lang.new_game()) }
            </div>
        </>
    };
    pages::page("", pages::about_rules(rules, lang).name, lang, contents)
}

/// A game between people that begins at `position`, which may be `start`.
pub fn staged(rules: RuleSet, position: &str, seed: Seed) -> Result<Save, SaveError> {
    let start = (position != "start").then(|| position.to_owned());
    let seats = with_game!(rules, |G, variant| {
        let game = start.as_ref().map(|position| G::from_position(variant, Default::default(), position));
        game.transpose().map_err(|why| SaveError::Damaged(why.to_string()))?.map_or(2, |game| game.seats())
    });
    Ok(Save::new(Setup { start, ..Setup::new(rules, vec![Player::default(); seats]) }, seed))
}
