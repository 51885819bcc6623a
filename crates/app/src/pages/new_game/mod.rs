//! The start of a game: against the computer, together, or with somebody far away.

mod far;
mod folded;
mod form;
mod seating;

use tavl_rules::{GameKind, RuleSet};
use yew::prelude::*;

use self::{
    form::{Company, Form, edit},
    seating::Seating,
};
use crate::{
    games::{catalogue, featured},
    library::{results::Results, start},
    platform::{route::Route, worker},
    widgets::{
        context::{AppContext, use_app},
        controls,
        hooks::use_model,
        page::page,
        portraits::{self, LEVELS, portrait},
        profile_picker::ProfilePicker,
        profiles::Profiles,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameKind,
    /// Without these it is the rules last chosen, unless those have an address of their own on the home page.
    #[prop_or_default]
    pub rules: Option<RuleSet>,
}

#[component]
pub fn NewGamePage(&Props { game, rules }: &Props) -> Html {
    let app = use_app();
    let lang = app.settings.lang;
    let form = use_model(|| {
        let mut form = Form::load(game);
        let usual = featured::stands_apart(form.setup.rules, lang).then(|| game.rule_sets()[0]);
        form.set_rules(rules.or(usual).unwrap_or(form.setup.rules));
        form
    });
    let results = use_memo(app.profiles.current().id.clone(), |_| Results::load(&app.profiles));
    let on_options = edit(&form, |form, options| {
        form.setup.options = options;
        form.head_start = None;
    });
    let (preview, rules) = (form.read().preview(lang, &on_options), form.read().setup.rules);
    let seats = preview.seats.len();
    let on_start =
        edit(&form, move |form, company| start::start(form.new_game(company, &Profiles::load(), lang)));
    let on_seat = edit(&form, move |form, (seat, sitter)| form.seat(seat, sitter, seats, &Profiles::load()));
    let seated: Vec<_> =
        preview.seats.iter().cloned().zip(form.read().sitters(seats, &app.profiles)).collect();
    let far = far::use_far_away(&form, &preview);
    let contents = html! {
        <>
            <div class="intro">
                { catalogue::miniature(rules, None, lang) }
                <p>{ (catalogue::about(game).summary)(lang) }</p>
            </div>
            <ProfilePicker label={lang.who_are_you()} />
            if preview.shows_options { <div class="main-options">{ preview.options_form.clone() }</div> }
            { against_computer(&app, game, &results, &on_start) }
            <section class="choice">
                { choice("together", controls::icon("together"), lang.together_here(), lang.on_this_device(), on_start.reform(|()| Company::Together)) }
                <Seating seats={seated} {on_seat} />
            </section>
            { far }
            <div class="row">
                { controls::link(&Route::Lesson(rules, 0), "lesson", lang.lesson()) }
                { controls::link(&Route::Rules(rules), "help", lang.how_to_play()) }
            </div>
            { folded::options(&form, &preview, lang) }
        </>
    };
    page("new-game", catalogue::title(rules, lang), contents)
}

fn choice(class: &'static str, picture: Html, name: String, note: String, on_press: Callback<()>) -> Html {
    html! {
        <button class={classes!("start", class)} onclick={on_press.reform(drop)}>
            { picture }<span><b>{ name }</b>{ " " }<small>{ note }</small></span>{ controls::icon("play") }
        </button>
    }
}

/// The character is the one last played, or else the first that has not been beaten.
fn against_computer(
    app: &AppContext,
    game: GameKind,
    results: &Results,
    on_start: &Callback<Company>,
) -> Html {
    let (lang, profile) = (app.settings.lang, app.profiles.current());
    if !worker::has_simd() {
        return controls::paragraph("quiet", lang.browser_too_old());
    }
    let beaten = results.beaten(&profile.id, game);
    let next = beaten.iter().max().map_or(1, |best| start::TOP_LEVEL.min(best.saturating_add(1)));
    let level =
        profile.opponents.get(game.name()).copied().filter(|level| LEVELS.contains(level)).unwrap_or(next);
    let rungs = LEVELS.map(|level| portraits::rung(level, beaten.contains(&level), lang)).into();
    let id = profile.id.clone();
    let on_level = app.edit_profiles(move |profiles, index: usize| {
        profiles.find_mut(&id).map(|profile| profile.opponents.insert(game.name().to_owned(), LEVELS[index]));
    });
    let (picture, note) = (portrait(portraits::character(level)), lang.character_described(level));
    html! {
        <section class="choice">
            { choice("primary computer", picture, lang.against_computer(), note, on_start.reform(move |()| Company::Computer(level))) }
            <div role="group" aria-label={lang.opponent()}>{ controls::radios("ladder", rungs, usize::from(level - 1), on_level) }</div>
        </section>
    }
}
