//! What a heap of captives is likely to give a queen.

use tavl_rules::myretuen::{Ant, Colour, Myretuen, Part};

/// Ants that travel or wait together.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Heap {
    /// By colour: all of them, those whose part is unknown, and the set of the known parts.
    pub ants: [u8; 4],
    unknown: [u8; 4],
    known: [u8; 4],
}

impl Heap {
    pub fn of(game: &Myretuen, ants: impl Iterator<Item = Ant>) -> Self {
        let mut heap = Self::default();
        for ant in ants {
            let colour = ant.colour().index();
            heap.ants[colour] += 1;
            match game.seen_part(ant) {
                Some(part) => heap.known[colour] |= 1 << part.index(),
                None => heap.unknown[colour] += 1,
            }
        }
        heap
    }

    pub fn size(&self) -> u8 {
        self.ants.iter().sum()
    }
}

/// What a queen would get from a heap.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Loot {
    /// The expected number of new parts.
    pub parts: f32,
    /// Roughly, the chance that they complete her.
    pub completes: f32,
}

/// The parts that the queens lack, and those that are still hidden.
#[derive(Clone, Debug)]
pub(super) struct Pool {
    /// By colour, a 1 for each part that its queen lacks.
    pub lacking: [[f32; 8]; 4],
    /// How many of those complete her. In a quick game that is not all.
    pub missing: [u8; 4],
    /// By colour and part, the ants in no known place.
    unseen: [[f32; 8]; 4],
    totals: [f32; 4],
    seats: [usize; 4],
    /// By queen and colour, the chance that one unknown ant is new to her.
    pub single: [[f32; 4]; 4],
}

impl Pool {
    pub fn of(game: &Myretuen) -> Self {
        let (mut lacking, mut unseen, mut missing) = ([[0.0; 8]; 4], [[0.0; 8]; 4], [0; 4]);
        for &colour in game.players().colours() {
            let (queen, index) = (game.ants().queen(colour), colour.index());
            missing[index] = game.parts_needed(colour) as u8;
            for part in Part::ALL {
                lacking[index][part.index()] = queen[part.index()].is_none().into();
                unseen[index][part.index()] = game.unseen(colour, part) as f32;
            }
        }
        let totals = unseen.map(|parts| parts.iter().sum::<f32>().max(1.0));
        let seats = Colour::ALL.map(|colour| game.players().seat(colour));
        let single = |queen: usize, colour: usize| {
            let new: f32 =
                lacking[queen].iter().zip(unseen[colour]).map(|(lacks, count)| lacks * count).sum();
            if seats[queen] == seats[colour] { 0.0 } else { new / totals[colour] }
        };
        let single = std::array::from_fn(|queen| std::array::from_fn(|colour| single(queen, colour)));
        Self { lacking, missing, unseen, totals, seats, single }
    }

    pub fn is_enemy(&self, a: usize, b: usize) -> bool {
        self.seats[a] != self.seats[b]
    }

    pub fn loot(&self, queen: usize, heap: &Heap) -> Loot {
        let (mut absent, mut captives) = (self.lacking[queen], 0);
        for colour in (0..4).filter(|&colour| heap.ants[colour] > 0 && self.is_enemy(queen, colour)) {
            captives += heap.ants[colour];
            // The chances that the unknown ants miss a part of which one is left, and then a second.
            let (total, drawn) = (self.totals[colour], f32::from(heap.unknown[colour]));
            let first = ((total - drawn) / total).max(0.0);
            let both = first * ((total - drawn - 1.0) / (total - 1.0).max(1.0)).max(0.0);
            for (part, absent) in absent.iter_mut().enumerate() {
                let left = self.unseen[colour][part];
                let missed = if left > 1.5 {
                    both
                } else if left > 0.5 {
                    first
                } else {
                    1.0
                };
                *absent *= if heap.known[colour] >> part & 1 != 0 { 0.0 } else { missed };
            }
        }
        let (lacking, missing) = (self.lacking[queen], self.missing[queen]);
        let new = std::array::from_fn(|part| lacking[part] - absent[part]);
        let has_enough = (1..=captives).contains(&missing);
        Loot {
            parts: new.iter().sum::<f32>().min(missing.into()),
            completes: if has_enough { at_least(missing.into(), new) } else { 0.0 },
        }
    }
}

/// The chance that `count` or more of some independent events happen.
fn at_least(count: usize, chances: [f32; 8]) -> f32 {
    let mut reached = [0.0; 8];
    reached[0] = 1.0;
    for chance in chances {
        for events in (1..=count).rev() {
            reached[events] += chance * (reached[events - 1] - reached[events]);
        }
    }
    reached[count]
}

#[test]
fn two_of_three_coins_fall_well_half_the_time() {
    let coins = [0.5, 0.0, 0.5, 0.5, 0.0, 0.0, 0.0, 0.0];
    assert_eq!([1, 2, 3, 4].map(|count| at_least(count, coins)), [0.875, 0.5, 0.125, 0.0]);
}
