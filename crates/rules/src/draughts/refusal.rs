use super::{Position, Route, Square};
use crate::Side;

/// Why a draughts move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum Refusal {
    #[error("write a move as squares of this board, such as c3-d4, 32-28 or c3xe5")]
    Unreadable,
    #[error("the game is over")]
    Over,
    #[error("there is no piece of yours on that square")]
    NotYourPiece,
    #[error("that square is taken")]
    Occupied,
    #[error("you must capture")]
    MustCapture,
    #[error("you must take the most pieces: {0}")]
    MustTakeMost(u8),
    #[error("the capture must go on")]
    MustContinue,
    #[error("a man does not move backward")]
    Backward,
    #[error("that piece cannot move there")]
    Unreachable,
    #[error("several captures have those ends: name the squares between them")]
    Ambiguous,
}

impl Position {
    /// Why no legal move follows `path`, which is a starting square and the squares landed on.
    /// Given the starting square alone, why that piece cannot move.
    pub fn explain(&self, path: &[Square]) -> Refusal {
        let (Some(&from), Some(&to)) = (path.first(), path.last()) else {
            return Refusal::Unreadable;
        };
        if self.own() & from.bit() == 0 {
            return Refusal::NotYourPiece;
        }
        if to != from && self.empty() & to.bit() == 0 {
            return Refusal::Occupied;
        }
        let fits = |route: &Route| route.path.starts_with(path) || path == [route.mv.from(), route.mv.to()];
        if self.can_capture() {
            let routes = self.routes();
            let most = routes.iter().map(|route| route.mv.captured().count_ones()).max().unwrap_or(0);
            return if routes.iter().any(fits) || routes.iter().any(|route| stops_beside(route, path)) {
                Refusal::MustContinue
            } else if self.capture_routes().iter().any(fits) {
                Refusal::MustTakeMost(most as u8)
            } else if path.len() > 2 {
                Refusal::Unreachable
            } else {
                Refusal::MustCapture
            };
        }
        let backward = if self.turn() == Side::White { to.row() > from.row() } else { to.row() < from.row() };
        if backward && self.kings() & from.bit() == 0 { Refusal::Backward } else { Refusal::Unreachable }
    }
}

/// Whether `path` jumps the same pieces as the start of `route`, but lands where it cannot go on.
fn stops_beside(route: &Route, path: &[Square]) -> bool {
    let [hops @ .., last] = path else { return false };
    let (Some(&origin), Some(&landing)) = (hops.last(), route.path.get(hops.len())) else {
        return false;
    };
    let jumped = |to| origin.between(to).map(|squares| squares & route.mv.captured());
    route.path.starts_with(hops) && route.path.len() > path.len() && jumped(*last) == jumped(landing)
}
