//! The controls for the settings, and for what the coach does for a player.

use tavl_formats::Player;
use yew::prelude::*;

use super::{
    context::{AppContext, use_app},
    controls,
    settings::{PACES, Settings, Switch, Theme},
};
use crate::{platform::offline, text::Lang};

pub fn language_picker(AppContext { settings, on_settings, .. }: &AppContext) -> Html {
    let names = Lang::ALL.map(|lang| lang.own_name().to_owned()).into();
    let on_change =
        controls::edit(on_settings, *settings, |settings, index: usize| settings.lang = Lang::ALL[index]);
    controls::select(settings.lang.language(), names, settings.lang as usize, on_change)
}

#[component]
pub fn SettingsForm() -> Html {
    let app = use_app();
    let (settings, lang) = (app.settings, app.settings.lang);
    let switch = |switch: Switch| {
        let label = match switch {
            Switch::Sound => lang.sound(),
            Switch::Vibration => lang.vibration(),
            Switch::FaceToFace => lang.face_to_face(),
            Switch::TapThenTarget => lang.tap_then_target(),
            Switch::ForcedMoves => lang.forced_moves(),
            Switch::BearOff => lang.automatic_bear_off(),
            Switch::MemoryHelper => lang.memory_helper(),
            Switch::Numbers => lang.show_numbers(),
        };
        let set = move |settings: &mut Settings, is_on| settings.switches[switch as usize] = is_on;
        controls::checkbox(label, settings.has(switch), controls::edit(&app.on_settings, settings, set))
    };
    let themes = vec![lang.system_theme(), lang.light_theme(), lang.dark_theme()];
    let on_theme = controls::edit(&app.on_settings, settings, |settings, index: usize| {
        settings.theme = Theme::ALL[index]
    });
    let paces = vec![lang.auto_pace(), lang.slow_pace(), lang.usual_pace(), lang.fast_pace()];
    let pace = PACES.iter().position(|&(pace, _)| pace == settings.pace).unwrap_or(0);
    let on_pace =
        controls::edit(&app.on_settings, settings, |settings, index: usize| settings.pace = PACES[index].0);
    html! {
        <div class="settings">
            <div class="row">
                { language_picker(&app) }
                { controls::select(lang.theme(), themes, settings.theme as usize, on_theme) }
            </div>
            { controls::select(lang.pace(), paces, pace, on_pace) }
            { for Switch::ALL.map(switch) }
        </div>
    }
}

/// The button that takes a new release, once one has been fetched.
pub fn update_offer(app: &AppContext) -> Option<Html> {
    let button = || {
        controls::button(
            "primary",
            "update",
            app.settings.lang.take_update(),
            (|()| offline::update()).into(),
        )
    };
    app.offline.has_update.then(button)
}

/// The coach's switches for the player called `name`.
pub fn coaching(player: &Player, name: &str, lang: Lang, on_change: &Callback<Player>) -> Html {
    let switch = |label, is_on, change: fn(&mut Player, bool)| {
        controls::checkbox(label, is_on, controls::edit(on_change, player.clone(), change))
    };
    html! {
        <div class="coaching" role="group" aria-label={lang.coach_for(name)}>
            { switch(lang.hints(), player.hints, |player, is_on| player.hints = is_on) }
            { switch(lang.warnings(), player.warnings, |player, is_on| player.warnings = is_on) }
        </div>
    }
}
