//! What goes to the relays: quick events for those who are there, and stored logs for those who come later.

use super::{
    Device, Emote, Output,
    message::{Message, Seen},
    nostr::{self, Event},
    relay::Sent,
};
use crate::{
    Excerpt, Key, Stage,
    bytes::hash,
    game::Index,
    log::{Log, Mark},
};

/// A device with the game in sight says so this often, in milliseconds.
pub const HEARTBEAT: u64 = 10_000;
/// The least time between two answers, so that two devices cannot keep each other busy.
const ANSWER_PAUSE: u64 = 500;

impl Device {
    /// The `d` tag of the device's own events, or of a member's log that it stores on that member's behalf.
    fn tag(&self, on_behalf_of: Option<Index>) -> String {
        let room = hex::encode(hash("tag", &[&self.room.invitation().id().0]).first::<16>().0);
        on_behalf_of.map_or(room.clone(), |member| format!("{room}-{member}"))
    }

    /// Once the seats are taken, the relay is asked to keep strangers out.
    pub(super) fn subscribe(&mut self, relay: usize) {
        let seating = &self.room.game().seating;
        let tags =
            (0..seating.players.len()).map(Some).chain([None]).map(|member| self.tag(member)).collect();
        let authors =
            seating.open.is_empty().then(|| seating.members.iter().map(|member| member.key).collect());
        self.relays[relay].ask(self.time);
        self.outbox.push(Output::Send(relay, nostr::subscription(tags, authors)));
    }

    pub(super) fn seen(&self) -> Vec<Seen> {
        self.room.logs().iter().map(Seen::of).collect()
    }

    fn may_speak(&self) -> bool {
        self.room.is_in_charge() && self.own_mark().is_some()
    }

    fn message(&self, log: Option<Excerpt>) -> Message {
        Message {
            log,
            seen: self.seen(),
            here: self.is_here,
            waited: self.room.waiting_report(self.now),
            ..Message::default()
        }
    }

    fn event(&self, kind: u32, tag: String, created_at: u64, message: &Message) -> Event {
        let content = message.seal(self.room.invitation().id(), self.room.secret(), self.now);
        Event::new(self.room.signer(), kind, tag, created_at, content)
    }

    fn send(&mut self, event: &Event, log: Option<(Key, Mark)>, relays: &[usize]) {
        let (sent, frame) = (
            Sent { id: event.id(), is_stored: event.kind == nostr::STORED, log, at: self.time },
            event.frame(),
        );
        self.remember((event.id(), log));
        for &relay in relays {
            self.relays[relay].send(sent);
            self.outbox.push(Output::Send(relay, frame.clone()));
        }
    }

    fn send_quick(&mut self, message: &Message, only: Option<usize>) {
        let is_meant = |&relay: &usize| self.relays[relay].is_open() && only.is_none_or(|only| only == relay);
        let relays: Vec<usize> = (0..self.relays.len()).filter(is_meant).collect();
        if self.may_speak() && !relays.is_empty() {
            let event = self.event(nostr::QUICK, self.tag(None), self.now / 1000, message);
            self.send(&event, message.log.as_ref().map(|log| (log.key, log.mark())), &relays);
            self.spoke_at = self.time;
        }
    }

    /// The least of the device's own log that the others have said they hold.
    pub(super) fn mark_seen_by_all(&self) -> Option<Mark> {
        let me = self.room.me()?;
        let marks = self
            .others()
            .map(|other| self.peers[other].seen.get(me).map(|seen| seen.mark()).unwrap_or_default());
        marks.reduce(|a, b| Mark { length: a.length.min(b.length), released: a.released.min(b.released) })
    }

    /// What those who are here may lack of the device's own log. A guest sends all until it has a seat.
    fn own_news(&self) -> Option<Excerpt> {
        let log = self.room.log(self.room.key())?;
        let Some(me) = self.room.me() else { return log.excerpt(0) };
        let reports =
            self.others().filter(|&other| self.is_present(other)).map(|other| self.peers[other].seen.get(me));
        let marks: Vec<Mark> = reports.map(|seen| seen.map(|seen| seen.mark()).unwrap_or_default()).collect();
        // A watcher who has just come has only what is stored.
        let stored = self.relays.iter().map(|relay| relay.held(log.key())).max_by_key(|mark| mark.length);
        let marks = || marks.iter().chain([&self.announced]).chain(&stored);
        log.excerpt(marks().map(|mark| mark.length).min()?)
            .filter(|_| marks().any(|mark| !mark.covers(log.mark())))
    }

    pub(super) fn announce(&mut self) {
        if let Some(mark) = self.own_mark().filter(|&mark| mark != self.announced) {
            self.send_quick(&self.message(self.own_news()), None);
            self.announced = mark;
        }
    }

    pub(super) fn greet(&mut self, relay: usize) {
        self.send_quick(&Message { hello: true, ..self.message(self.own_news()) }, Some(relay));
    }

