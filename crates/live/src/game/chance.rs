//! Joint chance: each event is the hash of a value from the mover's chain and one from another device's.

use tavl_formats::AnySession;
use tavl_rules::{Dealer, Game, Next, Random, Seat, Seed, Session};

use super::{
    Sampler,
    seating::{Index, Seating},
};
use crate::{Hash, Pace, bytes::hash, log::Log};

/// The two values that decide chance events: both have the round's number in their chains.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    pub number: usize,
    pub mover: Index,
    pub witness: Index,
}

#[derive(Clone, Debug, Default)]
pub struct Chance {
    /// The number of events so far.
    count: u32,
    /// The latest round, and the device whose turn its last event led to.
    latest: Option<(Round, Index)>,
    sampler: Sampler,
}

/// The seat that is to act, or last did.
fn latest_seat(session: &AnySession) -> Option<Seat> {
    (0..=session.cursor()).rev().find_map(|count| session.next_at(count).seat())
}

/// Its device, or else the host.
fn mover(session: &AnySession, seating: &Seating) -> Index {
    latest_seat(session).and_then(|seat| seating.owner(seat)).unwrap_or(0)
}

fn seed(game: Hash, event: u32, movers: Hash, witnesses: Hash) -> Seed {
    Seed(hash("chance", &[&game.0, &event.to_be_bytes(), &movers.0, &witnesses.0]).0)
}

impl Chance {
    /// The round of the event that is due. Live, each event has its own. By turns, one lasts while a device holds the turn.
    pub fn round(&self, pace: Pace, session: &AnySession, seating: &Seating) -> Round {
        let mover = mover(session, seating);
        let number = self.latest.map_or(1, |(round, _)| round.number + 1);
        match self.latest.filter(|&(_, holder)| pace == Pace::Turns && seating.is_active(holder)) {
            Some((round, holder)) if holder == mover => round,
            Some((_, holder)) => Round { number, mover, witness: holder },
            None => Round { number, mover, witness: seating.after(mover) },
        }
    }

    /// By turns, the device that will witness the next round, and that round's number.
    pub fn next_witness(&self) -> Option<(Index, usize)> {
        self.latest.map(|(round, holder)| (holder, round.number + 1))
    }

    /// Plays the event that is due, and tells whether both values were there.
    pub fn play(
        &mut self,
        game: Hash,
        round: Round,
        logs: &[Log],
        session: &mut AnySession,
        seating: &Seating,
    ) -> bool {
        let value = |member: Index| logs[member].value(round.number);
        let Some((first, second)) = value(round.mover).zip(value(round.witness)) else { return false };
        let seed = seed(game, self.count, first, second);
        let (before, is_opening) = (mover(session, seating), latest_seat(session).is_none());
        if self.token(session, seed).is_none_or(|token| session.adopt(&token).is_err()) {
            return false;
        }
        // The starter goes on in the opening's round, as the side does that must play backgammon's opening throw.
        let holder = if is_opening || matches!(session.next(), Next::Choice(_)) {
            mover(session, seating)
        } else {
            before
        };
        self.latest = Some((round, holder));
        self.count += 1;
        true
    }

    fn token(&mut self, session: &AnySession, seed: Seed) -> Option<String> {
        /// What a game with this seed would throw first.
        fn thrown<G: Game>(session: &Session<G>, seed: Seed) -> Option<G::Action> {
            G::Dealer::new(seed, &session.record().games()[0]).deal(session.record().game())
        }
        match session {
            AnySession::Myretuen(session) => {
                let revealed = self.sampler.draw(session.record(), &mut Random::new(&seed));
                let action = revealed.or_else(|| thrown(session, seed))?;
                Some(session.record().game().action_text(&action))
            }
            AnySession::Tables(session) => Some(session.record().game().action_text(&thrown(session, seed)?)),
            AnySession::Draughts(_) | AnySession::Morris(_) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use tavl_formats::{Save, Setup};

    use super::*;
    use crate::{Bytes, chain};

    #[test]
    fn a_million_joint_throws_are_uniform_and_independent() {
        let setup = Setup::new("tables/backgammon".parse().unwrap(), Vec::new()).seat_people().unwrap();
        let session = Save::new(setup, Seed([0; 32])).open().unwrap();
        let values = chain::downward(Bytes([1; 32])).zip(chain::downward(Bytes([2; 32])));
        let throws: Vec<String> = (0..1_000_000)
            .zip(values)
            .map(|(event, (a, b))| {
                Chance::default().token(&session, seed(Bytes([3; 32]), event, a, b)).unwrap()
            })
            .collect();
        // Chance alone passes each limit once in a thousand times.
        for (together, cells, limit) in [(1, 36, 66.6), (2, 1296, 1458.0)] {
            let mut counts = BTreeMap::<_, f64>::new();
            throws.chunks(together).for_each(|throws| *counts.entry(throws).or_default() += 1.0);
            let expected = (throws.len() / together) as f64 / cells as f64;
            let chi_square: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
            println!("{cells} cells: chi-square {chi_square:.1}");
            assert!(counts.len() == cells && chi_square < limit);
        }
    }
}
