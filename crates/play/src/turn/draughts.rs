//! A move of draughts is entered hop by hop. Each step is one hop of a capture, such as `c3xe5`.

use tavl_rules::draughts::{self, Draughts, Position, Route, Square};

use super::{Act, Audible, Input, Moment, Offer};
use crate::{Cue, Refusal, Spot, Token, Way};

/// A move being entered.
#[derive(Clone, Debug)]
pub struct Turn<'a> {
    moment: Moment<'a, Draughts>,
    path: Vec<Square>,
    routes: Vec<Route>,
}

impl<'a> Turn<'a> {
    pub(super) fn new(moment: Moment<'a, Draughts>) -> Self {
        Self { moment, path: Vec::new(), routes: moment.game().position().routes() }
    }

    pub(super) fn step(&mut self, hop: &str) -> Option<()> {
        for name in hop.split('x') {
            self.path.push(self.position().variant().parse_square(name)?);
        }
        self.path.dedup();
        self.routes.retain(|route| route.path.starts_with(&self.path) && route.path.len() > self.path.len());
        (self.path.len() > 1 && !self.routes.is_empty()).then_some(())
    }

    /// Where in the game it is.
    pub fn moment(&self) -> Moment<'a, Draughts> {
        self.moment
    }

    /// The position before the move.
    pub fn position(&self) -> &'a Position {
        self.moment.game().position()
    }

    /// The squares that the piece has stood on so far. Empty before its first hop.
    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// The legal routes that go on from the path.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// The way that a move from this position goes.
    pub fn route_of(&self, token: &Token) -> Option<Route> {
        let mv = self.position().parse_move(token).ok()?;
        self.position().routes().into_iter().find(|route| route.mv == mv)
    }

    /// The way that the last move went, until this one has begun.
    pub fn last_route(&self) -> Option<Route> {
        let (before, &mv) = self.moment.last().filter(|_| self.path.is_empty())?;
        before.position().routes().into_iter().find(|route| route.mv == mv)
    }

    fn spot(&self, square: Square) -> Spot {
        Spot::new(self.position().variant().square_name(square))
    }

    fn hops(&self, path: &[Square]) -> Vec<String> {
        path.windows(2).map(|hop| format!("{}x{}", self.spot(hop[0]), self.spot(hop[1]))).collect()
    }

    /// The gesture that follows `route` from where the piece stands to its square number `stop`.
    fn offer(&self, route: &Route, stop: usize) -> Offer {
        let here = self.path.len().saturating_sub(1);
        let act = if stop + 1 == route.path.len() {
            Act::Play(Token::new(self.position().move_text(route.mv)))
        } else {
            Act::Steps(self.hops(&route.path[..=stop]))
        };
        let way = Way::Via(route.path[here + 1..stop].iter().map(|&square| self.spot(square)).collect());
        Offer { from: Some(self.spot(route.path[here])), to: self.spot(route.path[stop]), act, way }
    }
}

impl Input for Turn<'_> {
    /// Each next hop, and a shortcut to the end of each longer route.
    fn offers(&self) -> Vec<Offer> {
        let same_spots = |a: &Offer, b: &Offer| (&a.from, &a.to) == (&b.from, &b.to);
        let hops: Vec<Offer> =
            self.routes.iter().map(|route| self.offer(route, self.path.len().max(1))).collect();
        let shortcuts: Vec<Offer> = (self.routes.iter())
            .map(|route| self.offer(route, route.path.len() - 1))
            .filter(|offer| offer.from.as_ref() != Some(&offer.to))
            .filter(|offer| !hops.iter().any(|hop| same_spots(hop, offer)))
            .collect();
        let mut offers: Vec<Offer> = Vec::new();
        for offer in hops.into_iter().chain(shortcuts) {
            if !offers.iter().any(|known| same_spots(known, &offer) && known.act == offer.act) {
                offers.push(offer);
            }
        }
        offers
    }

    fn refusal(&self, selected: Option<&Spot>, spot: &Spot) -> Option<Refusal> {
        let position = self.position();
        let square = |spot: &Spot| position.variant().parse_square(spot);
        let tapped = square(spot)?;
        let is_own = position.own() & tapped.bit() != 0;
        Some(match selected.and_then(square) {
            _ if !self.path.is_empty() => Refusal::Draughts(draughts::Refusal::MustContinue),
            Some(from) if !is_own => Refusal::Draughts(position.explain(&[from, tapped])),
            _ if is_own && !position.can_capture() => Refusal::Blocked,
            _ => Refusal::Draughts(position.piece_at(tapped).map(|_| position.explain(&[tapped]))?),
        })
    }

    fn held(&self) -> Option<Spot> {
        self.path.last().map(|&square| self.spot(square))
    }

    fn rehearsal(&self, token: &Token) -> Vec<Vec<String>> {
        let Some(route) = self.route_of(token) else { return Vec::new() };
        (2..route.path.len()).map(|squares| self.hops(&route.path[..squares])).collect()
    }
}

impl Audible for Turn<'_> {
    fn cue(&self, _: usize) -> Cue {
        match self.moment.last().filter(|_| self.path.is_empty()) {
            Some((_, last)) if last.crowns() => Cue::Chime,
            Some((_, last)) if last.captured() == 0 => Cue::Move,
            _ => Cue::Capture,
        }
    }
}
