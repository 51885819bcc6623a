//! The solved parts of a rule set, a file each.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use memmap2::Mmap;
use prefetch_index::prefetch_index;
use tavl_engine::morris::{Exact, Part, Value, index::Index};
use tavl_rules::morris::{Position, Variant};

use super::{Place, parts};
use crate::checkpoint::replace;

const VALUES: &str = "values";
/// The cells of the sliding phase, which [`Exact::from_cell`] reads.
const LENGTHS: &str = "lengths";

/// Perfect play, as far as it is solved.
#[derive(Debug)]
pub struct Solution {
    variant: Variant,
    folder: PathBuf,
    most_men: usize,
    /// By [`number`].
    tables: Vec<Option<Table>>,
}

#[derive(Debug)]
struct Table {
    index: Index,
    values: Mmap,
    lengths: Option<Mmap>,
}

/// The mover's men on the board and in hand, then the waiting side's.
pub fn name(Part { hands, men }: Part) -> String {
    format!("{}+{}v{}+{}", men[0], hands[0], men[1], hands[1])
}

const NUMBERS: usize = 10_000;

/// A part's four counts as the digits of a number.
fn number(Part { hands, men }: Part) -> usize {
    hands.into_iter().chain(men).fold(0, |number, digit| 10 * number + digit)
}

impl Solution {
    /// The parts that the folder has.
    pub(super) fn open(variant: Variant, tables: &Path, most_men: usize) -> Result<Self> {
        let folder = tables.join(variant.name());
        let mut solution =
            Self { variant, folder, most_men, tables: Vec::from_iter((0..NUMBERS).map(|_| None)) };
        for part in parts(most_men) {
            if solution.path(part, VALUES).exists() {
                solution.load(part)?;
            }
        }
        Ok(solution)
    }

    /// The whole game, of which whatever the folder lacks is solved first.
    pub fn whole(place: &Place) -> Result<Self> {
        Ok(super::solve(&[place.variant], &place.tables, Position::MEN.into())?.remove(0))
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn parts(&self) -> impl Iterator<Item = Part> + use<> {
        parts(self.most_men)
    }

    pub fn has(&self, part: Part) -> bool {
        self.table(part).is_some()
    }

    fn table(&self, part: Part) -> Option<&Table> {
        self.tables[number(part)].as_ref()
    }

    /// The packed values of a solved part.
    pub fn values(&self, part: Part) -> &[u8] {
        &self.table(part).expect("the part is solved").values
    }

    /// The cells of a solved part of the sliding phase.
    pub fn lengths(&self, part: Part) -> &[u8] {
        self.table(part).and_then(|table| table.lengths.as_ref()).expect("the part is solved")
    }

    pub fn value(&self, position: &Position) -> Option<Value> {
        if let Some(loser) = position.out_of_men() {
            return Some(if loser == position.turn() { Value::Loss } else { Value::Win });
        }
        let table = self.table(Part::of(position))?;
        Value::read(&table.values, table.index.slot(position.own(), position.enemy()))
    }

    /// The value of a position that is known to be solved.
    pub fn expect(&self, position: &Position) -> Value {
        self.value(position).unwrap_or_else(|| panic!("{position} is not solved"))
    }

    /// The result with its length, once the game is over or all men are placed.
    pub fn exact(&self, position: &Position) -> Option<Exact> {
        if position.out_of_men() == Some(position.turn()) {
            return Some(Exact::Loss(0));
        }
        let table = self.table(Part::of(position))?;
        Some(Exact::from_cell(table.lengths.as_ref()?[table.index.slot(position.own(), position.enemy())]))
    }

    /// Starts to bring a position's result into the processor's cache.
    pub fn prefetch(&self, position: &Position) {
        if let Some(table) = self.table(Part::of(position)) {
            let slot = table.index.slot(position.own(), position.enemy());
            match &table.lengths {
                Some(lengths) => prefetch_index(&lengths[..], slot),
                None => prefetch_index(&table.values[..], slot / Value::PER_BYTE),
            }
        }
    }

    /// Keeps a part, given as a byte for each value.
    pub(super) fn add(&mut self, part: Part, values: &[u8]) -> Result<()> {
        replace(&self.path(part, VALUES), &Value::pack(values))?;
        self.load(part)
    }

    pub(super) fn add_with_lengths(&mut self, part: Part, cells: &[u8]) -> Result<()> {
        replace(&self.path(part, LENGTHS), cells)?;
        let values: Vec<u8> = cells.iter().map(|&cell| Exact::from_cell(cell).value() as u8).collect();
        self.add(part, &values)
    }

    fn load(&mut self, part: Part) -> Result<()> {
        let index = part.index();
        let values = map(&self.path(part, VALUES), part.bytes())?;
        let lengths = (part.hands == [0, 0]).then(|| map(&self.path(part, LENGTHS), index.slots()));
        self.tables[number(part)] = Some(Table { index, values, lengths: lengths.transpose()? });
        Ok(())
    }

    fn path(&self, part: Part, kind: &str) -> PathBuf {
        self.folder.join(format!("{}.{kind}", name(part)))
    }
}

fn map(path: &Path, bytes: usize) -> Result<Mmap> {
    let context = || format!("cannot read {}", path.display());
    ensure!(
        fs::metadata(path).with_context(context)?.len() == bytes as u64,
        "{} has the wrong size",
        path.display()
    );
    // SAFETY: a table's file is never changed, only replaced by another.
    File::open(path).and_then(|file| unsafe { Mmap::map(&file) }).with_context(context)
}
