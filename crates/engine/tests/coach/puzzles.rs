//! The files of `web/puzzles/`.

use std::{collections::HashSet, fs};

use tavl_protocol::coach::Puzzle;
use tavl_rules::{Game, RuleSet, with_game};

use crate::record;

fn check<G: Game>(variant: G::Variant, puzzle: &Puzzle) {
    let record =
        record::<G>(variant, &puzzle.position, &format!("{} {}", puzzle.answer, puzzle.line.join(" ")));
    assert_eq!(record.tokens()[0], puzzle.answer, "the page compares tokens");
    assert!(record.games()[0].actions().len() > 1);
}

#[test]
fn every_puzzle_can_be_set_up_and_played() {
    for game in ["draughts", "morris", "tables"] {
        let path = format!("{}/../../web/puzzles/{game}.json", env!("CARGO_MANIFEST_DIR"));
        let puzzles: Vec<Puzzle> = serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap();
        let positions: HashSet<_> = puzzles.iter().map(|puzzle| &puzzle.position).collect();
        assert!(puzzles.len() >= 100 && positions.len() == puzzles.len());
        assert_eq!(puzzles.iter().map(|puzzle| puzzle.grade).collect::<HashSet<_>>(), [1, 2, 3].into());
        for puzzle in &puzzles {
            let rules: RuleSet = puzzle.rules.parse().unwrap();
            assert_eq!(rules.game().name(), game);
            with_game!(rules, |G, variant| check::<G>(variant, puzzle));
        }
    }
}
