//! The start of a game with somebody far away, and the choice of relays where the site names none.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    choice,
    form::{Company, Form, Preview, Way, edit},
    seating::Seating,
};
use crate::{
    library::{relays, start},
    platform::route::Route,
    widgets::{
        context::{use_app, use_lang},
        controls,
        hooks::Model,
        profiles::Profiles,
        sheet::Sheet,
    },
};

const WAYS: [Way; 3] = [Way::Live, Way::Turns, Way::Link];

#[derive(Clone, PartialEq)]
enum Step {
    Idle,
    /// The site's file is on its way. A second tap must not start a second game.
    Fetching,
    /// Perhaps after this has gone wrong.
    Choosing(Option<String>),
}

#[hook]
pub fn use_far_away(form: &Model<Form>, preview: &Preview) -> Html {
    let (app, step) = (use_app(), use_state(|| Step::Idle));
    let (lang, seats, way) = (app.settings.lang, preview.seats.len(), form.read().way);
    let set_step = step.setter();
    let on_relays = edit(form, move |form, relays| match form.host(relays, &Profiles::load(), lang) {
        Ok(page) => page.replace(),
        Err(error) => set_step.set(Step::Choosing(Some(lang.invitation_error(&error)))),
    });
    let on_link =
        edit(form, move |form, ()| start::start(form.new_game(Company::FarAway, &Profiles::load(), lang)));
    let on_start = match (way, &*step) {
        (Way::Link, _) => on_link.clone(),
        (_, Step::Idle) => {
            let (set_step, on_relays) = (step.setter(), on_relays.clone());
            Callback::from(move |()| {
                set_step.set(Step::Fetching);
                let (set_step, on_relays, page) = (set_step.clone(), on_relays.clone(), Route::current());
                wasm_bindgen_futures::spawn_local(async move {
                    match (relays::of_site().await, relays::chosen()) {
                        _ if Route::current() != page => {}
                        (Some(site), _) if !site.is_empty() => on_relays.emit(site),
                        (Some(_), chosen) if !chosen.is_empty() => on_relays.emit(chosen),
                        (site, _) => {
                            set_step.set(Step::Choosing(site.is_none().then(|| lang.relays_unread())))
                        }
                    }
                });
            })
        }
        _ => Callback::noop(),
    };
    let note = match way {
        Way::Live => lang.live_explained(),
        Way::Turns => lang.by_turns_explained(),
        Way::Link => lang.by_link(),
    };
    let names = [lang.live(), lang.by_turns(), lang.link_way()].map(Html::from).into();
    let on_way = edit(form, |form, index: usize| form.way = WAYS[index]);
    let seated: Vec<_> =
        preview.seats.iter().cloned().zip(form.read().far_sitters(seats, &app.profiles)).collect();
    let on_seat =
        edit(form, move |form, (seat, sitter)| form.seat_far(seat, sitter, seats, &Profiles::load()));
    let chosen = Some(relays::chosen()).filter(|chosen| !chosen.is_empty() && way != Way::Link);
    html! {
        <section class="choice far-choice">
            { choice("far-away", controls::icon("send"), lang.far_away(), note, on_start) }
            <div role="group" aria-label={lang.far_away()}>
                { controls::radios("ways", names, WAYS.iter().position(|&other| other == way).unwrap_or(0), on_way) }
            </div>
            if seats > 2 { <Seating seats={seated} {on_seat} is_far=true /> }
            { (way == Way::Turns && preview.has_dice).then(|| controls::paragraph("quiet", lang.by_turns_leak())) }
            { chosen.map(|chosen| controls::button("relays", "edit", lang.relays_chosen(&relays::listed(&chosen)), controls::set(&step, Step::Choosing(None)))) }
            if let Step::Choosing(trouble) = (*step).clone() {
                <Sheet title={lang.choose_relays()} on_close={controls::set(&step, Step::Idle)}>
                    <RelayChoice {trouble} {on_relays} {on_link} />
                </Sheet>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    trouble: Option<String>,
    on_relays: Callback<Vec<String>>,
    on_link: Callback<()>,
}

#[component]
fn RelayChoice(Props { trouble, on_relays, on_link }: &Props) -> Html {
    let (lang, field, is_refused) = (use_lang(), use_node_ref(), use_state(|| false));
    let public: Vec<String> = relays::PUBLIC.map(str::to_owned).into();
    let on_relays = on_relays.reform(|relays: Vec<String>| {
        relays::choose(&relays);
        relays
    });
    let (typed, on_own, set_refused) = (field.clone(), on_relays.clone(), is_refused.setter());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let relays = typed.cast::<HtmlInputElement>().and_then(|field| relays::typed(&field.value()));
        set_refused.set(relays.map(|relays| on_own.emit(relays)).is_none());
    };
    html! {
        <>
            { trouble.clone().map(controls::warning) }
            <p>{ lang.relays_explained() }{ " " }{ lang.what_a_relay_sees() }</p>
            { controls::paragraph("quiet", lang.public_relays_explained(&relays::listed(&public))) }
            { controls::button("primary", "", lang.use_public_relays(), on_relays.reform(move |()| public.clone())) }
            <form class="row" {onsubmit}>
                <input ref={field} type="text" inputmode="url" autocapitalize="off" spellcheck="false" placeholder="wss://" aria-label={lang.own_relay()} />
                <button>{ lang.use_own_relay() }</button>
            </form>
            { is_refused.then(|| controls::warning(lang.not_a_relay())) }
            { controls::button("", "", lang.by_link_instead(), on_link.clone()) }
        </>
    }
}
