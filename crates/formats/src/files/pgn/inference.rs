//! Finds the rule set of games that do not name theirs, by replaying them under each.

use std::{cmp::Reverse, collections::HashMap};

use tavl_rules::{GameKind, RuleSet};

use super::{
    draughts,
    main_line::{self, Stop},
    morris,
    parser::Written,
};
use crate::files::error::Fault;

/// Rule sets, in groups from the likeliest for a game's notation to the least likely.
pub(super) type Candidates = Vec<Vec<RuleSet>>;

/// A rule set under which a game is legal.
#[derive(Debug)]
pub(super) struct Fit {
    rules: RuleSet,
    /// Its group among the [`Candidates`].
    rank: usize,
    course: Course,
}

/// Enough of a replay to tell whether two rule sets made any difference to it.
#[derive(Debug, Default, PartialEq)]
struct Course {
    choices: usize,
    moves_after_draw: usize,
    position: String,
    is_over: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    /// The games that are legal under the rule set.
    fits: usize,
    /// Those of them that fit no likelier group.
    votes: usize,
    choices: usize,
}

/// What all the games of a file say about its rule set, since most files keep to one.
#[derive(Debug, Default)]
pub(super) struct Survey(HashMap<RuleSet, Tally>);

impl Survey {
    /// Counts a game, and gives at least one rule set for it.
    pub(super) fn add(&mut self, written: &mut Written, asked: Option<RuleSet>) -> Result<Vec<Fit>, Fault> {
        if let Some(fault) = written.fault.take() {
            return Err(fault);
        }
        let candidates = candidates(written, asked).map_err(|cause| Fault::new(written.line, cause))?;
        let fits = match candidates.concat()[..] {
            [rules] => vec![Fit { rules, rank: 0, course: Course::default() }],
            _ => {
                written.drop_bare_numbers(candidates[0][0]);
                fits(written, candidates)?
            }
        };
        for fit in &fits {
            let tally = self.0.entry(fit.rules).or_default();
            tally.fits += 1;
            tally.votes += usize::from(fit.rank == fits[0].rank);
            tally.choices += fit.course.choices;
        }
        Ok(fits)
    }

    /// The best of a game's `fits`, and the others that are worth asking about.
    pub(super) fn choose(&self, fits: &[Fit]) -> (RuleSet, Vec<RuleSet>) {
        let tally = |fit: &Fit| self.0[&fit.rules];
        // Players who could have broken the stricter of two rule sets, and never did, probably played by it.
        let doubt = |fit: &&Fit| (Reverse((tally(fit).votes, tally(fit).fits)), fit.rank, tally(fit).choices);
        let best = fits.iter().min_by_key(doubt).expect("a game without a fit is a fault");
        let is_rival = |fit: &&Fit| {
            let matters = fit.course != best.course || !best.course.is_over;
            fit.rules != best.rules && tally(fit).fits >= tally(best).fits && matters
        };
        (best.rules, fits.iter().filter(is_rival).map(|fit| fit.rules).collect())
    }
}

fn candidates(written: &Written, asked: Option<RuleSet>) -> Result<Candidates, String> {
    let kind = if morris::is_morris(written) { GameKind::Morris } else { GameKind::Draughts };
    let is_blank = written.setup.is_none() && written.words().next().is_none();
    match asked {
        Some(rules) if rules.game() == kind || is_blank => Ok(vec![vec![rules]]),
        Some(rules) => Err(format!("this is a game of {}, not of {rules}", kind.name())),
        None if kind == GameKind::Morris => morris::candidates(written),
        None => draughts::candidates(written),
    }
}

/// If no rule set fits, the one that got furthest has most likely found the real mistake.
fn fits(written: &Written, candidates: Candidates) -> Result<Vec<Fit>, Fault> {
    let (mut fits, mut stops) = (Vec::new(), Vec::<Stop>::new());
    for (rank, group) in candidates.into_iter().enumerate() {
        for rules in group {
            match main_line::replay(rules, written) {
                Ok(line) => {
                    let course = Course {
                        choices: line.choices,
                        moves_after_draw: line.game.after_draw.len(),
                        position: line.ending.position,
                        is_over: line.is_over,
                    };
                    fits.push(Fit { rules, rank, course });
                }
                Err(stop) => stops.push(stop),
            }
        }
    }
    match stops.into_iter().min_by_key(|stop| Reverse(stop.reached)) {
        Some(furthest) if fits.is_empty() => Err(furthest.fault),
        _ => Ok(fits),
    }
}
