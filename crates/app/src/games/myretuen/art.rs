//! The ants, nests and cells, each drawn at the origin.

use tavl_rules::myretuen::{Ant, Colour, Myretuen, Part, Phase};
use yew::Html;

use super::layout::{DOOR, QUEEN};
use crate::{
    board::{Point, Rect, svg},
    widgets::memo::memo,
};

/// An ant on the board is drawn at this percentage, which makes it a little wider than its field.
const ON_FIELD: i32 = 118;
pub const RADIUS: i32 = 44 * ON_FIELD / 100;
/// A taller stack is shown shortened, with its number.
const LAYERS: usize = 5;

pub fn class(colour: Colour) -> &'static str {
    ["red", "yellow", "green", "blue"][colour.index()]
}

/// The magnet that an ant stands on. Each colour has a shape of its own.
pub fn base(colour: Colour) -> Html {
    svg::element("use", class(colour), &[("href", format!("#base-{}", class(colour)))], Vec::new())
}

/// An ant that looks `heading` degrees clockwise from straight up.
pub fn ant(colour: Colour, heading: i32) -> Html {
    let attributes = [("href", "#ant".to_owned()), ("transform", format!("rotate({heading})"))];
    svg::group("ant", vec![base(colour), svg::element("use", "facing", &attributes, Vec::new())])
}

pub fn badge(class: &str, at: Point, text: String) -> Html {
    let width = 28 + 22 * text.chars().count() as i32;
    svg::group(class, vec![svg::rect("", Rect::around(at, width, 50), 25), svg::text("", at, text)])
}

/// `ants` run from the top down.
pub fn stack(ants: &[Ant], heading: i32) -> Html {
    if let [lone] = ants {
        return ant(lone.colour(), heading);
    }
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

pub fn on_field(ants: &[Ant], heading: i32) -> Html {
    svg::placed(Point::default(), ON_FIELD, stack(ants, heading))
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
    let hill = |state| svg::group(&format!("hill {state} {}", class(colour)), vec![svg::symbol("anthill")]);
    if !game.players().colours().contains(&colour) {
        return hill("unused");
    }
    let is_active = colour == game.colour() && !matches!(game.phase(), Phase::Won(_));
    let found = game.ants().queen(colour).map(|ant| ant.is_some());
    let facts = (colour, found, game.emergency(colour).map(<[u8]>::to_vec), game.ants().in_nest(colour));
    svg::group("nest", vec![hill(if is_active { "active" } else { "" }), memo(facts, chamber)])
}

/// The queen, and under her the emergency throws or else the ants that wait.
fn chamber((colour, found, emergency, waiting): &(Colour, [bool; 7], Option<Vec<u8>>, usize)) -> Html {
    let mut parts =
        vec![svg::symbol("chamber"), svg::placed(QUEEN, 96, queen(*colour, |part| found[part.index()]))];
    match emergency {
        Some(sums) => parts.extend((0..3).flat_map(|index| {
            let at = Point::new(80 * (index as i32 - 1), DOOR.y);
            let sum = sums.get(index).map_or("?".to_owned(), u8::to_string);
            [svg::circle("emergency", at, 36), svg::text("emergency-sum", at, sum)]
        })),
        None => parts.extend([
            svg::placed(DOOR, 100, svg::group("hole", vec![base(*colour)])),
            svg::text("nest-count", DOOR.shifted(104, 0), waiting),
        ]),
    }
    svg::group("", parts)
}

pub fn cell(game: &Myretuen, colour: Colour) -> Html {
    memo((colour, game.ants().in_prison(colour) as i32, game.claimant(colour)), prison_cell)
}

fn prison_cell(&(colour, inmates, claimant): &(Colour, i32, Option<Colour>)) -> Html {
    let room = Rect::around(Point::default(), 208, 208);
    let (across, pitch) = [(2, 96), (3, 64), (4, 49)][usize::from(inmates > 4) + usize::from(inmates > 9)];
    let offset = |place: i32| pitch * place - pitch * (across - 1) / 2;
    let mut parts = vec![svg::rect("cell", room, 26)];
    parts.extend((inmates == 0).then(|| svg::group("hole", vec![base(colour)])));
    parts.extend((0..inmates).map(|index| {
        svg::placed(Point::new(offset(index % across), offset(index / across)), pitch, ant(colour, 0))
    }));
    parts.push(svg::symbol("bars"));
    parts.extend(claimant.map(|claimant| svg::rect(&format!("claim {}", class(claimant)), room, 26)));
    svg::group(class(colour), parts)
}
