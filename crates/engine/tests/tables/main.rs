//! The engine of toute-table and backgammon.

use tavl_engine::{
    Engine, Level, Limits,
    tables::{BearOff, TablesEngine},
};
use tavl_rules::{
    Game,
    tables::{Board, Tables, Variant},
};

const START: &str = "-b----E-C---eE---c-e----B-";

fn best_in(variant: Variant, position: &str, tokens: &str) -> String {
    let mut game = Tables::from_position(variant, Default::default(), position).unwrap();
    for token in tokens.split_whitespace() {
        game.play(&game.parse_action(token).unwrap()).unwrap();
    }
    let choice = TablesEngine::bundled(variant).choose(&game, Level::TOP, Limits::nodes(30_000), 0);
    game.action_text(&choice.unwrap().action)
}

fn best(xgid: &str) -> String {
    best_in(Variant::Backgammon, xgid, "")
}

fn home(own: [u8; 6], enemy: [u8; 6]) -> Board {
    let [own, enemy] =
        [own, enemy].map(|home| std::array::from_fn(|place| *home.get(place.wrapping_sub(1)).unwrap_or(&0)));
    Board::new(own, enemy).unwrap()
}

#[test]
fn the_opening_throws_that_make_a_point_make_it() {
    for (dice, play) in [("31", "8/5,6/5"), ("42", "8/4,6/4"), ("61", "13/7,8/7")] {
        assert_eq!(best(&format!("{START}:0:0:1:{dice}:0:0:0:0")), play);
    }
}

#[test]
fn the_bear_off_table_counts_throws_exactly() {
    let mut table = BearOff::default();
    // Nine throws of 36 leave a man on the six-point, and any second throw takes it off.
    assert!((table.mean_throws([0, 0, 0, 0, 0, 1]) - 1.25).abs() < 1e-5);
    // Four men on the ace-point each: the first loses only by missing a doublet while the other throws one.
    let chances = table.chances(&home([4, 0, 0, 0, 0, 0], [4, 0, 0, 0, 0, 0])).unwrap();
    assert!((chances.win() - 31.0 / 36.0).abs() < 1e-5);
    assert!(table.chances(&home([2, 0, 0, 0, 0, 0], [15, 0, 0, 0, 0, 0])).unwrap().0[1] > 0.999);
    assert_eq!(table.chances(&Board::start()), None);
}

#[test]
fn the_last_throw_is_doubled_from_a_half_and_taken_from_a_quarter() {
    // The throws of 36 that bear off both men: 26 from 2 and 2, 19 from 5 and 2, 17 from 3 and 4, 29 from 4 and 1.
    let decide = |men: &str, turn: &str| best(&format!("-{men}-----------------a-:0:0:1:{turn}:0:0:0:0"));
    assert_eq!([decide("-A--A-", "00"), decide("--AA--", "00")], ["double", "roll"]);
    assert_eq!([decide("-B----", "D"), decide("A--A--", "D")], ["take", "drop"]);
}

#[test]
fn the_cube_follows_the_score() {
    let at_start = |score: &str| best(&format!("{START}:0:0:1:{score}"));
    assert_eq!(at_start("00:0:0:0:5"), "roll");
    assert_eq!(at_start("00:1:4:0:5"), "double", "after the Crawford game the trailer doubles at once");
    // For money the first is a take and the second a drop.
    assert_eq!(best("--B---------------------a-:0:0:1:D:3:0:0:5"), "drop");
    assert_eq!(best("-A--A-------------------a-:1:1:1:D:2:1:0:5"), "take");
}

#[test]
fn a_resignation_is_accepted_only_for_all_that_the_position_is_worth() {
    // White is still in the other's home, and Black has one man left.
    let lost = "------N-------------A---a-:0:0:1:21:0:0:0:0";
    let answers = |variant, margins: &[u8]| -> Vec<String> {
        margins.iter().map(|margin| best_in(variant, lost, &format!("concede:{margin}"))).collect()
    };
    assert_eq!(answers(Variant::Backgammon, &[1, 2]), ["decline", "accept"]);
    let trapped = lost.replace("-A---a-", "---A-a-");
    assert_eq!(best_in(Variant::Backgammon, &trapped, "concede:2"), "decline");
    assert_eq!(best_in(Variant::TouteTable, &trapped, "concede:2"), "accept");
}

#[test]
fn a_search_that_is_stopped_still_answers_and_damaged_weights_are_refused() {
    let game = Tables::from_position(Variant::TouteTable, Default::default(), "4HPwATDgc/ABMA 43").unwrap();
    let stopped = Limits { stop: Some(&|| true), ..Limits::default() };
    let choice = TablesEngine::bundled(Variant::TouteTable).choose(&game, Level::TOP, stopped, 0).unwrap();
    assert!(choice.depth == 0 && game.actions().contains(&choice.action));
    assert!(
        TablesEngine::new(Variant::TouteTable, &TablesEngine::bundled_weights(Variant::TouteTable)[1..])
            .is_err()
    );
}
