//! Captures that are followed jump by jump: those of kings, and of men that can go on.

use super::{
    Move, MoveList, Position, Square,
    moves::FirstJumps,
    square::{Direction, squares},
};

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
    #[inline(never)]
    pub(super) fn push_chains(&self, jumps: &FirstJumps, moves: &mut MoveList) {
        let (must_take_most, chaining) = (self.variant().must_take_most(), jumps.chaining_men());
        let men = if must_take_most && chaining != 0 { chaining } else { jumps.men() };
        self.walk_from(men, &mut DistinctCaptures { moves, must_take_most, most: 0 });
    }

    pub(super) fn walk_captures(&self, sink: &mut impl CaptureSink) {
        self.walk_from(self.first_jumps().men(), sink);
    }

    /// Follows the captures of these men and of all kings.
    #[inline(always)]
    fn walk_from(&self, men: u64, sink: &mut impl CaptureSink) {
        let chain = |from: Square, man| Chain { position: self, from, man, empty: self.empty() | from.bit() };
        for from in squares(men) {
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
