//! Catches, homecomings and new parts, each shown large over the board in its turn. `web/styles/happenings.css` times them.

use tavl_play::turn::myretuen::{Happening, Outing};
use tavl_rules::myretuen::{Ant, Colour, Part};
use yew::Html;

use super::{
    art,
    layout::{Layout, MIDDLE},
};
use crate::board::{Point, Rect, svg};

const ORIGIN: Point = Point::new(0, 0);

/// The ant's count, and if `is_happening` all the rest.
pub fn draw(outing: &Outing, layout: &Layout, is_happening: bool) -> Vec<Html> {
    let colour = outing.before.colour();
    let show = |happening: Happening| {
        let drawing = match happening {
            Happening::Catch(catcher, caught) => catch(catcher, &caught),
            Happening::Homecoming(ants) => homecoming(colour, &ants),
            Happening::NewPart(part, found) => new_part(colour, part, found),
            Happening::Spares(parts) => spares(colour, &parts),
        };
        let card =
            svg::rect(&format!("backdrop {}", art::class(colour)), Rect::around(ORIGIN, 1160, 1060), 70);
        svg::group("happening", [card].into_iter().chain(drawing).collect())
    };
    let shows = svg::placed(
        MIDDLE,
        100,
        svg::group("in-turn", outing.happenings().into_iter().filter(|_| is_happening).map(show).collect()),
    );
    vec![counting(outing, layout), shows]
}

/// A number on each field as the ant reaches it.
fn counting(outing: &Outing, layout: &Layout) -> Html {
    let count = |(field, number): (_, u8)| {
        svg::placed(
            layout.field(field),
            150,
            svg::group("count", vec![art::badge("badge", Point::new(0, -6), number.to_string())]),
        )
    };
    svg::group("in-turn", outing.before.route(outing.leg).into_iter().zip(1..).map(count).collect())
}

fn moving(class: &str, at: Point, percent: i32, drawing: Html) -> Html {
    svg::placed(at, percent, svg::group(class, vec![drawing]))
}

fn catch(catcher: Colour, caught: &[Ant]) -> Vec<Html> {
    vec![
        moving("pulled", Point::new(0, 170), 460, art::stack(caught, 90)),
        moving("pounces", Point::new(0, -90), 460, art::ant(catcher, 90)),
        moving("snaps", Point::new(0, 20), 500, svg::symbol("snap")),
    ]
}

fn homecoming(colour: Colour, ants: &[Ant]) -> Vec<Html> {
    let house = svg::group(
        &format!("field goal {}", art::class(colour)),
        vec![svg::circle("", ORIGIN, 44), svg::symbol("sign-home")],
    );
    vec![
        svg::placed(
            Point::new(0, -120),
            230,
            svg::group(&format!("hill active {}", art::class(colour)), vec![svg::symbol("anthill")]),
        ),
        svg::placed(Point::new(0, -110), 330, house),
        moving("goes-in", Point::new(0, 330), 300, art::stack(ants, 0)),
    ]
}

/// The part by itself, which `web/styles/happenings.css` can move by its class.
fn lone_part(class: &str, colour: Colour, part: Part) -> Html {
    let found = svg::group(&format!("found {class} part-{}", part.index() + 1), vec![art::part(part)]);
    svg::group(&format!("queen {}", art::class(colour)), vec![found])
}

/// A captive is turned over at the top, and its part flies down into the queen.
fn new_part(colour: Colour, part: Part, found: [bool; 7]) -> Vec<Html> {
    let at = Point::new(0, 190);
    vec![
        moving(
            "turns-over",
            Point::new(0, -300),
            400,
            svg::group("", vec![svg::circle("underside", ORIGIN, 50), svg::symbol("ant")]),
        ),
        moving("turns-up", Point::new(0, -300), 400, svg::circle("underside", ORIGIN, 50)),
        svg::placed(at, 400, art::queen(colour, |each| each != part && found[each.index()])),
        svg::placed(at, 400, lone_part("flies", colour, part)),
    ]
}

/// Parts that the queen has already, behind bars.
fn spares(colour: Colour, parts: &[Part]) -> Vec<Html> {
    let across = (1..).find(|across| across * across >= parts.len() as i32).unwrap_or(1);
    let (pitch, rows) = (860 / across, (parts.len() as i32 + across - 1) / across);
    let spare = |(&part, index): (&Part, i32)| {
        let at = Point::new(
            pitch * (2 * (index % across) + 1 - across) / 2,
            pitch * (2 * (index / across) + 1 - rows) / 2,
        );
        let cell = vec![
            svg::rect("cell", Rect::around(ORIGIN, 208, 208), 26),
            lone_part("centred", colour, part),
            svg::symbol("bars"),
        ];
        moving("turns-up", at, pitch * 100 / 230, svg::group(art::class(colour), cell))
    };
    parts.iter().zip(0..).map(spare).collect()
}
