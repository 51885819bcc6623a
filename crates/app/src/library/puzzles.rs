//! The puzzles of `web/puzzles/`, and the one of the day.

use std::rc::Rc;

use tavl_protocol::coach::Puzzle;
use tavl_rules::{GameKind, RuleSet, draughts, morris, myretuen, tables};
use yew::prelude::*;

use crate::widgets::hooks::use_file;

/// The rule sets that have puzzles. A game's first is the one that its name alone means.
pub const SETS: [RuleSet; 6] = [
    RuleSet::Draughts(draughts::Variant::Dam),
    RuleSet::Draughts(draughts::Variant::English),
    RuleSet::Draughts(draughts::Variant::International),
    RuleSet::Morris(morris::Variant::Box),
    RuleSet::Tables(tables::Variant::Backgammon),
    RuleSet::Myretuen(myretuen::Variant::Box),
];

fn path(rules: RuleSet) -> String {
    format!("puzzles/{}.json", rules.to_string().replace('/', "-"))
}

/// The puzzles of one of the [`SETS`].
#[hook]
pub fn use_puzzles(rules: RuleSet) -> Result<Rc<Vec<Puzzle>>, Html> {
    use_file(path(rules))
}

pub fn set_of(game: GameKind) -> RuleSet {
    SETS.into_iter().find(|rules| rules.game() == game).unwrap_or(SETS[0])
}

/// The games take turns.
pub fn set_of_day(day: usize) -> RuleSet {
    set_of(GameKind::ALL[day % GameKind::ALL.len()])
}

/// A prime stride reaches every puzzle before one comes again.
pub fn number_of_day(day: usize, count: usize) -> usize {
    day / GameKind::ALL.len() * 1009 % count.max(1) + 1
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use tavl_play::study::{self, Drill, OpenStudy, Place, Stage};

    use super::*;
    use crate::text::Lang;

    /// Plays a line as its solver would, and lets the drill answer.
    fn solve(rules: RuleSet, puzzle: &Puzzle, line: &str) -> Drill {
        let mut open = OpenStudy::new(study::of_puzzle(rules, puzzle).unwrap(), Place::default()).unwrap();
        let mut drill = Drill::start(&mut open).unwrap();
        let mut session = open.chapter().save_at(open.at(), tavl_rules::Seed::from_number(0)).open().unwrap();
        for token in line.split(' ') {
            session.adopt(token).unwrap();
            drill.beat(&mut open);
            drill.hear(&mut open, &session);
            assert_eq!(open.line(), session.tokens(), "{puzzle:?}");
        }
        drill
    }

    #[test]
    fn every_line_of_every_puzzle_solves_it_and_each_puzzle_has_words_and_a_day() {
        for rules in SETS {
            let file =
                std::fs::read_to_string(format!("{}/../../web/{}", env!("CARGO_MANIFEST_DIR"), path(rules)));
            let puzzles: Vec<Puzzle> = serde_json::from_str(&file.unwrap()).unwrap();
            let days = (0..).step_by(GameKind::ALL.len()).take(puzzles.len());
            assert_eq!(
                days.map(|day| number_of_day(day, puzzles.len())).collect::<BTreeSet<_>>().len(),
                puzzles.len()
            );
            for (puzzle, lang) in puzzles.iter().zip(Lang::ALL.into_iter().cycle()) {
                assert!(
                    lang.reason(puzzle.reason, "", &|place| place.to_string()).ends_with('.'),
                    "{puzzle:?}"
                );
                for line in &puzzle.lines {
                    let drill = solve(rules, puzzle, line);
                    assert!(*drill.stage() == Stage::Solved && !drill.attempt().has_missed, "{puzzle:?}");
                }
            }
        }
    }
}
