//! A scene as SVG.

use yew::prelude::*;

use super::{Area, Marks, Piece, Point, Rect, Scene, svg};

pub fn view_box(bounds: Rect) -> String {
    format!("{} {} {} {}", bounds.x, bounds.y, bounds.width, bounds.height)
}

/// A piece that `walks` carries its way, for `web/scripts/motion.js` to follow.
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

/// What a spot is to the player just now: a CSS class, or nothing.
pub fn role(area: &Area, marks: &Marks) -> &'static str {
    if marks.selected.as_ref() == Some(&area.spot) {
        "selected"
    } else if marks.targets.contains(&area.spot) {
        "target"
    } else if marks.movable.contains(&area.spot) {
        "movable"
    } else {
        ""
    }
}

pub fn marks(scene: &Scene, marks: &Marks) -> Html {
    let [mut movable, mut selected, mut attacked, mut targets] = [const { Vec::new() }; 4];
    for area in &scene.areas {
        let piece = || {
            scene.pieces.iter().find(|piece| piece.spot.as_ref() == Some(&area.spot)).map(|piece| piece.at)
        };
        match role(area, marks) {
            "selected" => selected.extend(piece()),
            "target" if area.hostile => attacked.push(area.landing),
            "target" => targets.push(area.landing),
            "movable" if marks.selected.is_none() => movable.extend(piece()),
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

/// A scene in one layer. If it `moves`, its last move is ready to be shown.
fn flat(class: &str, scene: &Scene, moves: bool) -> Html {
    let effects = if moves { scene.effects.clone() } else { Vec::new() };
    let pieces = scene.pieces.iter().map(|each| piece(each, "", moves)).collect();
    let groups = [("", scene.underlay.clone()), ("effects", effects), ("", pieces)];
    let groups = groups.map(|(class, parts)| svg::group(class, parts));
    frame(class, scene.bounds, [scene.ground.clone()].into_iter().chain(groups).collect())
}

/// A scene that is only glanced at.
pub fn picture(scene: &Scene) -> Html {
    flat("board picture", scene, false)
}

/// A scene that is only looked at, with its last move ready to be shown.
pub fn living_picture(scene: &Scene) -> Html {
    flat("board", scene, true)
}
