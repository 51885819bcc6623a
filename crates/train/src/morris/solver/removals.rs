//! What a closed mill is worth.
//!
//! A removal takes one of the next mover's men, so in the next mover's table it stays within a row.
//! A *merit* is a byte that tells how good a result is for the side that has just moved.

use tavl_engine::morris::{
    Part,
    index::{Index, Row},
};
use tavl_rules::morris::in_mills;

use super::lanes::{Block, Formations, LANES, Subsets};

/// Calls `keep` with each slot of `part` in which the waiting side has a mill, and the merit of its
/// best removal. `merit` gives that of a slot in the part with one of the mover's men fewer.
pub fn for_each_best(
    part: Part,
    merit: impl Fn(usize) -> u8,
    better: impl Fn(u16, u16) -> u16,
    mut keep: impl FnMut(usize, u8),
) {
    let (index, subsets) = (part.index(), Subsets::new(part));
    let (columns, width) = (index.columns(), Index::new(part.men[0] - 1, part.men[1]).columns().len());
    let rows: Vec<Row> = index.rows().filter(|row| in_mills(row.waiter) != 0).collect();
    let (mut merits, mut block) = (Block::new(width), Block::new(columns.len()));
    let (mut formations, all_men) = (Formations::default(), (1 << part.men[0]) - 1);
    for rows in rows.chunks(LANES) {
        for (lane, row) in rows.iter().enumerate() {
            merits.set(lane, (row.number * width..).map(|slot| merit(slot).into()).take(width));
            block.set(lane, formations.of(columns, row).men_in_mills());
        }
        for (lanes, subsets) in block.0.iter_mut().zip(subsets.iter()) {
            let protected = lanes.map(|in_mills| if in_mills == all_men { 0 } else { in_mills });
            let mut best = [0; LANES];
            for (man, &subset) in subsets.iter().enumerate() {
                let merits = &merits.0[subset as usize];
                best = std::array::from_fn(|lane| {
                    better(best[lane], if protected[lane] & 1 << man == 0 { merits[lane] } else { 0 })
                });
            }
            *lanes = best;
        }
        for (lane, row) in rows.iter().enumerate() {
            (row.start..).zip(block.get(lane)).for_each(|(slot, best)| keep(slot, best));
        }
    }
}
