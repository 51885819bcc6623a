//! The drawings that more than one game uses.

use tavl_rules::Side;
use yew::Html;

use super::{Point, Rect, svg};

pub fn side_class(side: Side) -> &'static str {
    if side == Side::White { "white" } else { "black" }
}

/// A turned wooden piece, drawn at `radius`.
pub fn man(side: Side, radius: i32, crowned: bool) -> Html {
    let class = format!("man {}", side_class(side));
    svg::scaled_symbol(if crowned { "king" } else { "man" }, &class, 2 * radius)
}

/// A piece that has been taken, which is seen leaving.
pub fn taken(at: Point, piece: Html) -> Html {
    svg::placed(at, 100, svg::group("vanishes", vec![piece]))
}

/// A die 90 units wide, drawn at the origin. `class` gives its colour and its state.
pub fn die(class: &str, face: u8) -> Html {
    svg::group(&format!("die {class}"), vec![svg::symbol("die"), svg::symbol(&format!("pips-{face}"))])
}

/// A die outside the board.
pub fn lone_die(face: u8) -> Html {
    super::detail(Rect::around(Point::default(), 104, 104), vec![die("white", face)])
}

/// The wooden frame of a board, with an inlaid line just inside its edge.
pub fn frame(bounds: Rect) -> Html {
    let parts = [("frame", 0, 18), ("grain", 0, 18), ("bevel", -3, 15)];
    svg::group("", parts.map(|(class, by, corner)| svg::rect(class, bounds.grown(by), corner)).into())
}

/// Grain over a playing surface, and the shadow of the frame around it.
pub fn varnish(surface: Rect) -> Html {
    svg::group("", vec![svg::rect("grain", surface, 0), svg::rect("sunk", surface, 2)])
}

/// Files below and ranks to the left of a grid of `size` cells, `gap` units outside it.
pub fn coordinates(size: u8, flipped: bool, gap: i32) -> Html {
    let labels = (0..size).flat_map(|index| {
        let middle = Point::of_cell((index, index), size, flipped);
        [
            svg::text("", Point::new(middle.x, 100 * i32::from(size) + gap), char::from(b'a' + index)),
            svg::text("", Point::new(-gap, middle.y), size - index),
        ]
    });
    svg::group("coordinates", labels.collect())
}

/// An arrow along `way`, or a ring where that is one point. A dark line under it shows on any ground.
pub fn arrow(class: &str, way: &[Point]) -> Html {
    const HEAD: i32 = 40;
    let shapes = match *way {
        [ref earlier @ .., from, to] => {
            let length = (from.distance(to) as i32).max(HEAD);
            let (x, y) = (HEAD * (to.x - from.x) / length, HEAD * (to.y - from.y) / length);
            let neck = to.shifted(-x, -y);
            let barb = |side: i32| neck.shifted(-side * y * 3 / 5, side * x * 3 / 5);
            vec![
                svg::line("", &[earlier, &[from, neck]].concat()),
                svg::line("head", &[to, barb(1), barb(-1), to]),
            ]
        }
        _ => way.iter().map(|&at| svg::circle("", at, 46)).collect(),
    };
    svg::group(&format!("arrow {class}"), vec![svg::group("under", shapes.clone()), svg::group("", shapes)])
}

/// A frame around something square, with a sign above it.
pub fn verdict(class: &str, at: Point, sign: &str) -> Html {
    let (frame, above) = (svg::rect("", Rect::around(at, 126, 126), 20), at.shifted(0, -112));
    svg::group(
        &format!("verdict {class}"),
        vec![frame, svg::circle("", above, 54), svg::text("", above, sign)],
    )
}
