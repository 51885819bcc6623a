//! How the latest leg is shown: the walk and the magnets.

use tavl_play::turn::myretuen::Turn;
use tavl_rules::myretuen::{Action, Ant, Leg, Myretuen, Origin};
use yew::Html;

use super::{
    art,
    layout::{Layout, heading},
};
use crate::board::{self, Piece, Point, svg};

/// The actions that are searched for the way that each ant last went.
const REMEMBERED: usize = 120;

/// Where a walk ends, and the points before that.
pub type Way = (Point, Vec<Point>);

/// A leg's way, from where it sets off.
pub fn points(before: &Myretuen, leg: Leg, layout: &Layout) -> Vec<Point> {
    let route = before.route(leg).into_iter().map(|field| layout.field(field));
    [layout.origin(before.colour(), leg.from)].into_iter().chain(route).collect()
}

/// The walk of the latest leg. An ant that is repelled walks back again.
pub fn way(turn: &Turn, layout: &Layout) -> Option<Way> {
    let outing = turn.outing()?;
    let mut way = points(outing.before, outing.leg, layout);
    if outing.returns() {
        way.extend(way.clone().into_iter().rev().skip(1));
    } else if outing.attracted() == Some(false) {
        // The walker ends under the defender, which has not moved. So the walk ends beside it.
        *way.last_mut()? = layout.field(outing.leg.to).shifted(0, 12);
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
    let Some(outing) = turn.outing() else { return Vec::new() };
    let (at, mut effects) = (layout.field(outing.leg.to), Vec::new());
    let waiting = |ants: &[Ant]| svg::group("waits", vec![art::on_field(ants, 0)]);
    if let Some((end, way)) = unshown {
        effects.push(board::walker(&Piece { spot: None, at: end, way, art: waiting(&outing.walkers()) }));
    }
    if let Some(attracted) = outing.attracted() {
        let defenders: Vec<Ant> = outing.before.ants().stack(outing.leg.to).collect();
        effects.extend(attracted.then(|| svg::placed(at, 100, waiting(&defenders))));
        let burst = svg::symbol(if attracted { "snap" } else { "bounce" });
        effects.push(svg::placed(
            at,
            100,
            svg::group(if outing.returns() { "bursts halfway" } else { "bursts" }, vec![burst]),
        ));
    }
    effects
}
