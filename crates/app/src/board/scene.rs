use tavl_play::Spot;
use tavl_rules::tree::Shape;
use yew::Html;

use super::{Point, Rect, art};

/// The place that a board has on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    /// In percent of its width.
    pub height: i32,
    /// Whether it is a phone's, where every pixel goes to the pieces.
    pub is_small: bool,
}

impl Room {
    pub fn of(width: f64, height: f64) -> Self {
        Self { height: (100.0 * height / width.max(1.0)) as i32, is_small: width.min(height) < 560.0 }
    }
}

/// A spot that can be tapped.
#[derive(Clone, Debug)]
pub struct Area {
    pub spot: Spot,
    pub rect: Rect,
    /// Where a piece that comes here would stand.
    pub landing: Point,
    /// Whether coming here hits something.
    pub hostile: bool,
}

impl Area {
    pub fn cell(spot: Spot, centre: Point) -> Self {
        Self { spot, rect: Rect::around(centre, 100, 100), landing: centre, hostile: false }
    }
}

#[derive(Clone, Debug)]
pub struct Piece {
    /// The spot that it is picked up from. `None` for one that lies under others.
    pub spot: Option<Spot>,
    pub at: Point,
    /// The places that it has just passed, from where it set off.
    pub way: Vec<Point>,
    /// Drawn around the origin.
    pub art: Html,
}

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub bounds: Rect,
    /// The radius of a piece.
    pub radius: i32,
    /// The empty board, which no move changes.
    pub ground: Html,
    /// What else lies under the pieces, such as the dice and the traces of the last move.
    pub underlay: Vec<Html>,
    pub pieces: Vec<Piece>,
    pub areas: Vec<Area>,
    /// What is seen only while the last move happens.
    pub effects: Vec<Html>,
    /// The same over the pieces.
    pub happenings: Vec<Html>,
    /// Whether every free spot is a target, so that marking them would say nothing.
    pub is_open: bool,
    /// What the coach and the memory helper draw over the pieces and their marks.
    pub advice: Vec<Html>,
    /// On a board of lines: whether one runs between two spots. The arrow keys keep to them.
    pub lines: Option<fn(&Spot, &Spot) -> bool>,
}

/// How far outside a wanted spot a tap may land.
const SNAP: f64 = 55.0;
/// A tap deeper than this inside a spot is meant for that spot.
const RIM: i32 = 22;

impl Scene {
    /// An annotator's arrows and rings. Those on spots that the board lacks are left out.
    pub fn drawn(&self, shapes: &[Shape]) -> Vec<Html> {
        let centre =
            |name: &str| self.areas.iter().find(|area| *area.spot == *name).map(|area| area.rect.centre());
        let draw = |shape: &Shape| {
            let mut way = vec![centre(&shape.from)?, centre(&shape.to)?];
            way.dedup();
            Some(art::arrow(&format!("drawn {}", shape.ink.name()), &way))
        };
        shapes.iter().filter_map(draw).collect()
    }

    /// The spot that a tap means. A near miss goes to the nearest of the `wanted` ones.
    pub fn spot_at(&self, point: Point, wanted: impl Fn(&Spot) -> bool) -> Option<&Spot> {
        let inside =
            |margin: i32| self.areas.iter().find(|area| area.rect.grown(-margin).distance(point) == 0.0);
        let near = self.areas.iter().filter(|area| wanted(&area.spot) && area.rect.distance(point) <= SNAP);
        let nearest = near.min_by(|a, b| a.rect.distance(point).total_cmp(&b.rect.distance(point)));
        inside(RIM).or(nearest).or_else(|| inside(0)).map(|area| &area.spot)
    }

    /// The area that an arrow key leads to. Sideways it keeps to a row, and up or down it takes the
    /// next row, so that every square of a chequered board is reached.
    pub fn beside(&self, index: usize, (right, down): (i32, i32)) -> Option<usize> {
        let here = self.areas.get(index)?;
        let from = here.rect.centre();
        let cost = |(index, area): (usize, &Area)| {
            let (x, y) = (area.rect.centre().x - from.x, area.rect.centre().y - from.y);
            let (along, across) = (x * right + y * down, (x * down + y * right).abs());
            let is_joined = self.lines.is_none_or(|joins| joins(&here.spot, &area.spot));
            (along > 0 && is_joined).then_some((2 * along + across * if down == 0 { 4 } else { 1 }, index))
        };
        self.areas.iter().enumerate().filter_map(cost).min().map(|(_, index)| index)
    }
}

#[test]
fn a_near_miss_snaps_and_a_plain_hit_does_not() {
    let areas = [("legal", 50), ("other", 150)].map(|(spot, x)| Area::cell(spot.into(), Point::new(x, 50)));
    let scene = Scene { areas: areas.into(), ..Scene::default() };
    let tap = |x, y| scene.spot_at(Point::new(x, y), |spot| **spot == *"legal").map(|spot| &**spot);
    assert_eq!([tap(110, 50), tap(50, 140)], [Some("legal"); 2]);
    assert_eq!([tap(150, 50), tap(195, 50)], [Some("other"); 2]);
    assert_eq!(tap(50, 200), None);
}
