//! Where the points and the men lie on the board.

use tavl_formats::View;
use tavl_rules::{
    Side,
    tables::{BAR, OFF, Variant},
};

use crate::board::{Point, Rect, Room};

/// Between the near edge and the far one. The points grow to fill an upright screen.
const USUAL_HEIGHT: i32 = 1240;
const HEIGHTS: std::ops::RangeInclusive<i32> = 1180..=2200;
/// The frame beside the points, and beyond their ends.
const RIM: (i32, i32) = (20, 64);
/// From one man of a pile to the next.
const PITCH: i32 = 96;
/// From left to right with home at the right: six points, the bar, six points, a rim, the trays.
pub const BAR_X: i32 = 650;
pub const TRAY_X: i32 = 1370;
const WIDTH: i32 = 1420;

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub near: Side,
    home_left: bool,
    pub height: i32,
}

impl Layout {
    pub fn new(variant: Variant, view: View, room: Option<Room>) -> Self {
        let near = if view.flipped { Side::Black } else { Side::White };
        let fitting = |room: Room| (WIDTH + 2 * RIM.0) * room.height.min(200) / 100 - 2 * RIM.1;
        let height = room.map_or(USUAL_HEIGHT, fitting).clamp(*HEIGHTS.start(), *HEIGHTS.end());
        Self { near, home_left: (variant == Variant::TouteTable) != view.mirrored, height }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(-RIM.0, -RIM.1, WIDTH + 2 * RIM.0, self.height + 2 * RIM.1)
    }

    /// Between the tips of the two rows of points.
    pub fn gap(&self) -> i32 {
        240 + (self.height - USUAL_HEIGHT) / 3
    }

    pub fn point_length(&self) -> i32 {
        (self.height - self.gap()) / 2
    }

    /// The men that fit on a point side by side. A taller pile shows its number.
    pub fn shown(&self) -> u8 {
        (self.point_length() / PITCH) as u8
    }

    /// The point at `x`, halfway between the edges.
    pub fn middle(&self, x: i32) -> Point {
        Point::new(self.x(x), self.height / 2)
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
        Point::new(x, if at_near_edge { self.height - depth } else { depth })
    }

    /// Where the man with this index in a pile stands.
    pub fn man(&self, side: Side, place: u8, index: u8) -> Point {
        let depth = match place {
            OFF => 20 + 32 * i32::from(index),
            BAR => self.point_length() - 20 - PITCH * i32::from(index.min(3)),
            _ => 50 + PITCH * i32::from(index.min(self.shown() - 1)),
        };
        self.along(side, place, depth)
    }

    /// The triangle of a point.
    pub fn outline(&self, side: Side, place: u8) -> String {
        let [base, tip] = [0, self.point_length()].map(|depth| self.along(side, place, depth));
        format!("M{} {}L{} {} {} {}z", base.x - 46, base.y, tip.x, tip.y, base.x + 46, base.y)
    }

    pub fn lane(&self, side: Side, place: u8) -> Rect {
        let length = self.point_length() + 20;
        Rect::around(self.along(side, place, length / 2), 100, length)
    }
}
