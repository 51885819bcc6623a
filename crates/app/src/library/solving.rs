//! Each profile's puzzles: its rating in each set, what it has solved, and its run of daily ones.
//!
//! They are lists in the settings. A restored backup may repeat an item, so each is read as the sum of its like.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tavl_protocol::coach::Puzzle;
use tavl_rules::RuleSet;

use crate::{platform::storage, widgets::profiles::Profiles};

const KEY: &str = "puzzles";
const STREAKS: &str = "streaks";
const FIRST_RATING: u16 = 800;
/// A rating moves twice as fast over this many puzzles.
const PROVISIONAL: usize = 10;

/// One profile's way through one set. Puzzles go by their numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solver {
    profile: String,
    rules: String,
    pub rating: u16,
    /// Those that have moved the rating.
    tried: BTreeSet<usize>,
    solved: BTreeSet<usize>,
}

fn solvers() -> Vec<Solver> {
    storage::setting(KEY).unwrap_or_default()
}

/// The positions that were solved before there were profiles. They count for everybody.
pub fn earlier() -> Vec<String> {
    storage::setting("solved").unwrap_or_default()
}

/// The set that the current profile trained last.
pub fn latest_set(profiles: &Profiles) -> Option<RuleSet> {
    solvers().iter().rfind(|solver| profiles.is_current(&solver.profile))?.rules.parse().ok()
}

impl Solver {
    fn new(profile: String, rules: String) -> Self {
        Self { profile, rules, rating: FIRST_RATING, tried: BTreeSet::new(), solved: BTreeSet::new() }
    }

    pub fn load(profiles: &Profiles, rules: RuleSet) -> Self {
        let new = Self::new(profiles.current().id.clone(), rules.to_string());
        let own =
            solvers().into_iter().filter(|it| it.rules == new.rules && profiles.is_current(&it.profile));
        own.fold(new.clone(), Self::joined)
    }

    /// The rating is that of the one who has tried more.
    fn joined(mut self, other: Self) -> Self {
        if other.tried.len() > self.tried.len() {
            self.rating = other.rating;
        }
        self.tried.extend(other.tried);
        self.solved.extend(other.solved);
        self
    }

    /// Counts those of the set's puzzles that were solved before there were profiles.
    pub fn with_earlier(mut self, puzzles: &[Puzzle]) -> Self {
        let earlier = earlier();
        self.solved.extend(
            (1..).zip(puzzles).filter(|(_, it)| earlier.contains(&it.position)).map(|(number, _)| number),
        );
        self
    }

    pub fn store(&self, profiles: &Profiles) {
        let mut all = solvers();
        all.retain(|other| other.rules != self.rules || !profiles.is_current(&other.profile));
        all.push(self.clone());
        storage::set_setting(KEY, all);
    }

    pub fn solved(&self) -> usize {
        self.solved.len()
    }

    /// Only the first try at a puzzle is rated, as a game against it by Elo's rule.
    pub fn rate(&mut self, number: usize, puzzle: &Puzzle, is_clean: bool) {
        if !self.solved.contains(&number) && self.tried.insert(number) {
            let expected =
                1.0 / (1.0 + 10_f32.powf((f32::from(puzzle.rating) - f32::from(self.rating)) / 400.0));
            let most = if self.tried.len() <= PROVISIONAL { 80.0 } else { 40.0 };
            self.rating = (f32::from(self.rating) + most * (f32::from(is_clean) - expected)).round() as u16;
        }
    }

    pub fn solve(&mut self, number: usize) {
        self.solved.insert(number);
    }

    /// The number of the puzzle nearest the rating: a new one while there are any, then one that was missed.
    pub fn next(&self, puzzles: &[Puzzle], after: Option<usize>) -> usize {
        let distance = |&(number, puzzle): &(usize, &Puzzle)| {
            let seen = (Some(number) == after, self.solved.contains(&number), self.tried.contains(&number));
            // Those that have been seen come round in order, since the rating no longer moves.
            let order = (Some(number) < after, number);
            (seen, if seen.1 || seen.2 { 0 } else { puzzle.rating.abs_diff(self.rating) }, order)
        };
        (1..).zip(puzzles).min_by_key(distance).map_or(1, |(number, _)| number)
    }
}

/// Days in a row on which a profile has solved the day's puzzle.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Streak {
    profile: String,
    /// In days since 1970.
    last: usize,
    days: usize,
}

impl Streak {
    fn all() -> Vec<Self> {
        storage::setting(STREAKS).unwrap_or_default()
    }

    pub fn load(profiles: &Profiles) -> Self {
        let own = Self::all().into_iter().filter(|streak| profiles.is_current(&streak.profile));
        Self {
            profile: profiles.current().id.clone(),
            ..own.max_by_key(|it| (it.last, it.days)).unwrap_or_default()
        }
    }

    /// It stands until a whole day has been missed.
    pub fn days(&self, today: usize) -> usize {
        if today <= self.last.saturating_add(1) { self.days } else { 0 }
    }

    pub fn has(&self, day: usize) -> bool {
        self.last == day
    }

    fn extended(self, day: usize) -> Self {
        if day > self.last {
            Self { last: day, days: self.days(day).saturating_add(1), ..self }
        } else {
            self
        }
    }

    pub fn extend(profiles: &Profiles, day: usize) {
        let (own, mut all) = (Self::load(profiles).extended(day), Self::all());
        all.retain(|other| !profiles.is_current(&other.profile));
        all.push(own);
        storage::set_setting(STREAKS, all);
    }
}

#[cfg(test)]
mod tests {
    use tavl_protocol::coach::Reason;

    use super::*;

    fn rated(rating: u16) -> Puzzle {
        Puzzle { position: String::new(), seat: 0, lines: Vec::new(), rating, reason: Reason::Judgement }
    }

    #[test]
    fn the_first_try_moves_the_rating_which_picks_the_next() {
        let (mut solver, puzzles) =
            (Solver::new(String::new(), String::new()), [1500, 760, 800, 850].map(rated));
        assert_eq!(solver.next(&puzzles, None), 3);
        let mut unlucky = solver.clone();
        solver.rate(3, &puzzles[2], true);
        unlucky.rate(3, &puzzles[2], false);
        unlucky.rate(3, &puzzles[2], true);
        assert_eq!([solver.rating, unlucky.rating], [840, 760]);
        assert_eq!([solver.next(&puzzles, Some(3)), unlucky.next(&puzzles, Some(3))], [4, 2]);
        (1..=4).for_each(|number| solver.solve(number));
        assert_eq!([2, 3, 4].map(|after| solver.next(&puzzles, Some(after))), [4, 4, 1]);
        assert_eq!(unlucky.joined(solver).solved(), 4);
    }

    #[test]
    fn a_streak_counts_each_day_once_and_ends_with_a_missed_one() {
        let streak = [10, 11, 11, 12].into_iter().fold(Streak::default(), Streak::extended);
        assert_eq!([12, 13, 14].map(|today| streak.days(today)), [3, 3, 0]);
        assert_eq!(streak.extended(14).days(14), 1);
    }
}
