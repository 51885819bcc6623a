//! Which throws take an ant from one place to another, with no ants about.

use std::collections::BTreeMap;

use tavl_rules::{
    Dice,
    myretuen::{Colour, Field, Origin, fields, reach},
};

/// The fields, then the four nests.
const PLACES: usize = 68;
/// The distance of a field that barricades cut off.
pub(super) const CUT_OFF: u8 = 30;

/// A set of the 21 different throws: the doublets in the low byte, the others above it.
pub(super) type Throws = u32;

pub(super) fn chance(throws: Throws) -> f32 {
    (throws.count_ones() + (throws >> 8).count_ones()) as f32 * (1.0 / 36.0)
}

/// Falls from 1 at no distance to 0 at about three throws.
pub(super) fn nearness(steps: u8) -> f32 {
    let left = f32::from(22_u8.saturating_sub(steps)) * (1.0 / 22.0);
    left * left
}

/// The index of an origin among the places.
pub(super) fn place(colour: Colour, origin: Origin) -> usize {
    match origin {
        Origin::Field(field) => field.index(),
        Origin::Nest => 64 + colour.index(),
    }
}

/// The ways across the board with one set of barricades.
#[derive(Clone, Debug)]
pub(super) struct Routes {
    /// For each field, and each place: the throws that lead from the place to the field, in one leg or two.
    pub arrivals: [[Throws; PLACES]; 64],
    /// For each place, the ends of a leg of 1 to 6.
    pub ends: [[u64; 6]; PLACES],
    /// For each colour, the steps from each field to its nearer goal.
    pub distances: [[u8; 64]; 4],
    /// For each place, the steps to each field.
    steps: [[u8; 64]; PLACES],
}

impl Routes {
    fn new(barricades: u64) -> Box<Self> {
        let origins = Field::all().map(|field| (None, Origin::Field(field)));
        let origins: Vec<_> = origins.chain(Colour::ALL.map(|colour| (Some(colour), Origin::Nest))).collect();
        let goals: u64 = Colour::ALL.into_iter().map(Field::goals).sum();
        let distances = Colour::ALL.map(|colour| distances(colour, barricades));
        let leg = |place: usize, steps: u8| match origins[place] {
            (Some(colour), nest) => reach(colour, nest, steps, barricades),
            // Together the colours may end on every goal.
            (None, from) => {
                Colour::ALL.iter().fold(0, |ends, &colour| ends | reach(colour, from, steps, barricades))
            }
        };
        let ends: [[u64; 6]; PLACES] =
            std::array::from_fn(|place| std::array::from_fn(|die| leg(place, die as u8 + 1)));
        let steps = ends.map(|ends| steps_from(ends[0], barricades).map(|steps| steps + 1));
        let mut routes = Box::new(Self { arrivals: [[0; PLACES]; 64], ends, distances, steps });
        for (dice, plain) in Dice::distinct().zip(8..) {
            let bit = if dice.is_doublet() { 1 << dice.high() } else { 1 << plain };
            let [high, low] = [dice.high(), dice.low()].map(|die| usize::from(die) - 1);
            for (place, first) in ends.iter().enumerate() {
                // The sum is two legs in one direction, so it needs no reckoning of its own.
                let on = |a: usize, b: usize| {
                    fields(first[a] & !goals).fold(first[a], |all, at| all | ends[at.index()][b])
                };
                fields(on(high, low) | on(low, high))
                    .for_each(|end| routes.arrivals[end.index()][place] |= bit);
            }
        }
        routes
    }

    pub fn nearness(&self, from: usize, to: Field) -> f32 {
        nearness(self.steps[from][to.index()])
    }

    /// The throws that take a colour's stack home from a field.
    pub fn home(&self, colour: Colour, from: Field) -> Throws {
        fields(Field::goals(colour))
            .fold(0, |throws, goal| throws | self.arrivals[goal.index()][from.index()])
    }
}

/// The steps from each field to the nearer goal of a colour.
pub(crate) fn distances(colour: Colour, barricades: u64) -> [u8; 64] {
    steps_from(Field::goals(colour), barricades)
}

/// The steps between each field and the nearest of a set.
fn steps_from(set: u64, barricades: u64) -> [u8; 64] {
    let (mut distances, mut reached, mut ring) = ([CUT_OFF; 64], barricades, set & !barricades);
    for distance in 0..CUT_OFF {
        fields(ring).for_each(|field| distances[field.index()] = distance);
        reached |= ring;
        ring = fields(ring).fold(0, |next, field| next | field.neighbours()) & !reached;
    }
    distances
}

/// The routes of each set of barricades met so far. All 2,081 sets would take 53 MB.
#[derive(Clone, Debug, Default)]
pub struct Atlas(BTreeMap<u64, Box<Routes>>);

impl Atlas {
    pub(super) fn routes(&mut self, barricades: u64) -> &Routes {
        self.0.entry(barricades).or_insert_with(|| Routes::new(barricades))
    }
}
