//! Exact results of the endings through four men against four.

mod choice;
mod solver;
mod table;

use tavl_rules::{
    RuleSet,
    morris::{Position, Variant},
};

use self::{
    solver::Solver,
    table::{Solved, Table},
};
use crate::{
    Endgames, InvalidData, Progress,
    sealed::{seal, unseal},
};

pub use table::{DRAWN, Exact, FEWEST_MEN};

/// The men of the mover and the opponent in the tables of each part. A part needs those before it.
const PARTS: [&[[usize; 2]]; 3] = [&[[3, 3]], &[[4, 3], [3, 4]], &[[4, 4]]];
/// About a millisecond.
const WORK_PER_SLICE: usize = 50_000;

/// The endgame tables of one rule set.
#[derive(Clone, Debug)]
pub struct Tables {
    variant: Variant,
    solved: Solved,
    /// The work so far on the first missing part.
    solver: Option<Solver>,
}

impl Tables {
    /// The most men that a side has in a table.
    pub const MOST_MEN: u32 = table::MOST_MEN as u32;

    /// Tables of which nothing is built yet.
    pub fn new(variant: Variant) -> Self {
        Self { variant, solved: Solved::default(), solver: None }
    }

    /// The result of perfect play, if a ready table holds it. The draw rules are ignored.
    #[inline]
    pub fn probe(&self, position: &Position) -> Option<Exact> {
        self.solved.probe(position).filter(|_| position.variant() == self.variant)
    }

    fn name(&self, part: &[[usize; 2]]) -> String {
        let [more, fewer] = part[0];
        format!("{}/{more}v{fewer}", RuleSet::Morris(self.variant))
    }

    fn part(&self, name: &str) -> Option<&'static [[usize; 2]]> {
        PARTS.into_iter().find(|part| self.name(part) == name)
    }

    fn missing(&self) -> impl Iterator<Item = &'static [[usize; 2]]> {
        PARTS.into_iter().filter(|part| self.solved.table(part[0]).is_none())
    }
}

fn label(name: &str) -> String {
    format!("{name} table v1")
}

impl Endgames for Tables {
    fn missing_parts(&self) -> Vec<String> {
        self.missing().map(|part| self.name(part)).collect()
    }

    fn build_slice(&mut self) -> Progress {
        let Some(part) = self.missing().next() else { return Progress::Complete };
        let mut solver = self.solver.take().unwrap_or_else(|| Solver::new(self.variant, part));
        if !solver.advance(&self.solved, WORK_PER_SLICE) {
            self.solver = Some(solver);
            return Progress::Working;
        }
        self.solved.extend(solver.into_tables());
        Progress::Built(self.name(part))
    }

    fn export(&self, name: &str) -> Option<Vec<u8>> {
        let cells = |&men| self.solved.table(men).map(|table| &table.cells[..]);
        let tables = self.part(name)?.iter().map(cells).collect::<Option<Vec<_>>>()?;
        Some(seal(&label(name), &tables.concat()))
    }

    fn import(&mut self, name: &str, bytes: &[u8]) -> Result<(), InvalidData> {
        let invalid = || InvalidData::new(label(name));
        let part = self.part(name).ok_or_else(invalid)?;
        let mut cells = unseal(&label(name), bytes)?;
        let mut tables: Vec<Table> = part.iter().copied().map(Table::new).collect();
        for table in &mut tables {
            let own = cells.split_off(..table.cells.len()).ok_or_else(invalid)?;
            table.cells.copy_from_slice(own);
        }
        if !cells.is_empty() {
            return Err(invalid());
        }
        if self.missing().next() == Some(part) {
            self.solver = None;
        }
        self.solved.extend(tables);
        Ok(())
    }
}
