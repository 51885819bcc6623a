//! One test binary, because each one more costs a link.
//!
//! A test named after a clause, such as `d4_…`, shows that clause of `docs/rules/`.

mod chance;
mod draughts;
mod errors;
mod morris;
mod myretuen;
mod myretuen_memory;
mod properties;
mod record;
mod reference;
mod tables;
mod tree;

use tavl_rules::{Game, Outcome};

fn play<G: Game>(mut game: G, tokens: &str) -> G {
    for token in tokens.split_whitespace() {
        let action = game.parse_action(token).unwrap_or_else(|why| panic!("{token}: {why}"));
        game.play(&action).unwrap_or_else(|why| panic!("{token}: {why}"));
    }
    game
}

/// Why `token` is refused. The refusal must leave the game as it was.
fn refusal<G: Game>(game: &G, token: &str) -> G::Refusal {
    let mut tried = game.clone();
    let why = tried.parse_action(token).and_then(|action| tried.play(&action)).unwrap_err();
    assert_eq!(&tried, game);
    why
}

/// The legal actions, sorted and joined by spaces.
fn listed<G: Game>(game: &G) -> String {
    let mut tokens: Vec<_> = game.actions().iter().map(|action| game.action_text(action)).collect();
    tokens.sort();
    tokens.join(" ")
}

fn outcome<G: Game>(game: &G) -> Option<Outcome> {
    game.next().outcome()
}

/// Plays `plies` actions that `allowed` accepts and that never repeat a position or end the game early.
fn wander<G: Game>(game: &G, plies: usize, allowed: &impl Fn(&G, &G) -> bool) -> G {
    fn search<G: Game>(
        game: &G,
        left: usize,
        allowed: &impl Fn(&G, &G) -> bool,
        seen: &mut Vec<String>,
    ) -> Option<G> {
        if left == 0 {
            return Some(game.clone());
        }
        game.actions().iter().find_map(|action| {
            let mut after = game.clone();
            after.play(action).unwrap();
            if !allowed(game, &after) || seen.contains(&after.position_text()) {
                return None;
            }
            seen.push(after.position_text());
            search(&after, left - 1, allowed, seen)
        })
    }
    search(game, plies, allowed, &mut vec![game.position_text()]).expect("the game ended too early")
}
