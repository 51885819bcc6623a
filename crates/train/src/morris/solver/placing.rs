//! The placing phase. No position comes twice, so one pass solves a part.
//!
//! Nobody flies yet, so the same pass serves both rule sets. A merit has two bits for each: one if
//! the placer does not lose, and one if it wins. The better of two merits is then their union.

use std::ops::BitOr;

use anyhow::Result;
use memmap2::MmapMut;
use tavl_engine::morris::{Part, Value, index::Row};

use super::{
    FEWEST_MEN, Solution, after,
    lanes::{Block, Formations, LANES, Subsets},
    memory::{gather, zeros},
    removals,
};

/// The bits of a merit.
const MERIT_BITS: u32 = 4;
const WINS: u8 = (1 << MERIT_BITS) - 1;

/// Adds `part` to one or two solutions.
pub fn solve(part: Part, solutions: &mut [Solution]) -> Result<()> {
    let merits = best_placements(part, &arrivals(part, solutions)?)?;
    let mut values = zeros(merits.len())?;
    for (place, solution) in solutions.iter_mut().enumerate() {
        for (value, merit) in values.iter_mut().zip(merits.iter().map(|merit| merit >> (2 * place))) {
            *value = Value::Loss as u8 + (merit & 1) + (merit >> 1 & 1);
        }
        solution.add(part, &values)?;
    }
    Ok(())
}

fn best_placements(part: Part, arrivals: &[u8]) -> Result<MmapMut> {
    let (index, next_index) = (part.index(), after(part, false).index());
    let placed = Part { men: [part.men[0] + 1, part.men[1]], ..part };
    let (columns, subsets, width) = (placed.index().columns(), Subsets::new(placed), index.columns().len());
    let [mut arriving, mut closing, mut best] = [columns.len(), columns.len(), width].map(Block::new);
    let (mut merits, mut formations) = (zeros(index.slots())?, Formations::default());
    for rows in index.rows().collect::<Vec<Row>>().chunks(LANES) {
        for (lane, row) in rows.iter().enumerate() {
            let formations = formations.of(columns, row);
            arriving.set(
                lane,
                gather(arrivals, &next_index, row.waiter, &formations.men).into_iter().map(u16::from),
            );
            closing.set(lane, formations.men_in_mills());
        }
        best.0.fill([0; LANES]);
        for ((arriving, closing), subsets) in arriving.0.iter().zip(&closing.0).zip(subsets.iter()) {
            let (plain, with_mill) =
                (arriving.map(|both| both & u16::from(WINS)), arriving.map(|both| both >> MERIT_BITS));
            for (man, &before) in subsets.iter().enumerate() {
                let best = &mut best.0[before as usize];
                *best = std::array::from_fn(|lane| {
                    best[lane] | if closing[lane] & 1 << man == 0 { plain[lane] } else { with_mill[lane] }
                });
            }
        }
        for (lane, row) in rows.iter().enumerate() {
            merits[row.start..].iter_mut().zip(best.get(lane)).for_each(|(merit, best)| *merit = best);
        }
    }
    Ok(merits)
}

/// For each board just after a placement: its merit, and above that its merit if a mill was closed.
fn arrivals(part: Part, solutions: &[Solution]) -> Result<MmapMut> {
    let next = after(part, false);
    let mut arrivals = merits(next, solutions)?;
    if next.men[0] == 0 {
        arrivals.iter_mut().for_each(|arrival| *arrival |= *arrival << MERIT_BITS);
    } else if next.men[0] + next.hands[0] == FEWEST_MEN {
        arrivals.iter_mut().for_each(|arrival| *arrival |= WINS << MERIT_BITS);
    } else {
        let smaller = merits(after(part, true), solutions)?;
        let (smaller, arrivals) = (&smaller[..], &mut arrivals[..]);
        removals::for_each_best(
            next,
            |slot| smaller[slot],
            u16::bitor,
            |slot, best| arrivals[slot] |= best << MERIT_BITS,
        );
    }
    Ok(arrivals)
}

/// The merit of moving into each slot of a solved part.
fn merits(part: Part, solutions: &[Solution]) -> Result<MmapMut> {
    let mut merits = zeros(Value::PER_BYTE * part.bytes())?;
    for (place, solution) in solutions.iter().enumerate() {
        let merit = |byte, slot| match Value::read(&[byte], slot) {
            Some(Value::Loss) => 0b11 << (2 * place),
            Some(Value::Draw) => 0b01 << (2 * place),
            _ => 0,
        };
        let unpacked: [u32; 256] = std::array::from_fn(|byte| {
            u32::from_ne_bytes(std::array::from_fn(|slot| merit(byte as u8, slot)))
        });
        for (four, &byte) in
            bytemuck::cast_slice_mut::<_, u32>(&mut merits).iter_mut().zip(solution.values(part))
        {
            *four |= unpacked[usize::from(byte)];
        }
    }
    Ok(merits)
}
