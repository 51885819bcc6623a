//! The sliding phase, by retrograde analysis: results that are one ply longer follow from each pass.
//!
//! It is the method of the engine's small tables, arranged for tables that no cache holds. The
//! results of a pass are first sorted into the rows that they bear on, and then each row is visited once.

use anyhow::{Result, ensure};
use memmap2::MmapMut;
use prefetch_index::prefetch_index;
use tavl_engine::morris::{
    DRAWN, Exact, Part,
    index::{Index, Row},
    sets::spread,
};
use tavl_rules::morris::in_mills;

use super::{
    FEWEST_MEN, Solution, after,
    memory::{gather, zeros},
    removals,
    slides::Slides,
};

/// The merit of a draw. Quicker losses are further below it, and quicker wins further above.
const DRAW_MERIT: u8 = 128;
/// More escapes than a position has moves, for one that a removal draws.
const ENDLESS: u8 = 128;

/// The cells of `part`, and of the part that its slides lead to if that is another.
pub fn solve(part: Part, solution: &Solution) -> Result<Vec<(Part, MmapMut)>> {
    let mut parts = vec![part, after(part, false)];
    parts.dedup();
    let mut tables = parts.iter().map(|&part| Table::new(part, solution)).collect::<Result<Vec<_>>>()?;
    for cell in 1..=u8::MAX {
        for (from, to) in (0..tables.len()).zip((0..tables.len()).rev()) {
            let (index, slots) = (tables[from].index, tables[from].take_settled(cell));
            ensure!(cell < u8::MAX || slots.is_empty(), "a game is too long for a cell");
            tables[to].note_arrivals(&index, &slots);
        }
        tables.iter_mut().for_each(|table| table.follow_arrivals(cell));
    }
    Ok(parts.into_iter().zip(tables.into_iter().map(Table::into_cells)).collect())
}

fn is_win(cell: u8) -> bool {
    cell != DRAWN && cell.is_multiple_of(2)
}

/// The merit of moving into a cell.
fn merit(cell: u8) -> u8 {
    match Exact::from_cell(cell) {
        Exact::Win(plies) => plies.div_ceil(2),
        Exact::Draw => DRAW_MERIT,
        Exact::Loss(plies) => u8::MAX - plies / 2,
    }
}

/// The cell of a position whose best move has this merit. Zero stands for no move.
fn cell(merit: u8) -> u8 {
    match merit {
        ..DRAW_MERIT => 2 * merit + 1,
        DRAW_MERIT => DRAWN,
        _ => 2 * (u8::MAX - merit) + 2,
    }
}

/// One part being solved.
struct Table {
    index: Index,
    flies: bool,
    /// The best result so far. A loss holds only once the escapes are gone.
    cells: MmapMut,
    /// The moves without a removal that are not yet known to lose.
    escapes: MmapMut,
    /// For each cell, the slots that got it. A win may since have become a quicker one.
    settled: Vec<Vec<u32>>,
    /// A bit for each formation that a slide could end in, to reach a result of this pass. Rows are whole words.
    arrivals: MmapMut,
    has_arrivals: Vec<bool>,
}

impl Table {
    fn new(part: Part, solution: &Solution) -> Result<Self> {
        let index = part.index();
        let mut table = Self {
            index,
            flies: solution.variant().has_flying() && part.men[0] == FEWEST_MEN,
            cells: zeros(index.slots())?,
            escapes: zeros(index.slots())?,
            settled: vec![Vec::new(); 256],
            arrivals: zeros(index.rows().len() * index.columns().len().div_ceil(64) * 8)?,
            has_arrivals: vec![false; index.rows().len()],
        };
        let next = after(part, false);
        let (next_index, mut mills) = (next.index(), zeros(next.index().slots())?);
        if next.men[0] == FEWEST_MEN {
            mills.fill(u8::MAX);
        } else {
            let (smaller, merits) = (
                solution.lengths(after(part, true)),
                std::array::from_fn::<_, 256, _>(|cell| merit(cell as u8)),
            );
            removals::for_each_best(
                next,
                |slot| merits[usize::from(smaller[slot])],
                u16::max,
                |slot, merit| mills[slot] = merit,
            );
        }
        let mut closed = Vec::new();
        for row in index.rows() {
            table.count_moves(row, &mut closed);
            table.close_mills(row, &closed, &gather(&mills, &next_index, row.waiter, &closed));
        }
        Ok(table)
    }

    /// Counts every move as an escape, and lists the formations that have a mill.
    fn count_moves(&mut self, row: Row, closed: &mut Vec<u32>) {
        let (slides, columns) = (Slides::new(row, self.flies), self.index.columns());
        closed.resize(columns.len(), 0);
        let mut count = 0;
        for (&set, escapes) in columns.iter().zip(&mut self.escapes[row.start..]) {
            let men = spread(set, row.waiter);
            *escapes = slides.count(men) as u8;
            closed[count] = men;
            count += usize::from(in_mills(men) != 0);
        }
        closed.truncate(count);
    }

