//! A room as part of a save.

use serde::{Deserialize, Serialize};
use tavl_formats::{Save, SaveError, WaitsFor};
use tavl_rules::Seed;

use super::{Room, Times, guest_in};
use crate::{Cause, Excerpt, Invitation, Secret, Stage, Stop, log::Log};

#[derive(Serialize, Deserialize)]
struct Kept {
    invitation: String,
    secret: Secret,
    /// The host's first, since it says who the others are.
    logs: Vec<Excerpt>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stop: Option<Stop>,
    times: Times,
}

fn damaged(cause: impl ToString) -> SaveError {
    SaveError::Damaged(format!("the room cannot be read: {}", tavl_rules::excerpt(&cause.to_string())))
}

impl Kept {
    fn of(save: &Save) -> Result<Self, SaveError> {
        Self::deserialize(&save.room().ok_or_else(|| damaged("there is none"))?.state).map_err(damaged)
    }
}

impl Room {
    /// The room that [`write_to`](Self::write_to) has put in a save.
    ///
    /// # Errors
    ///
    /// If the save has none, or it is damaged.
    pub fn open(save: &Save, now: u64) -> Result<Self, SaveError> {
        let Kept { invitation, secret, logs, stop, times } = Kept::of(save)?;
        let mut room =
            Invitation::parse(&invitation).and_then(|it| Self::new(it, secret)).map_err(damaged)?;
        let own = logs.iter().find(|excerpt| excerpt.key == room.key());
        room.request = own.and_then(guest_in).map(|guest| Log::new(room.key(), guest.chain));
        for excerpt in &logs {
            let log = room.logs.iter_mut().chain(&mut room.request).find(|log| log.key() == excerpt.key);
            log.ok_or_else(|| damaged("a log is nobody's"))?.restore(excerpt).map_err(damaged)?;
            room.seat_guests();
        }
        room.stop = stop.filter(|stop| stop.seat < room.game.seating.players.len());
        room.times = times;
        room.is_behind = save.room().is_some_and(|room| room.restored);
        room.advance(now);
        Ok(room)
    }

    /// The invitation of a save's room, without replaying its logs.
    pub fn invitation_in(save: &Save) -> Option<Invitation> {
        Invitation::parse(save.room()?.state["invitation"].as_str()?).ok()
    }

    /// Takes what another tab has stored of the same room.
    pub(crate) fn merge(&mut self, save: &Save, now: u64) {
        let Some(kept) = Kept::of(save).ok().filter(|kept| kept.secret == self.secret) else { return };
        self.times.played = self.times.played.max(kept.times.played);
        // Nothing may be written until the device's own log is whole.
        let was_behind = std::mem::replace(&mut self.is_behind, true);
        kept.logs.iter().for_each(|excerpt| self.hear(excerpt, now));
        self.is_behind = was_behind;
        self.go_on(now);
    }

    /// A save of this room. Its `seed` is used only if the game goes on without the room.
    pub fn to_save(&self, seed: Seed) -> Save {
        let mut save = Save::new(self.invitation.terms().setup.clone(), seed);
        self.write_to(&mut save);
        save
    }

    /// Brings a save up to the game. What only matters at this device, such as how the board is turned, stays.
    pub fn write_to(&self, save: &mut Save) {
        let view = self.view(self.times.since);
        let pending = std::mem::take(&mut save.pending);
        let has_moved = !save.tokens().eq(&view.tokens);
        save.update(self.session());
        // What has been taken back cannot be redone.
        save.set_tokens(&view.tokens);
        save.pending = if has_moved || !view.is_due { Vec::new() } else { pending };
        for (player, seated) in save.setup.players.iter_mut().zip(view.players) {
            player.name = seated.name;
            player.level = seated.level;
        }
        save.away = view.away;
        save.used = view.used;
        save.set_room(Some(tavl_formats::Room {
            progress: self.progress(),
            waits_for: match view.stage {
                _ if view.is_due => WaitsFor::Us,
                Stage::Lobby(_) => WaitsFor::Guests,
                Stage::CatchingUp | Stage::Turn(_) | Stage::Chance => WaitsFor::Others,
                Stage::Over | Stage::Stopped(_) => WaitsFor::Nobody,
            },
            restored: self.is_behind,
            state: serde_json::to_value(self.kept()).expect("a room is plain data with string keys"),
        }));
    }

    fn kept(&self) -> Kept {
        Kept {
            invitation: self.invitation.text(),
            secret: self.secret,
            logs: self.logs.iter().chain(&self.request).filter_map(|log| log.excerpt(0)).collect(),
            // An update mends that.
            stop: self.stop.clone().filter(|stop| stop.cause != Cause::Newer),
            times: self.times,
        }
    }

    /// Grows with every change that should be stored.
    pub fn progress(&self) -> u64 {
        let marks = self.logs.iter().chain(&self.request).map(Log::mark);
        marks.map(|mark| (mark.length + mark.released) as u64).sum::<u64>() + u64::from(self.stop.is_some())
    }

    pub(crate) fn is_behind(&self) -> bool {
        self.is_behind
    }
}
