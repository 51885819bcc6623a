//! The pages around the games, and the parts that they share.

mod home;
mod new_game;
mod shelf;

pub use home::Home;
pub use new_game::NewGame;
use tavl_formats::{SaveError, View};
use tavl_rules::{GameKind, Record, RuleSet, with_game};
use yew::prelude::*;

use crate::{
    board, forms,
    game::{Context, Described, Moment, Presented},
    route::Route,
    text::Lang,
};

fn about(game: GameKind, lang: Lang) -> Described {
    with_game!(game.rule_sets()[0], |G, _| G::about(lang))
}

fn about_rules(rules: RuleSet, lang: Lang) -> Described {
    with_game!(rules, |G, variant| G::about_rules(variant, lang))
}

/// The game's name for its usual rules, and otherwise the rule set's.
pub fn title(rules: RuleSet, lang: Lang) -> String {
    if rules == rules.game().rule_sets()[0] {
        about(rules.game(), lang).name
    } else {
        about_rules(rules, lang).name
    }
}

fn showcase(game: GameKind, lang: Lang) -> Html {
    fn draw<G: Presented>(variant: G::Variant, lang: Lang) -> Option<Html> {
        let record = Record::new(G::from_position(variant, Default::default(), G::SHOWCASE).ok()?);
        let context = Context { steps: &[], names: &[], view: View::default(), lang };
        Some(board::picture(&G::input(Moment { record: &record, count: 0, context })?.scene(None)))
    }
    with_game!(game.rule_sets()[0], |G, variant| draw::<G>(variant, lang)).unwrap_or_default()
}

fn language_picker(lang: Lang, on_language: &Callback<Lang>) -> Html {
    let names = Lang::ALL.map(|lang| lang.own_name().to_owned()).into();
    forms::select(lang.language(), names, lang as usize, on_language.reform(|index: usize| Lang::ALL[index]))
}

pub fn header(title: String, lang: Lang, on_language: &Callback<Lang>) -> Html {
    html! {
        <header class="bar">
            <a href={Route::Home.href()} aria-label={lang.all_games()}>{ forms::icon("home") }</a>
            <h1>{ title }</h1>
            { language_picker(lang, on_language) }
        </header>
    }
}

fn save_error_text(error: &SaveError, lang: Lang) -> String {
    match error {
        SaveError::Newer(_) => lang.save_newer(),
        SaveError::Damaged(cause) => lang.save_damaged(cause),
    }
}

fn apology(message: String, more: Html, lang: Lang, on_language: &Callback<Lang>) -> Html {
    html! {
        <div class="page">
            { header("Tavl".to_owned(), lang, on_language) }
            <main><p class="warning" role="alert">{ message }</p>{ more }</main>
        </div>
    }
}

pub fn missing(lang: Lang, on_language: &Callback<Lang>) -> Html {
    apology(lang.no_such_game(), Html::default(), lang, on_language)
}

pub fn unreadable(error: &SaveError, text: Option<String>, lang: Lang, on_language: &Callback<Lang>) -> Html {
    let kept = html! { <label class="kept">{ lang.save_kept() }<textarea readonly=true rows="10" value={text} /></label> };
    apology(save_error_text(error, lang), kept, lang, on_language)
}
