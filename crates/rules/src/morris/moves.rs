use arrayvec::ArrayVec;

use super::{
    Point, Position, neighbours,
    point::{completing, completing_by_slide, slides},
    points,
};
use crate::Side;

/// A whole move, with its removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The point that the man leaves, or `None` if it comes from the hand.
    pub from: Option<Point>,
    /// The point that it goes to.
    pub to: Point,
    /// The enemy man that a closed mill removes.
    pub removes: Option<Point>,
}

impl Move {
    /// Whether the position before this move could come again.
    #[inline]
    pub fn is_reversible(self) -> bool {
        self.from.is_some() && self.removes.is_none()
    }
}

/// Room for the worst case: nine men have at most 32 slides, each with at most nine removals.
pub type MoveList = ArrayVec<Move, 288>;

impl Position {
    /// The legal moves. There are none once a side is down to two men.
    pub fn moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.generate(&mut moves);
        moves
    }

    /// Replaces the contents of `moves` with the legal moves.
    #[inline]
    pub fn generate(&self, moves: &mut MoveList) {
        moves.clear();
        if self.out_of_men().is_some() {
            return;
        }
        if self.in_hand(self.turn()) > 0 {
            return self.push_moves(None, self.empty(), moves);
        }
        if self.flies(self.turn()) {
            return points(self.own()).for_each(|from| self.push_moves(Some(from), self.empty(), moves));
        }
        let closing = self.threats(self.turn());
        for (from, to) in slides(self.own(), self.empty()) {
            if closing & to.bit() == 0 {
                moves.push(Move { from: Some(from), to, removes: None });
            } else {
                self.push_moves(Some(from), to.bit(), moves);
            }
        }
    }

    /// The points where `side` could close a mill if it were to move.
    #[inline(always)]
    pub fn threats(&self, side: Side) -> u32 {
        let men = self.men(side);
        let goes_anywhere = self.in_hand(side) > 0 || self.flies(side);
        self.empty() & if goes_anywhere { completing(men) } else { completing_by_slide(men) }
    }

    /// Whether the side to move has nowhere to put a man.
    #[inline]
    pub fn is_blocked(&self) -> bool {
        self.in_hand(self.turn()) == 0
            && !self.flies(self.turn())
            && neighbours(self.own()) & self.empty() == 0
    }

    /// The points where a man from `from`, or from the hand, would close a mill.
    #[inline]
    pub fn mill_points(&self, from: Option<Point>) -> u32 {
        completing(self.own() & !from.map_or(0, Point::bit)) & self.empty()
    }

    #[inline(always)]
    fn push_moves(&self, from: Option<Point>, targets: u32, moves: &mut MoveList) {
        let removing = if self.enemy() == 0 { 0 } else { self.mill_points(from) & targets };
        for to in points(removing) {
            for victim in points(self.removable()) {
                moves.push(Move { from, to, removes: Some(victim) });
            }
        }
        for to in points(targets & !removing) {
            moves.push(Move { from, to, removes: None });
        }
    }
}
