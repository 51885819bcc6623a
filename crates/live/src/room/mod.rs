//! One device's part in one game: the logs that it holds, and the game that follows from them.

mod actions;
mod clock;
mod duties;
mod kept;
mod rematch;
mod view;

use std::cell::OnceCell;

use tavl_formats::AnySession;
use tavl_rules::Seat;

use self::clock::Times;
pub use self::{
    actions::{Action, Refusal},
    view::{Request, Stage, View},
};
use crate::{
    Cause, Excerpt, Invitation, InvitationError, Key, Member, Secret, Stop, Terms,
    chain::{self, Chain},
    entry::{Deed, Entry, Guest},
    game::{Game, Index, Wait},
    invitation::check_name,
    log::Log,
    secret::Signer,
};

/// The logs of a game, as one device holds them. Times are milliseconds since 1970 by that device's clock.
#[derive(Clone, Debug)]
pub struct Room {
    invitation: Invitation,
    secret: Secret,
    signer: Signer,
    /// Made when it is needed, since that takes thousands of hashes.
    chain: OnceCell<Chain>,
    /// One for each member.
    logs: Vec<Log>,
    /// A guest's own log, until the host has admitted it.
    request: Option<Log>,
    game: Game,
    stop: Option<Stop>,
    times: Times,
    /// Whether this copy may lack lines of its own log. One more would then begin a second history.
    is_behind: bool,
    /// Of several tabs with one log, only one writes in it unasked.
    is_in_charge: bool,
    /// Whether what is heard now has only just been said.
    is_listening: bool,
}

impl Room {
    /// Opens a room with the host's people in `seats`. The other people's seats are left for guests.
    ///
    /// # Errors
    ///
    /// If the terms make no game between devices.
    pub fn host(terms: Terms, seats: Vec<Seat>, secret: Secret) -> Result<Self, InvitationError> {
        let chain = Chain::new(&secret);
        let host = Member { key: Signer::new(&secret).key(), chain: chain.commitment(), seats };
        let invitation = Invitation::new(secret.derive("room", &[]), terms, vec![host])?;
        Ok(Self { chain: chain.into(), ..Self::new(invitation, secret)? }.signed())
    }

    /// Asks for a seat for each name. Without names, or when the seats are taken, the device watches.
    ///
    /// # Errors
    ///
    /// If a name is too long, or not on one line.
    pub fn join(
        invitation: Invitation,
        mut names: Vec<String>,
        secret: Secret,
    ) -> Result<Self, InvitationError> {
        names.iter().try_for_each(|name| check_name(name))?;
        names.truncate(invitation.open_seats().len());
        let mut room = Self::new(invitation, secret)?;
        if !names.is_empty() {
            let chain = room.chain().commitment();
            let mut request = Log::new(room.key(), chain);
            request.append(Entry { step: 0, deed: Deed::Join(Guest { chain, names }) });
            room.request = Some(request);
        }
        Ok(room.signed())
    }

    fn new(invitation: Invitation, secret: Secret) -> Result<Self, InvitationError> {
        Ok(Self {
            logs: invitation.members().iter().map(|member| Log::new(member.key, member.chain)).collect(),
            game: Game::new(&invitation)?,
            signer: Signer::new(&secret),
            invitation,
            secret,
            chain: OnceCell::new(),
            request: None,
            stop: None,
            times: Times::default(),
            is_behind: false,
            is_in_charge: true,
            is_listening: false,
        })
    }

    fn signed(mut self) -> Self {
        self.write(|_| ());
        self.release_early();
        self
    }

    /// What was fixed before the game began.
    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    /// The record so far.
    pub fn session(&self) -> &AnySession {
        &self.game.session
    }

    /// The device's own log, whole. One that only watches has none.
    pub fn own_log(&self) -> Option<Excerpt> {
        self.log(self.key())?.excerpt(0)
    }

    /// Takes what an excerpt adds, and does what then falls to this device.
    pub fn hear(&mut self, excerpt: &Excerpt, now: u64) {
        if self.stop.is_some() {
            return;
        }
        match self.game.seating.index(excerpt.key) {
            Some(member) => self.extend(member, excerpt, now),
            None if excerpt.key == self.key() => self.extend_request(excerpt),
            None => self.admit(excerpt),
        }
        self.go_on(now);
    }