    /// Gives each position the result of its best removal, from the merits of the formations with a mill.
    fn close_mills(&mut self, row: Row, closed: &[u32], merits: &[u8]) {
        let (slides, slots) =
            (Slides::new(row, self.flies), row.start..row.start + self.index.columns().len());
        let (cells, escapes) = (&mut self.cells[slots.clone()], &mut self.escapes[slots.clone()]);
        for (&men, &merit) in closed.iter().zip(merits) {
            slides.for_each_origin(men, in_mills(men), |column| {
                escapes[column] -= 1;
                cells[column] = cells[column].max(merit);
            });
        }
        for (best, escapes) in cells.iter_mut().zip(&mut *escapes) {
            *escapes |= if *best == DRAW_MERIT { ENDLESS } else { 0 };
            *best = cell(*best);
        }
        for ((slot, &cell), &escapes) in slots.zip(&*cells).zip(&*escapes) {
            if is_win(cell) | (escapes == 0) {
                self.settled[usize::from(cell)].push(slot as u32);
            }
        }
    }

    fn take_settled(&mut self, cell: u8) -> Vec<u32> {
        let mut slots = std::mem::take(&mut self.settled[usize::from(cell)]);
        let cells = &self.cells[..];
        slots.retain(|&slot| cells[slot as usize] == cell);
        slots
    }

    /// Notes positions of the next mover's `index`, in every slot that is an image of them.
    fn note_arrivals(&mut self, index: &Index, slots: &[u32]) {
        let (row_bits, arrivals) = (self.index.columns().len().next_multiple_of(64), &mut self.arrivals[..]);
        let (mut men, mut bits) = (Vec::new(), Vec::new());
        // Each loop asks early for the memory that the next will need.
        for batch in slots.chunks(64) {
            men.extend(
                batch.iter().map(|&slot| index.men(slot as usize)).inspect(|men| self.index.prefetch(men.0)),
            );
            for (waiter, moved) in men.drain(..) {
                let (row, turns) = self.index.row(waiter);
                self.has_arrivals[row.number] = true;
                for turn in turns {
                    let bit = row.number * row_bits + row.column(turn.apply(moved));
                    prefetch_index(&*arrivals, bit / 8);
                    bits.push(bit);
                }
            }
            bits.drain(..).for_each(|bit| arrivals[bit / 8] |= 1 << (bit % 8));
        }
    }

    /// Tells the positions one slide before the arrivals, which all have the result `cell`.
    fn follow_arrivals(&mut self, cell: u8) {
        let (columns, next) = (self.index.columns(), cell.saturating_add(1));
        let mut changed = vec![0; columns.len() + 1];
        let bitmaps = self.arrivals.as_chunks_mut().0.chunks_exact_mut(columns.len().div_ceil(64));
        for (row, bitmap) in self.index.rows().zip(bitmaps) {
            if !std::mem::take(&mut self.has_arrivals[row.number]) {
                continue;
            }
            let (slides, mut count) = (Slides::new(row, self.flies), 0);
            let (cells, escapes) = (&mut self.cells[row.start..], &mut self.escapes[row.start..]);
            // The changes are listed without a branch, since no processor could predict it.
            let mut note = |column: usize, has_changed: bool| {
                changed[count] = column;
                count += usize::from(has_changed);
            };
            drain(bitmap, |column| {
                let men = spread(columns[column], row.waiter);
                // A man that had just closed a mill would have removed another.
                let movers = men & !in_mills(men);
                if is_win(cell) {
                    slides.for_each_origin(men, movers, |column| {
                        escapes[column] -= 1;
                        note(column, escapes[column] == 0);
                    });
                } else {
                    slides.for_each_origin(men, movers, |column| {
                        // Turning the bits puts draws and losses above every win.
                        let is_better = cells[column].wrapping_sub(2).rotate_right(1) >= next / 2;
                        cells[column] = std::hint::select_unpredictable(is_better, next, cells[column]);
                        note(column, is_better);
                    });
                }
            });
            for &column in &changed[..count] {
                // A removal that wins needs no escape, and one that loses may take longer than any slide.
                if is_win(cells[column]) == is_win(next) {
                    cells[column] = cells[column].max(next);
                    self.settled[usize::from(cells[column])].push((row.start + column) as u32);
                }
            }
        }
    }

    fn into_cells(mut self) -> MmapMut {
        for (cell, &escapes) in self.cells.iter_mut().zip(&*self.escapes) {
            *cell = if !is_win(*cell) & (escapes > 0) { DRAWN } else { *cell };
        }
        self.cells
    }
}

/// Visits the bits that are set, and clears them.
#[inline(always)]
fn drain(bitmap: &mut [[u8; 8]], mut visit: impl FnMut(usize)) {
    for (place, word) in bitmap.iter_mut().enumerate() {
        let mut bits = u64::from_le_bytes(std::mem::take(word));
        while bits != 0 {
            visit(64 * place + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}
