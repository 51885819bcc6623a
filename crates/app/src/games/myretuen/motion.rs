//! How the latest leg is shown: the walk, the magnets, and the captives turned over.

use tavl_play::turn::myretuen::Turn;
use tavl_rules::myretuen::{Action, Ant, Field, FieldKind, Leg, Myretuen, Origin};
use yew::Html;

use super::{
    art,
    layout::{Layout, QUEEN, heading},
};
use crate::board::{self, Piece, Point, svg};

/// The actions that are searched for the way that each ant last went.
const REMEMBERED: usize = 120;

/// Where a walk ends, and the points before that.
pub type Way = (Point, Vec<Point>);

/// The latest leg, the game before it, and what chance has revealed since, in order.
fn latest<'a>(turn: &Turn<'a>) -> Option<(&'a Myretuen, Leg, Vec<Action>)> {
    let is_revealed = |action: &Action| matches!(action, Action::Magnet { .. } | Action::Part(_));
    let mut revealed: Vec<Action> =
        turn.moment().history().map(|(_, &action)| action).take_while(is_revealed).collect();
    revealed.reverse();
    let (before, &Action::Leg(leg)) = turn.moment().history().nth(revealed.len())? else { return None };
    Some((before, leg, revealed))
}

/// A leg's way, from where it sets off.
pub fn points(before: &Myretuen, leg: Leg, layout: &Layout) -> Vec<Point> {
    let route = before.route(leg).into_iter().map(|field| layout.field(field));
    [layout.origin(before.colour(), leg.from)].into_iter().chain(route).collect()
}

/// The walk of the latest leg. An ant that is repelled walks back again.
pub fn way(turn: &Turn, layout: &Layout) -> Option<Way> {
    let (before, leg, revealed) = latest(turn)?;
    let mut way = points(before, leg, layout);
    match (revealed.first(), before.variant().catches_repelled()) {
        (Some(Action::Magnet { attracted: false }), false) => {
            way.extend(way.clone().into_iter().rev().skip(1))
        }
        // The walker ends under the defender, which has not moved. So the walk ends beside it.
        (Some(Action::Magnet { attracted: false }), true) => way.push(layout.field(leg.to).shifted(0, 12)),
        _ => {}
    }
    way.pop().map(|end| (end, way))
}

/// For each field, the way that its ant looks.
pub fn headings(turn: &Turn, layout: &Layout) -> [i32; 64] {
    let (mut headings, mut known) = ([0; 64], 0);
    for (before, action) in turn.moment().history().take(REMEMBERED) {
        let &Action::Leg(leg) = action else { continue };
        let walker = if let Origin::Field(from) = leg.from {
            before.ants().top(from)
        } else {
            before.next_out(before.colour())
        };
        if known & leg.to.bit() == 0 && walker == turn.game().ants().top(leg.to) {
            known |= leg.to.bit();
            headings[leg.to.index()] =
                points(before, leg, layout).last_chunk().map_or(0, |&[from, to]| heading(from, to));
        }
    }
    headings
}

/// `unshown` is the latest walk, if no piece on the board stands at its end.
pub fn effects(turn: &Turn, layout: &Layout, unshown: Option<Way>) -> Vec<Html> {
    let Some((before, leg, revealed)) = latest(turn) else { return Vec::new() };
    let (colour, at, mut effects) = (before.colour(), layout.field(leg.to), Vec::new());
    let stack = |field: Field| art::stack(&before.ants().stack(field).collect::<Vec<Ant>>(), 0);
    if let Some((end, way)) = unshown {
        let walker = if let Origin::Field(from) = leg.from { stack(from) } else { art::ant(colour, 0) };
        effects.push(board::walker(&Piece {
            spot: None,
            at: end,
            way,
            art: svg::group("waits", vec![walker]),
        }));
    }
    if let Some(&Action::Magnet { attracted }) = revealed.first() {
        let is_halfway = !attracted && !before.variant().catches_repelled();
        effects.extend(attracted.then(|| svg::placed(at, 100, svg::group("waits", vec![stack(leg.to)]))));
        let burst = svg::symbol(if attracted { "snap" } else { "bounce" });
        effects.push(svg::placed(
            at,
            100,
            svg::group(if is_halfway { "bursts halfway" } else { "bursts" }, vec![burst]),
        ));
    }
    if matches!(leg.to.kind(), FieldKind::Goal(_)) {
        let mut found = before.ants().queen(colour).map(|ant| ant.is_some());
        let turned = revealed.iter().filter_map(|action| {
            let &Action::Part(part) = action else { return None };
            let class =
                if std::mem::replace(&mut found[part.index()], true) { "turned spare" } else { "turned" };
            Some(svg::group(
                class,
                vec![svg::circle("", Point::default(), 135), art::queen(colour, |each| each == part)],
            ))
        });
        effects.push(svg::placed(
            layout.nest(colour).shifted(QUEEN.x, QUEEN.y),
            96,
            svg::group("", turned.collect()),
        ));
    }
    effects
}
