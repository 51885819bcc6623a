use tavl_rules::myretuen::{Ant, Colour, Part};
use yew::Html;

use crate::board::{Point, Rect, svg};

pub const RADIUS: i32 = 44;
/// A taller stack is shown shortened, with its number.
const LAYERS: usize = 4;

pub fn class(colour: Colour) -> &'static str {
    ["red", "yellow", "green", "blue"][colour.index()]
}

pub fn ant(colour: Colour) -> Html {
    svg::group(&format!("ant {}", class(colour)), vec![svg::symbol("ant")])
}

fn badge(at: Point, number: usize) -> Html {
    svg::group(
        "badge",
        vec![
            svg::rect("", Rect::around(at, if number > 9 { 72 } else { 52 }, 52), 26),
            svg::text("", at, number),
        ],
    )
}

/// `ants` run from the top down.
pub fn stack(ants: &[Ant]) -> Html {
    let shown = &ants[..ants.len().min(LAYERS)];
    let top = -6 * (shown.len() as i32 - 1);
    let layer = |(depth, member): (usize, &Ant)| {
        svg::placed(Point::new(0, top + 12 * depth as i32), 100, ant(member.colour()))
    };
    let mut parts: Vec<Html> = shown.iter().enumerate().rev().map(layer).collect();
    parts.extend((ants.len() > 1).then(|| badge(Point::new(38, top - 34), ants.len())));
    svg::group("", parts)
}

/// One picture in seven parts, of which those found are filled in.
pub fn queen(colour: Colour, parts: [Option<Ant>; 7]) -> Html {
    let draw = |part: &Part| {
        let state = if parts[part.index()].is_some() { "found" } else { "missing" };
        svg::group(state, vec![svg::symbol(&format!("queen-{}", part.index() + 1))])
    };
    svg::group(&format!("queen {}", class(colour)), Part::ALL.iter().rev().map(draw).collect())
}
