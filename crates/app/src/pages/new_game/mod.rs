//! The form for a new game.

mod form;

use tavl_rules::{GameKind, RuleSet, Seat};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use self::form::{Form, Preview, SeatPreview, SeatedHeadStart};
use crate::{
    games::catalogue,
    platform::{route::Route, worker},
    text::{self, Lang},
    widgets::{
        context::use_lang,
        controls,
        hooks::{Model, use_model},
        page::page,
        settings_form,
    },
};

const MINUTES: [u16; 6] = [1, 3, 5, 10, 15, 30];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameKind,
    /// The rules that have just been taught.
    #[prop_or_default]
    pub rules: Option<RuleSet>,
}

/// A callback that changes the form, and keeps it.
fn edit<V: 'static>(form: &Model<Form>, change: impl Fn(&mut Form, V) + 'static) -> Callback<V> {
    form.on(move |form, value| {
        change(form, value);
        form.keep();
    })
}

#[component]
pub fn NewGamePage(&Props { game, rules }: &Props) -> Html {
    let lang = use_lang();
    let form = use_model(|| {
        let mut form = Form::load(game);
        if let Some(rules) = rules {
            form.setup.rules = rules;
            form.keep();
            // Coming back here must not undo a later choice.
            Route::NewGame(game).rename();
        }
        form
    });
    let on_options = edit(&form, |form, options| {
        form.setup.options = options;
        form.head_start = None;
    });
    let preview = form.read().preview(lang, &on_options);
    let onsubmit = form.on(move |form, event: SubmitEvent| {
        event.prevent_default();
        form.start(lang);
    });
    let contents = html! {
        <form {onsubmit}>
            <div class="fields">
                <fieldset>
                    <legend>{ lang.rules() }</legend>
                    { rule_sets(&form, lang) }
                    { preview.options_form.clone() }
                </fieldset>
                <fieldset>
                    <legend>{ lang.players() }</legend>
                    { for preview.seats.iter().enumerate().map(|(index, preview)| seat(&form, index, preview, lang)) }
                    <small>{ if worker::has_simd() { lang.level_hint() } else { lang.browser_too_old() } }</small>
                    { extras(&form, &preview, lang) }
                </fieldset>
            </div>
            <footer><button class="primary" type="submit">{ lang.start_game() }</button></footer>
        </form>
    };
    page("new-game", (catalogue::about(game).name)(lang), contents)
}

fn rule_sets(form: &Model<Form>, lang: Lang) -> Html {
    let rules = form.read().setup.rules;
    let all = rules.game().rule_sets();
    let label = |&rules: &RuleSet| {
        let about = catalogue::about_rules(rules);
        html! { <span><b>{ (about.name)(lang) }</b><small>{ (about.summary)(lang) }</small></span> }
    };
    let (labels, chosen) = (all.iter().map(label).collect(), all.iter().position(|&other| other == rules));
    html! {
        <>
            { controls::radios("rules", labels, chosen.unwrap_or(0), edit(form, move |form, index: usize| form.setup.rules = all[index])) }
            <div class="row">
                { controls::link(&Route::Rules(rules), "help", lang.how_to_play()) }
                { controls::link(&Route::Lesson(rules, 0), "lesson", lang.lesson()) }
            </div>
        </>
    }
}

fn seat(form: &Model<Form>, seat: Seat, SeatPreview { name, colours }: &SeatPreview, lang: Lang) -> Html {
    let player = &form.read().setup.players[seat];
    let oninput = edit(form, move |form, event: InputEvent| {
        form.setup.players[seat].name = event.target_unchecked_into::<HtmlInputElement>().value();
    });
    let kinds = [lang.person()].into_iter().chain((1..=6).map(|level| lang.computer(level))).collect();
    let on_kind = edit(form, move |form, index: usize| {
        form.setup.players[seat].level = (index > 0).then_some(index as u8)
    });
    let on_coaching = edit(form, move |form, player| form.setup.players[seat] = player);
    html! {
        <div class="seat">
            { controls::swatch(colours) }
            <input type="text" maxlength="24" dir="auto" placeholder={name.clone()} aria-label={lang.name_for(name)}
                disabled={player.level.is_some()} value={player.name.clone()} {oninput} />
            { controls::select(lang.played_by(name), kinds, player.level.unwrap_or(0).into(), on_kind) }
            { player.level.is_none().then(|| settings_form::coaching(player, name, lang, &on_coaching)) }
        </div>
    }
}

/// The first item of each list is none.
fn extras(form: &Model<Form>, preview: &Preview, lang: Lang) -> Html {
    let Form { setup, head_start } = &*form.read();
    let head_start_name = |&SeatedHeadStart { seat, ref name, .. }| {
        let player = text::isolated(&setup.players[seat].name);
        lang.addressed(if player.is_empty() { &preview.seats[seat].name } else { &player }, name)
    };
    let head_starts =
        [lang.no_head_start()].into_iter().chain(preview.head_starts.iter().map(head_start_name)).collect();
    let on_head_start = edit(form, |form, index: usize| form.head_start = index.checked_sub(1));
    let clocks =
        [lang.no_clocks()].into_iter().chain(MINUTES.map(|minutes| lang.minutes_each(minutes))).collect();
    let clock = MINUTES.iter().position(|&minutes| Some(minutes) == setup.minutes);
    let on_clock = edit(form, |form, index: usize| {
        form.setup.minutes = index.checked_sub(1).map(|index| MINUTES[index])
    });
    let item = |index: Option<usize>| index.map_or(0, |index| index + 1);
    html! {
        <>
            if !preview.head_starts.is_empty() {
                { controls::select(lang.head_start(), head_starts, item(*head_start), on_head_start) }
            }
            if preview.seats.len() == 2 {
                { controls::select(lang.clocks(), clocks, item(clock), on_clock) }
            }
            { controls::checkbox(lang.allow_undo(), setup.undo, edit(form, |form, undo| form.setup.undo = undo)) }
            if preview.has_dice {
                { controls::checkbox(lang.real_dice(), setup.real_dice, edit(form, |form, is_on| form.setup.real_dice = is_on)) }
            }
        </>
    }
}
