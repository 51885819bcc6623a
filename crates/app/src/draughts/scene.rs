use tavl_rules::draughts::{Square, Variant, squares};
use yew::Html;

use super::input::Chain;
use crate::{
    board::{Area, Piece, Point, Rect, Scene, art, svg},
    kept::kept,
};

const RADIUS: i32 = 40;

pub fn centre(variant: Variant, square: Square, flipped: bool) -> Point {
    Point::of_cell((square.column(), square.row()), variant.size(), flipped)
}

/// The squares, and the frame around them.
fn extent(variant: Variant) -> (Rect, Rect) {
    let field = Rect::new(0, 0, 100 * i32::from(variant.size()), 100 * i32::from(variant.size()));
    (field, field.grown(if variant.is_algebraic() { 36 } else { 16 }))
}

fn ground(&(variant, flipped): &(Variant, bool)) -> Html {
    let ((field, bounds), centre) = (extent(variant), |square| centre(variant, square, flipped));
    let outline = |square| format!("M{} {}h100v100h-100z", centre(square).x - 50, centre(square).y - 50);
    let dark = svg::path("dark-square", squares(variant.board()).map(outline).collect());
    let names = if variant.is_algebraic() {
        art::coordinates(variant.size(), flipped, 18)
    } else {
        let number = |square| svg::text("", centre(square).shifted(-37, -39), variant.number(square));
        svg::group("square-numbers", squares(variant.board()).map(number).collect())
    };
    svg::group(
        "",
        vec![art::frame(bounds), svg::rect("light-wood", field, 0), dark, art::varnish(field), names],
    )
}

pub fn draw(chain: &Chain, selected: Option<&str>) -> Scene {
    let (position, variant) = (chain.position, chain.position.variant());
    let centre = |square: Square| chain.centre(square);
    let cell = |class, square| svg::rect(class, Rect::around(centre(square), 100, 100), 0);
    let trail =
        |class, path: &[Square]| svg::line(class, &path.iter().copied().map(centre).collect::<Vec<_>>());
    let last = chain.last_route().filter(|_| chain.path.is_empty());
    let mut traces = Vec::new();
    if let Some(last) = &last {
        traces.extend(last.path.iter().map(|&square| cell("last-move", square)));
        traces
            .extend(squares(last.mv.captured()).map(|square| svg::circle("last-taken", centre(square), 26)));
    }
    let mut underlay = vec![svg::group("", traces), trail("route taken", &chain.path)];
    let here = chain.path.len().saturating_sub(1);
    let ahead = chain
        .routes
        .iter()
        .filter(|route| route.path.len() > 2 && selected == Some(&chain.name(route.path[here])));
    underlay.extend(ahead.map(|route| trail("route", &route.path[here..])));

    let jumped =
        chain.path.windows(2).filter_map(|hop| hop[0].between(hop[1])).fold(0, |all, line| all | line);
    // Hops that were entered one by one have been seen already.
    let latest = last.as_ref().map_or(&chain.path, |last| &last.path);
    let latest = &latest[chain.moment.context.steps_seen.min(latest.len().saturating_sub(2))..];
    let before = chain.moment.history().next().map_or(position, |(game, _)| game.position());
    let taken = |square| {
        before
            .piece_at(square)
            .map(|piece| art::taken(centre(square), art::man(piece.side, RADIUS, piece.king)))
    };
    let piece = |square: Square| {
        let piece = position.piece_at(square)?;
        let is_mover = chain.path.first() == Some(&square);
        let at = chain.path.last().copied().filter(|_| is_mover).unwrap_or(square);
        let far_row = variant.far_row(piece.side);
        let crowned = is_mover
            && variant.crowns_in_passing()
            && chain.path.iter().any(|stop| stop.bit() & far_row != 0);
        let man = art::man(piece.side, RADIUS, piece.king || crowned);
        Some(Piece {
            spot: Some(chain.name(at)),
            at: centre(at),
            way: latest
                .split_last()
                .filter(|(to, _)| **to == at)
                .map(|(_, way)| way.iter().copied().map(centre).collect())
                .unwrap_or_default(),
            art: if jumped & square.bit() != 0 && !is_mover { svg::group("jumped", vec![man]) } else { man },
        })
    };
    Scene {
        bounds: extent(variant).1,
        radius: RADIUS,
        advice: Vec::new(),
        ground: kept((variant, chain.moment.context.view.flipped), ground),
        underlay,
        pieces: squares(variant.board()).filter_map(piece).collect(),
        effects: squares(last.as_ref().map_or(0, |last| last.mv.captured())).filter_map(taken).collect(),
        areas: squares(variant.board())
            .map(|square| Area::cell(chain.name(square), centre(square)))
            .collect(),
    }
}
