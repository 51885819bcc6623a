//! One test binary, because each one more costs a link.

mod blemishes;
mod fuzz;
mod gnubg;
mod ids;
mod limits;
mod lines;
mod mat;
mod morris;
mod odd;
mod pdn;
mod real_files;
mod round_trip;
mod untidy;
mod variants;
mod xg;

use tavl_formats::{
    cause::Cause,
    files::{self, FileGame, Import, Imported},
};
use tavl_rules::{Game, Record, with_game};

fn read(text: impl AsRef<[u8]>) -> Import {
    files::read(text.as_ref(), None).unwrap()
}

/// The games of a file that has no error, and no game that was cut.
fn games(text: impl AsRef<[u8]>) -> Vec<Imported> {
    let whole = |game: Result<Imported, _>| game.and_then(|game| game.cut.clone().map_or(Ok(game), Err));
    read(text).games.into_iter().map(|game| whole(game).unwrap_or_else(|why| panic!("{why}"))).collect()
}

fn warnings(text: &str) -> Vec<Cause> {
    games(text).into_iter().flat_map(|game| game.warnings).map(|warning| warning.cause).collect()
}

fn only(text: impl AsRef<[u8]>) -> Imported {
    let [game] = games(text).try_into().unwrap();
    game
}

fn tokens(text: &str) -> String {
    only(text).game.tokens.join(" ")
}

/// Each game's tokens, its error, or both.
fn outline(text: &str) -> Vec<String> {
    let describe = |game: Result<Imported, _>| match game {
        Ok(Imported { game, cut: Some(why), .. }) => format!("{} | {why}", game.tokens.join(" ")),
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
