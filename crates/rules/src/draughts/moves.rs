use smallvec::SmallVec;

use super::{
    Position, Square,
    square::{Direction, squares},
};
use crate::Side;

/// A whole move. Captures with the same ends and the same victims are one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) captured: u64,
    pub(super) from: Square,
    pub(super) to: Square,
    pub(super) crowns: bool,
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
        let jumps = self.first_jumps();
        if self.king_can_capture() || jumps.chaining_men() != 0 {
            self.push_chains(&jumps, moves);
        } else if jumps.men() != 0 {
            self.for_each_jump(&jumps, |mv| moves.push(mv));
        } else {
            self.for_each_step(|mv| moves.push(mv));
        }
    }

    /// Whether the side to move has a capture, and so must play one.
    #[inline(always)]
    pub fn can_capture(&self) -> bool {
        self.first_jumps().men() != 0 || self.king_can_capture()
    }

    #[inline(always)]
    fn king_can_capture(&self) -> bool {
        let kings = self.own() & self.kings();
        kings != 0 && self.any_king_captures(kings)
    }

    fn any_king_captures(&self, kings: u64) -> bool {
        let (enemy, empty) = (self.enemy(), self.empty());
        let landings = |way: Direction| way.step(way.step(kings | self.flight(way, kings, empty)) & enemy);
        let [a, b, c, d] = Direction::ALL;
        (landings(a) | landings(b) | landings(c) | landings(d)) & empty != 0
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
    pub(super) fn flight(&self, way: Direction, kings: u64, empty: u64) -> u64 {
        if self.variant().kings_fly() { way.slide(kings, empty) } else { 0 }
    }

    /// The squares that kings may stop on.
    #[inline(always)]
    pub(super) fn king_stops(&self, way: Direction, kings: u64, empty: u64) -> u64 {
        if self.variant().kings_fly() { way.slide(kings, empty) } else { way.step(kings) & empty }
    }

    #[inline(always)]
    pub(super) fn first_jumps(&self) -> FirstJumps {
        let (men, enemy, empty) = (self.own() & !self.kings(), self.enemy(), self.empty());
        let allowed =
            |side| if self.variant().men_capture_backward() || self.turn() == side { u64::MAX } else { 0 };
        let [up, down] = [allowed(Side::White), allowed(Side::Black)];
        let takeoffs = |way: Direction| way.back(way.back(empty) & enemy);
        let [a, b, c, d] = Direction::ALL;
        let [a, b, c, d] = [takeoffs(a) & up, takeoffs(b) & up, takeoffs(c) & down, takeoffs(d) & down];
        let crowning =
            if self.variant().crowns_in_passing() { self.variant().far_row(self.turn()) } else { 0 };
        FirstJumps { origins: [men & a, men & b, men & c, men & d], takeoffs: [a, b, c, d], crowning }
    }

    #[inline(always)]
    fn man_move(&self, from: u64, to: u64, captured: u64) -> Move {
        let crowns = to & self.variant().far_row(self.turn()) != 0;
        Move { captured, from: Square::lowest(from), to: Square::lowest(to), crowns }
    }

    /// Visits the moves that take nothing, legal or not.
    #[inline(always)]
    pub(super) fn for_each_step(&self, mut visit: impl FnMut(Move)) {
        let (men, empty) = (self.own() & !self.kings(), self.empty());
        for way in self.forward() {
            for to in bits(way.step(men) & empty) {
                visit(self.man_move(way.back(to), to, 0));
            }
        }
        for from in squares(self.own() & self.kings()) {
            for way in Direction::ALL {
                for to in squares(self.king_stops(way, from.bit(), empty)) {
                    visit(Move { captured: 0, from, to, crowns: false });
                }
            }
        }
    }

    /// Visits the men's jumps as whole moves, which they are when none can go on.
    #[inline(always)]
    fn for_each_jump(&self, jumps: &FirstJumps, mut visit: impl FnMut(Move)) {
        for from in bits(jumps.men()) {
            let ways = (0..4).fold(0, |ways, way| ways | u64::from(jumps.origins[way] & from != 0) << way);
            for way in bits(ways).map(|way| Direction::ALL[way.trailing_zeros() as usize % 4]) {
                visit(self.man_move(from, way.step(way.step(from)), way.step(from)));
            }
        }
    }
}

/// The first jumps of all men at once, by direction.
pub(super) struct FirstJumps {
    /// The men that can jump.
    pub(super) origins: [u64; 4],
    /// The squares that a man could jump from.
    takeoffs: [u64; 4],
    /// The squares from which a man would go on as a king.
    crowning: u64,
}

impl FirstJumps {
    #[inline(always)]
    pub(super) fn men(&self) -> u64 {
        self.origins[0] | self.origins[1] | self.origins[2] | self.origins[3]
    }

    /// The men that have a second jump, or that may have one as a king.
    #[inline(always)]
    pub(super) fn chaining_men(&self) -> u64 {
        if self.men() == 0 {
            return 0;
        }
        // The way back is never among the takeoffs, since the man still stands at its end.
        let onward = self.takeoffs.into_iter().fold(self.crowning, |all, takeoffs| all | takeoffs);
        let chaining = |(way, men): (Direction, u64)| men & way.back(way.back(onward));
        Direction::ALL.into_iter().zip(self.origins).map(chaining).fold(0, |all, men| all | men)
    }
}

/// Each set bit alone, the lowest first.
#[inline(always)]
fn bits(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
