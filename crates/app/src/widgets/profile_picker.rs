//! Choosing who plays, and making or changing a profile.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    context::use_app,
    controls,
    hooks::use_model,
    portraits::{PICTURES, portrait},
    profiles::{MOST, Profile, Profiles},
    sheet::Sheet,
};
use crate::platform::{focus, slot::Slot};

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub label: String,
}

/// Every profile, of which a tap makes one the current.
#[component]
pub fn ProfilePicker(PickerProps { label }: &PickerProps) -> Html {
    let (app, edited) = (use_app(), use_state(|| None));
    let (lang, profiles) = (app.settings.lang, app.profiles.clone());
    let (all, current) = (profiles.all(), profiles.current());
    let chips = all.iter().map(
        |profile| html! { <>{ portrait(profile.portrait()) }<span>{ profile.shown_name(lang) }</span></> },
    );
    let chosen = all.iter().position(|profile| profile == current).unwrap_or(0);
    let ids: Vec<String> = all.iter().map(|profile| profile.id.clone()).collect();
    let on_choose = app.edit_profiles(move |profiles, index: usize| profiles.choose(&ids[index]));
    // On a device that has no games yet, the first name is that of the nameless profile.
    let is_unused = *use_memo(all.len(), |&count| count == 1 && Slot::all().is_empty());
    let replaced = (is_unused && current.name.is_empty()).then(|| current.id.clone());
    html! {
        <div class="picker" role="group" aria-label={label.clone()}>
            { controls::radios("people", chips.collect(), chosen, on_choose) }
            { controls::icon_button("edit", lang.edit_player(&current.shown_name(lang)), Some(controls::set(&edited, Some(Some(current.id.clone()))))) }
            { (all.len() < MOST).then(|| controls::icon_button("add", lang.new_player(), Some(controls::set(&edited, Some(None))))) }
            if let Some(id) = (*edited).clone() {
                <Sheet title={if id.is_some() { current.shown_name(lang) } else { lang.new_player() }} on_close={controls::set(&edited, None)}>
                    <ProfileForm id={id.clone().or(replaced)} needs_name={id.is_none()} on_done={app.edit_profiles(move |profiles, id: String| { profiles.choose(&id); edited.set(None) })} />
                </Sheet>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct FormProps {
    /// `None` for a new one.
    pub id: Option<String>,
    /// Whether it is asked for as a new one, which the nameless profile may stand in for.
    #[prop_or_default]
    pub needs_name: bool,
    /// Gets the id, once the profile is stored.
    pub on_done: Callback<String>,
}

#[component]
pub fn ProfileForm(FormProps { id, needs_name, on_done }: &FormProps) -> Html {
    let app = use_app();
    let (lang, profiles) = (app.settings.lang, &app.profiles);
    let known = id.as_ref().and_then(|id| profiles.find(id));
    let (model, was_sent) =
        (use_model(|| known.cloned().unwrap_or_else(|| profiles.blank())), use_state(|| false));
    let draft = Profile { name: model.read().name.trim().to_owned(), ..model.read().clone() };
    // `autofocus` counts only where the sheet opens with this form.
    let field = use_node_ref();
    use_effect_with(field.clone(), |field| focus::give(field.cast()));
    let is_other = |other: &&Profile| Some(&other.id) != id.as_ref();
    let fault = if draft.name.is_empty() && (*needs_name || known.is_none_or(|known| !known.name.is_empty()))
    {
        Some(lang.name_needed())
    } else {
        profiles
            .all()
            .iter()
            .filter(is_other)
            .any(|other| other.name == draft.name)
            .then(|| lang.name_taken())
    };
    let (stored, is_sound, replaced, set_sent) =
        (draft.clone(), fault.is_none(), id.clone(), was_sent.setter());
    let (on_stored, on_done) = (app.on_stored.clone(), on_done.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        set_sent.set(true);
        if is_sound {
            let mut id = String::new();
            Profiles::edit(|profiles| id = profiles.put(replaced.as_deref(), stored.clone()));
            on_stored.emit(());
            on_done.emit(id);
        }
    };
    let oninput = model.on(|draft, event: InputEvent| {
        draft.name = event.target_unchecked_into::<HtmlInputElement>().value()
    });
    let picture = |(name, label): (&str, String)| html! { <>{ portrait(name) }<span class="unseen">{ label }</span></> };
    let pictures =
        PICTURES.into_iter().zip(lang.pictures().split('|').map(str::to_owned)).map(picture).collect();
    let chosen = PICTURES.iter().position(|&name| name == draft.portrait()).unwrap_or(0);
    html! {
        <form class="stack" {onsubmit}>
            <input ref={field} autofocus=true type="text" maxlength="24" dir="auto" autocomplete="off" placeholder={lang.name()} aria-label={lang.name()}
                value={model.read().name.clone()} {oninput} />
            { fault.filter(|_| *was_sent).map(controls::warning) }
            { controls::radios("pictures", pictures, chosen, model.on(|draft, index: usize| PICTURES[index].clone_into(&mut draft.picture))) }
            <div>
                { controls::checkbox(lang.hints(), draft.hints, model.on(|draft, is_on| draft.hints = is_on)) }
                { controls::checkbox(lang.warnings(), draft.warnings, model.on(|draft, is_on| draft.warnings = is_on)) }
                { controls::checkbox(lang.read_aloud(), draft.reads_aloud, model.on(|draft, is_on| draft.reads_aloud = is_on)) }
            </div>
            <button class="primary" type="submit">{ lang.done() }</button>
        </form>
    }
}
