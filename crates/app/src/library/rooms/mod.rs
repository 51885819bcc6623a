//! The games with other devices that this tab keeps in touch with, whichever page it shows.

mod connection;
mod seats;

use std::cell::{OnceCell, RefCell};

use gloo::{
    events::EventListener,
    timers::callback::{Interval, Timeout},
    utils::{document, window},
};
use tavl_formats::{Player, Save};
use tavl_live::{Input, Invitation, Room};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

pub use self::connection::{Attendance, Connection};
use super::saves::{self, Unopened};
use crate::{
    platform::{attention, bin, charge, entropy, route::Route, slot::Slot, time},
    widgets::settings::Settings,
};

/// The event of the window that says that a room has changed a save.
pub const STORED: &str = "tavl-stored";
/// Each takes a socket for each of its relays.
const MOST_WATCHED: usize = 12;
const DAY: u64 = 24 * 60 * 60 * 1000;

thread_local! {
    static OPEN: RefCell<Vec<Connection>> = const { RefCell::new(Vec::new()) };
    /// Made with the first room, so that a device without any does nothing for them.
    static RUNNING: OnceCell<(Interval, [EventListener; 4])> = const { OnceCell::new() };
}

/// A game that has just ended may have a last move to deliver, or a rematch to hear of.
fn is_watched(save: &Save) -> bool {
    let is_onlooker = save.turns > 0 && save.away.len() == save.setup.players.len();
    let lifetime = if save.finished { DAY } else { 60 * DAY };
    save.room().is_some() && !is_onlooker && time::now().saturating_sub(save.updated) < lifetime
}

/// Gets in touch for the stored games that go on, now and whenever another tab adds one.
pub fn watch() -> EventListener {
    time::after_paint(look_for_rooms);
    EventListener::new(&window(), "storage", |event| {
        let event: &StorageEvent = event.unchecked_ref();
        if event.old_value().is_none() && event.new_value().is_some_and(|text| Save::may_have_room(&text)) {
            look_for_rooms();
        }
        if event.key().is_some_and(|key| key == charge::KEY || Slot::is_key(&key)) {
            tick();
        }
    })
}

/// The same once, after games have been added.
pub fn look_for_rooms() {
    let slots =
        Slot::all().into_iter().filter(|slot| slot.text().is_some_and(|text| Save::may_have_room(&text)));
    let mut games = saves::latest_first(slots.filter(|slot| !slot.is_embedded()));
    games.retain(|game| game.save.as_ref().is_ok_and(is_watched));
    games.sort_by_cached_key(|game| u64::from(game.is_finished()));
    // One that cannot be read says so on its own page.
    games.iter().take(MOST_WATCHED).for_each(|game| _ = open(game.slot.id()));
    call_for_attention();
}

/// The connection of a saved game that has a room.
pub fn open(id: &str) -> Result<Connection, Unopened> {
    if let Some(known) = all().into_iter().find(|connection| connection.id() == id) {
        return Ok(known);
    }
    let connection = Connection::open(id)?;
    OPEN.with_borrow_mut(|open| open.push(connection.clone()));
    RUNNING.with(|running| _ = running.get_or_init(run));
    Timeout::new(0, tick).forget();
    Ok(connection)
}

fn all() -> Vec<Connection> {
    OPEN.with_borrow(Clone::clone)
}

fn run() -> (Interval, [EventListener; 4]) {
    let send = |input: Input| all().iter().for_each(|connection| connection.send(input.clone()));
    let take_charge_if_in_sight = || _ = (!document().hidden()).then(charge::take);
    take_charge_if_in_sight();
    let listeners = [
        EventListener::new(&window(), "online", move |_| send(Input::Wake)),
        EventListener::new(&window(), "focus", move |_| take_charge_if_in_sight()),
        EventListener::new(&document(), "visibilitychange", move |_| {
            take_charge_if_in_sight();
            tick();
            send(if document().hidden() { Input::Flush } else { Input::Wake });
        }),
        EventListener::new(&window(), "pagehide", move |_| {
            send(Input::Here(false));
            send(Input::Flush);
            charge::give_up();
        }),
    ];
    (Interval::new(1000, tick), listeners)
}

