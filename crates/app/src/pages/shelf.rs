//! The list of saved games.

use gloo::{events::EventListener, utils::window};
use tavl_formats::{Player, Save};
use yew::prelude::*;

use super::{save_error_text, title};
use crate::{forms, route::Route, storage::Slot, text::Lang};

/// More than this would push the new games off a phone's screen.
const LATEST: usize = 2;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    /// Stands between the latest games and the rest.
    pub children: Html,
}

#[function_component]
pub fn Shelf(&Props { lang, ref children }: &Props) -> Html {
    let doomed = use_state(|| None::<String>);
    let refresh = use_force_update();
    use_effect_with((), |()| {
        let listener = EventListener::new(&window(), "storage", move |_| refresh.force_update());
        move || drop(listener)
    });
    let mut games: Vec<_> =
        Slot::all().into_iter().filter_map(|slot| Some((Save::parse(&slot.text()?), slot))).collect();
    games.sort_by_key(|(save, _)| std::cmp::Reverse(save.as_ref().map_or(0, |save| save.updated)));
    let (mut playing, mut finished, mut unreadable) = (Vec::new(), Vec::new(), Vec::new());
    for (save, slot) in games {
        let (list, label) = match &save {
            Ok(save) => {
                (if save.finished { &mut finished } else { &mut playing }, label(save, slot.is_saved(), lang))
            }
            Err(error) => (&mut unreadable, html! { <small>{ save_error_text(error, lang) }</small> }),
        };
        list.push(item(slot, label, &doomed, lang));
    }
    let older = playing.split_off(LATEST.min(playing.len()));
    let section = |heading: String, items: Vec<Html>| {
        (!items.is_empty())
            .then(|| html! { <section class="shelf"><h2>{ heading }</h2><ul>{ for items }</ul></section> })
    };
    html! {
        <>
            { section(lang.in_progress(), playing) }
            { children.clone() }
            { section(lang.more_in_progress(), older) }
            { section(lang.unreadable_games(), unreadable) }
            if !finished.is_empty() {
                <details class="shelf"><summary>{ lang.finished_games(finished.len()) }</summary><ul>{ for finished }</ul></details>
            }
        </>
    }
}

fn label(save: &Save, is_saved: bool, lang: Lang) -> Html {
    let name =
        |player: &Player| player.level.map_or_else(|| player.name.clone(), |level| lang.computer(level));
    let names: Vec<String> = save.setup.players.iter().map(name).filter(|name| !name.is_empty()).collect();
    html! {
        <>
            <b>{ title(save.setup.rules, lang) }</b>
            <span>{ names.join(" – ") }</span>
            <small>{ lang.count(save.turns, Lang::turn, Lang::turns) }{ " · " }{ lang.date_and_time(save.updated) }</small>
            if !is_saved { <small class="refusal">{ lang.not_saved() }</small> }
        </>
    }
}

fn item(slot: Slot, label: Html, doomed: &UseStateHandle<Option<String>>, lang: Lang) -> Html {
    let id = slot.id().to_owned();
    let set_doomed = |id: Option<String>| {
        let doomed = doomed.setter();
        Callback::from(move |_: MouseEvent| doomed.set(id.clone()))
    };
    let delete = set_doomed(None).reform(move |event| {
        slot.delete();
        event
    });
    html! {
        <li key={id.clone()}>
            if doomed.as_ref() == Some(&id) {
                <p>{ lang.delete_question() }</p>
                <button onclick={delete}>{ lang.delete() }</button>
                <button class="primary" onclick={set_doomed(None)}>{ lang.keep() }</button>
            } else {
                <a href={Route::Play(id.clone()).href()}>{ label }</a>
                <button class="plain" aria-label={lang.delete()} onclick={set_doomed(Some(id.clone()))}>{ forms::icon("delete") }</button>
            }
        </li>
    }
}
