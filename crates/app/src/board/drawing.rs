//! A scene as SVG.

use tavl_play::Marks;
use yew::{prelude::*, virtual_dom::VTag};

use super::{Area, Piece, Point, Rect, Scene, svg};
use crate::widgets::element::tag;

pub fn view_box(bounds: Rect) -> String {
    format!("{} {} {} {}", bounds.x, bounds.y, bounds.width, bounds.height)
}

/// A piece that `walks` carries its way, for `platform::motion` to follow.
pub fn piece(piece: &Piece, class: &str, walks: bool) -> Html {
    let mut art = piece.art.clone();
    if walks && !piece.way.is_empty() {
        let way: String = piece
            .way
            .iter()
            .map(|from| format!("{},{} ", from.x - piece.at.x, from.y - piece.at.y))
            .collect();
        art = svg::element("g", "", &[("data-way", way)], vec![art]);
    }
    svg::group_at(piece.at, class, art)
}

/// A piece that is seen only on its way.
pub fn walker(walker: &Piece) -> Html {
    svg::group("", vec![piece(walker, "", true)])
}

/// What a spot is to the player just now.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Plain,
    Movable,
    Selected,
    Target,
}

impl Role {
    pub fn of(area: &Area, marks: &Marks) -> Self {
        if marks.selected.as_ref() == Some(&area.spot) {
            Self::Selected
        } else if marks.targets.contains(&area.spot) {
            Self::Target
        } else if marks.movable.contains(&area.spot) {
            Self::Movable
        } else {
            Self::Plain
        }
    }
}

pub fn marks(scene: &Scene, marks: &Marks) -> Html {
    let [mut movable, mut selected, mut attacked, mut targets] = [const { Vec::new() }; 4];
    for area in &scene.areas {
        let piece = || {
            scene.pieces.iter().find(|piece| piece.spot.as_ref() == Some(&area.spot)).map(|piece| piece.at)
        };
        match Role::of(area, marks) {
            Role::Selected => selected.extend(piece()),
            Role::Target if area.hostile => attacked.push(area.landing),
            Role::Target if scene.is_open => {}
            Role::Target => targets.push(area.landing),
            Role::Movable if marks.selected.is_none() => movable.extend(piece()),
            _ => {}
        }
    }
    // The dark ring under the bright one keeps a mark visible on any ground.
    let rings = |(class, centres): (&str, Vec<Point>)| {
        svg::group(class, ["under", ""].map(|class| svg::circles(class, &centres, scene.radius + 4)).into())
    };
    let rings =
        [("mark mark-movable", movable), ("mark mark-selected", selected), ("mark mark-attack", attacked)]
            .map(rings);
    svg::group(
        "",
        rings.into_iter().chain([svg::circles("mark-target", &targets, scene.radius * 2 / 5)]).collect(),
    )
}

pub fn frame(class: &str, bounds: Rect, layers: Vec<Html>) -> Html {
    svg::element("svg", class, &[("viewBox", view_box(bounds)), ("aria-hidden", "true".to_owned())], layers)
}

/// A drawing of some part of a board, on its own.
pub fn detail(bounds: Rect, layers: Vec<Html>) -> Html {
    frame("board", bounds, layers)
}

/// Drawings that begin to move as soon as they are on the page. The times are those of a [`tavl_play::Motion`].
pub fn in_motion(stride: u32, happening: u32, parts: Vec<Html>) -> VTag {
    tag("g", "", &[("data-motion", format!("{stride} {happening}"))], parts)
}

/// A hand that comes from the lower right, and presses on each of these points in turn.
pub fn pointing_hand(points: &[Point]) -> Html {
    let Some((&at, passed)) = points.split_last() else { return Html::default() };
    let way = [points[0].shifted(120, 200)].into_iter().chain(passed.iter().copied()).collect();
    let hand = Piece { spot: None, at, way, art: svg::group("hand", vec![svg::symbol("hand")]) };
    let mut drawing = in_motion(0, 0, vec![piece(&hand, "", true)]);
    drawing.key = Some("hand".into());
    svg::group("", vec![drawing.into()])
}

/// A scene in one layer.
fn flat(class: &str, scene: &Scene, pieces: Html) -> Html {
    frame(class, scene.bounds, vec![scene.ground.clone(), svg::group("", scene.underlay.clone()), pieces])
}

fn pieces(scene: &Scene, walk: bool) -> Html {
    svg::group("", scene.pieces.iter().map(|each| piece(each, "", walk)).collect())
}

/// A scene that is only glanced at.
pub fn picture(scene: &Scene) -> Html {
    flat("board picture", scene, pieces(scene, false))
}

/// A scene that is only looked at.
pub fn still_picture(scene: &Scene) -> Html {
    flat("board", scene, pieces(scene, false))
}

/// The same with arrows and rings over it.
pub fn annotated_picture(scene: &Scene, shapes: Vec<Html>) -> Html {
    flat("board", scene, svg::group("", [vec![pieces(scene, false)], shapes].concat()))
}

/// A scene that is only looked at, which shows its last move.
pub fn living_picture(scene: &Scene) -> Html {
    const STRIDE_MS: u32 = 180;
    const HAPPENING_MS: u32 = 1500;
    let [under, over] = [&scene.effects, &scene.happenings].map(|parts| svg::group("effects", parts.clone()));
    flat("board", scene, in_motion(STRIDE_MS, HAPPENING_MS, vec![under, pieces(scene, true), over]).into())
}
