use tavl_play::{Spot, Token, turn::draughts::Turn};
use tavl_rules::draughts::{Position, Square, Variant, squares};
use yew::Html;

use crate::{
    board::{Area, Piece, Point, Rect, Scene, art, svg},
    games::shown::{Drawing, Shown},
    widgets::memo::memo,
};

const RADIUS: i32 = 40;

#[derive(Clone, Copy, PartialEq)]
struct Layout {
    variant: Variant,
    flipped: bool,
}

impl Layout {
    fn centre(self, square: Square) -> Point {
        Point::of_cell((square.column(), square.row()), self.variant.size(), self.flipped)
    }

    fn centres(self, path: &[Square]) -> Vec<Point> {
        path.iter().map(|&square| self.centre(square)).collect()
    }

    fn spot(self, square: Square) -> Spot {
        Spot::new(self.variant.square_name(square))
    }

    fn field(self) -> Rect {
        Rect::new(0, 0, 100 * i32::from(self.variant.size()), 100 * i32::from(self.variant.size()))
    }

    fn frame(self) -> Rect {
        self.field().grown(if self.variant.is_algebraic() { 36 } else { 16 })
    }

    fn piece(self, square: Square, art: Html) -> Piece {
        Piece { spot: Some(self.spot(square)), at: self.centre(square), way: Vec::new(), art }
    }

    fn empty_board(self) -> Scene {
        let areas =
            squares(self.variant.board()).map(|square| Area::cell(self.spot(square), self.centre(square)));
        Scene {
            bounds: self.frame(),
            radius: RADIUS,
            ground: memo(self, ground),
            areas: areas.collect(),
            ..Scene::default()
        }
    }
}

fn ground(&layout: &Layout) -> Html {
    let Layout { variant, flipped } = layout;
    let outline =
        |square| format!("M{} {}h100v100h-100z", layout.centre(square).x - 50, layout.centre(square).y - 50);
    let dark = svg::path("dark-square", squares(variant.board()).map(outline).collect());
    let names = if variant.is_algebraic() {
        art::coordinates(variant.size(), flipped, 18)
    } else {
        let number = |square| svg::text("", layout.centre(square).shifted(-37, -39), variant.number(square));
        svg::group("square-numbers", squares(variant.board()).map(number).collect())
    };
    let field = layout.field();
    svg::group(
        "",
        vec![art::frame(layout.frame()), svg::rect("light-wood", field, 0), dark, art::varnish(field), names],
    )
}

fn man_on(position: &Position, square: Square) -> Option<Html> {
    position.piece_at(square).map(|piece| art::man(piece.side, RADIUS, piece.king))
}

/// Pieces that need not be a position.
pub fn set_up(position: &Position) -> Scene {
    let layout = Layout { variant: position.variant(), flipped: false };
    let piece = |square| Some(layout.piece(square, man_on(position, square)?));
    Scene { pieces: squares(layout.variant.board()).filter_map(piece).collect(), ..layout.empty_board() }
}

impl Shown<'_, Turn<'_>> {
    fn layout(&self) -> Layout {
        Layout { variant: self.position().variant(), flipped: self.context.view.flipped }
    }

    /// The way that the chain has gone, and the ways that it can go on.
    fn trails(&self, selected: Option<&Spot>) -> Vec<Html> {
        let (layout, here) = (self.layout(), self.path().len().saturating_sub(1));
        let ahead = self
            .routes()
            .iter()
            .filter(|route| route.path.len() > 2 && selected == Some(&layout.spot(route.path[here])));
        let ahead = ahead.map(|route| svg::line("route", &layout.centres(&route.path[here..])));
        [svg::line("route taken", &layout.centres(self.path()))].into_iter().chain(ahead).collect()
    }

    /// `latest` is the way of the piece that has just moved.
    fn pieces(&self, latest: &[Square]) -> Vec<Piece> {
        let (layout, path) = (self.layout(), self.path());
        let jumped = path.windows(2).filter_map(|hop| hop[0].between(hop[1])).fold(0, |all, line| all | line);
        // Hops that were entered one by one have been seen already.
        let unseen = latest[self.context.steps_seen.min(latest.len().saturating_sub(2))..].split_last();
        let piece = |square: Square| {
            let piece = self.position().piece_at(square)?;
            let is_mover = path.first() == Some(&square);
            let at = path.last().copied().filter(|_| is_mover).unwrap_or(square);
            let has_passed_far_row =
                || path.iter().any(|stop| stop.bit() & layout.variant.far_row(piece.side) != 0);
            let is_crowned = is_mover && layout.variant.crowns_in_passing() && has_passed_far_row();
            let man = art::man(piece.side, RADIUS, piece.king || is_crowned);
            let art =
                if jumped & square.bit() != 0 && !is_mover { svg::group("jumped", vec![man]) } else { man };
            let way = unseen.filter(|(to, _)| **to == at).map(|(_, way)| layout.centres(way));
            Some(Piece { way: way.unwrap_or_default(), ..layout.piece(at, art) })
        };
        squares(layout.variant.board()).filter_map(piece).collect()
    }
}

impl Drawing for Shown<'_, Turn<'_>> {
    fn scene(&self, selected: Option<&Spot>) -> Scene {
        let (layout, last) = (self.layout(), self.last_route());
        let captured = || squares(last.as_ref().map_or(0, |last| last.mv.captured()));
        let passed = last.iter().flat_map(|last| layout.centres(&last.path));
        let traces = (passed.map(|centre| svg::rect("last-move", Rect::around(centre, 100, 100), 0)))
            .chain(captured().map(|square| svg::circle("last-taken", layout.centre(square), 26)));
        let taken = |square| {
            Some(art::taken(layout.centre(square), man_on(self.moment().last()?.0.position(), square)?))
        };
        Scene {
            underlay: [svg::group("", traces.collect())].into_iter().chain(self.trails(selected)).collect(),
            pieces: self.pieces(last.as_ref().map_or(self.path(), |last| &last.path)),
            effects: captured().filter_map(taken).collect(),
            ..layout.empty_board()
        }
    }

    fn arrows(&self, token: &Token) -> Vec<Vec<Point>> {
        Vec::from_iter(self.route_of(token).map(|route| self.layout().centres(&route.path)))
    }
}
