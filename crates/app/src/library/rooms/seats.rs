//! What a save says of a room's seats that is this device's own affair.

use tavl_formats::{Player, Save};
use tavl_live::Room;
use tavl_play::face_own_side;

use crate::widgets::profiles::Profiles;

fn own_people(save: &Save) -> Vec<usize> {
    let players = &save.setup.players;
    (0..players.len()).filter(|seat| players[*seat].level.is_none() && !save.away.contains(seat)).collect()
}

/// Brings a save up to its room. A guest who has just been seated is the current profile.
pub fn follow(save: &mut Save, room: &Room) {
    let was_unseated = own_people(save).is_empty();
    room.write_to(save);
    if was_unseated && !own_people(save).is_empty() {
        seat(save, room, &[Profiles::load().current().player()]);
    }
}

/// Gives the device's seats these people's profiles, in order, and turns the board toward them.
pub fn seat(save: &mut Save, room: &Room, people: &[Player]) {
    let has_coach = room.invitation().terms().coach;
    for (seat, person) in own_people(save).into_iter().zip(people) {
        let player = &mut save.setup.players[seat];
        player.profile.clone_from(&person.profile);
        player.hints = has_coach && person.hints;
        player.warnings = has_coach && person.warnings;
    }
    face_own_side(save, room.session());
}

/// The people of a game at this device, in the order that a rematch seats them.
pub fn moved_on(save: &Save) -> Vec<Player> {
    let (players, mut seats) = (&save.setup.players, own_people(save));
    seats.sort_by_key(|seat| (seat + 1) % players.len());
    seats.into_iter().map(|seat| players[seat].clone()).collect()
}

/// Takes from a table's save all but the record, which the table may be behind with.
pub fn take_over(save: &mut Save, table: &Save) {
    save.view = table.view;
    if save.tokens().eq(table.tokens()) {
        save.pending.clone_from(&table.pending);
    }
    for (seat, (player, shown)) in save.setup.players.iter_mut().zip(&table.setup.players).enumerate() {
        if !table.away.contains(&seat) {
            (player.hints, player.warnings) = (shown.hints, shown.warnings);
        }
    }
    (0..table.setup.players.len())
        .filter(|&seat| table.is_aided(seat))
        .for_each(|seat| save.mark_aided(seat));
}
