use tavl_rules::{
    Side,
    morris::{self, BOARD, MILLS, points},
};
use yew::Html;

use super::input::{HAND, Turn};
use crate::{
    board::{Area, Piece, Point, Rect, Scene, art, svg},
    kept::kept,
};

const RADIUS: i32 = 38;
const WOOD: Rect = Rect::new(-40, -40, 780, 780);
const TRAY_HEIGHT: i32 = 76;

pub fn centre(point: morris::Point, flipped: bool) -> Point {
    Point::of_cell(point.grid(), 7, flipped)
}

fn tray(is_near: bool) -> Rect {
    Rect::new(60, if is_near { WOOD.y + WOOD.height + 8 } else { WOOD.y - 8 - TRAY_HEIGHT }, 580, TRAY_HEIGHT)
}

fn ground(&flipped: &bool) -> Html {
    let surface = WOOD.grown(-34);
    let mut parts = vec![art::frame(WOOD), svg::rect("light-wood", surface, 2), art::varnish(surface)];
    parts.extend([true, false].map(|is_near| svg::rect("tray", tray(is_near), 38)));
    parts.extend([
        svg::placed(Point::new(350, 350), 100, svg::symbol("morris-lines")),
        art::coordinates(7, flipped, 23),
    ]);
    let hollow = |point| svg::placed(centre(point, flipped), 100, svg::symbol("hollow"));
    parts.extend(points(BOARD).map(hollow));
    svg::group("", parts)
}

pub fn draw(turn: &Turn) -> Scene {
    let (mover, flipped) = (turn.position.turn(), turn.moment.context.view.flipped);
    let shown = turn.shown();
    let centre = |point: morris::Point| turn.centre(point);
    let line = |class, mill: u32| svg::line(class, &points(mill).map(centre).collect::<Vec<_>>());
    let tray = |side: Side| tray((side == Side::White) != flipped);
    let in_tray = |side, index: u8| {
        Point::new(tray(side).x + 42 + 62 * i32::from(index), tray(side).y + TRAY_HEIGHT / 2)
    };

    let mut underlay = Vec::new();
    let latest =
        turn.closing.map(|mv| (mover, mv)).or(turn.moment.history().next().map(|(_, &mv)| (!mover, mv)));
    if let Some((side, mv)) = latest {
        underlay.extend(
            mv.from
                .into_iter()
                .chain([mv.to])
                .map(|point| svg::circle("last-move on-light", centre(point), 50)),
        );
        underlay.extend(mv.removes.map(|point| svg::circle("last-taken", centre(point), 28)));
        let closed =
            MILLS.into_iter().filter(|&mill| mill & mv.to.bit() != 0 && mill & shown.men(side) == mill);
        underlay.extend(closed.map(|mill| line("mill", mill)));
    }

    let mut pieces = Vec::new();
    for side in Side::BOTH {
        pieces.extend((0..shown.in_hand(side)).map(|index| Piece {
            spot: (side == mover && index + 1 == shown.in_hand(side)).then(|| HAND.to_owned()),
            at: in_tray(side, index),
            way: Vec::new(),
            art: art::man(side, 32, false),
        }));
        pieces.extend(points(shown.men(side)).map(|point| {
            let arrival = latest.filter(|(_, mv)| mv.to == point && turn.moment.context.steps_seen == 0);
            Piece {
                spot: Some(point.to_string()),
                at: centre(point),
                way: Vec::from_iter(
                    arrival.map(|(_, mv)| mv.from.map_or(in_tray(side, shown.in_hand(side)), centre)),
                ),
                art: art::man(side, RADIUS, false),
            }
        }));
    }
    let hand = Area { rect: tray(mover), ..Area::cell(HAND.to_owned(), in_tray(mover, 0)) };
    let area = |point: morris::Point| Area {
        hostile: shown.side_at(point).is_some(),
        ..Area::cell(point.to_string(), centre(point))
    };
    let margin = TRAY_HEIGHT + 8;
    Scene {
        bounds: Rect::new(WOOD.x, WOOD.y - margin, WOOD.width, WOOD.height + 2 * margin),
        radius: RADIUS,
        advice: Vec::new(),
        ground: kept(flipped, ground),
        underlay,
        pieces,
        effects: Vec::from_iter(
            latest
                .and_then(|(side, mv)| Some(art::taken(centre(mv.removes?), art::man(!side, RADIUS, false)))),
        ),
        areas: points(BOARD).map(area).chain([hand]).collect(),
    }
}
