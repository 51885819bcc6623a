//! Finds the rule set of games that do not name theirs, by replaying them under each.

use std::{cmp::Reverse, collections::HashMap};

use tavl_rules::{GameKind, RuleSet};

use super::{draughts, lexer, main_line, morris, written::Written};
use crate::cause::{Cause, Fault};

/// Rule sets, in groups from the likeliest for a game's notation to the least likely.
pub(super) type Candidates = Vec<Vec<RuleSet>>;

/// In fewer games than this, illegal moves are likelier to be slips than other rules.
const FEWEST_TO_JUDGE: usize = 3;
/// So many games that fit no rule set are no slips.
const FEWEST_TO_BE_SURE: usize = 10;

/// The rule sets that take a game furthest. There is at least one.
#[derive(Debug)]
pub(super) struct Fits {
    best: Vec<Fit>,
    /// `None` where there was no choice.
    reach: Option<Reach>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Reach {
    End,
    IllegalMove,
    /// The fault is in the text, and says nothing about the rules.
    Blemish,
}

#[derive(Debug)]
struct Fit {
    rules: RuleSet,
    /// Its group among the [`Candidates`].
    rank: usize,
    course: Course,
}

/// Enough of a replay to tell whether two rule sets made any difference to it.
#[derive(Debug, Default, PartialEq)]
struct Course {
    plies: usize,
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
pub(super) struct Survey {
    tallies: HashMap<RuleSet, Tally>,
    /// The games that leave their rules to be guessed.
    guessed: usize,
    /// Those of them that have an illegal move under every rule set.
    unfit: usize,
}

impl Survey {
    /// Counts a game.
    pub(super) fn add(&mut self, mut written: Written, asked: Option<RuleSet>) -> Result<Fits, Fault> {
        let candidates = candidates(&written, asked).map_err(|cause| Fault::new(written.line, cause))?;
        let fits = match candidates.concat()[..] {
            [rules] => Fits { best: vec![Fit { rules, rank: 0, course: Course::default() }], reach: None },
            _ => {
                super::tidy(candidates[0][0], &mut written);
                fits(&written, candidates)?
            }
        };
        if fits.is_guess() {
            self.guessed += 1;
            self.unfit += usize::from(fits.is_unfit());
        }
        for fit in fits.best.iter().filter(|_| !fits.is_unfit()) {
            let tally = self.tallies.entry(fit.rules).or_default();
            tally.fits += 1;
            tally.votes += usize::from(fit.rank == fits.best[0].rank);
            tally.choices += fit.course.choices;
        }
        Ok(fits)
    }

    /// The best of a game's `fits`, and the others that are worth asking about.
    pub(super) fn choose(&self, fits: &Fits) -> (RuleSet, Vec<RuleSet>) {
        let tally = |fit: &Fit| self.tallies.get(&fit.rules).copied().unwrap_or_default();
        // Players who could have broken the stricter of two rule sets, and never did, probably played by it.
        let doubt = |fit: &&Fit| (Reverse((tally(fit).votes, tally(fit).fits)), fit.rank, tally(fit).choices);
        let best = fits.best.iter().min_by_key(doubt).expect("a game without a fit is a fault");
        let is_rival = |fit: &&Fit| {
            let matters = fit.course != best.course || !best.course.is_over;
            fit.rules != best.rules && tally(fit).fits >= tally(best).fits && matters
        };
        (best.rules, fits.best.iter().filter(is_rival).map(|fit| fit.rules).collect())
    }

    /// Where most games fit no rule set, those that do fit one may do so by chance.
    pub(super) fn unknown_rules(&self) -> Option<Cause> {
        let is_most = self.guessed >= FEWEST_TO_JUDGE && 2 * self.unfit > self.guessed;
        is_most.then_some(Cause::UnknownRules { unfit: self.unfit, games: self.guessed })
    }

    /// Whether the first `plies` of a game that fits no rule set may be a true part of it, in a file of
    /// [unknown rules](Self::unknown_rules). A single move is legal by chance on many a board.
    pub(super) fn may_be_slip(&self, plies: usize) -> bool {
        plies > 1 && self.unfit < FEWEST_TO_BE_SURE
    }
}

impl Fits {
    /// Morris is left out, since it has no relatives that its records could be mistaken for.
    pub(super) fn is_guess(&self) -> bool {
        self.reach.is_some() && self.best[0].rules.game() == GameKind::Draughts
    }

    pub(super) fn is_unfit(&self) -> bool {
        self.reach == Some(Reach::IllegalMove)
    }
}

pub(super) fn kind(written: &Written) -> GameKind {
    if morris::is_morris(written) { GameKind::Morris } else { GameKind::Draughts }
}

fn candidates(written: &Written, asked: Option<RuleSet>) -> Result<Candidates, Cause> {
    let kind = kind(written);
    let is_blank = written.setup.is_none() && written.moves().next().is_none();
    match asked {
        Some(rules) if rules.game() == kind || is_blank => Ok(vec![vec![rules]]),
        Some(rules) => Err(Cause::other_game(kind, rules)),
        None if kind == GameKind::Morris => morris::candidates(written),
        None => draughts::candidates(written),
    }
}

/// If no rule set fits, those that got furthest have most likely found the real mistake.
fn fits(written: &Written, candidates: Candidates) -> Result<Fits, Fault> {
    let mut tried = Vec::new();
    let mut first_fault = None;
    for (rank, group) in candidates.into_iter().enumerate() {
        for rules in group {
            match main_line::replay(rules, written) {
                Ok(line) => {
                    let reach = match written.moves().nth(line.ending.plies) {
                        None => Reach::End,
                        Some(word) if lexer::is_move(word) => Reach::IllegalMove,
                        Some(_) => Reach::Blemish,
                    };
                    let course = Course {
                        plies: line.ending.plies,
                        choices: line.choices,
                        moves_after_draw: line.game.after_draw.len(),
                        position: line.ending.position,
                        is_over: line.is_over,
                    };
                    tried.push((Fit { rules, rank, course }, reach));
                }
                Err(fault) => _ = first_fault.get_or_insert(fault),
            }
        }
    }
    let furthest = tried.iter().map(|(fit, _)| fit.course.plies).max();
    tried.retain(|(fit, _)| Some(fit.course.plies) == furthest);
    match (tried.first(), first_fault) {
        (None, Some(fault)) => Err(fault),
        (first, _) => {
            let reach = first.map(|&(_, reach)| reach);
            Ok(Fits { best: tried.into_iter().map(|(fit, _)| fit).collect(), reach })
        }
    }
}
