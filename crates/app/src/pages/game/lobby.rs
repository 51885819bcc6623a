//! A game between devices, while it waits for its players.

use tavl_rules::Seat;
use yew::prelude::*;

use crate::{
    games::catalogue,
    library::{notices, relays, rooms},
    table::Screen,
    widgets::{address::Address, controls, page::page, portraits::portrait},
};

pub fn lobby(screen: &Screen, open: &[Seat]) -> Html {
    let (state, lang) = (screen.state, screen.lang);
    let (Some(connection), Some(address)) = (screen.controller.connection(), screen.invitation()) else {
        return Html::default();
    };
    let (status, room) = (connection.status(), connection.room());
    let seat = |seat: Seat| {
        let (bar, is_open) = (screen.player_bar(seat), open.contains(&seat));
        html! {
            <li class={is_open.then_some("open")}>
                { portrait(bar.portrait) }{ controls::swatch(&bar.colours) }
                <b>{ if is_open { lang.open_seat() } else { bar.name } }</b>
            </li>
        }
    };
    let host = &screen.names()[room.invitation().members()[0].seats[0]];
    let words = match state.room() {
        Some(view) if view.is_knocking => lang.knocking(host),
        _ if state.people().next().is_none() => lang.waiting_for_players(),
        _ => lang.send_invitation(),
    };
    let unsaved = screen.controller.slot().is_some_and(|slot| !slot.is_saved());
    let watched = connection.clone();
    let contents = html! {
        <>
            { unsaved.then(|| notices::unsaved(false, lang)) }
            <p class="status" role="status">{ words }</p>
            <ul class="seats" aria-label={lang.players()} aria-live="polite">{ for state.seats().map(seat) }</ul>
            if status.is_offline {
                { controls::warning(lang.no_relay()) }
            }
            if state.people().next().is_some() {
                <Address {address} />
            } else if state.room().is_some_and(|view| !view.is_knocking) {
                { controls::button("primary", "", lang.take_a_seat(), (move |()| rooms::ask_for_seat(&watched)).into()) }
            }
            { controls::paragraph("quiet", lang.through_relays(&relays::listed(&room.invitation().terms().relays))) }
        </>
    };
    page("lobby", catalogue::title(screen.rules(), lang), contents)
}
