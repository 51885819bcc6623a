//! What is exported reads back unchanged.

use tavl_formats::files::{self, Comment, FileGame};
use tavl_rules::{Game, GameKind, Random, Record, RuleSet, Seed, with_game};

use crate::{assert_sound, only};

const HOSTILE: [&str; 4] = [
    r#"O"Neil "] [Result "0-2"] \"#,
    "} 1. 32-28 { (; % 2-0 *",
    "<b>Ærø</b> – “Иван”] : 3 Wins 1 point",
    "7 point match",
];

const TABLES_OPTIONS: [&str; 5] = [
    "{}",
    r#"{"length":{"match":3}}"#,
    r#"{"length":{"match":11}}"#,
    r#"{"length":"unlimited","jacoby":true}"#,
    r#"{"length":"unlimited","cube":false}"#,
];

/// Legal in some positions, and never listed.
const GIVING_UP: [&str; 8] =
    ["concede:1", "concede:2", "concede:3", "yield:1", "yield:2", "resign:1", "resign:2", "agree"];

fn random_game<G: Game>(variant: G::Variant, options: &str, random: &mut Random) -> FileGame {
    let mut record = Record::new(G::new(variant, serde_json::from_str(options).unwrap()));
    let mut start = None;
    let set_up_at = random.below(60);
    for step in 0..random.below(400) {
        if step == set_up_at && step > 6 && record.next().outcome().is_none() {
            let position = record.game().position_text();
            record = Record::new(G::from_position(variant, record.game().options(), &position).unwrap());
            start = Some(position);
        }
        let actions = record.game().actions();
        let Some(action) = random.pick(&actions).filter(|_| record.next().outcome().is_none()) else { break };
        let may_give_up = record.cursor() > 0 && random.below(40) == 0;
        if !may_give_up || record.play_text(random.pick(&GIVING_UP).unwrap()).is_err() {
            record.play(action.clone()).unwrap();
        }
    }
    let mut hostile = || (*random.pick(&HOSTILE).unwrap()).to_owned();
    let is_given_up = |token: &&String| token.starts_with("resign") || *token == "agree";
    let moves = record.tokens().iter().filter(|token| !is_given_up(token)).count();
    let mut places = vec![0, moves / 2, moves];
    places.dedup();
    FileGame {
        options: serde_json::to_string(&record.game().options()).unwrap(),
        start,
        tokens: record.tokens().to_vec(),
        players: [hostile(), hostile()],
        event: hostile(),
        date: hostile(),
        comments: places.into_iter().map(|after| Comment { after, text: hostile() }).collect(),
        ..FileGame::new(record.game().rule_set())
    }
}

#[test]
fn random_games_with_hostile_names_read_back_unchanged() {
    let mut random = Random::new(&Seed::from_number(7));
    for rules in RuleSet::all().filter(|rules| rules.game() != GameKind::Myretuen) {
        let is_tables = rules.game() == GameKind::Tables;
        for options in if is_tables { &TABLES_OPTIONS[..] } else { &["{}"] } {
            for _ in 0..40 {
                assert_sound(&with_game!(rules, |G, variant| random_game::<G>(
                    variant,
                    options,
                    &mut random
                )));
            }
        }
    }
}

#[test]
fn every_rule_set_is_named_in_its_export() {
    for rules in RuleSet::all().filter(|rules| rules.game() != GameKind::Myretuen) {
        let text = files::write(&FileGame::new(rules)).unwrap().text;
        let imported = only(&text);
        assert_eq!((imported.game.rules, imported.also_fits), (rules, Vec::new()), "{text}");
    }
}

#[test]
fn a_name_cannot_break_its_line() {
    let mut game = FileGame::new("draughts".parse().unwrap());
    game.players[0] = "Ida\"]\n[Result \"0-1".to_owned();
    assert!(files::write(&game).unwrap().text.contains("\n[White \"Ida\\\"] [Result \\\"0-1\"]\n"));
}

#[test]
fn myretuen_and_illegal_records_have_no_export() {
    let illegal = FileGame { tokens: vec!["a1-h8".to_owned()], ..FileGame::new("draughts".parse().unwrap()) };
    for game in [FileGame::new("myretuen".parse().unwrap()), illegal] {
        assert_eq!((files::write(&game), files::position_ids(&game)), (None, Vec::new()));
    }
}
