use smallvec::SmallVec;

use super::{
    Position, Square,
    square::{Direction, squares},
};
use crate::Side;

/// A whole move. Captures with the same ends and the same victims are one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    captured: u64,
    from: Square,
    to: Square,
    crowns: bool,
}

impl Move {
    /// Where the piece starts.
    #[inline]
    pub fn from(self) -> Square {
        self.from
    }

    /// Where it ends. A capture can end where it started.
    #[inline]
    pub fn to(self) -> Square {
        self.to
    }

    /// A bitboard of the pieces taken.
    #[inline]
    pub fn captured(self) -> u64 {
        self.captured
    }

    /// Whether a man becomes a king.
    #[inline]
    pub fn crowns(self) -> bool {
        self.crowns
    }
}

/// Stays on the stack, except for composed positions with a freak number of moves.
pub type MoveList = SmallVec<[Move; 128]>;

/// Receives every route of every capture, before the majority rule is applied.
pub(super) trait CaptureSink {
    fn land(&mut self, _on: Square) {}
    fn retreat(&mut self) {}
    fn finish(&mut self, mv: Move);
}

struct DistinctCaptures<'a> {
    moves: &'a mut MoveList,
    must_take_most: bool,
    most: u32,
}

impl CaptureSink for DistinctCaptures<'_> {
    #[inline]
    fn finish(&mut self, mv: Move) {
        let count = mv.captured.count_ones();
        if self.must_take_most {
            if count < self.most {
                return;
            }
            if count > self.most {
                self.most = count;
                self.moves.clear();
            }
        }
        if count == 1 || !self.moves.contains(&mv) {
            self.moves.push(mv);
        }
    }
}

impl Position {
    /// The legal moves.
    pub fn moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.generate(&mut moves);
        moves
    }

    /// Replaces the contents of `moves` with the legal moves.
    #[inline]
    pub fn generate(&self, moves: &mut MoveList) {
        moves.clear();
        if self.can_capture() {
            let must_take_most = self.variant().must_take_most();
            self.walk_captures(&mut DistinctCaptures { moves, must_take_most, most: 0 });
        } else {
            self.push_steps(moves);
        }
    }

    /// Whether the side to move has a capture, and so must play one.
    #[inline]
    pub fn can_capture(&self) -> bool {
        let (kings, empty) = (self.own() & self.kings(), self.empty());
        if self.capturing_men() != 0 {
            return true;
        }
        kings != 0
            && Direction::ALL.into_iter().any(|way| {
                let reach = kings | self.flight(way, kings, empty);
                way.step(way.step(reach) & self.enemy()) & empty != 0
            })
    }

    /// Whether the side to move has any legal move.
    #[inline]
    pub fn can_move(&self) -> bool {
        let [left, right] = self.forward();
        let (own, kings) = (self.own(), self.own() & self.kings());
        let stops = left.step(own) | right.step(own) | left.back(kings) | right.back(kings);
        stops & self.empty() != 0 || self.can_capture()
    }

    #[inline(always)]
    pub(super) fn forward(&self) -> [Direction; 2] {
        if self.turn() == Side::White { Direction::UP } else { Direction::DOWN }
    }

    /// The squares that kings may cross before a jump.
    #[inline(always)]
    fn flight(&self, way: Direction, kings: u64, empty: u64) -> u64 {
        if self.variant().kings_fly() { way.slide(kings, empty) } else { 0 }
    }

    /// The squares that kings may stop on.
    #[inline(always)]
    fn king_stops(&self, way: Direction, kings: u64, empty: u64) -> u64 {
        if self.variant().kings_fly() { way.slide(kings, empty) } else { way.step(kings) & empty }
    }

    #[inline(always)]
    fn capturing_men(&self) -> u64 {
        let (enemy, empty) = (self.enemy(), self.empty());
        let jumpers = |way: Direction| way.back(way.back(empty) & enemy);
        let [a, b, c, d] =
            if self.variant().men_capture_backward() { Direction::ALL } else { self.forward_twice() };
        self.own() & !self.kings() & (jumpers(a) | jumpers(b) | jumpers(c) | jumpers(d))
    }

    #[inline(always)]
    fn forward_twice(&self) -> [Direction; 4] {
        let [left, right] = self.forward();
        [left, right, left, right]
    }

    /// The number of moves that take nothing, legal or not.
    #[inline]
    pub(super) fn count_steps(&self) -> u32 {
        let (men, kings, empty) = (self.own() & !self.kings(), self.own() & self.kings(), self.empty());
        let [left, right] = self.forward();
        let mut count = (left.step(men) & empty).count_ones() + (right.step(men) & empty).count_ones();
        if kings != 0 {
            for way in Direction::ALL {
                count += self.king_stops(way, kings, empty).count_ones();
            }
        }
        count
    }

    #[inline]
    pub(super) fn push_steps(&self, moves: &mut MoveList) {
        let (men, empty) = (self.own() & !self.kings(), self.empty());
        let far_row = self.variant().far_row(self.turn());
        for way in self.forward() {
            for to in squares(way.step(men) & empty) {
                let from = Square::lowest(way.back(to.bit()));
                moves.push(Move { captured: 0, from, to, crowns: to.bit() & far_row != 0 });
            }
        }
        for from in squares(self.own() & self.kings()) {
            for way in Direction::ALL {
                for to in squares(self.king_stops(way, from.bit(), empty)) {
                    moves.push(Move { captured: 0, from, to, crowns: false });
                }
            }
        }
    }

    #[inline]
    pub(super) fn walk_captures(&self, sink: &mut impl CaptureSink) {
        let chain = |from: Square, man| Chain { position: self, from, man, empty: self.empty() | from.bit() };
        for from in squares(self.capturing_men()) {
            chain(from, true).man_jumps(from.bit(), 0, sink);
        }
        for from in squares(self.own() & self.kings()) {
            chain(from, false).king_jumps(from.bit(), 0, sink);
        }
    }
}

