//! Large arrays that are read in no order.

use anyhow::{Context, Result};
use memmap2::MmapMut;
use prefetch_index::prefetch_index;
use tavl_engine::morris::{Symmetry, index::Index};

/// Zeros in huge pages where the system has them. In small ones, finding the page costs more than the read.
pub fn zeros(bytes: usize) -> Result<MmapMut> {
    let memory = MmapMut::map_anon(bytes).with_context(|| format!("cannot get {bytes} bytes of memory"))?;
    #[cfg(target_os = "linux")]
    memory.advise(memmap2::Advice::HugePage).ok();
    Ok(memory)
}

/// The bytes of `table` where `mover` is to move against each of `waiters`.
pub fn gather(table: &[u8], index: &Index, mover: u32, waiters: &[u32]) -> Vec<u8> {
    let images = Symmetry::ALL.map(|symmetry| symmetry.apply(mover));
    let (mut bytes, mut slots) = (Vec::with_capacity(waiters.len()), [0; 128]);
    for batch in waiters.chunks(slots.len()) {
        for (slot, &waiter) in slots.iter_mut().zip(batch) {
            let (row, turns) = index.row(waiter);
            *slot = row.slot(images[turns.first().number()]);
            prefetch_index(table, *slot);
        }
        bytes.extend(slots[..batch.len()].iter().map(|&slot| table[slot]));
    }
    bytes
}
