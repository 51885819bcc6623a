//! What comes from the relays.

use super::{
    Device,
    message::{Message, Unopened},
    nostr::{self, Event, Frame},
    relay::Line,
};
use crate::{Cause, Hash, game::Index};

const MOST_KNOWN: usize = 64;
/// Whoever says that it holds more of this device's log has so many milliseconds to send it.
const TIME_FOR_PROOF: u64 = 15_000;

impl Device {
    pub(super) fn receive(&mut self, relay: usize, text: &str) {
        self.relays[relay].hear(self.time);
        self.room.set_listening(self.relays[relay].is_ready() && self.time - self.woke_at > super::DOZE);
        match Frame::parse(text) {
            Some(Frame::Event(event)) => self.receive_event(relay, &event),
            Some(Frame::Receipt(id, is_accepted)) => self.receive_receipt(relay, id, is_accepted),
            Some(Frame::EndOfStored) if matches!(self.relays[relay].line, Line::Asked(_)) => {
                self.become_ready(relay)
            }
            Some(Frame::Closed) => self.relays[relay].lose(self.time),
            Some(Frame::EndOfStored) | None => {}
        }
    }

    fn become_ready(&mut self, index: usize) {
        let relay = &mut self.relays[index];
        relay.become_ready(self.time);
        let others = self.room.logs().iter().filter(|log| log.key() != self.room.key());
        relay.lacks = others.filter(|log| !relay.holds(log.key(), log.mark())).map(|log| log.key()).collect();
        self.check_if_behind();
        self.greet(index);
    }

    fn receive_receipt(&mut self, relay: usize, id: Hash, is_accepted: bool) {
        let Some(sent) = self.relays[relay].settle(id, is_accepted, self.time) else { return };
        let own = sent.log.filter(|&(author, mark)| author == self.room.key() && mark.covers(self.delivered));
        if let Some((_, mark)) = own.filter(|_| sent.is_stored || self.are_all_here()) {
            self.delivered = mark;
        }
    }

    fn receive_event(&mut self, relay: usize, event: &Event) {
        let log = match self.known.iter().find(|(id, _)| *id == event.id()) {
            Some(&(_, log)) => log,
            None => {
                let Some(message) = self.open(event) else { return };
                let log = message.log.as_ref().filter(|log| log.from == 0).map(|log| (log.key, log.mark()));
                self.remember((event.id(), log));
                // Some relays keep quick events for a while, and those say nothing of who is there now.
                let is_fresh = event.kind == nostr::QUICK && self.relays[relay].connected_since.is_some();
                self.hear(event, message, is_fresh);
                log
            }
        };
        let is_kept = |&(author, _): &_| event.kind == nostr::STORED && self.room.log(author).is_some();
        if let Some((author, mark)) = log.filter(is_kept) {
            self.relays[relay].hold(author, mark);
            if author == self.room.key() && mark.covers(self.delivered) {
                self.delivered = mark;
            }
        }
    }

    pub(super) fn remember(&mut self, known: super::Known) {
        if self.known.len() == MOST_KNOWN {
            self.known.pop_front();
        }
        self.known.push_back(known);
    }

    /// The cheap checks come first.
    fn open(&mut self, event: &Event) -> Option<Message> {
        let seating = &self.room.game().seating;
        let member = seating.index(event.author());
        let budget = match member {
            Some(member) => &mut self.peers[member].budget,
            None if seating.open.is_empty() => return None,
            None => &mut self.strangers,
        };
        if !budget.spend(self.time) {
            return None;
        }
        match Message::open(&event.content, self.room.invitation().id()) {
            Ok(message) => event.is_signed().then_some(message),
            Err(Unopened::Newer) => {
                self.room.stop(member.filter(|_| event.is_signed())?, Cause::Newer);
                None
            }
            Err(Unopened::Junk) => None,
        }
    }

    fn hear(&mut self, event: &Event, message: Message, is_fresh: bool) {
        let was_stopped = self.room.stopped().is_some();
        if event.author() == self.room.key() && event.kind == nostr::STORED {
            self.stamp = self.stamp.max(event.created_at);
        }
        let sender = self.room.game().seating.index(event.author());
        if let Some(sender) = sender.filter(|&sender| Some(sender) != self.room.me()) {
            self.note_seen(sender, &message);
        }
        if let Some(excerpt) = &message.log {
            self.room.hear(excerpt, self.now);
        }
        self.check_if_behind();
        if let Some(sender) = self.room.game().seating.index(event.author()).filter(|_| is_fresh) {
            self.hear_from(sender, &message);
        }
        if !was_stopped && self.room.stopped().is_some() {
            self.show_evidence();
        }
    }

    /// Comes before the log is heard, so that nothing is written on top of a copy that is behind.
    fn note_seen(&mut self, sender: Index, message: &Message) {
        self.peers[sender].seen = message.seen.iter().take(self.peers.len()).copied().collect();
        let own = self.room.me().and_then(|me| message.seen.get(me)).map(|seen| seen.mark());
        if own.zip(self.own_mark()).is_some_and(|(seen, held)| seen.length > held.length) {
            self.room.set_behind(true);
        }
        if let Some(mark) = self.mark_seen_by_all().filter(|mark| mark.covers(self.delivered)) {
            self.delivered = mark;
        }
    }

    fn hear_from(&mut self, sender: Index, message: &Message) {
        if let Some((seat, emote)) = self.room.person_of(sender).zip(message.emote) {
            self.emote = Some((seat, emote, self.time));
        }
        if Some(sender) != self.room.me() {
            message.waited.into_iter().for_each(|waited| self.room.hear_of_waiting(waited, self.now));
            self.peers[sender].here_at = message.here.then_some(self.time);
            self.peers[sender].wants_answer |= message.hello || message.seen != self.seen();
            if message.hello {
                self.keep_in_touch();
            }
        }
    }

    /// A copy is behind while another device holds more of its log. One from a backup is, until it has heard from any.
    pub(super) fn check_if_behind(&mut self) {
        let (me, held) = (self.room.me(), self.own_mark().unwrap_or_default());
        let reports = || self.others().filter_map(|other| self.peers[other].seen.get(me?));
        let is_alone = me.is_none() || self.others().next().is_none();
        let has_compared =
            self.relays.iter().any(|relay| relay.is_ready()) && (is_alone || reports().next().is_some());
        let lacks_own = reports().any(|seen| seen.mark().length > held.length);
        self.is_restored &= !has_compared || lacks_own;
        self.behind_since = lacks_own.then(|| self.behind_since.unwrap_or(self.time));
        let is_behind =
            self.is_restored || self.behind_since.is_some_and(|since| self.time - since < TIME_FOR_PROOF);
        if self.room.is_behind() != is_behind {
            self.room.set_behind(is_behind);
            self.room.go_on(self.now);
        }
    }
}