/// One piece's captures. Jumped pieces are never added to `empty`, so they block.
struct Chain<'a> {
    position: &'a Position,
    from: Square,
    man: bool,
    empty: u64,
}

impl Chain<'_> {
    /// Follows every jump from `at`, and tells whether there was one.
    fn man_jumps(&self, at: u64, captured: u64, sink: &mut impl CaptureSink) -> bool {
        let variant = self.position.variant();
        let far_row = variant.far_row(self.position.turn());
        let mut jumped = false;
        for way in Direction::ALL {
            let victim = way.step(at) & self.position.enemy() & !captured;
            let landing = way.step(victim) & self.empty;
            if landing == 0 || !(variant.men_capture_backward() || self.position.forward().contains(&way)) {
                continue;
            }
            jumped = true;
            let (captured, to, crowns) = (captured | victim, Square::lowest(landing), landing & far_row != 0);
            sink.land(to);
            let goes_on = if crowns && variant.crowns_in_passing() {
                self.king_jumps(landing, captured, sink)
            } else {
                self.man_jumps(landing, captured, sink)
            };
            if !goes_on {
                sink.finish(Move { captured, from: self.from, to, crowns });
            }
            sink.retreat();
        }
        jumped
    }

    /// As [`man_jumps`](Self::man_jumps), for a king or a man just crowned.
    fn king_jumps(&self, at: u64, captured: u64, sink: &mut impl CaptureSink) -> bool {
        let mut jumped = false;
        for way in Direction::ALL {
            let reach = at | self.position.flight(way, at, self.empty);
            let victim = way.step(reach) & self.position.enemy() & !captured;
            let landings = self.position.king_stops(way, victim, self.empty);
            if landings == 0 {
                continue;
            }
            jumped = true;
            let captured = captured | victim;
            let mut goes_on = false;
            for to in squares(landings) {
                sink.land(to);
                goes_on |= self.king_jumps(to.bit(), captured, sink);
                sink.retreat();
            }
            // A king may stop only where no landing square would let it go on.
            if !goes_on {
                for to in squares(landings) {
                    sink.land(to);
                    sink.finish(Move { captured, from: self.from, to, crowns: self.man });
                    sink.retreat();
                }
            }
        }
        jumped
    }
}
