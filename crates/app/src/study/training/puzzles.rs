//! The puzzles of `web/puzzles/`, and the one of the day.

use js_sys::{Date, JSON};
use tavl_protocol::coach::Puzzle;
use tavl_rules::GameKind;
use yew::Callback;

use crate::host;

pub const GAMES: [GameKind; 3] = [GameKind::Draughts, GameKind::Morris, GameKind::Tables];

/// Fetches a game's puzzles. There are none if that fails.
pub fn fetch(game: GameKind, done: Callback<Vec<Puzzle>>) {
    // The worker's replies are read this way too, so the code is there already.
    let parse = |text: String| serde_wasm_bindgen::from_value(JSON::parse(&text).ok()?).ok();
    let on_text = done.reform(move |text: Option<String>| text.and_then(parse).unwrap_or_default());
    host::load(&format!("puzzles/{}.json", game.name()), &host::function(on_text));
}

/// The days since 1970, by the device's own midnight.
pub fn today() -> usize {
    let now = Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / (24.0 * 60.0)) as usize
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
    use tavl_rules::Seed;

    use super::*;
    use crate::{guide::staged, play::Sitting, settings::Settings, text::Lang};

    #[test]
    fn every_puzzle_can_be_played_and_explained_and_has_its_day() {
        for (day, game) in GAMES.into_iter().enumerate() {
            let path = format!("{}/../../web/puzzles/{}.json", env!("CARGO_MANIFEST_DIR"), game.name());
            let puzzles: Vec<Puzzle> = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
            let featured: std::collections::BTreeSet<usize> =
                (day..).step_by(3).take(puzzles.len()).map(|day| index_of(day, puzzles.len())).collect();
            assert!(game_of(day) == game && featured.len() == puzzles.len() && puzzles.len() >= 100);
            for (puzzle, lang) in puzzles.iter().zip(Lang::ALL.into_iter().cycle()) {
                let save =
                    staged(puzzle.rules.parse().unwrap(), &puzzle.position, Seed::from_number(0)).unwrap();
                let sitting = Sitting::open(save, Settings::plain(lang)).unwrap();
                let line = [std::slice::from_ref(&puzzle.answer), &puzzle.line].concat();
                assert_eq!(sitting.table.spell(0, &line, lang).len(), line.len(), "{puzzle:?}");
                assert!(!sitting.read(|input| input.arrows(&puzzle.answer)).is_empty(), "{puzzle:?}");
                assert!(sitting.explain(0, puzzle.reason, "").ends_with('.'), "{puzzle:?}");
            }
        }
    }
}
