//! The next game with the same devices. It begins when all have asked for it.

use tavl_live::{Action, Emote};
use yew::prelude::*;

use crate::{
    library::rooms,
    widgets::{context::use_lang, controls},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
    pub names: Vec<String>,
}

#[component]
pub fn Rematch(Props { id, names }: &Props) -> Html {
    let (lang, redraw) = (use_lang(), use_force_update());
    let on_change = Callback::from(move |()| redraw.force_update());
    let attendance =
        use_memo((), |()| rooms::open(id).ok().map(|connection| connection.attend(on_change.clone())));
    let connection = (*attendance).as_ref().map(|attendance| attendance.connection.clone());
    let is_agreed =
        connection.as_ref().is_some_and(|connection| connection.room().next_invitation().is_some());
    let go = connection.clone().map_or_else(Callback::noop, |connection| {
        Callback::from(move |()| {
            rooms::add_rematch(&connection.room(), &connection.save()).iter().for_each(|next| next.replace())
        })
    });
    // Somebody who looks at an old result stays there.
    let was_agreed = *use_memo((), |()| is_agreed);
    let go_at_once = go.clone();
    use_effect_with(is_agreed && !was_agreed, move |&is_new| _ = is_new.then(|| go_at_once.emit(())));

    let Some(connection) = connection else { return Html::default() };
    let (view, status) = (connection.view(), connection.status());
    let Some(asking) = &view.rematch else { return Html::default() };
    let (own, others): (Vec<usize>, Vec<usize>) = asking.iter().partition(|seat| !view.away.contains(seat));
    let plays = view.away.len() < names.len();
    let words = match (status.emote, others.first()) {
        (Some((seat, emote)), _) => Some(lang.addressed(&names[seat], &lang.emote(emote))),
        _ if status.is_offline => Some(lang.no_relay()),
        _ if is_agreed => None,
        _ if !own.is_empty() => Some(lang.asked()),
        (None, other) => other.map(|&seat| lang.wants_rematch(&names[seat])),
    };
    let speaker = connection.clone();
    let on_ask = Callback::from(move |()| {
        connection.act(Action::Rematch);
        on_change.emit(());
    });
    html! {
        <>
            <p class="quiet" role="status">{ words }</p>
            if is_agreed {
                { controls::button("primary", "update", lang.to_the_rematch(), go) }
            } else if plays {
                <button class="primary" disabled={!own.is_empty()} onclick={on_ask.reform(drop)}>{ controls::icon("update") }{ lang.play_again() }</button>
            }
            if plays {
                { controls::button("again", "", lang.emote(Emote::GoodGame), (move |()| speaker.say(Emote::GoodGame)).into()) }
            }
        </>
    }
}
