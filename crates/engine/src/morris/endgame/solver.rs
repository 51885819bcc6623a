//! Retrograde analysis that can pause after any position.

use tavl_rules::{
    Side,
    morris::{Move, Point, Position, Variant, in_mills, neighbours, points},
};

use super::table::{DRAWN, Exact, Solved, Table};

/// Cells scanned in the time that one move takes to examine, which is the unit of work.
const SCAN_PER_WORK: usize = 16;

/// Solves the tables that slides lead between: one, or two that mirror each other.
#[derive(Clone, Debug)]
pub struct Solver {
    variant: Variant,
    tables: Vec<Table>,
    /// For each slot, the moves without a removal that are not yet known to lose.
    escapes: Vec<Vec<u8>>,
    /// The cell value whose predecessors are being marked, or [`DRAWN`] in the first pass.
    pass: u8,
    highest_cell: u8,
    table: usize,
    slot: usize,
}

impl Solver {
    pub fn new(variant: Variant, endings: &[[usize; 2]]) -> Self {
        let tables: Vec<Table> = endings.iter().copied().map(Table::new).collect();
        let escapes = tables.iter().map(|table| vec![0; table.cells.len()]).collect();
        Self { variant, tables, escapes, pass: DRAWN, highest_cell: DRAWN, table: 0, slot: 0 }
    }

    /// Does about `work` units, and tells whether the tables are complete.
    ///
    /// `smaller` must hold the tables that a removal leads to.
    pub fn advance(&mut self, smaller: &Solved, work: usize) -> bool {
        let mut done = 0;
        while done < work && self.pass <= self.highest_cell {
            if self.slot == self.tables[self.table].cells.len() {
                self.slot = 0;
                self.table = (self.table + 1) % self.tables.len();
                self.pass += u8::from(self.table == 0);
            } else if self.pass == DRAWN {
                done += self.prepare_slot(smaller);
            } else {
                done += self.propagate_next(smaller);
            }
        }
        self.pass > self.highest_cell
    }

    pub fn into_tables(self) -> Vec<Table> {
        self.tables
    }

    fn position(&self, mover: u32, waiter: u32) -> Position {
        Position::new_unchecked(self.variant, [mover, waiter], [0; 2], Side::White)
    }

    /// Counts a position's escapes, and marks it if removals alone decide it.
    fn prepare_slot(&mut self, smaller: &Solved) -> usize {
        let (mover, waiter) = self.tables[self.table].index.men(self.slot);
        let position = self.position(mover, waiter);
        let quiet =
            |from| (reach(&position, Side::White, from) & !position.mill_points(Some(from))).count_ones();
        let escapes: u32 = points(mover).map(quiet).sum();
        self.escapes[self.table][self.slot] = escapes as u8;
        match best_removal(&position, smaller) {
            // A slide may yet turn out to win sooner.
            Some(Exact::Win(plies)) => self.mark(self.table, self.slot, plies + 1),
            Some(Exact::Loss(plies)) if escapes == 0 => self.mark(self.table, self.slot, plies + 1),
            None if escapes == 0 => self.mark(self.table, self.slot, 1),
            _ => {}
        }
        self.slot += 1;
        6
    }

    /// Finds the next position of this pass, and tells those one slide before it.
    fn propagate_next(&mut self, smaller: &Solved) -> usize {
        let table = &self.tables[self.table];
        let ahead = &table.cells[self.slot..table.cells.len().min(self.slot + 4096)];
        let found = ahead.iter().position(|&cell| cell == self.pass);
        let scanned = found.map_or(ahead.len(), |skipped| skipped + 1);
        self.slot += scanned;
        let mut work = 1 + scanned / SCAN_PER_WORK;
        if found.is_none() {
            return work;
        }
        let (mover, waiter) = table.index.men(self.slot - 1);
        if !table.index.is_first_copy(mover, waiter) {
            return work;
        }
        // Every image of the position that some slot can slide into counts once.
        let earlier = self.tables.len() - 1 - self.table;
        let (row, turns) = self.tables[earlier].index.row(mover);
        let mut images = arrayvec::ArrayVec::<u32, 16>::new();
        for symmetry in turns {
            let moved = symmetry.apply(waiter);
            if images.contains(&moved) {
                continue;
            }
            images.push(moved);
            let position = self.position(row.waiter, moved);
            // A man that had just closed a mill would have removed another.
            for to in points(moved & !in_mills(moved)) {
                for from in points(reach(&position, Side::Black, to)) {
                    let before = moved ^ to.bit() ^ from.bit();
                    self.tell(earlier, row.slot(before), self.position(before, row.waiter), smaller);
                    work += 1;
                }
            }
        }
        work + 4
    }

    /// Tells a position that one of its slides leads to the result of this pass.
    #[inline]
    fn tell(&mut self, table: usize, slot: usize, position: Position, smaller: &Solved) {
        let (cell, next) = (self.tables[table].cells[slot], self.pass + 1);
        if matches!(Exact::from_cell(self.pass), Exact::Loss(_)) {
            if cell == DRAWN || cell > next {
                self.mark(table, slot, next);
            }
        } else if cell == DRAWN {
            self.escapes[table][slot] -= 1;
            if self.escapes[table][slot] == 0 {
                match best_removal(&position, smaller) {
                    None => self.mark(table, slot, next),
                    Some(Exact::Loss(plies)) => self.mark(table, slot, next.max(plies + 1)),
                    Some(_) => {}
                }
            }
        }
    }

    fn mark(&mut self, table: usize, slot: usize, cell: u8) {
        self.tables[table].cells[slot] = cell;
        self.highest_cell = self.highest_cell.max(cell);
    }
}

/// The points that the man of `side` on `point` can go to, or have come from.
#[inline]
fn reach(position: &Position, side: Side, point: Point) -> u32 {
    position.empty() & if position.flies(side) { u32::MAX } else { neighbours(point.bit()) }
}

/// The best result among the moves that close a mill, if there are any.
#[inline]
fn best_removal(position: &Position, smaller: &Solved) -> Option<Exact> {
    if position.mill_points(None) == 0 {
        return None;
    }
    let closings = points(position.own()).flat_map(|from| {
        let targets = reach(position, position.turn(), from) & position.mill_points(Some(from));
        points(targets).map(move |to| (from, to))
    });
    closings
        .flat_map(|(from, to)| {
            points(position.removable()).map(move |victim| Move {
                from: Some(from),
                to,
                removes: Some(victim),
            })
        })
        .filter_map(|mv| smaller.probe(&position.after(mv)))
        .map(Exact::a_move_earlier)
        .max_by_key(|result| result.score())
}
