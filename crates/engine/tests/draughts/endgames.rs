use tavl_engine::{
    Endgames, Engine, Level, Limits, Progress,
    draughts::{DraughtsEngine, Tables, Value},
};
use tavl_rules::{
    Game, Random, Reason, Side,
    draughts::{Draughts, Position, Variant, squares},
};

use crate::{game, random, random_line};

/// The pieces of each side in each part, in the order of building.
const BALANCES: [[usize; 2]; 4] = [[1, 1], [2, 1], [3, 1], [2, 2]];

fn tables(variant: Variant, parts: usize) -> Tables {
    let mut tables = Tables::new(variant).unwrap();
    for name in &tables.missing_parts()[..parts] {
        let built =
            std::iter::repeat_with(|| tables.build_slice()).find(|progress| *progress != Progress::Working);
        assert_eq!(built, Some(Progress::Built(name.clone())));
    }
    tables
}

fn random_ending(variant: Variant, mut counts: [usize; 2], random: &mut Random) -> Draughts {
    let mut free: Vec<u64> = squares(variant.board()).map(|square| square.bit()).collect();
    random.shuffle(&mut free);
    random.shuffle(&mut counts);
    let pieces: [u64; 2] = counts.map(|count| free.drain(..count).sum());
    let crowned: u64 =
        squares(pieces[0] | pieces[1]).filter(|_| random.below(3) > 0).map(|square| square.bit()).sum();
    let on_far_row = pieces[0] & variant.far_row(Side::White) | pieces[1] & variant.far_row(Side::Black);
    Position::new(variant, pieces, crowned | on_far_row, Side::BOTH[random.below(2)]).unwrap().into()
}

fn value(tables: &Tables, game: &Draughts) -> Value {
    tables.probe(game.position(), game.draw_counts()).unwrap()
}

/// 1, 0 or -1 for the side to move: from the rules if the game is over, else from the tables.
fn result(tables: &Tables, game: &Draughts) -> i32 {
    match (game.next().outcome(), value(tables, game)) {
        (Some(outcome), _) if outcome.reason != Reason::Repetition => -i32::from(outcome.winner.is_some()),
        (_, Value::Win(_)) => 1,
        (_, Value::Draw) => 0,
        (_, Value::Loss(_)) => -1,
    }
}

/// Random lines run the draw counts up, so the values are checked at every stage of them.
fn assert_consistent(tables: &Tables, variant: Variant, counts: [usize; 2], lines: usize) {
    let mut random = random(1);
    for _ in 0..lines {
        for game in random_line(random_ending(variant, counts, &mut random), &mut random) {
            let after = |action| {
                let mut next = game.clone();
                next.play(action).unwrap();
                -result(tables, &next)
            };
            let best = game.actions().iter().map(after).max();
            assert_eq!(Some(result(tables, &game)), best, "{} {:?}", game.position(), game.draw_counts());
        }
    }
}

/// The engine plays the slowest wins of a sample against itself, each side with the tables.
fn assert_wins_are_won(tables: &Tables, engine: &mut DraughtsEngine, variant: Variant, counts: [usize; 2]) {
    let mut random = random(2);
    let length = |game: &Draughts| if let Value::Win(plies) = value(tables, game) { plies } else { 0 };
    let mut wins: Vec<_> = (0..5000).map(|_| random_ending(variant, counts, &mut random)).collect();
    wins.sort_by_cached_key(length);
    for start in wins.iter().rev().take(20) {
        let mut game = start.clone();
        while let Some(choice) = engine.choose(&game, Level::TOP, Limits::nodes(300), 0) {
            game.play(&choice.action).unwrap();
        }
        assert_eq!(game.next().outcome().unwrap().winner, start.next().seat(), "{}", start.position());
    }
}

/// Checks the first `parts` parts, and returns an engine that has imported them.
fn check(variant: Variant, parts: usize, lines: usize) -> (Tables, DraughtsEngine) {
    let tables = tables(variant, parts);
    let mut engine = DraughtsEngine::bundled(variant);
    let cache = engine.endgames().unwrap();
    for name in cache.missing_parts()[..parts].iter().rev() {
        cache.import(name, &tables.export(name).unwrap()).unwrap();
    }
    assert_eq!(cache.missing_parts(), tables.missing_parts());
    for &counts in &BALANCES[..parts] {
        assert_consistent(&tables, variant, counts, lines);
        assert_wins_are_won(&tables, &mut engine, variant, counts);
    }
    (tables, engine)
}

#[test]
fn dam_tables_follow_the_rules_and_known_theory() {
    let (mut tables, mut engine) = check(Variant::Dam, 4, 1000);
    assert_eq!(tables.build_slice(), Progress::Complete);
    // Three kings beat one only if they hold the long diagonal.
    let (won, drawn) = (game(Variant::Dam, "W:WKa1,Kc1,Ke1:BKh6"), game(Variant::Dam, "B:WKc1,Ke1,Kg1:BKh8"));
    assert!(matches!(value(&tables, &won), Value::Win(_)));
    assert_eq!(value(&tables, &drawn), Value::Draw);
    assert_eq!([0, 1].map(|seat| engine.accepts_draw(&won, seat)), [false, true]);
    assert_eq!([0, 1].map(|seat| engine.accepts_draw(&drawn, seat)), [true, true]);
}

#[test]
fn russian_tables_respect_the_count_on_the_long_diagonal() {
    check(Variant::Russian, 3, 3000);
}

#[test]
fn english_and_brazilian_tables_follow_the_rules() {
    check(Variant::English, 2, 300);
    check(Variant::Brazilian, 2, 300);
}

#[test]
#[ignore = "builds every table of four rule sets"]
fn every_table_follows_the_rules() {
    for variant in [Variant::Dam, Variant::Brazilian, Variant::Russian, Variant::English] {
        check(variant, 4, 20_000);
    }
}

#[test]
fn a_part_is_refused_under_another_name_or_rule_set() {
    let (dam, mut russian) = (tables(Variant::Dam, 1), tables(Variant::Russian, 0));
    let bytes = dam.export("draughts-dam-1v1").unwrap();
    assert_eq!(dam.export("draughts-dam-2v1"), None);
    for name in ["draughts-dam-1v1", "draughts-russian-1v1", ""] {
        assert!(russian.import(name, &bytes).is_err());
    }
    assert_eq!(russian.missing_parts().len(), 4);
    assert!(Tables::new(Variant::International).is_none());
}

#[test]
fn a_part_may_be_imported_while_it_is_being_built() {
    let (ready, mut building) = (tables(Variant::Dam, 2), tables(Variant::Dam, 0));
    assert_eq!(building.build_slice(), Progress::Working);
    building.import("draughts-dam-1v1", &ready.export("draughts-dam-1v1").unwrap()).unwrap();
    while building.build_slice() == Progress::Working {}
    assert!(building.export("draughts-dam-2v1") == ready.export("draughts-dam-2v1"));
}
