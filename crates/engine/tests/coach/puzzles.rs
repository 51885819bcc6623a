//! The files of `web/puzzles/`.

use std::{collections::HashSet, fs};

use tavl_protocol::coach::{Puzzle, Reason, Theme};
use tavl_rules::{Game, RuleSet, with_game};

use crate::record;

fn read(rules: &str) -> Vec<Puzzle> {
    let path = format!("{}/../../web/puzzles/{}.json", env!("CARGO_MANIFEST_DIR"), rules.replace('/', "-"));
    serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

fn check<G: Game>(variant: G::Variant, puzzle: &Puzzle) {
    for line in &puzzle.lines {
        let record = record::<G>(variant, &puzzle.position, line);
        assert_eq!(record.tokens().join(" "), *line, "the page compares tokens");
        assert!(!line.ends_with("next"), "a puzzle ends with its game");
        let first = record.games().iter().find(|game| game.next().seat() == Some(puzzle.seat));
        assert!(first.unwrap().actions().len() > 1);
    }
}

#[test]
fn every_set_is_full_and_graded_and_can_be_played() {
    let sets =
        ["draughts/dam", "draughts/english", "draughts/international", "morris/box", "tables/backgammon"];
    for (name, least) in sets.map(|name| (name, 300)).into_iter().chain([("myretuen/box", 100)]) {
        let (puzzles, rules): (_, RuleSet) = (read(name), name.parse().unwrap());
        let positions: HashSet<_> = puzzles.iter().map(|puzzle| &puzzle.position).collect();
        assert!(puzzles.len() >= least && positions.len() == puzzles.len(), "{name}");
        assert!(puzzles.iter().map(Puzzle::grade).collect::<HashSet<_>>().len() > 1, "{name}");
        for puzzle in &puzzles {
            with_game!(rules, |G, variant| check::<G>(variant, puzzle));
            let is_long = matches!(puzzle.reason, Reason::Wins { moves: 5.. })
                || puzzle.lines[0].split(' ').count() > 8;
            assert!(!is_long || puzzle.grade() > 1, "{puzzle:?}");
        }
    }
}

#[test]
fn backgammon_asks_about_the_cube_from_both_sides() {
    let themes: Vec<Theme> =
        read("tables/backgammon").iter().map(|puzzle| Theme::of(puzzle.reason)).collect();
    assert!(themes.contains(&Theme::Doubling) && themes.contains(&Theme::Taking));
}

/// Released addresses name puzzles by number, and `solved` in the settings names them by position.
#[test]
fn the_released_puzzles_keep_their_numbers() {
    let released = include_str!("../data/released-puzzles.txt").lines().collect::<Vec<_>>();
    let sets = ["draughts/dam", "morris/box", "tables/backgammon"].map(read);
    assert!(sets.iter().flat_map(|set| &set[..105]).map(|puzzle| &puzzle.position).eq(released));
}
