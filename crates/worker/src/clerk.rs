//! Reads and writes other programs' files, so that the page neither links that code nor waits for it.

use tavl_formats::{
    Save,
    files::{self, FileError, FileGame, Import, Imported, MOST_BYTES, MOST_GAMES},
};
use tavl_protocol::files::{Errand, Listed, Listing, Receipt};
use tavl_rules::{RuleSet, Seed};
use wasm_bindgen::prelude::*;

/// The keeper of one file.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Clerk {
    bytes: Vec<u8>,
    import: Result<Import, FileError>,
}

#[wasm_bindgen]
impl Clerk {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { import: files::read(&bytes, None), bytes }
    }

    /// One byte more is enough to have a file refused.
    #[wasm_bindgen(js_name = mostBytes)]
    pub fn most_bytes() -> usize {
        MOST_BYTES
    }

    pub fn run(&self, errand: &str) -> Result<String, JsError> {
        let receipt = match (serde_json::from_str(errand)?, &self.import) {
            (Errand::Write(save), _) => Receipt::Written(formats(&FileGame::of_save(&Save::parse(&save)?))),
            (_, Err(FileError::NoGames)) => Receipt::NoGames,
            (_, Err(FileError::TooLarge | FileError::TooManyGames)) => {
                Receipt::TooLarge(MOST_BYTES >> 20, MOST_GAMES)
            }
            (Errand::List(search, count), Ok(import)) => Receipt::Listing(listing(import, &search, count)),
            (Errand::Take(index, rules), Ok(import)) => {
                self.take(import, index, rules.map(|name| name.parse()).transpose()?)?
            }
        };
        Ok(serde_json::to_string(&receipt)?)
    }
}

impl Clerk {
    fn take(
        &self,
        import: &Import,
        index: Option<usize>,
        rules: Option<RuleSet>,
    ) -> Result<Receipt, JsError> {
        let wanted = || read_games(import).filter(|&(other, _)| index.is_none_or(|index| index == other));
        let unclear = wanted().find(|(_, game)| !game.also_fits.is_empty());
        if let (Some((_, Imported { game, also_fits, .. })), None) = (unclear, rules) {
            return Ok(Receipt::Unclear(
                index,
                [&game.rules].into_iter().chain(also_fits).map(RuleSet::to_string).collect(),
            ));
        }
        let again = rules.map(|rules| files::read(&self.bytes, Some(rules))).transpose()?;
        let save = |(index, guessed): (usize, &Imported)| {
            let is_overruled = rules.is_some_and(|rules| guessed.also_fits.contains(&rules));
            let chosen = again
                .as_ref()
                .filter(|_| is_overruled)
                .and_then(|again| again.games.get(index)?.as_ref().ok());
            chosen.unwrap_or(guessed).game.to_save(Seed::from_number(0)).to_text()
        };
        Ok(Receipt::Saves(wanted().map(save).collect()))
    }
}

/// With their indexes.
fn read_games(import: &Import) -> impl Iterator<Item = (usize, &Imported)> {
    import.games.iter().enumerate().filter_map(|(index, game)| Some((index, game.as_ref().ok()?)))
}

fn formats(game: &FileGame) -> Vec<(String, String)> {
    let file = files::write(game).map(|file| (format!(".{}", file.extension), file.text));
    file.into_iter()
        .chain(files::position_ids(game).into_iter().map(|id| (id.label.to_owned(), id.text)))
        .collect()
}

fn listing(import: &Import, search: &str, count: usize) -> Listing {
    let search = search.to_lowercase();
    let fits = |game: &Listed| {
        let text = format!("{} {}", game.title, game.facts).to_lowercase();
        search.split_whitespace().all(|word| text.contains(word))
    };
    let mut fitting = read_games(import).map(|(index, game)| listed(index, game)).filter(fits);
    let games: Vec<Listed> = fitting.by_ref().take(count).collect();
    let errors = || import.games.iter().filter_map(|game| game.as_ref().err());
    let faults = errors().take(count).map(|error| {
        (error.game, error.line, error.written.clone().unwrap_or_default(), error.cause.clone())
    });
    let unread = errors().count();
    Listing {
        counts: (import.games.len() - unread, unread, games.len() + fitting.count()),
        games,
        faults: faults.collect(),
    }
}

fn listed(index: usize, Imported { number, game, .. }: &Imported) -> Listed {
    let joined = |texts: &[&String], between| {
        let known = texts.iter().map(|text| text.as_str()).filter(|text| !text.is_empty());
        known.collect::<Vec<_>>().join(between)
    };
    Listed {
        index,
        title: format!("{number}. {}", joined(&game.players.each_ref(), " – ")),
        facts: joined(&[&game.event, &game.date, &game.result], " · "),
    }
}
