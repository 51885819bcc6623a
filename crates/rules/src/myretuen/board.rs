use std::fmt;

use super::Colour;

const SIZE: usize = 13;

/// `G` is a goal, `S` a START, `o` a plain field, and a colour's letter its prison field.
const MAP: [&[u8; SIZE]; SIZE] = [
    b"   GSo oSG   ",
    b"     o o     ",
    b"     o o     ",
    b"G  gooooob  G",
    b"S  o     o  S",
    b"oooo     oooo",
    b"   o     o   ",
    b"oooo     oooo",
    b"S  o     o  S",
    b"G  yooooor  G",
    b"     o o     ",
    b"     o o     ",
    b"   GSo oSG   ",
];

/// Each field's column and row, in reading order.
const CELLS: [(u8, u8); 64] = {
    let mut cells = [(0, 0); 64];
    let (mut cell, mut found) = (0, 0);
    while cell < SIZE * SIZE {
        if MAP[cell / SIZE][cell % SIZE] != b' ' {
            cells[found] = ((cell % SIZE) as u8, (cell / SIZE) as u8);
            found += 1;
        }
        cell += 1;
    }
    cells
};

const NEIGHBOURS: [u64; 64] = {
    let mut neighbours = [0; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (a, b) = (CELLS[pair / 64], CELLS[pair % 64]);
        if a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1 {
            neighbours[pair / 64] |= 1 << (pair % 64);
        }
        pair += 1;
    }
    neighbours
};

/// For each colour, the sets of its START fields, its goals and its prison field.
const MARKED: [[u64; 3]; 4] = {
    let (mut marked, mut index) = ([[0; 3]; 4], 0);
    while index < 64 {
        match Field(index).kind() {
            FieldKind::Start(colour) => marked[colour.index()][0] |= 1 << index,
            FieldKind::Goal(colour) => marked[colour.index()][1] |= 1 << index,
            FieldKind::Prison(colour) => marked[colour.index()][2] |= 1 << index,
            FieldKind::Path => {}
        }
        index += 1;
    }
    marked
};

/// One of the 64 fields, named from `a1` at the bottom left to `m13`.
///
/// ```
/// use tavl_rules::myretuen::{Field, fields};
///
/// let field = Field::parse("g4").unwrap();
/// assert!(fields(field.neighbours()).any(|next| next.to_string() == "h4"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Field(u8);

/// What a field is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldKind {
    /// Nothing special.
    Path,
    /// The first field for this colour's ants.
    Start(Colour),
    /// The way home for this colour's ants.
    Goal(Colour),
    /// The door of the cell that holds this colour's ants.
    Prison(Colour),
}

impl Field {
    /// Every field, in reading order.
    pub fn all() -> impl Iterator<Item = Field> {
        fields(u64::MAX)
    }

    /// The field's bit number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// A set of this field alone.
    pub const fn bit(self) -> u64 {
        1 << self.0
    }

    /// The column from the left and the row from the top, each from 0 to 12.
    pub const fn grid(self) -> (u8, u8) {
        CELLS[self.index()]
    }

    /// The set of fields next to this one.
    pub const fn neighbours(self) -> u64 {
        NEIGHBOURS[self.index()]
    }

    /// What the field is for.
    pub const fn kind(self) -> FieldKind {
        let (column, row) = self.grid();
        let corner = match (column < 6, row < 6) {
            (true, true) => Colour::Red,
            (false, true) => Colour::Yellow,
            (false, false) => Colour::Green,
            (true, false) => Colour::Blue,
        };
        match MAP[row as usize][column as usize] {
            b'G' => FieldKind::Goal(corner),
            b'S' => FieldKind::Start(corner),
            b'o' => FieldKind::Path,
            // Each prison field lies opposite its own nest.
            _ => FieldKind::Prison(Colour::ALL[(corner.index() + 2) % 4]),
        }
    }

    /// The prison field of a colour.
    pub const fn prison(colour: Colour) -> Field {
        Field(MARKED[colour.index()][2].trailing_zeros() as u8)
    }

    /// The set of a colour's two START fields.
    pub(super) const fn starts(colour: Colour) -> u64 {
        MARKED[colour.index()][0]
    }

    /// The set of a colour's two goals.
    pub const fn goals(colour: Colour) -> u64 {
        MARKED[colour.index()][1]
    }

    /// Reads a field's name.
    pub fn parse(name: &str) -> Option<Field> {
        let file = name.bytes().next().filter(u8::is_ascii_alphabetic)?;
        let grid = (file.to_ascii_lowercase() - b'a', (SIZE as u8).checked_sub(name[1..].parse().ok()?)?);
        Self::all().find(|field| field.grid() == grid)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (column, row) = self.grid();
        write!(f, "{}{}", char::from(b'a' + column), SIZE as u8 - row)
    }
}

pub(super) fn bits(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// The fields of a set, in reading order.
pub fn fields(set: u64) -> impl Iterator<Item = Field> {
    bits(set).map(Field)
}
