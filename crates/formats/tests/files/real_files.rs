//! Real files, which are not ours to publish. `TAVL_REFERENCE` names the folder that holds them.

use std::{env, fs, path::PathBuf};

use tavl_formats::files::{self, Standing};
use tavl_rules::{
    Game, Record,
    tables::{Phase, Tables, Variant},
};

use crate::{assert_sound, games, only, read};

/// Checks each file that a table in `folder` lists, given its bytes and the row's other cells.
fn each_listed(folder: &str, table: &str, separator: char, check: impl Fn(&[u8], &[&str])) {
    let root = PathBuf::from(env::var_os("TAVL_REFERENCE").expect("TAVL_REFERENCE is not set"));
    let (table, mut checked) = (fs::read_to_string(root.join(table)).unwrap(), 0);
    for row in table.lines() {
        let cells: Vec<&str> =
            row.trim_matches('|').split(separator).map(|cell| cell.trim().trim_matches('`')).collect();
        if [".pdn", ".pgn", ".mat", ".txt"].iter().any(|extension| cells[0].ends_with(extension)) {
            println!("{}", cells[0]);
            let bytes = fs::read(root.join(folder).join(cells[0])).unwrap();
            check(&bytes, &cells[1..]);
            games(&bytes).iter().for_each(|imported| assert_sound(&imported.game));
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
#[cfg_attr(not(has_reference), ignore = "TAVL_REFERENCE is not set")]
fn pdn_files_give_their_listed_values() {
    each_listed("draughts/pdn", "draughts/pdn/expected.tsv", '\t', |bytes, expected| {
        let games = games(bytes);
        let ending = &games[0].endings[0];
        assert_eq!(
            [games.len().to_string(), ending.plies.to_string(), ending.position.clone()],
            expected[..3]
        );
        assert!(games.iter().all(|imported| imported.game.rules.variant_name() == expected[3]));
    });
}

#[test]
#[cfg_attr(not(has_reference), ignore = "TAVL_REFERENCE is not set")]
fn match_files_give_their_listed_values() {
    each_listed("tables/mat", "tables/mat/expected.tsv", '\t', |bytes, expected| {
        let (imported, Standing { length, score: [left, right] }) =
            (only(bytes), read(bytes).standing.unwrap());
        let options = serde_json::from_str(&imported.game.options).unwrap();
        let mut record = Record::new(Tables::new(Variant::Backgammon, options));
        imported.game.tokens.iter().for_each(|token| record.play_text(token).unwrap());
        let result = |game: &Tables| match game.phase() {
            Phase::Finished(result) => Some(format!("{}{}", ["W", "B"][result.winner.seat()], result.points)),
            _ => None,
        };
        let results = record.games().iter().filter_map(result).collect::<Vec<_>>().join(" ");
        let games = imported.endings.len().to_string();
        assert_eq!([length.to_string(), games, format!("{left}-{right}"), results], expected);
    });
}

#[test]
#[cfg_attr(not(has_reference), ignore = "TAVL_REFERENCE is not set")]
fn morris_records_give_their_listed_values_under_both_rule_sets() {
    each_listed("morris/games", "morris/SOURCES.md", '|', |bytes, expected| {
        for rules in ["morris/box", "morris/tournament"] {
            let imported = files::read(bytes, rules.parse().ok()).unwrap().games.remove(0).unwrap();
            let ending = &imported.endings[0];
            assert_eq!([ending.plies.to_string(), ending.position.clone()], expected[1..3]);
        }
    });
}
