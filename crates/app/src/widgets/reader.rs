//! The switch for reading aloud, which also does the reading.

use yew::prelude::*;

use super::{context::use_app, controls, hooks::use_while_shown};
use crate::platform::speech;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Said whenever it changes, unless it is empty.
    pub text: String,
}

/// It is not there on a device that has no voice for the language.
#[component]
pub fn Reader(Props { text }: &Props) -> Html {
    let (app, voices) = (use_app(), use_state(|| 0));
    let (lang, profile) = (app.settings.lang, app.profiles.current());
    let (set_voices, changes) = (voices.setter(), std::cell::Cell::new(0));
    use_while_shown(move || {
        speech::watch_voices(move || set_voices.set(changes.replace(changes.get() + 1) + 1))
    });
    let speaks = *use_memo((lang, *voices), |(lang, _)| speech::speaks(lang.tag()));
    let is_on = speaks && profile.reads_aloud;
    use_effect_with(is_on, |&is_on| move || _ = is_on.then(speech::hush));
    use_effect_with((is_on, text.clone()), move |(is_on, text)| {
        if *is_on && !text.is_empty() {
            speech::say(text, lang.tag());
        }
    });
    let id = profile.id.clone();
    let onclick = app.edit_profiles(move |profiles, _| {
        _ = profiles.find_mut(&id).map(|profile| profile.reads_aloud = !is_on)
    });
    html! {
        if speaks {
            <button class="plain" title={lang.read_aloud()} aria-label={lang.read_aloud()} aria-pressed={is_on.to_string()} {onclick}>
                { controls::icon("speak") }
            </button>
        }
    }
}
