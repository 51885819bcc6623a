use tavl_engine::{
    Engine, Level, Limits, Score,
    draughts::{DraughtsEngine, DraughtsTree, Evaluate, material},
    score::{DRAW, WIN},
    search::{Analysis, Pruning, Request, Searcher},
};
use tavl_rules::{
    Game,
    draughts::{Draughts, Move, Position, Variant},
};

use crate::{best_text, game, random_game};

/// Material, and enough scatter that few positions tie.
struct Scattered;

impl Evaluate for Scattered {
    fn evaluate(&mut self, position: &Position) -> Score {
        material(position) + ((position.own() ^ position.enemy() >> 1) % 37) as Score
    }
}

fn unpruned(game: &Draughts, depth: u8, margin: Score) -> Analysis<Move> {
    let mut tree = DraughtsTree::new(Scattered);
    tree.pruning =
        Pruning { probcut_margin: 1000, futility_depth: 0, full_moves: usize::MAX, ..tree.pruning };
    let request = Request { depth, margin, ..Request::best(Limits::nodes(1_000_000)) };
    Searcher::default().analyse(&mut tree, &DraughtsTree::root(game), request).unwrap()
}

#[test]
fn narrow_windows_find_the_score_that_full_ones_do() {
    for game in random_game(Variant::Dam, 3).iter().take(24) {
        let (narrow, full) = (unpruned(game, 3, 0), unpruned(game, 3, 2 * WIN));
        assert!(full.moves.iter().all(|root_move| root_move.exact));
        assert!(full.moves.is_sorted_by_key(|root_move| -root_move.score));
        assert_eq!(narrow.choice().score, full.choice().score, "{}", game.position());
    }
}

#[test]
fn a_man_is_given_to_take_two() {
    assert_eq!(best_text(&game(Variant::International, "W:W32,33,38,42,43:B3,4,22,24")), "33-28");
}

#[test]
fn a_win_is_scored_by_its_distance() {
    // The black man can only step into a capture.
    let game = game(Variant::Dam, "W:Wa3,g1:Ba5");
    let choice = DraughtsEngine::bundled(Variant::Dam).choose(&game, Level::TOP, Limits::nodes(10_000), 0);
    assert_eq!(choice.unwrap().score, WIN - 3);
}

#[test]
fn a_repetition_is_a_draw_whatever_the_material() {
    let mut game = game(Variant::English, "W:WK32:BK1,K2,K3");
    for text in ["32-27", "1-6", "27-32", "6-1"] {
        game.play(&game.parse_action(text).unwrap()).unwrap();
    }
    let choice = unpruned(&game, 4, 0).choice();
    assert_eq!((game.action_text(&choice.action).as_str(), choice.score), ("32-27", DRAW));
}

#[test]
fn a_lead_that_the_draw_count_will_outlast_is_worth_nothing() {
    let game = game(Variant::International, "W:WK47,K50:BK5");
    assert!(unpruned(&game, 2, 0).choice().score > 200);
    let choice =
        DraughtsEngine::bundled(Variant::International).choose(&game, Level::TOP, Limits::nodes(500_000), 0);
    assert_eq!(choice.unwrap().score, DRAW);
}
