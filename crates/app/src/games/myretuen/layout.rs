//! Where things lie on the forest floor.

use tavl_rules::myretuen::{Colour, Field, Origin};

use crate::board::Point;

pub const SIZE: u8 = 13;
pub const MIDDLE: Point = Point::new(650, 650);
/// From the middle of a nest to its queen, and to the ants that wait under her.
pub const QUEEN: Point = Point::new(0, -52);
pub const DOOR: Point = Point::new(-48, 84);

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub flipped: bool,
}

impl Layout {
    pub fn field(&self, field: Field) -> Point {
        Point::of_cell(field.grid(), SIZE, self.flipped)
    }

    /// A point this far from the middle of the board, toward a colour's corner.
    pub fn toward(&self, colour: Colour, across: i32, along: i32) -> Point {
        let (x, y) =
            [(-1, -1), (1, -1), (1, 1), (-1, 1)][(colour.index() + if self.flipped { 2 } else { 0 }) % 4];
        MIDDLE.shifted(x * across, y * along)
    }

    pub fn nest(&self, colour: Colour) -> Point {
        self.toward(colour, 500, 500)
    }

    pub fn cell(&self, colour: Colour) -> Point {
        self.toward(colour, -116, -116)
    }

    pub fn origin(&self, colour: Colour, origin: Origin) -> Point {
        match origin {
            Origin::Nest => self.nest(colour).shifted(DOOR.x, DOOR.y),
            Origin::Field(field) => self.field(field),
        }
    }
}

/// The degrees, clockwise from straight up, of one step along the grid.
pub fn heading(from: Point, to: Point) -> i32 {
    let (x, y) = (to.x - from.x, to.y - from.y);
    if x.abs() > y.abs() { 90 * x.signum() } else { 90 + 90 * y.signum() }
}
