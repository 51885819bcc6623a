//! Games that come by link.

use std::cell::Cell;

use tavl_formats::{
    Save,
    link::{Link, Relation},
};
use tavl_play::SessionFacts;

use super::{
    rooms,
    saves::{self, Stored},
    start::summed_up,
};
use crate::platform::{entropy, route::Route, slot::Slot};

/// What a link did to a saved game.
#[derive(Clone, Copy)]
pub enum Arrival {
    /// It brought the moves after this many entries.
    After(usize),
    Nothing,
    /// The game had already gone further.
    Late,
}

thread_local! {
    /// The latest arrival and its game's id, on their way to that game's page.
    static ARRIVAL: Cell<Option<(String, Arrival)>> = const { Cell::new(None) };
}

/// The link to a game that has been shared.
pub fn address(save: &Save) -> String {
    let (game, tokens) =
        (save.shared.clone().unwrap_or_default(), save.tokens().map(str::to_owned).collect());
    Route::Link(Link { game, setup: save.setup.clone(), tokens }.to_text().unwrap_or_default()).absolute()
}

/// What a link has just done to this game, if one has.
pub fn take_arrival(id: &str) -> Option<Arrival> {
    ARRIVAL.take().filter(|(other, _)| other == id).map(|(_, arrival)| arrival)
}

fn go_to(slot: &Slot, arrival: Arrival) {
    ARRIVAL.set(Some((slot.id().to_owned(), arrival)));
    Route::Play(slot.id().to_owned()).replace();
}

/// Goes to the link's game. `Err` is the id of a saved game that went another way, which the player must decide about.
pub fn follow(link: &Link) -> Result<(), String> {
    // Another player has given up on the relays.
    let room = Slot::open(&link.game)
        .read()
        .and_then(Result::ok)
        .filter(|save| save.room().is_some() && !save.finished);
    if room.is_some_and(|save| save.tokens().zip(&link.tokens).all(|(ours, theirs)| ours == theirs)) {
        rooms::retire(&link.game);
    }
    let relate = |Stored { slot, save }| Some((link.relation(save.as_ref().ok()?)?, slot, save.ok()?));
    match saves::all().into_iter().filter_map(relate).min_by_key(|(relation, ..)| *relation) {
        None => keep_apart(link),
        Some((Relation::Same, slot, _)) => go_to(&slot, Arrival::Nothing),
        Some((Relation::Older, slot, _)) => go_to(&slot, Arrival::Late),
        Some((Relation::Continues, mut slot, save)) => {
            let known = save.tokens().count();
            saves::store(&mut slot, with_own_seat(summed_up(continued(save, link))));
            go_to(&slot, Arrival::After(known));
        }
        Some((Relation::Conflicts, slot, _)) => return Err(slot.id().to_owned()),
    }
    Ok(())
}

/// The other device may have given a seat to the computer. What the coach does here is this device's own affair.
fn continued(mut save: Save, link: &Link) -> Save {
    save.set_tokens(&link.tokens);
    for (ours, theirs) in save.setup.players.iter_mut().zip(&link.setup.players) {
        ours.name.clone_from(&theirs.name);
        ours.level = theirs.level;
    }
    save.away.retain(|&seat| save.setup.players.get(seat).is_some_and(|player| player.level.is_none()));
    save
}

/// The first link to wait for a person gives this device that seat, and leaves the other people's to other devices.
fn with_own_seat(mut save: Save) -> Save {
    let is_person = |seat: &usize| save.setup.players[*seat].level.is_none();
    let own = save.open().ok().and_then(|session| session.next().seat()).filter(is_person);
    if let Some(own) = own.filter(|_| save.away.is_empty()) {
        save.away = (0..save.setup.players.len()).filter(|seat| *seat != own && is_person(seat)).collect();
    }
    save
}

/// Stores the link's game as a new one, seen from the side that is to play.
pub fn keep_apart(link: &Link) {
    let mut save = with_own_seat(summed_up(link.to_save(entropy::seed())));
    let is_far =
        save.open().is_ok_and(|session| session.next().seat().is_some_and(|seat| session.sits_far(seat)));
    save.view.flipped = is_far && save.setup.players.iter().all(|player| player.level.is_none());
    let mut slot = Slot::unused();
    saves::store(&mut slot, save);
    go_to(&slot, Arrival::After(0));
}

#[test]
fn a_link_leaves_the_coach_switches_alone() {
    use tavl_formats::{Player, Setup};
    let game = |player: Player| Setup::new("morris".parse().unwrap(), vec![player, Player::default()]);
    let ours = Save::new(game(Player { hints: true, ..Player::default() }), tavl_rules::Seed::from_number(0));
    let theirs = Link {
        game: String::new(),
        setup: game(Player { warnings: true, ..Player::default() }),
        tokens: vec!["a1".into()],
    };
    let save = continued(ours.clone(), &theirs);
    assert_eq!((&save.setup, save.tokens().count()), (&ours.setup, 1));
}
