use yew::Html;

/// In board units, of which a square or field has 100.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn shifted(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The middle of a cell in a grid of `size` cells each way, which may be turned half round.
    pub fn of_cell((column, row): (u8, u8), size: u8, flipped: bool) -> Self {
        let middle = |index: u8| 50 + 100 * i32::from(if flipped { size - 1 - index } else { index });
        Self::new(middle(column), middle(row))
    }

    pub fn distance(self, other: Point) -> f64 {
        f64::from(self.x - other.x).hypot(f64::from(self.y - other.y))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn around(centre: Point, width: i32, height: i32) -> Self {
        Self::new(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    pub const fn grown(self, by: i32) -> Self {
        Self::new(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)
    }

    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Zero inside.
    fn distance(self, point: Point) -> f64 {
        let nearest = Point::new(
            point.x.clamp(self.x, self.x + self.width),
            point.y.clamp(self.y, self.y + self.height),
        );
        nearest.distance(point)
    }
}

/// A spot that can be tapped.
#[derive(Clone, Debug)]
pub struct Area {
    pub spot: String,
    pub rect: Rect,
    /// Where a piece that comes here would stand.
    pub landing: Point,
    /// Whether coming here hits something.
    pub hostile: bool,
}

impl Area {
    pub fn cell(spot: String, centre: Point) -> Self {
        Self { spot, rect: Rect::around(centre, 100, 100), landing: centre, hostile: false }
    }
}

#[derive(Clone, Debug)]
pub struct Piece {
    /// The spot that it is picked up from. `None` for one that lies under others.
    pub spot: Option<String>,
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
    /// What the coach draws over the pieces.
    pub advice: Vec<Html>,
}

/// How far outside a wanted spot a tap may land.
const SNAP: f64 = 55.0;
/// A tap deeper than this inside a spot is meant for that spot.
const RIM: i32 = 22;

impl Scene {
    /// The spot that a tap means. A near miss goes to the nearest of the `wanted` ones.
    pub fn spot_at(&self, point: Point, wanted: impl Fn(&str) -> bool) -> Option<&str> {
        let inside =
            |margin: i32| self.areas.iter().find(|area| area.rect.grown(-margin).distance(point) == 0.0);
        let near = self.areas.iter().filter(|area| wanted(&area.spot) && area.rect.distance(point) <= SNAP);
        let nearest = near.min_by(|a, b| a.rect.distance(point).total_cmp(&b.rect.distance(point)));
        inside(RIM).or(nearest).or_else(|| inside(0)).map(|area| area.spot.as_str())
    }

    /// The area that an arrow key leads to. Sideways it keeps to a row, and up or down it takes the
    /// next row, so that every square of a chequered board is reached.
    pub fn beside(&self, index: usize, (right, down): (i32, i32)) -> Option<usize> {
        let from = self.areas.get(index)?.rect.centre();
        let cost = |(index, area): (usize, &Area)| {
            let (x, y) = (area.rect.centre().x - from.x, area.rect.centre().y - from.y);
            let (along, across) = (x * right + y * down, (x * down + y * right).abs());
            (along > 0).then_some((2 * along + across * if down == 0 { 4 } else { 1 }, index))
        };
        self.areas.iter().enumerate().filter_map(cost).min().map(|(_, index)| index)
    }
}

#[test]
fn a_near_miss_snaps_and_a_plain_hit_does_not() {
    let areas = [("legal", 50), ("other", 150)].map(|(spot, x)| Area::cell(spot.into(), Point::new(x, 50)));
    let scene = Scene { areas: areas.into(), ..Scene::default() };
    let tap = |x, y| scene.spot_at(Point::new(x, y), |spot| spot == "legal");
    assert_eq!([tap(110, 50), tap(50, 140)], [Some("legal"); 2]);
    assert_eq!([tap(150, 50), tap(195, 50)], [Some("other"); 2]);
    assert_eq!(tap(50, 200), None);
}
