use tavl_rules::{
    Seat, Side,
    draughts::{Draughts, Position, Refusal, Route, Square, squares},
};

use crate::{
    board::{Point, Scene},
    game::{Cue, Effect, Input, Moment, Offer},
    text::Lang,
};

/// A move being entered hop by hop. Each step is one hop, such as `c3xe5`.
pub struct Chain<'a> {
    pub(super) moment: Moment<'a, Draughts>,
    pub(super) position: &'a Position,
    pub(super) path: Vec<Square>,
    /// The legal routes that go on from `path`.
    pub(super) routes: Vec<Route>,
}

impl<'a> Chain<'a> {
    pub fn new(moment: Moment<'a, Draughts>) -> Option<Self> {
        let position = moment.game().position();
        let squares = moment.context.steps.iter().flat_map(|hop| hop.split('x'));
        let mut path: Vec<Square> =
            squares.map(|name| position.variant().parse_square(name)).collect::<Option<_>>()?;
        path.dedup();
        let mut routes = position.routes();
        routes.retain(|route| route.path.starts_with(&path) && route.path.len() > path.len());
        (path.is_empty() || !routes.is_empty()).then_some(Self { moment, position, path, routes })
    }

    pub(super) fn name(&self, square: Square) -> String {
        self.position.variant().square_name(square)
    }

    pub(super) fn centre(&self, square: Square) -> Point {
        super::scene::centre(self.position.variant(), square, self.moment.context.view.flipped)
    }

    fn route_of(&self, token: &str) -> Option<Route> {
        let mv = self.position.parse_move(token).ok()?;
        self.position.routes().into_iter().find(|route| route.mv == mv)
    }

    /// The way that the last move went.
    pub(super) fn last_route(&self) -> Option<Route> {
        let (before, &mv) = self.moment.history().next()?;
        before.position().routes().into_iter().find(|route| route.mv == mv)
    }

    fn names(&self, path: &[Square]) -> Vec<String> {
        path.iter().map(|&square| self.name(square)).collect()
    }

    fn hops(&self, path: &[Square]) -> Vec<String> {
        path.windows(2).map(|hop| self.names(hop).join("x")).collect()
    }

    /// The gesture that follows `route` from where the piece stands to its square number `stop`.
    fn offer(&self, route: &Route, stop: usize) -> Offer {
        let here = self.path.len().saturating_sub(1);
        let effect = if stop + 1 == route.path.len() {
            Effect::Play(self.position.move_text(route.mv))
        } else {
            Effect::Steps(self.hops(&route.path[..=stop]))
        };
        let label = self.moment.context.lang.via(&self.names(&route.path[here + 1..stop]).join(", "));
        Offer { label, ..Offer::new(Some(self.name(route.path[here])), self.name(route.path[stop]), effect) }
    }

    fn refusal_text(&self, refusal: Refusal) -> String {
        let lang = self.moment.context.lang;
        match refusal {
            Refusal::NotYourPiece => lang.not_yours(),
            Refusal::Occupied => lang.square_taken(),
            Refusal::MustCapture => lang.must_capture(),
            Refusal::MustTakeMost(most) => lang.must_take_most(most),
            Refusal::MustContinue => lang.must_continue(),
            Refusal::Backward => lang.no_backward(),
            _ => lang.cannot_go_there(),
        }
    }
}

