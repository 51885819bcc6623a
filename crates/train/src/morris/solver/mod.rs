//! Solves morris from the end backwards, a part at a time. `docs/morris-solved.md` has the method.

mod check;
mod lanes;
mod memory;
mod placing;
mod removals;
mod slides;
mod sliding;
mod solution;

use std::path::{Path, PathBuf};

use anyhow::Result;
use tavl_engine::morris::{FEWEST_MEN, Part};
use tavl_rules::morris::{Position, Variant};

pub use self::solution::Solution;
use crate::{names::one_of, progress::Rounds};

const TABLES: &str = "target/morris";

/// Which solution, and where it is kept.
#[derive(Clone, Debug, clap::Args)]
pub struct Place {
    /// The rule set
    #[arg(value_parser = one_of(Variant::ALL, Variant::name))]
    pub variant: Variant,
    /// The folder of `solve`. What it lacks is solved first
    #[arg(long, default_value = TABLES)]
    pub tables: PathBuf,
}

#[derive(Debug, clap::Args)]
pub struct Options {
    /// One rule set alone. Both together take less time than one after the other
    #[arg(value_parser = one_of(Variant::ALL, Variant::name))]
    pub variant: Option<Variant>,
    /// The folder for the tables, which take 16 GB for a rule set
    #[arg(long, default_value = TABLES)]
    pub tables: PathBuf,
    /// Only the parts in which no side has more men, on the board and in hand together
    #[arg(long, default_value_t = Position::MEN, value_parser = clap::value_parser!(u8).range(3..=9))]
    pub men: u8,
    /// The positions of each part to check against the rules. A part with no more is checked whole
    #[arg(long, default_value_t = 100_000)]
    pub check: usize,
}

/// Solves the parts that the folder lacks, checks all, and prints the results.
pub fn run(options: &Options) -> Result<()> {
    let variants = options.variant.as_ref().map_or(Variant::ALL, std::slice::from_ref);
    for solution in solve(variants, &options.tables, options.men.into())? {
        let (name, checked) = (solution.variant().name(), check::against_rules(&solution, options.check)?);
        println!("{name}: {checked} positions agree with the positions after their moves");
        check::print_counts(&solution);
        let start = Position::start(solution.variant());
        if let Some(value) = solution.value(&start) {
            println!("{name}: the empty board: {value:?}");
            for mv in start.moves() {
                println!("{name}: {mv}: {:?}", !solution.expect(&start.after(mv)));
            }
        }
    }
    Ok(())
}

fn solve(variants: &[Variant], tables: &Path, most_men: usize) -> Result<Vec<Solution>> {
    let open = |&variant| Solution::open(variant, tables, most_men);
    let mut solutions = variants.iter().map(open).collect::<Result<Vec<_>>>()?;
    let missing: Vec<Part> =
        parts(most_men).filter(|&part| !solutions.iter().all(|it| it.has(part))).collect();
    let rounds = Rounds::start("morris", missing.len() as u32);
    for part in missing {
        if part.hands == [0, 0] {
            for solution in solutions.iter_mut().filter(|solution| !solution.has(part)) {
                for (part, cells) in sliding::solve(part, solution)? {
                    solution.add_with_lengths(part, &cells)?;
                }
            }
        } else {
            placing::solve(part, &mut solutions)?;
        }
        rounds.report(solution::name(part));
    }
    Ok(solutions)
}

/// The parts of games with so many men a side. A move leads to an earlier part, or is a slide.
fn parts(most_men: usize) -> impl Iterator<Item = Part> {
    let on_board = move |hand: usize| FEWEST_MEN.saturating_sub(hand)..=most_men - hand;
    (0..=2 * most_men).flat_map(move |unplaced| {
        let hands = [unplaced.div_ceil(2), unplaced / 2];
        let with_movers =
            move |movers| on_board(hands[1]).map(move |waiters| Part { hands, men: [movers, waiters] });
        let mut parts: Vec<Part> = on_board(hands[0]).flat_map(with_movers).collect();
        parts.sort_by_key(|part| part.men[0] + part.men[1]);
        parts
    })
}

/// The part after a move of `part`'s mover, with or without a removal.
fn after(part: Part, removes: bool) -> Part {
    let ([hand, other_hand], [movers, waiters]) = (part.hands, part.men);
    let placed = hand.min(1);
    Part { hands: [other_hand, hand - placed], men: [waiters - usize::from(removes), movers + placed] }
}
