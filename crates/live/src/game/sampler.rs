//! Myretuen's magnets and parts, drawn when they are revealed. There is no deal for anybody to look at.
//!
//! The sampler keeps many deals that each agree with all that has been seen. One of them is picked to answer, and those
//! that disagree make way for copies of the rest. So no answer contradicts the record, and each is as likely as with a
//! real deal. Every device must get the same answer: any change here is a new version of the protocol.

use tavl_rules::{
    Entry, Random, Record,
    myretuen::{Action, Ant, Colour, FieldKind, Myretuen, Origin, Part},
};

const DEALS: usize = 8192;
const ANTS: usize = 4 * Ant::PER_COLOUR;
/// Divisible by every number of parts that an ant may still have.
const WHOLE: usize = 420;
const ALL_PARTS: u8 = 0x7f;
const NORTH: u8 = 0x80;

/// For each ant, its pole and a bit for its part. A part is left open until it is seen, so that fewer deals are lost.
#[derive(Clone, Copy)]
struct Deal([u8; ANTS]);

impl Deal {
    fn new(start: &Myretuen, random: &mut Random) -> Self {
        let mut deal = [0; ANTS];
        for queen in Colour::ALL.map(|colour| start.ants().queen(colour)) {
            for (part, ant) in queen.iter().enumerate().filter_map(|(part, ant)| Some((part, (*ant)?))) {
                let twin =
                    deal[of_colour(ant.colour())].iter().find(|&&other| other & ALL_PARTS == 1 << part);
                let pole = twin.map_or_else(|| NORTH * random.below(2) as u8, |twin| !twin & NORTH);
                deal[ant.index()] = pole | 1 << part;
            }
        }
        for ants in deal.chunks_mut(Ant::PER_COLOUR) {
            let mut north = Part::ALL.len() - ants.iter().filter(|&&ant| ant & NORTH != 0).count();
            let mut left = ants.iter().filter(|&&ant| ant == 0).count();
            for ant in ants.iter_mut().filter(|ant| **ant == 0) {
                if random.below(left) < north {
                    *ant = NORTH;
                    north -= 1;
                }
                left -= 1;
            }
        }
        Self(deal)
    }

    fn attracts(&self, a: Ant, b: Ant) -> bool {
        (self.0[a.index()] ^ self.0[b.index()]) & NORTH == 0
    }

    /// The ant's own part, or else those that no ant of its colour and pole has shown.
    fn parts(&self, ant: Ant) -> u8 {
        let own = self.0[ant.index()];
        let alike = self.0[of_colour(ant.colour())].iter().filter(|&&other| (other ^ own) & NORTH == 0);
        if own & ALL_PARTS == 0 {
            alike.fold(ALL_PARTS, |free, other| free & !other)
        } else {
            own & ALL_PARTS
        }
    }
}

fn of_colour(colour: Colour) -> std::ops::Range<usize> {
    colour.index() * Ant::PER_COLOUR..(colour.index() + 1) * Ant::PER_COLOUR
}

/// Follows one game of Myretuen, and must be asked for each of its magnets and parts.
#[derive(Clone, Default)]
pub struct Sampler {
    deals: Vec<Deal>,
    /// The number of the record's entries that the deals have followed.
    followed: usize,
}

impl Sampler {
    /// The magnet or the part that is next in the record, or `None` if neither is.
    pub fn draw(&mut self, record: &Record<Myretuen>, random: &mut Random) -> Option<Action> {
        let game = record.game();
        if let Some((attacker, defender)) = game.opponents() {
            let attracted = self.pick(record, random).attracts(attacker, defender);
            self.keep(random, |deal| usize::from(deal.attracts(attacker, defender) == attracted));
            return Some(Action::Magnet { attracted });
        }
        let captive = game.ants().captives().next()?;
        let parts = self.pick(record, random).parts(captive);
        let possible: Vec<Part> =
            Part::ALL.into_iter().filter(|part| parts & 1 << part.index() != 0).collect();
        let part = *random.pick(&possible)?;
        let bit = 1 << part.index();
        self.keep(random, |deal| match deal.parts(captive) {
            parts if parts & bit == 0 => 0,
            parts => WHOLE / parts.count_ones() as usize,
        });
        self.deals.iter_mut().for_each(|deal| deal.0[captive.index()] |= bit);
        Some(Action::Part(part))
    }

    /// Brings the deals up to date, and picks one. All that is new is decided by `random`, which nobody knew before.
    fn pick(&mut self, record: &Record<Myretuen>, random: &mut Random) -> Deal {
        if self.deals.is_empty() {
            self.deals = (0..DEALS).map(|_| Deal::new(&record.games()[0], random)).collect();
        }
        for index in self.followed..record.cursor() {
            let (game, Entry::Action(Action::Leg(leg))) = (&record.games()[index], &record.entries()[index])
            else {
                continue;
            };
            match leg.from {
                Origin::Nest => self.mix(game.ants().ready(game.colour()).collect(), 1, random),
                Origin::Field(field) => {
                    if let FieldKind::Prison(cell) = field.kind() {
                        self.mix(game.ants().cell(cell).collect(), Ant::PER_COLOUR, random);
                    }
                }
            }
        }
        self.followed = record.cursor();
        self.deals[random.below(DEALS)]
    }

    /// Mixes ants that nobody can tell apart, as far as the first `leaving` of them are concerned.
    fn mix(&mut self, ants: Vec<Ant>, leaving: usize, random: &mut Random) {
        for first in 0..leaving.min(ants.len().saturating_sub(1)) {
            for deal in &mut self.deals {
                deal.0.swap(ants[first].index(), ants[first + random.below(ants.len() - first)].index());
            }
        }
    }

    /// Copies each deal in proportion to its weight, by systematic resampling.
    fn keep(&mut self, random: &mut Random, weight: impl Fn(&Deal) -> usize) {
        let weights: Vec<u64> = self.deals.iter().map(|deal| weight(deal) as u64).collect();
        let total: u64 = weights.iter().sum();
        let (mut kept, mut reached, mut next) =
            (Vec::with_capacity(DEALS), 0, random.below(total as usize) as u64);
        for (deal, weight) in self.deals.iter().zip(weights) {
            reached += weight * DEALS as u64;
            while next < reached {
                kept.push(*deal);
                next += total;
            }
        }
        self.deals = kept;
    }
}

impl std::fmt::Debug for Sampler {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Sampler(after {} entries)", self.followed)
    }
}
