//! Reads and writes other programs' files, so that the page neither links that code nor waits for it.

use std::collections::BTreeMap;

use tavl_formats::{
    Backup, Save,
    cause::{Cause, Fault},
    files::{self, FileGame, Import, Imported, MOST_BYTES},
    link::{Link, LinkError},
    study::Study,
};
use tavl_protocol::{
    Reply,
    files::{FileReply, FileRequest, Flaw, Listed, Listing, Selection, Written},
};
use tavl_rules::{RuleSet, Seed};
use wasm_bindgen::prelude::*;

/// One file, read once and then asked about.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Importer {
    bytes: Vec<u8>,
    /// `Err` is the answer to every question about a file that has no games to list.
    import: Result<Import, FileReply>,
}

#[wasm_bindgen]
impl Importer {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { import: read(&bytes), bytes }
    }

    /// One byte more is enough to have a file refused.
    #[wasm_bindgen(js_name = mostBytes)]
    pub fn most_bytes() -> usize {
        MOST_BYTES
    }

    pub fn answer(&self, request: JsValue) -> Result<JsValue, JsError> {
        let reply = match (serde_wasm_bindgen::from_value(request)?, &self.import) {
            (FileRequest::Write { saves }, _) => FileReply::Written { texts: write(&saves) },
            (_, Err(reply)) => reply.clone(),
            (FileRequest::List { search, count }, Ok(import)) => {
                FileReply::Listing(listing(import, &search, count))
            }
            (FileRequest::TakeWhole { rules: None }, Ok(import)) => whole(import),
            (FileRequest::TakeWhole { rules: Some(name) }, Ok(_)) => {
                whole(&files::read(&self.bytes, Some(name.parse()?))?)
            }
            (FileRequest::Take { selection, rules }, Ok(import)) => {
                self.take(import, &selection, rules.map(|name| name.parse()).transpose()?)?
            }
        };
        Ok(serde_wasm_bindgen::to_value(&Reply::File(reply))?)
    }
}

impl Importer {
    fn take(
        &self,
        import: &Import,
        selection: &Selection,
        rules: Option<RuleSet>,
    ) -> Result<FileReply, JsError> {
        let wanted: Vec<(usize, &Imported)> = match selection {
            Selection::One { index } => readable(import).filter(|(other, _)| other == index).collect(),
            Selection::Found { search } => found(import, search).collect(),
        };
        let unclear = wanted.iter().find(|(_, game)| !game.also_fits.is_empty());
        if let (Some((_, Imported { game, also_fits, .. })), None) = (unclear, rules) {
            let rules = [&game.rules].into_iter().chain(also_fits).map(RuleSet::to_string).collect();
            return Ok(FileReply::Unclear { rules });
        }
        let again = rules.map(|rules| files::read(&self.bytes, Some(rules))).transpose()?;
        let save = |(index, guessed): (usize, &Imported)| {
            let is_overruled = rules.is_some_and(|rules| guessed.also_fits.contains(&rules));
            let chosen = again
                .as_ref()
                .filter(|_| is_overruled)
                .and_then(|again| again.games.get(index)?.as_ref().ok());
            chosen.unwrap_or(guessed).game.to_save(Seed::from_number(0))
        };
        Ok(FileReply::Taken { saves: wanted.into_iter().map(save).collect() })
    }
}

fn read(bytes: &[u8]) -> Result<Import, FileReply> {
    let import = files::read(bytes, None);
    if let Err(cause @ Cause::TooLarge { .. }) = import {
        return Err(FileReply::Refused { cause });
    }
    let text = files::decode(bytes);
    let link = Link::parse(&text);
    // A game's comments may name some other address, so a broken link counts only where there is no game.
    let is_broken_link = import == Err(Cause::NoGames) && link != Err(LinkError::NoLink);
    let is_study = Study::find(&text).is_some_and(|study| study.is_ok() || import == Err(Cause::NoGames));
    if link.is_ok() || is_broken_link || is_study || Backup::find(&text).is_some() {
        return Err(FileReply::Own { text });
    }
    import.map_err(|cause| FileReply::Refused { cause })
}

fn whole(import: &Import) -> FileReply {
    let saves = import.games.iter().map(|game| match game {
        Ok(Imported { cut: Some(fault), .. }) | Err(fault) => Err(fault.clone()),
        Ok(imported) => Ok(imported.game.to_save(Seed::from_number(0))),
    });
    saves
        .collect::<Result<_, _>>()
        .map_or_else(|fault| FileReply::Faulty { fault }, |saves| FileReply::Taken { saves })
}

/// One file for each format among the games, and the last game's position.
fn write(saves: &[Save]) -> Vec<Written> {
    let games: Vec<FileGame> = saves.iter().map(FileGame::of_save).collect();
    let mut texts = BTreeMap::<_, Vec<String>>::new();
    for file in games.iter().filter_map(files::write) {
        texts.entry(file.extension).or_default().push(file.text);
    }
    let file = |(extension, texts): (&str, Vec<String>)| Written::File {
        extension: extension.to_owned(),
        text: texts.join("\n"),
    };
    let positions = games.last().map(files::position_ids).unwrap_or_default().into_iter();
    texts
        .into_iter()
        .map(file)
        .chain(positions.map(|id| Written::Position { label: id.label.to_owned(), text: id.text }))
        .collect()
}

/// With their indexes.
fn readable(import: &Import) -> impl Iterator<Item = (usize, &Imported)> {
    import.games.iter().enumerate().filter_map(|(index, game)| Some((index, game.as_ref().ok()?)))
}

fn found<'a>(import: &'a Import, search: &str) -> impl Iterator<Item = (usize, &'a Imported)> {
    let search = search.to_lowercase();
    readable(import).filter(move |&(index, game)| {
        let Listed { number, players, facts, .. } = listed(index, game);
        let text = format!("{number}. {} {}", players.join(" "), facts.join(" ")).to_lowercase();
        search.split_whitespace().all(|word| text.contains(word))
    })
}

fn listing(import: &Import, search: &str, count: usize) -> Listing {
    let found: Vec<_> = found(import, search).collect();
    let flaws = || import.games.iter().flat_map(flaws);
    Listing {
        readable: readable(import).count(),
        found: found.len(),
        flaw_count: flaws().count(),
        games: found.into_iter().take(count).map(|(index, game)| listed(index, game)).collect(),
        flaws: flaws().take(count).collect(),
    }
}

fn flaws(game: &Result<Imported, Fault>) -> Vec<Flaw> {
    match game {
        Ok(Imported { warnings, cut, .. }) => {
            warnings.iter().cloned().map(Flaw::Warning).chain(cut.clone().map(Flaw::Cut)).collect()
        }
        Err(fault) => vec![Flaw::Lost(fault.clone())],
    }
}

fn listed(index: usize, Imported { number, game, .. }: &Imported) -> Listed {
    let known =
        |texts: &[&str]| texts.iter().filter(|text| !text.is_empty()).map(|&text| text.to_owned()).collect();
    Listed {
        index,
        number: *number,
        players: known(&game.players_by_result()),
        facts: known(&[&game.event, &game.date, &game.result]),
    }
}
