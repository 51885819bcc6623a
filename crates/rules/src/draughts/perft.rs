//! Counting moves without listing them.

use super::{MoveList, Position, Variant};

impl Position {
    /// The number of sequences of exactly `depth` moves.
    pub fn perft(&self, depth: u32) -> u64 {
        match (depth, self.variant()) {
            (0, _) => 1,
            (1, _) => self.count_moves(),
            (2, Variant::International) => self.under(Variant::International).count_replies(),
            (2, _) => self.count_replies(),
            _ => {
                let mut moves = MoveList::new();
                self.generate(&mut moves);
                moves.iter().map(|&mv| self.after(mv).perft(depth - 1)).sum()
            }
        }
    }

    /// Perft to depth 2. It is inlined, so a caller that names the rules gets code made for them.
    #[inline(always)]
    fn count_replies(&self) -> u64 {
        let mut count = 0;
        if self.can_capture() {
            let mut moves = MoveList::new();
            self.generate(&mut moves);
            moves.iter().for_each(|&mv| count += self.after(mv).count_moves());
        } else {
            self.for_each_step(
                #[inline(always)]
                |mv| count += self.after(mv).count_moves(),
            );
        }
        count
    }

    /// The number of legal moves, mostly found without listing them.
    #[inline(always)]
    fn count_moves(&self) -> u64 {
        let jumps = self.first_jumps();
        if self.own() & self.kings() == 0 {
            let [a, b, c, d] = jumps.origins;
            if jumps.men() == 0 {
                let [left, right] = self.forward().map(|way| way.step(self.own()) & self.empty());
                return count_both(left, right);
            } else if jumps.chaining_men() == 0 {
                return count_both(a, b) + count_both(c, d);
            }
        }
        self.count_listed()
    }

    #[inline(never)]
    fn count_listed(&self) -> u64 {
        let mut moves = MoveList::new();
        self.generate(&mut moves);
        moves.len() as u64
    }
}

/// The bits of two sets, counted together, since baseline x86-64 has no instruction for it.
#[inline(always)]
fn count_both(a: u64, b: u64) -> u64 {
    let by_two = |bits: u64| bits - (bits >> 1 & 0x5555_5555_5555_5555);
    let by_four = |bits: u64| (bits & 0x3333_3333_3333_3333) + (bits >> 2 & 0x3333_3333_3333_3333);
    let both = by_four(by_two(a)) + by_four(by_two(b));
    let by_eight = (both & 0x0F0F_0F0F_0F0F_0F0F) + (both >> 4 & 0x0F0F_0F0F_0F0F_0F0F);
    by_eight.wrapping_mul(0x0101_0101_0101_0101) >> 56
}
