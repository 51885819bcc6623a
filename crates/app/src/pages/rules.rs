//! How to play one rule set.

use tavl_rules::RuleSet;
use yew::prelude::*;

use crate::{
    games::catalogue,
    guide::Article,
    platform::route::Route,
    widgets::{context::use_lang, controls, page::page},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: RuleSet,
}

#[component]
pub fn RulesPage(&Props { rules }: &Props) -> Html {
    let lang = use_lang();
    let contents = html! {
        <>
            <Article {rules} />
            <div class="row">
                { controls::link(&Route::Lesson(rules, 0), "lesson", lang.lesson()) }
                { controls::link(&Route::NewGameOf(rules), "play", lang.new_game()) }
            </div>
        </>
    };
    page("", (catalogue::about_rules(rules).name)(lang), contents)
}
