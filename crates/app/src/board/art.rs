//! The drawings that more than one game uses.

use tavl_rules::Side;
use yew::Html;

use super::{Point, Rect, svg};

pub fn side_class(side: Side) -> &'static str {
    if side == Side::White { "white" } else { "black" }
}

/// A turned wooden piece, drawn at `radius`.
pub fn man(side: Side, radius: i32, crowned: bool) -> Html {
    let drawing = svg::symbol(if crowned { "king" } else { "man" });
    svg::placed(Point::default(), 2 * radius, svg::group(&format!("man {}", side_class(side)), vec![drawing]))
}

/// A die 90 units wide. `class` gives its colour.
pub fn die(class: &str, centre: Point, face: u8, spent: bool) -> Html {
    const PIPS: [(i32, i32, [u8; 5]); 7] = [
        (0, 0, [1, 3, 5, 0, 0]),
        (1, -1, [2, 3, 4, 5, 6]),
        (-1, 1, [2, 3, 4, 5, 6]),
        (-1, -1, [4, 5, 6, 0, 0]),
        (1, 1, [4, 5, 6, 0, 0]),
        (-1, 0, [6, 0, 0, 0, 0]),
        (1, 0, [6, 0, 0, 0, 0]),
    ];
    let mut parts = vec![svg::rect("", Rect::around(centre, 90, 90), 16)];
    let shown = PIPS.iter().filter(|(_, _, faces)| faces.contains(&face));
    parts.extend(shown.map(|&(x, y, _)| svg::circle("", centre.shifted(23 * x, 23 * y), 9)));
    svg::group(&format!("die {class} {}", if spent { "spent" } else { "" }), parts)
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
