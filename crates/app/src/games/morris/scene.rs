use tavl_play::{
    Spot, Token,
    turn::morris::{HAND, Turn},
};
use tavl_rules::{
    Side,
    morris::{self, BOARD, MILLS, Move, Position, neighbours, points},
};
use yew::Html;

use crate::{
    board::{Area, Piece, Point, Rect, Scene, art, svg},
    games::shown::{Drawing, Shown},
    widgets::memo::memo,
};

const RADIUS: i32 = 38;
const WOOD: Rect = Rect::new(-40, -40, 780, 780);
const TRAY_HEIGHT: i32 = 76;

#[derive(Clone, Copy, PartialEq)]
struct Layout {
    flipped: bool,
}

impl Layout {
    fn centre(self, point: morris::Point) -> Point {
        Point::of_cell(point.grid(), 7, self.flipped)
    }

    fn tray(self, side: Side) -> Rect {
        let is_near = (side == Side::White) != self.flipped;
        Rect::new(
            60,
            if is_near { WOOD.y + WOOD.height + 8 } else { WOOD.y - 8 - TRAY_HEIGHT },
            580,
            TRAY_HEIGHT,
        )
    }

    fn in_tray(self, side: Side, index: u8) -> Point {
        Point::new(self.tray(side).x + 42 + 62 * i32::from(index), self.tray(side).y + TRAY_HEIGHT / 2)
    }

    /// `mover` has the hand that can be picked from.
    fn board(self, men: &Position, mover: Side) -> Scene {
        let mut pieces = Vec::new();
        for side in Side::BOTH {
            pieces.extend((0..men.in_hand(side)).map(|index| Piece {
                spot: (side == mover && index + 1 == men.in_hand(side)).then(|| HAND.into()),
                at: self.in_tray(side, index),
                way: Vec::new(),
                art: art::man(side, 32, false),
            }));
            pieces.extend(points(men.men(side)).map(|point| Piece {
                spot: Some(Spot::new(point)),
                at: self.centre(point),
                way: Vec::new(),
                art: art::man(side, RADIUS, false),
            }));
        }
        let hand = Area { rect: self.tray(mover), ..Area::cell(HAND.into(), self.in_tray(mover, 0)) };
        let area = |point| Area {
            hostile: men.side_at(point).is_some(),
            ..Area::cell(Spot::new(point), self.centre(point))
        };
        let margin = TRAY_HEIGHT + 8;
        Scene {
            bounds: Rect::new(WOOD.x, WOOD.y - margin, WOOD.width, WOOD.height + 2 * margin),
            radius: RADIUS,
            ground: memo(self, ground),
            pieces,
            areas: points(BOARD).map(area).chain([hand]).collect(),
            lines: Some(are_joined),
            ..Scene::default()
        }
    }

    /// The marks that a move by `side` leaves under the men.
    fn traces(self, men: &Position, side: Side, mv: Move) -> Vec<Html> {
        let ends = mv
            .from
            .into_iter()
            .chain([mv.to])
            .map(|point| svg::circle("last-move on-light", self.centre(point), 50));
        let taken = mv.removes.map(|point| svg::circle("last-taken", self.centre(point), 28));
        let closed =
            MILLS.into_iter().filter(|&mill| mill & mv.to.bit() != 0 && mill & men.men(side) == mill);
        let line =
            |mill| svg::line("mill", &points(mill).map(|point| self.centre(point)).collect::<Vec<_>>());
        ends.chain(taken).chain(closed.map(line)).collect()
    }
}

/// The hand lies beside the first or the last rank.
fn are_joined(one: &Spot, other: &Spot) -> bool {
    match [one, other].map(|spot| morris::Point::parse(spot)) {
        [Some(one), Some(other)] => neighbours(one.bit()) & other.bit() != 0,
        [Some(point), None] | [None, Some(point)] => matches!(point.grid().1, 0 | 6),
        [None, None] => false,
    }
}

fn ground(&layout: &Layout) -> Html {
    let surface = WOOD.grown(-34);
    let mut parts = vec![art::frame(WOOD), svg::rect("light-wood", surface, 2), art::varnish(surface)];
    parts.extend(Side::BOTH.map(|side| svg::rect("tray", layout.tray(side), 38)));
    parts.extend([
        svg::placed(Point::new(350, 350), 100, svg::symbol("morris-lines")),
        art::coordinates(7, layout.flipped, 23),
    ]);
    parts.extend(points(BOARD).map(|point| svg::placed(layout.centre(point), 100, svg::symbol("hollow"))));
    svg::group("", parts)
}

/// Men that need not be a position.
pub fn set_up(position: &Position) -> Scene {
    Layout { flipped: false }.board(position, position.turn())
}

impl Drawing for Shown<'_, Turn<'_>> {
    fn scene(&self, _: Option<&Spot>) -> Scene {
        let (layout, mover, men) =
            (Layout { flipped: self.context.view.flipped }, self.position().turn(), self.board());
        let is_open = self.is_placing() || self.position().flies(mover);
        let mut scene = Scene { is_open, ..layout.board(&men, mover) };
        let latest =
            self.closing().map(|mv| (mover, mv)).or(self.moment().last().map(|(_, &mv)| (!mover, mv)));
        let Some((side, mv)) = latest else { return scene };
        scene.underlay = layout.traces(&men, side, mv);
        scene
            .effects
            .extend(mv.removes.map(|point| art::taken(layout.centre(point), art::man(!side, RADIUS, false))));
        let arrived = scene.pieces.iter_mut().find(|piece| piece.at == layout.centre(mv.to));
        if let Some(piece) = arrived.filter(|_| self.context.steps_seen == 0) {
            piece
                .way
                .push(mv.from.map_or(layout.in_tray(side, men.in_hand(side)), |from| layout.centre(from)));
        }
        scene
    }

    fn arrows(&self, token: &Token) -> Vec<Vec<Point>> {
        let (layout, Ok(mv)) = (Layout { flipped: self.context.view.flipped }, token.parse::<Move>()) else {
            return Vec::new();
        };
        let way = mv.from.into_iter().chain([mv.to]).map(|point| layout.centre(point)).collect();
        [way].into_iter().chain(mv.removes.map(|point| vec![layout.centre(point)])).collect()
    }
}

#[test]
fn the_arrow_keys_keep_to_the_lines() {
    let scene = set_up(&Position::new_unchecked(morris::Variant::Box, [0; 2], [9; 2], Side::White));
    let beside = |spot: &str, direction| {
        let index = scene.areas.iter().position(|area| *area.spot == *spot).unwrap();
        scene.beside(index, direction).map(|next| &*scene.areas[next].spot)
    };
    let (up, down) = ((0, -1), (0, 1));
    assert_eq!([beside("a4", up), beside("d3", up), beside("b6", up)], [Some("a7"), None, None]);
    assert_eq!([beside("d1", down), beside(HAND, up)], [Some(HAND), Some("d1")]);
}
