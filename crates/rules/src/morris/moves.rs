use arrayvec::ArrayVec;

use super::{Point, Position, completing, neighbours, points};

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
        let flies = self.flies(self.turn());
        for from in points(if flies { self.own() } else { self.own() & neighbours(self.empty()) }) {
            let targets = if flies { self.empty() } else { neighbours(from.bit()) & self.empty() };
            self.push_moves(Some(from), targets, moves);
        }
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
