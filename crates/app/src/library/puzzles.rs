//! The puzzles of `web/puzzles/`, and the one of the day.

use std::rc::Rc;

use tavl_formats::SaveError;
use tavl_play::{GameState, Hint, Solution, Token};
use tavl_protocol::coach::Puzzle;
use tavl_rules::{GameKind, Seed};
use yew::prelude::*;

use crate::{games::catalogue, widgets::hooks::use_file};

pub const GAMES: [GameKind; 3] = [GameKind::Draughts, GameKind::Morris, GameKind::Tables];

/// The puzzles of one of the [`GAMES`].
#[hook]
pub fn use_puzzles(game: GameKind) -> Result<Rc<Vec<Puzzle>>, Html> {
    use_file(format!("puzzles/{}.json", game.name()))
}

pub fn open(puzzle: &Puzzle, seed: Seed) -> Result<GameState, SaveError> {
    let rules = puzzle.rules.parse().map_err(|_| SaveError::Damaged(puzzle.rules.clone()))?;
    let best = Hint { token: Token::new(&puzzle.answer), reason: puzzle.reason };
    GameState::exercise(catalogue::staged(rules, &puzzle.position, seed)?, Solution::Best(best))
}

pub fn game_of(day: usize) -> GameKind {
    GAMES[day % GAMES.len()]
}

/// A prime stride mixes the grades, and reaches every puzzle before one comes again.
pub fn index_of(day: usize, count: usize) -> usize {
    day / GAMES.len() * 1009 % count.max(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::{Context, TurnView},
        text::Lang,
    };

    #[test]
    fn every_puzzle_can_be_played_and_explained_and_has_its_day() {
        for (day, game) in GAMES.into_iter().enumerate() {
            let path = format!("{}/../../web/puzzles/{}.json", env!("CARGO_MANIFEST_DIR"), game.name());
            let puzzles: Vec<Puzzle> = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
            let featured: std::collections::BTreeSet<usize> =
                (day..).step_by(3).take(puzzles.len()).map(|day| index_of(day, puzzles.len())).collect();
            assert!(game_of(day) == game && featured.len() == puzzles.len() && puzzles.len() >= 100);
            for (puzzle, lang) in puzzles.iter().zip(Lang::ALL.into_iter().cycle()) {
                let mut game = open(puzzle, Seed::from_number(0)).unwrap();
                let (line, answer) = (
                    [std::slice::from_ref(&puzzle.answer), &puzzle.line].concat(),
                    Token::new(&puzzle.answer),
                );
                assert_eq!(catalogue::spell(game.session(), 0, &line, lang).len(), line.len(), "{puzzle:?}");
                assert!(
                    !TurnView::at(game.session(), 0, Context::plain(lang))
                        .drawing()
                        .arrows(&answer)
                        .is_empty(),
                    "{puzzle:?}"
                );
                assert!(
                    lang.reason(puzzle.reason, "", &|place| place.to_string()).ends_with('.'),
                    "{puzzle:?}"
                );
                game.update(tavl_play::Event::Play(answer));
                assert!(matches!(game.mode(), tavl_play::Mode::Solved { .. }), "{puzzle:?}");
            }
        }
    }
}