    fn extend(&mut self, member: Index, excerpt: &Excerpt, now: u64) {
        let (known, is_own) = (&self.logs[member], Some(member) == self.me());
        let log = match known.extended(self.invitation.id(), excerpt, is_own) {
            Ok(Some(log)) => log,
            Ok(None) => return,
            Err(cause) => return self.stop(member, cause),
        };
        let news = &log.entries()[known.entries().len()..];
        if !is_own && news.iter().any(|entry| self.is_early_flag(entry, now)) {
            return self.stop(member, Cause::EarlyFlag);
        }
        let is_late = news.iter().any(|entry| entry.deed.may_cut_in() && entry.step <= self.game.step);
        self.logs[member] = log;
        if is_own {
            self.write(|_| ());
        }
        if is_late {
            self.game = Game::new(&self.invitation).expect("it was made from the same invitation before");
        }
    }

    fn extend_request(&mut self, excerpt: &Excerpt) {
        let extended = self.request.as_ref().map(|log| log.extended(self.invitation.id(), excerpt, true));
        if let Some(Ok(Some(log))) = extended {
            self.request = Some(log);
            self.write(|_| ());
        }
    }

    /// The host seats guests in the order that it hears of them.
    fn admit(&mut self, excerpt: &Excerpt) {
        let Some(guest) = guest_in(excerpt) else { return };
        if self.me() != Some(0) || !self.may_write_unasked() || !self.game.seating.has_room_for(excerpt.key) {
            return;
        }
        if let Ok(Some(log)) =
            Log::new(excerpt.key, guest.chain).extended(self.invitation.id(), excerpt, false)
        {
            self.append(Deed::Admit(excerpt.key, guest));
            self.logs.push(log);
        }
    }

    fn seat_guests(&mut self) {
        self.game.seat_guests(&self.logs[0]);
        for member in &self.game.seating.members[self.logs.len()..] {
            let own = self.request.take_if(|request| request.key() == member.key);
            self.logs.push(own.unwrap_or_else(|| Log::new(member.key, member.chain)));
        }
    }

    /// Brings the game up to the logs.
    fn advance(&mut self, now: u64) {
        self.seat_guests();
        self.game.advance(&self.logs);
        self.note_step(now);
    }

    /// Changes the device's own log, if it has one, and signs it.
    fn write(&mut self, change: impl FnOnce(&mut Log)) {
        let key = self.key();
        if let Some(log) = self.logs.iter_mut().chain(&mut self.request).find(|log| log.key() == key) {
            change(log);
            log.sign(self.invitation.id(), &self.signer);
        }
    }

    fn append(&mut self, deed: Deed) {
        let entry = Entry { step: self.game.step, deed };
        self.write(|log| log.append(entry));
    }

    fn chain(&self) -> &Chain {
        self.chain.get_or_init(|| Chain::new(&self.secret))
    }

    /// Only a device that still plays can stop a game, and only one that has not ended.
    pub(crate) fn stop(&mut self, member: Index, cause: Cause) {
        if self.game.seating.is_active(member) && self.session().next().outcome().is_none() {
            self.stop.get_or_insert(self.blame(member, cause));
        }
    }

    fn blame(&self, member: Index, cause: Cause) -> Stop {
        Stop { seat: self.game.seating.members[member].seats[0], cause }
    }

    pub(crate) fn stopped(&self) -> Option<Stop> {
        let full = match self.game.wait() {
            Wait::Nothing => None,
            Wait::Values(round) if round.number > chain::LENGTH => Some(round.mover),
            _ => self.game.seating.active().find(|&member| self.logs[member].is_full()),
        };
        let illegal = self.game.culprit.map(|member| self.blame(member, Cause::IllegalMove));
        self.stop.clone().or(illegal).or(full.map(|member| self.blame(member, Cause::Full)))
    }

    pub(crate) fn key(&self) -> Key {
        self.signer.key()
    }

    pub(crate) fn me(&self) -> Option<Index> {
        self.game.seating.index(self.key())
    }

    /// The members' logs, the host's first.
    pub(crate) fn logs(&self) -> &[Log] {
        &self.logs
    }

    /// A member's log, or the device's own while it may still get a seat.
    pub(crate) fn log(&self, key: Key) -> Option<&Log> {
        let request = self.request.as_ref().filter(|_| self.game.wait() == Wait::Guests);
        self.logs.iter().chain(request).find(|log| log.key() == key)
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn secret(&self) -> &Secret {
        &self.secret
    }

    pub(crate) fn signer(&self) -> &Signer {
        &self.signer
    }
}

/// The guest whose log begins with this excerpt.
fn guest_in(excerpt: &Excerpt) -> Option<Guest> {
    let first = excerpt.text.lines().next().filter(|_| excerpt.from == 0).and_then(Entry::parse)?;
    if let Deed::Join(guest) = first.deed { Some(guest) } else { None }
}
