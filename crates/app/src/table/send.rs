//! A game as a link, or the invitation to it.

use tavl_play::{Button, Event, SessionFacts};
use yew::prelude::*;

use super::screen::Screen;
use crate::{
    library::links,
    platform::entropy,
    widgets::{address::Address, controls},
};

pub fn contents(screen: &Screen) -> Html {
    let (state, lang, game) = (screen.state, screen.lang, &screen.table.game);
    if let Some(address) = screen.invitation() {
        return html! { <><p>{ lang.invitation_to_watch() }</p><Address {address} /></> };
    }
    let on_share = game.on_event().reform(|()| Event::Share(entropy::game_id()));
    // A link would leave the steps out. And whoever opened one that waits for this device would take its seat.
    let is_early = !state.save().pending.is_empty() || !state.save().away.is_empty() && state.is_local_turn();
    match state.save().shared {
        _ if is_early => html! {
            <>
                <p>{ lang.move_then_send() }</p>
                if state.buttons().contains(&Button::EndTurn) {
                    { controls::button("primary", "", lang.end_turn(), game.sender(Event::Press(Button::EndTurn))) }
                }
            </>
        },
        Some(_) => html! {
            <>
                <p>{ lang.send_explained() }</p>
                <Address address={links::address(state.save())} />
                { state.session().has_dice().then(|| controls::paragraph("quiet", lang.on_trust())) }
            </>
        },
        // Nobody can tell whether a code has been scanned, so the clocks stop before one is shown.
        None if state.is_timed() => html! {
            <>
                <p>{ lang.sending_stops_clocks() }</p>
                { controls::button("primary", "send", lang.stop_clocks_and_send(), on_share) }
            </>
        },
        None => html! { <AtOnce on_shown={on_share} /> },
    }
}

#[derive(PartialEq, Properties)]
struct AtOnceProps {
    on_shown: Callback<()>,
}

/// Stands in for a button that there is no need to press.
#[component]
fn AtOnce(AtOnceProps { on_shown }: &AtOnceProps) -> Html {
    let on_shown = on_shown.clone();
    use_effect_with((), move |()| on_shown.emit(()));
    Html::default()
}
