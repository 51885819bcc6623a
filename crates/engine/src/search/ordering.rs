//! Which move to try next.

/// How often each kind of move has refuted a position lately.
#[derive(Debug, Default)]
pub(super) struct History {
    merits: Vec<i16>,
    /// For each slot, the slot that last refuted it.
    answers: Vec<u16>,
}

impl History {
    const LIMIT: i32 = 1 << 13;

    pub(super) fn prepare(&mut self, slots: usize) {
        self.merits.resize(slots, 0);
        self.answers.resize(slots, u16::MAX);
    }

    /// A rank for [`Queue::fill`]: urgent moves first, then by merit.
    #[inline]
    pub(super) fn rank(&self, previous: usize, slot: usize, urgency: i32) -> i32 {
        let answers = usize::from(self.answers[previous]) == slot;
        i32::from(self.merits[slot]) + (4 * urgency + i32::from(answers)) * Self::LIMIT
    }

    #[inline]
    pub(super) fn reward(&mut self, previous: usize, slot: usize, depth: i32) {
        self.answers[previous] = slot as u16;
        self.shift(slot, Self::step(depth));
    }

    #[inline]
    pub(super) fn punish(&mut self, slot: usize, depth: i32) {
        self.shift(slot, -Self::step(depth));
    }

    fn step(depth: i32) -> i32 {
        (64 * depth).min(1024)
    }

    /// The nearer a merit is to the limit, the less it moves toward it.
    #[inline]
    fn shift(&mut self, slot: usize, step: i32) {
        let merit = i32::from(self.merits[slot]);
        self.merits[slot] = (merit + step - merit * step.abs() / Self::LIMIT) as i16;
    }
}

/// Places in a move list, sorted only as far as they are asked for.
#[derive(Debug, Default)]
pub(super) struct Queue(Vec<i32>);

impl Queue {
    const PLACE_BITS: u32 = 9;
    pub(super) const CAPACITY: usize = 1 << Self::PLACE_BITS;
    pub(super) const FIRST: i32 = i32::MAX >> Self::PLACE_BITS;

    /// Starts over with the ranks of a list's moves.
    #[inline]
    pub(super) fn fill(&mut self, ranks: impl Iterator<Item = i32>) {
        self.0.clear();
        let places = 0..Self::CAPACITY as i32;
        self.0.extend(ranks.zip(places).map(|(rank, place)| rank << Self::PLACE_BITS | place));
    }

    /// Brings the best of the moves from `turn` on to the front, and gives its place in the list.
    #[inline]
    pub(super) fn select(&mut self, turn: usize) -> usize {
        let (first, rest) = self.0[turn..].split_first_mut().expect("a move is left");
        let mut best = *first;
        for other in rest {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        *first = best;
        self.place(turn)
    }

    /// The place in the list of a move that has been selected.
    #[inline]
    pub(super) fn place(&self, turn: usize) -> usize {
        self.0[turn] as usize % Self::CAPACITY
    }
}
