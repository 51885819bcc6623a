//! Solves one balance of pieces, a slice at a time.
//!
//! Every position starts as a draw and is recomputed from its moves. When one changes, those that
//! lead to it are recomputed in turn. Values only ever move toward the truth, so this settles.

use tavl_rules::{
    Side,
    draughts::{DrawRule, MoveList, Position, Variant, squares},
};

use super::{
    Part,
    index::{Balance, Positions, locate},
    value::{Pressure, Value},
};

/// The positions recomputed in one slice.
const SLICE: usize = 3000;

#[derive(Debug)]
pub(super) struct Builder {
    /// The place of the balance in [`Balance::ALL`].
    pub(super) number: usize,
    pub(super) part: Part,
    positions: Positions,
    /// A bit for each position that must be recomputed.
    stale: Vec<u64>,
    stale_count: usize,
    cursor: usize,
    moves: MoveList,
}

impl Builder {
    pub(super) fn new(variant: Variant, number: usize) -> Self {
        let balance = Balance::ALL[number];
        let size = balance.size(variant);
        let mut stale = vec![u64::MAX; size / 64];
        stale.push((1 << (size % 64)) - 1);
        Self {
            number,
            part: Part { values: vec![0; size], held: Default::default() },
            positions: Positions::new(variant, balance),
            stale,
            stale_count: size,
            cursor: 0,
            moves: MoveList::new(),
        }
    }

    /// Works for a slice, and tells whether the part is finished. All earlier ones must be.
    pub(super) fn advance(&mut self, parts: &[Option<Part>]) -> bool {
        let mut done = 0;
        while done < SLICE && self.stale_count > 0 {
            let mut word = std::mem::take(&mut self.stale[self.cursor]);
            while word != 0 {
                self.recompute(64 * self.cursor + word.trailing_zeros() as usize, parts);
                word &= word - 1;
                self.stale_count -= 1;
                done += 1;
            }
            self.cursor = self.cursor.checked_sub(1).unwrap_or(self.stale.len() - 1);
        }
        self.stale_count == 0
    }

    fn recompute(&mut self, index: usize, parts: &[Option<Part>]) {
        let Some(position) = self.positions.at(index) else { return };
        position.generate(&mut self.moves);
        let pressure = Pressure::on(&position);
        let value = self.best(&position, pressure, 0, parts);
        let mut has_changed =
            std::mem::replace(&mut self.part.values[index], value.to_byte()) != value.to_byte();
        if pressure.is_held && value != Value::Draw {
            let later =
                std::array::from_fn(|place| self.best(&position, pressure, place as u8 + 1, parts).to_byte());
            has_changed |= self.part.held.insert(index as u32, later) != Some(later);
        }
        if has_changed {
            for_each_origin(&position, |origin| self.mark(origin, value));
        }
    }

    /// The value of the best of `self.moves`, with `short_count` plies of a hold played.
    #[inline]
    fn best(
        &self,
        position: &Position,
        pressure: Pressure,
        short_count: u8,
        parts: &[Option<Part>],
    ) -> Value {
        let mut best = Value::Loss(0);
        for &mv in &self.moves {
            let after = position.after(mv);
            let holds = pressure.is_held && DrawRule::ShortEnding.goes_on(position, mv, &after);
            let short_count = if holds { short_count + 1 } else { 0 };
            let reply = match locate(&after) {
                Some((number, index)) if number == self.number => self.part.value(index, short_count),
                Some((number, index)) => {
                    let value = parts[number].as_ref().expect("earlier parts are ready").value(index, 0);
                    // A capture on the diagonal carries the short count into the smaller ending.
                    if holds { value.within(Pressure::SHORT_LIMIT - short_count) } else { value }
                }
                None => Value::Loss(0),
            };
            let value = reply.before(pressure.rule.goes_on(position, mv, &after));
            if value.merit() > best.merit() {
                best = value;
                if best == Value::Win(1) {
                    break;
                }
            }
        }
        best.within(pressure.limit)
    }

    /// Notes that a move from `origin` now leads to `value`.
    #[inline]
    fn mark(&mut self, origin: &Position, value: Value) {
        let Some((_, index)) = locate(origin) else { return };
        let wins_anyway = matches!((value, self.part.value(index, 0)), (Value::Win(_), Value::Win(_)));
        let (word, bit) = (&mut self.stale[index / 64], 1 << (index % 64));
        if *word & bit == 0 && (!wins_anyway || Pressure::on(origin).is_held) && !origin.can_capture() {
            *word |= bit;
            self.stale_count += 1;
        }
    }
}

/// Visits the positions from which Black could have come here by a move that takes nothing.
#[inline]
fn for_each_origin(position: &Position, mut visit: impl FnMut(&Position)) {
    const BACKWARD: [u32; 2] = [64 - 6, 64 - 5];
    let (variant, empty) = (position.variant(), position.empty());
    for to in squares(position.enemy()).map(|square| square.bit()) {
        let mut came_from = |from: u64, as_king: bool| {
            let kings = position.kings() & !to | if as_king { from } else { 0 };
            visit(&Position::new_unchecked(
                variant,
                [position.own(), position.enemy() ^ to | from],
                kings,
                Side::Black,
            ));
        };
        let is_king = position.kings() & to != 0;
        if !is_king || to & variant.far_row(Side::Black) != 0 {
            let steps = BACKWARD.into_iter().map(|way| to.rotate_left(way) & empty);
            steps.filter(|&from| from != 0).for_each(|from| came_from(from, false));
        }
        for way in BACKWARD.into_iter().chain([5, 6]).filter(|_| is_king) {
            let mut from = to.rotate_left(way) & empty;
            while from != 0 {
                came_from(from, true);
                from = if variant.kings_fly() { from.rotate_left(way) & empty } else { 0 };
            }
        }
    }
}
