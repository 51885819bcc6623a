//! New games, and copies of games.

use tavl_formats::{Player, Save, Setup};
use tavl_play::{GameState, Options, Permissions, SessionFacts, face_own_side};
use tavl_rules::Seat;

use super::saves;
use crate::{
    games::catalogue,
    platform::{entropy, route::Route, slot::Slot},
    text::Lang,
    widgets::profiles::{self, Profiles},
};

pub const TOP_LEVEL: u8 = 6;

/// The save with the starter drawn, and with what lists show of it. One that cannot be replayed is left as it is.
pub fn summed_up(save: Save) -> Save {
    let options = Options { permissions: Permissions::Readonly, ..Options::default() };
    GameState::open(save.clone(), options).map_or(save, |state| state.save().clone())
}

/// Stores a new game, and gives its page.
pub fn add(save: Save) -> Route {
    let mut slot = Slot::unused();
    saves::store(&mut slot, summed_up(save));
    Route::Play(slot.id().to_owned())
}

/// A new game with the first person at the near side.
pub fn new_game(setup: Setup) -> Save {
    let person = setup.players.iter().position(|player| player.level.is_none());
    let is_alone = setup.players.iter().filter(|player| player.level.is_none()).count() == 1;
    let mut save = Save::new(setup, entropy::seed());
    save.view.flipped =
        is_alone && save.open().is_ok_and(|session| person.is_some_and(|seat| session.sits_far(seat)));
    save
}

/// Starts one in place of the present page. Somebody who plays the computer alone is offered the same character next time.
pub fn start(save: Save) {
    let players = &save.setup.players;
    let people: Vec<&str> = (0..players.len()).filter_map(|seat| profiles::id_in(players, seat)).collect();
    if let ([id], Some(level)) = (&people[..], players.iter().filter_map(|player| player.level).max()) {
        let game = save.setup.rules.game().name().to_owned();
        Profiles::edit(|profiles| {
            _ = profiles.find_mut(id).map(|profile| profile.opponents.insert(game, level))
        });
    }
    add(save).replace();
}

/// The same game with the computers `harder` levels stronger. The players change seats, unless one has a head start.
pub fn rematch(game: &Save, harder: u8) -> Save {
    let (mut setup, shift) = (game.setup.clone(), usize::from(game.setup.start.is_none()));
    let seats = setup.players.len();
    setup.players.rotate_left(shift);
    for level in setup.players.iter_mut().flat_map(|player| &mut player.level) {
        *level = TOP_LEVEL.min(*level + harder);
    }
    let away: Vec<Seat> = game.away.iter().map(|seat| (seat % seats + seats - shift) % seats).collect();
    if away.is_empty() { new_game(setup) } else { by_link(setup, away) }
}

/// A new game whose seats `away` are played on other devices, by link.
pub fn by_link(setup: Setup, away: Vec<Seat>) -> Save {
    let mut save = Save::new(Setup { real_dice: false, minutes: None, ..setup }, entropy::seed());
    save.shared = Some(entropy::game_id());
    save.away = away;
    if let Ok(session) = save.open() {
        face_own_side(&mut save, &session);
    }
    save
}

/// A copy of a game's first `count` entries, in which a person plays every seat. It has a seed of its own,
/// so it tells nothing of the game's coming dice or hidden ants.
pub fn sandbox(game: &GameState, count: usize, lang: Lang) -> Save {
    let mut setup = Setup { undo: true, minutes: None, ..game.save().setup.clone() };
    for (player, shown) in
        setup.players.iter_mut().zip(catalogue::names(&game.save().setup, game.session(), lang))
    {
        let name = if player.level.is_some() { shown } else { player.name.clone() };
        *player = Player { name, ..Player::default() };
    }
    let mut save = Save::new(setup, entropy::seed());
    save.set_tokens(&game.session().tokens()[..count]);
    save.view = game.save().view;
    save
}
