//! One test binary, because each one more costs a link.

mod fuzz;
mod ids;
mod limits;
mod mat;
mod morris;
mod pdn;
mod real_files;
mod round_trip;
mod untidy;

use tavl_formats::files::{self, FileGame, Import, Imported};
use tavl_rules::{Game, Record, with_game};

fn read(text: impl AsRef<[u8]>) -> Import {
    files::read(text.as_ref(), None).unwrap()
}

/// The games of a file that has no error.
fn games(text: impl AsRef<[u8]>) -> Vec<Imported> {
    read(text).games.into_iter().map(|game| game.unwrap_or_else(|why| panic!("{why}"))).collect()
}

fn only(text: impl AsRef<[u8]>) -> Imported {
    let [game] = games(text).try_into().unwrap();
    game
}

fn tokens(text: &str) -> String {
    only(text).game.tokens.join(" ")
}

/// Each game's tokens, or its error.
fn outline(text: &str) -> Vec<String> {
    let describe = |game: Result<Imported, _>| match game {
        Ok(imported) => imported.game.tokens.join(" "),
        Err(why) => format!("{why}"),
    };
    read(text).games.into_iter().map(describe).collect()
}

/// Checks that a save can be made of `game`, and that its export reads back the same.
fn assert_sound(game: &FileGame) {
    with_game!(game.rules, |G, variant| {
        let options = serde_json::from_str(&game.options).unwrap();
        let start = game.start.as_ref().map(|start| G::from_position(variant, options, start).unwrap());
        let mut record = Record::new(start.unwrap_or_else(|| G::new(variant, options)));
        game.tokens.iter().for_each(|token| record.play_text(token).unwrap());
    });
    let text = files::write(game).unwrap().text;
    let again = read(&text).games.into_iter().map(|again| again.map(|again| again.game)).collect::<Vec<_>>();
    // A result that the moves contradict is put right.
    let result = again[0].as_ref().map_or(String::new(), |again| again.result.clone());
    assert_eq!(again, [Ok(FileGame { result, ..game.clone() })], "{text}");
}
