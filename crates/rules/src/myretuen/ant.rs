/// One of the four colours, in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Colour {
    /// Top left.
    Red,
    /// Top right.
    Yellow,
    /// Bottom right.
    Green,
    /// Bottom left.
    Blue,
}

impl Colour {
    /// Every colour, clockwise from red.
    pub const ALL: [Colour; 4] = [Self::Red, Self::Yellow, Self::Green, Self::Blue];

    /// The colour's place in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The colour's initial in English.
    pub const fn letter(self) -> char {
        ['r', 'y', 'g', 'b'][self.index()]
    }

    pub(super) fn from_letter(letter: char) -> Option<Colour> {
        Self::ALL.into_iter().find(|colour| colour.letter() == letter)
    }

    pub(super) fn clockwise(self) -> Colour {
        Self::ALL[(self.index() + 1) % 4]
    }

    /// This colour's ants, as a set of bits.
    pub(super) const fn ants(self) -> u64 {
        ((1 << Ant::PER_COLOUR) - 1) << (Ant::PER_COLOUR * self.index())
    }
}

/// An ant, as far as the eye can follow it.
///
/// Its number says nothing of its secrets, which are shuffled in the nest and in prison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ant(u8);

impl Ant {
    /// The ants that each colour has.
    pub const PER_COLOUR: usize = 14;
    pub(super) const COUNT: usize = 4 * Self::PER_COLOUR;

    /// A number below 56 that tells this ant from the others.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its colour.
    pub const fn colour(self) -> Colour {
        Colour::ALL[self.index() / Self::PER_COLOUR]
    }

    pub(super) const fn bit(self) -> u64 {
        1 << self.0
    }

    pub(super) fn each(set: u64) -> impl Iterator<Item = Ant> {
        super::board::bits(set).map(Ant)
    }
}

/// One of the seven parts of a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Part(u8);

impl Part {
    /// Every part.
    pub const ALL: [Part; 7] = [Part(0), Part(1), Part(2), Part(3), Part(4), Part(5), Part(6)];

    /// The part's place in [`ALL`](Self::ALL). Notation counts from 1.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
