//! Exact results for a few pieces, under the draw counts.

mod build;
mod index;
mod value;

use std::collections::BTreeMap;

use build::Builder;
use index::{Balance, locate};
use tavl_rules::draughts::{DrawCounts, DrawRule, Move, Position, Variant};
use value::Pressure;
pub use value::Value;

use crate::{Endgames, InvalidData, Progress, sealed};

/// The values of a held position after 1 to 9 plies of the hold.
type Held = [u8; Pressure::SHORT_LIMIT as usize - 1];

/// The table of one balance of pieces.
#[derive(Debug)]
struct Part {
    /// By index, with every count at zero.
    values: Vec<u8>,
    /// The held positions that are not draws from the start.
    held: BTreeMap<u32, Held>,
}

impl Part {
    /// The value after `held_for` plies of a hold on the long diagonal.
    #[inline]
    fn value(&self, index: usize, held_for: u8) -> Value {
        let fresh = Value::from_byte(self.values[index]);
        if held_for == 0 || matches!(fresh, Value::Draw | Value::Loss(0)) {
            return fresh;
        }
        let later = self.held.get(&(index as u32)).and_then(|later| later.get(usize::from(held_for) - 1));
        later.map_or(Value::Draw, |&byte| Value::from_byte(byte))
    }

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.values.clone();
        for (index, later) in &self.held {
            bytes.extend(index.to_le_bytes());
            bytes.extend(later);
        }
        bytes
    }

    fn from_bytes(size: usize, bytes: &[u8]) -> Option<Self> {
        let (values, held) = bytes.split_at_checked(size)?;
        let entry = |bytes: &[u8]| {
            let (index, later) = bytes.split_first_chunk()?;
            Some((u32::from_le_bytes(*index), later.try_into().ok()?))
        };
        let held = held.chunks(size_of::<u32>() + size_of::<Held>()).map(entry).collect::<Option<_>>()?;
        Some(Self { values: values.to_vec(), held })
    }
}

/// The endgame tables of one rule set.
#[derive(Debug)]
pub struct Tables {
    variant: Variant,
    most_pieces: u32,
    /// In the order of [`Balance::ALL`].
    parts: Vec<Option<Part>>,
    builder: Option<Box<Builder>>,
}

impl Tables {
    /// Tables of up to four pieces with no part ready, or `None` for the 10×10 board.
    pub fn new(variant: Variant) -> Option<Self> {
        (variant.size() == 8).then(|| Self::up_to(4, variant))
    }

    /// The same on either board, with four or five pieces. Five are three against two, and only fit the 8×8 board.
    pub fn up_to(most_pieces: u32, variant: Variant) -> Self {
        assert!(most_pieces <= 4 || (most_pieces == 5 && variant.size() == 8), "there are no such tables");
        let balances = Balance::ALL.iter().filter(|balance| balance.pieces() <= most_pieces);
        let parts = balances.map(|_| None).collect();
        Self { variant, most_pieces, parts, builder: None }
    }

    /// The value of a position of this rule set, if a ready part holds it.
    #[inline]
    pub fn probe(&self, position: &Position, counts: DrawCounts) -> Option<Value> {
        let pieces = (position.own() | position.enemy()).count_ones();
        if pieces <= self.most_pieces { self.look_up(position, counts) } else { None }
    }

    fn look_up(&self, position: &Position, counts: DrawCounts) -> Option<Value> {
        if position.own() == 0 {
            return Some(Value::Loss(0));
        }
        let (number, index) = locate(position).filter(|_| position.variant() == self.variant)?;
        let is_held = Pressure::on(position).is_held;
        let held_for = if is_held { counts.plies(DrawRule::ShortEnding) } else { 0 };
        let others = DrawRule::ALL.into_iter().filter(|&rule| !is_held || rule != DrawRule::ShortEnding);
        let left =
            others.filter_map(|rule| Some(rule.limit(position)?.saturating_sub(counts.plies(rule)))).min();
        Some(self.parts[number].as_ref()?.value(index, held_for).within(left?))
    }

    /// The value of a position with its moves that are best, if the tables know them all.
    pub fn best_moves(&self, position: &Position, counts: DrawCounts) -> Option<(Value, Vec<Move>)> {
        self.probe(position, counts)?;
        let rule = Pressure::on(position).rule;
        let valued = |&mv: &Move| {
            let after = position.after(mv);
            let reply = self.probe(&after, counts.after(position, mv, &after))?;
            // Of two moves that start the count over, the one that ends the game is better.
            Some((reply.before(rule.goes_on(position, mv, &after)), reply == Value::Loss(0), mv))
        };
        let moves = position.moves().iter().map(valued).collect::<Option<Vec<_>>>()?;
        let &(best, ends, _) = moves.iter().max_by_key(|(value, ends, _)| (value.merit(), *ends))?;
        Some((best, moves.iter().filter(|mv| (mv.0, mv.1) == (best, ends)).map(|mv| mv.2).collect()))
    }

    fn name(&self, number: usize) -> String {
        let Balance(strong, weak) = Balance::ALL[number];
        format!("draughts-{}-{strong}v{weak}", self.variant.name())
    }

    fn number(&self, part: &str) -> Option<usize> {
        (0..self.parts.len()).find(|&number| self.name(number) == part)
    }
}

fn label(part: &str) -> String {
    format!("{part} table v1")
}

impl Endgames for Tables {
    fn missing_parts(&self) -> Vec<String> {
        (0..self.parts.len())
            .filter(|&number| self.parts[number].is_none())
            .map(|number| self.name(number))
            .collect()
    }

    fn build_slice(&mut self) -> Progress {
        let unfinished = self.builder.take();
        let Some(number) = self.parts.iter().position(Option::is_none) else { return Progress::Complete };
        let resumed = unfinished.filter(|builder| builder.number == number);
        let mut builder = resumed.unwrap_or_else(|| Box::new(Builder::new(self.variant, number)));
        if builder.advance(&self.parts) {
            self.parts[number] = Some(builder.part);
            Progress::Built(self.name(number))
        } else {
            self.builder = Some(builder);
            Progress::Working
        }
    }

    fn export(&self, part: &str) -> Option<Vec<u8>> {
        Some(sealed::seal(&label(part), &self.parts[self.number(part)?].as_ref()?.to_bytes()))
    }

    fn import(&mut self, part: &str, bytes: &[u8]) -> Result<(), InvalidData> {
        let invalid = || InvalidData::new(label(part));
        let number = self.number(part).ok_or_else(invalid)?;
        let payload = sealed::unseal(&label(part), bytes)?;
        self.parts[number] =
            Some(Part::from_bytes(Balance::ALL[number].size(self.variant), payload).ok_or_else(invalid)?);
        Ok(())
    }
}
