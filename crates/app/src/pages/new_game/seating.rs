//! Who sits where in a game together. A tap on a seat offers everybody.

use yew::prelude::*;

use super::form::{SeatPreview, Sitter};
use crate::{
    text::Lang,
    widgets::{
        context::use_app,
        controls,
        portraits::{self, GUEST, LEVELS, portrait},
        profile_picker::ProfileForm,
        profiles::{MOST, Profiles},
        sheet::Sheet,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seats: Vec<(SeatPreview, Sitter)>,
    pub on_seat: Callback<(usize, Sitter)>,
    /// Whether a seat may be at another device.
    #[prop_or_default]
    pub is_far: bool,
}

#[derive(Clone, Copy)]
enum Open {
    Choice(usize),
    NewProfile(usize),
}

fn looks(sitter: &Sitter, profiles: &Profiles, lang: Lang) -> (Html, String) {
    match sitter {
        Sitter::Profile(id) if let Some(profile) = profiles.find(id) => {
            (portrait(profile.portrait()), profile.shown_name(lang))
        }
        &Sitter::Character(level) => (portrait(portraits::character(level)), lang.character(level)),
        Sitter::Far => {
            (html! { <span class="portrait distant">{ controls::icon("send") }</span> }, lang.invited())
        }
        _ => (portrait(GUEST), lang.guest()),
    }
}

#[component]
pub fn Seating(Props { seats, on_seat, is_far }: &Props) -> Html {
    let (app, open) = (use_app(), use_state(|| None));
    let (lang, profiles) = (app.settings.lang, &*app.profiles);
    let seat = |(index, (preview, sitter)): (usize, &(SeatPreview, Sitter))| {
        let (picture, name) = looks(sitter, profiles, lang);
        html! {
            <button aria-label={lang.addressed(&preview.name, &name)} onclick={controls::set(&open, Some(Open::Choice(index))).reform(drop)}>
                { picture }<span>{ controls::swatch(&preview.colours) }{ " " }{ name }</span>
            </button>
        }
    };
    let seating = |index: usize| {
        let set_open = open.setter();
        on_seat.reform(move |sitter| {
            set_open.set(None);
            (index, sitter)
        })
    };
    let choices = |index: usize| {
        let choice = |sitter: Sitter| {
            let (picture, name) = looks(&sitter, profiles, lang);
            html! { <button onclick={seating(index).reform(move |_| sitter.clone())}>{ picture }<span>{ name }</span></button> }
        };
        let people = profiles
            .all()
            .iter()
            .map(|profile| Sitter::Profile(profile.id.clone()))
            .chain([Sitter::Guest])
            .chain(is_far.then_some(Sitter::Far));
        let add = || {
            controls::button(
                "",
                "add",
                lang.new_player(),
                controls::set(&open, Some(Open::NewProfile(index))),
            )
        };
        html! {
            <>
                <div class="sitters">{ for people.map(choice) }{ (profiles.all().len() < MOST).then(add) }</div>
                <div class="sitters">{ for LEVELS.map(Sitter::Character).map(choice) }</div>
            </>
        }
    };
    let sheet = open.map(|shown| match shown {
        Open::Choice(index) => (lang.played_by(&seats[index].0.name), choices(index)),
        Open::NewProfile(index) => (
            lang.new_player(),
            html! { <ProfileForm id={None::<String>} on_done={seating(index).reform(Sitter::Profile)} /> },
        ),
    });
    html! {
        <>
            <div class="seating">{ for seats.iter().enumerate().map(seat) }</div>
            if let Some((title, contents)) = sheet {
                <Sheet {title} on_close={controls::set(&open, None)}>{ contents }</Sheet>
            }
        </>
    }
}
