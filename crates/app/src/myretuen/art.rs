//! The ants, nests and cells, each drawn at the origin.

use tavl_rules::myretuen::{Ant, Colour, Myretuen, Part, Phase};
use yew::Html;

use super::layout::{DOOR, QUEEN};
use crate::board::{Point, Rect, svg};

pub const RADIUS: i32 = 44;
/// A taller stack is shown shortened, with its number.
const LAYERS: usize = 5;

pub fn class(colour: Colour) -> &'static str {
    ["red", "yellow", "green", "blue"][colour.index()]
}

/// The magnet that an ant stands on. Each colour has a shape of its own.
pub fn base(colour: Colour) -> Html {
    svg::group(&format!("base {}", class(colour)), vec![svg::symbol(&format!("base-{}", class(colour)))])
}

/// An ant that looks `heading` degrees clockwise from straight up.
pub fn ant(colour: Colour, heading: i32) -> Html {
    let body =
        svg::element("g", "facing", &[("transform", format!("rotate({heading})"))], vec![svg::symbol("ant")]);
    svg::group(&format!("ant {}", class(colour)), vec![base(colour), body])
}

pub fn badge(class: &str, at: Point, text: String) -> Html {
    let width = 28 + 22 * text.chars().count() as i32;
    svg::group(class, vec![svg::rect("", Rect::around(at, width, 50), 25), svg::text("", at, text)])
}

/// `ants` run from the top down.
pub fn stack(ants: &[Ant], heading: i32) -> Html {
    let shown = &ants[..ants.len().min(LAYERS)];
    let top = -7 * (shown.len() as i32 - 1);
    let layer = |(depth, member): (usize, &Ant)| {
        let drawing = if depth == 0 { ant(member.colour(), heading) } else { base(member.colour()) };
        svg::placed(Point::new(0, top + 12 * depth as i32), 100, drawing)
    };
    let mut parts: Vec<Html> = shown.iter().enumerate().rev().map(layer).collect();
    parts.extend((ants.len() > 1).then(|| badge("badge", Point::new(40, top - 36), ants.len().to_string())));
    svg::group("", parts)
}

/// One part of the queen, where it lies in her picture.
pub fn part(part: Part) -> Html {
    svg::symbol(&format!("queen-{}", part.index() + 1))
}

/// One picture in seven parts, of which those found are filled in.
pub fn queen(colour: Colour, is_found: impl Fn(Part) -> bool) -> Html {
    let draw = |&each: &Part| svg::group(if is_found(each) { "found" } else { "missing" }, vec![part(each)]);
    svg::group(&format!("queen {}", class(colour)), Part::ALL.iter().rev().map(draw).collect())
}

pub fn nest(game: &Myretuen, colour: Colour) -> Html {
    let mut parts = vec![svg::symbol("anthill")];
    if !game.players().colours().contains(&colour) {
        return svg::group("nest unused", parts);
    }
    let found = game.ants().queen(colour);
    parts.extend([
        svg::symbol("chamber"),
        svg::placed(QUEEN, 96, queen(colour, |part| found[part.index()].is_some())),
    ]);
    match game.emergency(colour) {
        Some(sums) => parts.extend((0..3).flat_map(|index| {
            let at = Point::new(80 * (index as i32 - 1), DOOR.y);
            let sum = sums.get(index).map_or("?".to_owned(), u8::to_string);
            [svg::circle("emergency", at, 36), svg::text("emergency-sum", at, sum)]
        })),
        None => parts.extend([
            svg::placed(DOOR, 100, svg::group("hole", vec![base(colour)])),
            svg::text("nest-count", DOOR.shifted(104, 0), game.ants().in_nest(colour)),
        ]),
    }
    let is_active = colour == game.colour() && !matches!(game.phase(), Phase::Won(_));
    svg::group(&format!("nest {} {}", class(colour), if is_active { "active" } else { "" }), parts)
}

pub fn cell(game: &Myretuen, colour: Colour) -> Html {
    let (inmates, room) = (game.ants().in_prison(colour) as i32, Rect::around(Point::default(), 208, 208));
    let (across, pitch) = [(2, 96), (3, 64), (4, 49)][usize::from(inmates > 4) + usize::from(inmates > 9)];
    let offset = |place: i32| pitch * place - pitch * (across - 1) / 2;
    let mut parts = vec![svg::rect("cell", room, 26)];
    parts.extend((inmates == 0).then(|| svg::group("hole", vec![base(colour)])));
    parts.extend((0..inmates).map(|index| {
        svg::placed(Point::new(offset(index % across), offset(index / across)), pitch, ant(colour, 0))
    }));
    parts.push(svg::symbol("bars"));
    parts.extend(
        game.claimant(colour).map(|claimant| svg::rect(&format!("claim {}", class(claimant)), room, 26)),
    );
    svg::group(class(colour), parts)
}