impl Input for Chain<'_> {
    fn scene(&self, selected: Option<&str>) -> Scene {
        super::scene::draw(self, selected)
    }

    /// Each next hop, and a shortcut to the end of each longer route.
    fn offers(&self) -> Vec<Offer> {
        let next = self.path.len().max(1);
        let hops: Vec<Offer> = self.routes.iter().map(|route| self.offer(route, next)).collect();
        let same_spots = |a: &Offer, b: &Offer| (&a.from, &a.to) == (&b.from, &b.to);
        let shortcuts = self.routes.iter().map(|route| self.offer(route, route.path.len() - 1));
        let shortcuts: Vec<Offer> = shortcuts
            .filter(|offer| {
                offer.from.as_ref() != Some(&offer.to) && !hops.iter().any(|hop| same_spots(hop, offer))
            })
            .collect();
        let mut offers: Vec<Offer> = Vec::new();
        for offer in hops.into_iter().chain(shortcuts) {
            if !offers.iter().any(|known| same_spots(known, &offer) && known.effect == offer.effect) {
                offers.push(offer);
            }
        }
        offers
    }

    fn task(&self, selected: Option<&str>) -> String {
        let lang = self.moment.context.lang;
        match (self.path.len() > 1, self.position.can_capture(), selected) {
            (true, ..) => lang.jump_on_task(),
            (false, _, Some(_)) => lang.choose_destination(),
            (false, true, None) => lang.capture_task(),
            (false, false, None) => lang.move_piece_task(),
        }
    }

    fn refusal(&self, selected: Option<&str>, spot: &str) -> Option<String> {
        let square = |name| self.position.variant().parse_square(name);
        let (tapped, lang) = (square(spot)?, self.moment.context.lang);
        let is_own = self.position.own() & tapped.bit() != 0;
        Some(match selected.and_then(square) {
            _ if !self.path.is_empty() => lang.must_continue(),
            Some(from) if !is_own => self.refusal_text(self.position.explain(&[from, tapped])),
            _ if is_own && !self.position.can_capture() => lang.piece_blocked(),
            _ => self.refusal_text(self.position.piece_at(tapped).map(|_| self.position.explain(&[tapped]))?),
        })
    }

    fn standing(&self, seat: Seat) -> String {
        let pieces = self.position.pieces(Side::BOTH[seat]).count_ones() as usize;
        self.moment.context.lang.count(pieces, Lang::piece, Lang::pieces)
    }

    fn held(&self) -> Option<String> {
        self.path.last().map(|&square| self.name(square))
    }

    fn news(&self) -> Option<String> {
        let (lang, (before, last)) = (self.moment.context.lang, self.moment.history().next()?);
        let route = self.last_route().filter(|_| self.path.is_empty())?;
        let reach = if last.captured() == 0 { 1 } else { 2 };
        let flew = route.path.windows(2).any(|hop| hop[0].row().abs_diff(hop[1].row()) > reach);
        let was_king = before.position().kings() & route.path[0].bit() != 0;
        Some(match (last.crowns(), self.position.variant().kings_fly()) {
            (true, true) => lang.crowned_to_fly(),
            (true, false) => lang.crowned(),
            _ if flew && was_king => lang.king_flew(),
            _ if self.position.can_capture() => lang.capture_is_forced(),
            _ => return None,
        })
    }

    fn cue(&self) -> Cue {
        match self.moment.history().next().filter(|_| self.path.is_empty()) {
            Some((_, last)) if last.crowns() => Cue::Chime,
            Some((_, last)) if last.captured() == 0 => Cue::Move,
            _ => Cue::Capture,
        }
    }

    fn describe(&self, spot: &str) -> String {
        let (lang, square) = (self.moment.context.lang, self.position.variant().parse_square(spot));
        // The piece in mid-chain has left its square.
        let square = if square.as_ref() == self.path.last() {
            self.path.first().copied()
        } else {
            square.filter(|square| self.path.first() != Some(square))
        };
        let piece = square.and_then(|square| self.position.piece_at(square));
        format!(
            "{spot}, {}",
            piece.map_or_else(|| lang.empty(), |piece| lang.piece_name(piece.side, piece.king))
        )
    }

    fn in_words(&self) -> Vec<String> {
        let lang = self.moment.context.lang;
        let list = |side, king| {
            let pieces = self.position.pieces(side)
                & if king { self.position.kings() } else { !self.position.kings() };
            let names: Vec<String> = squares(pieces).map(|square| self.name(square)).collect();
            (pieces != 0).then(|| lang.listed(&lang.piece_name(side, king), &names.join(", ")))
        };
        Side::BOTH.into_iter().flat_map(|side| [list(side, false), list(side, true)]).flatten().collect()
    }

    fn arrows(&self, token: &str) -> Vec<Vec<Point>> {
        let points = |route: Route| route.path.iter().map(|&square| self.centre(square)).collect();
        Vec::from_iter(self.route_of(token).map(points))
    }

    fn rehearsal(&self, token: &str) -> Vec<Vec<String>> {
        let Some(route) = self.route_of(token) else { return Vec::new() };
        (2..route.path.len()).map(|squares| self.hops(&route.path[..squares])).collect()
    }
}
