//! Where the points and the men lie on the board.

use tavl_formats::View;
use tavl_rules::{
    Side,
    tables::{BAR, OFF, Variant},
};

use crate::board::{Point, Rect};

pub const HEIGHT: i32 = 1240;
const POINT_LENGTH: i32 = 500;
/// From left to right with home at the right: six points, the bar, six points, a rim, the trays.
pub const BAR_X: i32 = 650;
pub const TRAY_X: i32 = 1370;
const WIDTH: i32 = 1420;
/// The men that fit on a point side by side. A taller pile shows its number.
pub const SHOWN: u8 = 5;

pub const BOUNDS: Rect = Rect::new(-20, -64, WIDTH + 40, HEIGHT + 128);

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub near: Side,
    home_left: bool,
}

impl Layout {
    pub fn new(variant: Variant, view: View) -> Self {
        let near = if view.flipped { Side::Black } else { Side::White };
        Self { near, home_left: (variant == Variant::TouteTable) != view.mirrored }
    }

    pub fn x(&self, x: i32) -> i32 {
        if self.home_left { WIDTH - x } else { x }
    }

    /// A place's column, and whether it lies along the near edge.
    fn column(&self, side: Side, place: u8) -> (i32, bool) {
        let is_near = side == self.near;
        let from_home_end = i32::from(if place <= 12 { place } else { BAR - place });
        let (x, on_own_half) = match place {
            OFF => (TRAY_X, true),
            BAR => (BAR_X, false),
            _ => (1350 - 100 * from_home_end - if from_home_end > 6 { 100 } else { 0 }, place <= 12),
        };
        (self.x(x), on_own_half == is_near)
    }

    /// A point of a place's column, `depth` units in from its edge.
    pub fn along(&self, side: Side, place: u8, depth: i32) -> Point {
        let (x, at_near_edge) = self.column(side, place);
        Point::new(x, if at_near_edge { HEIGHT - depth } else { depth })
    }

    /// Where the man with this index in a pile stands.
    pub fn man(&self, side: Side, place: u8, index: u8) -> Point {
        let depth = match place {
            OFF => 20 + 32 * i32::from(index),
            BAR => 480 - 96 * i32::from(index.min(3)),
            _ => 50 + 96 * i32::from(index.min(SHOWN - 1)),
        };
        self.along(side, place, depth)
    }

    /// The triangle of a point.
    pub fn outline(&self, side: Side, place: u8) -> String {
        let [base, tip] = [0, POINT_LENGTH].map(|depth| self.along(side, place, depth));
        format!("M{} {}L{} {} {} {}z", base.x - 46, base.y, tip.x, tip.y, base.x + 46, base.y)
    }

    pub fn lane(&self, side: Side, place: u8) -> Rect {
        Rect::around(self.along(side, place, 280), 100, 560)
    }
}