fn tick() {
    let open = all();
    open.iter().for_each(Connection::tick);
    OPEN.with_borrow_mut(|open| open.retain(Connection::is_wanted));
    if open.iter().any(|connection| connection.is_due() && !connection.is_wanted()) {
        call_for_attention();
    }
}

/// Has the title and the badge say how many games wait for this device.
pub fn call_for_attention() {
    attention::call(
        all().iter().filter(|connection| connection.is_due()).count(),
        Settings::load().lang.your_turn(),
    );
}

fn tell_lists() {
    // A list reads the rooms' saves, which the caller may be in the middle of.
    Timeout::new(0, || _ = web_sys::Event::new(STORED).map(|event| window().dispatch_event(&event))).forget();
}

/// The page of an invitation's game, if this device has it or has deleted it lately.
pub fn find(invitation: &Invitation) -> Option<Route> {
    // The key to the seat would otherwise stay in the bin.
    let deleted = bin::contents().into_iter().find(|game| game.id == invitation.name());
    if let Some(deleted) = deleted.filter(|game| Slot::open(&game.id).text().is_none()) {
        saves::put_back(&[deleted]);
    }
    Slot::open(&invitation.name()).text().map(|_| Route::Play(invitation.name()))
}

/// Stores a room in which `people` have this device's seats, unless it is there already, and gives its page.
pub fn add(room: &Room, people: &[Player]) -> Route {
    find(room.invitation()).unwrap_or_else(|| {
        let mut save = room.to_save(entropy::seed());
        seats::seat(&mut save, room, people);
        let mut slot = Slot::open(&room.invitation().name());
        saves::store(&mut slot, save);
        Route::Play(slot.id().to_owned())
    })
}

/// The same for the game that follows this one, once all have asked for it.
pub fn add_rematch(room: &Room, save: &Save) -> Option<Route> {
    Some(add(&room.rematch()?, &seats::moved_on(save)))
}

/// A player who has asked for a rematch gets it, even on another page.
fn begin_rematch(room: &Room, save: &Save) {
    if !seats::moved_on(save).is_empty() && add_rematch(room, save).is_some() {
        Timeout::new(0, look_for_rooms).forget();
    }
}

/// Whether the engine may look at a saved game.
pub fn allows_coach(save: &Save) -> bool {
    save.finished || Room::invitation_in(save).is_none_or(|invitation| invitation.terms().coach)
}

fn close(id: &str) {
    OPEN.with_borrow_mut(|open| open.retain(|connection| connection.id() != id));
    call_for_attention();
}

/// Forgets a game that this device only watches, and opens its invitation again.
pub fn ask_for_seat(connection: &Connection) {
    connection.stop();
    close(&connection.id());
    Slot::open(&connection.id()).clear();
    Route::Join(connection.room().invitation().text()).replace();
}

/// Has a game go on by link, under a new id. The one with the room goes to the bin, so that it calls for nobody.
pub fn retire(id: &str) -> Option<Route> {
    let stored = saves::latest_first([Slot::open(id)].into_iter());
    let mut save = stored.first()?.save.clone().ok()?;
    save.shared = Some(Room::invitation_in(&save)?.name());
    save.set_room(None);
    save.reseed(entropy::seed());
    save.setup.minutes = None;
    save.away.retain(|&seat| save.setup.players.get(seat).is_some_and(|player| player.level.is_none()));
    close(id);
    saves::delete(&stored);
    Some(super::start::add(save))
}

/// The same for a game that is on the screen.
pub fn leave(connection: &Connection) {
    connection.stop();
    retire(&connection.id()).iter().for_each(Route::replace);
}