    pub(super) fn set_here(&mut self, is_here: bool) {
        if std::mem::replace(&mut self.is_here, is_here) != is_here {
            self.send_quick(&Message { hello: is_here, ..self.message(self.own_news()) }, None);
            self.relays.iter_mut().filter(|_| !is_here).for_each(|relay| relay.hurry());
        }
    }

    pub(super) fn say(&mut self, emote: Emote) {
        if let Some(seat) = self.room.me().and_then(|me| self.room.person_of(me)) {
            self.emote = Some((seat, emote, self.time));
            self.send_quick(&Message { emote: Some(emote), ..self.message(None) }, None);
        }
    }

    /// Answers those who have spoken with what they lack, or else says that the device is still here.
    pub(super) fn keep_in_touch(&mut self) {
        let asking: Vec<Index> =
            (0..self.members).filter(|&member| self.peers[member].wants_answer).collect();
        let silence = self.time - self.spoke_at;
        if self.room.stopped().is_some() {
            return;
        }
        if !asking.is_empty() && self.answered_at.is_none_or(|at| self.time - at >= ANSWER_PAUSE) {
            let lacking = self
                .room
                .logs()
                .iter()
                .enumerate()
                .filter_map(|(author, log)| self.lacking(&asking, author, log));
            let mut logs: Vec<Option<Excerpt>> = lacking.map(Some).collect();
            logs.resize(logs.len().max(1), None);
            logs.into_iter().for_each(|log| self.send_quick(&self.message(log), None));
            self.peers.iter_mut().for_each(|peer| peer.wants_answer = false);
            self.answered_at = Some(self.time);
        } else if self.is_here && silence >= HEARTBEAT {
            self.send_quick(&self.message(self.own_news()), None);
        }
    }

    /// What any of these members lacks of a log. One who holds another history gets it whole, as proof.
    fn lacking(&self, members: &[Index], author: Index, log: &Log) -> Option<Excerpt> {
        let from = members.iter().filter_map(|&member| match self.peers[member].seen.get(author) {
            Some(seen) if seen.contradicts(log) => Some(0),
            Some(seen) => (!seen.mark().covers(log.mark())).then_some(seen.mark().length),
            None => Some(0),
        });
        log.excerpt(from.min()?)
    }

    /// Lets the others see the logs as this device holds them, so that they find the same cause for stopping.
    pub(super) fn show_evidence(&mut self) {
        let logs: Vec<Excerpt> = self.room.logs().iter().filter_map(|log| log.excerpt(0)).collect();
        logs.into_iter().for_each(|log| self.send_quick(&self.message(Some(log)), None));
    }

    /// Stores the device's own log where it is not held, and the others' where a relay has lost them.
    pub(super) fn store_logs(&mut self) {
        let Some(mark) = self.own_mark().filter(|_| self.may_speak()) else { return };
        let (key, is_urgent) = (self.room.key(), self.is_urgent());
        self.store(key, None, |relay, time| relay.should_store(key, mark, is_urgent, time));
        for member in 0..self.members {
            let (key, mark) = (self.room.logs()[member].key(), self.room.logs()[member].mark());
            if !self.is_present(member) {
                self.store(key, Some(member), |relay, time| {
                    relay.lacks.contains(&key) && relay.should_store(key, mark, true, time)
                });
            }
        }
    }

    /// Whether somebody who may not have had the quick events is waiting for the log.
    fn is_urgent(&self) -> bool {
        let is_own = |seat| self.room.game().seating.owner(seat) == self.room.me();
        match self.room.stage() {
            Stage::Turn(seat) if is_own(seat) => false,
            Stage::Turn(_) | Stage::Chance | Stage::CatchingUp => !self.are_all_here(),
            Stage::Lobby(_) | Stage::Over | Stage::Stopped(_) => true,
        }
    }

    fn store(
        &mut self,
        author: Key,
        on_behalf_of: Option<Index>,
        is_due: impl Fn(&super::Relay, u64) -> bool,
    ) {
        let relays: Vec<usize> =
            (0..self.relays.len()).filter(|&relay| is_due(&self.relays[relay], self.time)).collect();
        let Some(log) = self.room.log(author).filter(|_| !relays.is_empty()).and_then(|log| log.excerpt(0))
        else {
            return;
        };
        // A relay keeps the event with the later time, and within one second it may keep either.
        self.stamp = (self.now / 1000).max(self.stamp.saturating_add(1));
        let (mark, message) = (log.mark(), Message { here: false, waited: None, ..self.message(Some(log)) });
        let event = self.event(nostr::STORED, self.tag(on_behalf_of), self.stamp, &message);
        self.send(&event, Some((author, mark)), &relays);
        relays.into_iter().for_each(|relay| self.relays[relay].lacks.retain(|&key| key != author));
    }
}
