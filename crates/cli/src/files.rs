//! `tavl import` and `tavl export`.

use std::{
    fs::File,
    io::{self, Read},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::{Value, json};
use tavl_formats::files::{self, FileGame, Imported};
use tavl_rules::{Game, RuleSet};

use crate::lines;

#[derive(Args)]
pub struct Import {
    /// The file, or - for standard input
    file: PathBuf,
    /// Play every game by this rule set, whatever the file says
    #[arg(long)]
    rules: Option<RuleSet>,
}

impl Import {
    pub fn run(&self) -> Result<()> {
        let name = self.file.display();
        let bytes = self.bytes().with_context(|| format!("cannot read {name}"))?;
        let import = files::read(&bytes, self.rules).with_context(|| name.to_string())?;
        // A tree of values for the whole file would take many times the memory of its text.
        let games: Vec<String> =
            import.games.iter().flatten().flat_map(described).map(|game| game.to_string()).collect();
        let standing = import.standing.map_or(String::new(), |standing| {
            format!(r#","match_length":{},"score":{}"#, standing.length, json!(standing.score))
        });
        if !games.is_empty() {
            lines::print(format_args!(r#"{{"games":[{}]{standing}}}"#, games.join(",")))?;
        }
        let errors: Vec<_> = import.games.iter().filter_map(|game| game.as_ref().err()).collect();
        errors.iter().for_each(|error| eprintln!("error: {error}"));
        ensure!(
            errors.is_empty(),
            "{name}: {} of {} games not read",
            errors.len(),
            errors.len() + games.len()
        );
        Ok(())
    }

    /// One byte beyond the limit is enough to be refused.
    fn bytes(&self) -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if self.file.as_os_str() == "-" {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(&self.file)?)
        };
        let mut bytes = Vec::new();
        source.take(files::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

fn described(imported: &Imported) -> impl Iterator<Item = Value> {
    imported.endings.iter().zip(imported.number..).map(|(ending, number)| {
        let mut game = json!({
            "game": number,
            "rules": imported.game.rules.to_string(),
            "plies": ending.plies,
            "position": ending.position,
        });
        if !imported.also_fits.is_empty() {
            game["also_fits"] = imported.also_fits.iter().map(RuleSet::to_string).collect();
        }
        game
    })
}

pub fn export<G: Game>(variant: G::Variant, options: G::Options) -> Result<()> {
    for (line, number) in lines::input().zip(1..) {
        let line = line?;
        let record = lines::record::<G>(variant, options, &line).with_context(|| format!("line {number}"))?;
        let position = line.split('\t').next().map(str::trim).filter(|&position| position != "start");
        let game = FileGame {
            options: serde_json::to_string(&options)?,
            start: position.map(str::to_owned),
            tokens: record.tokens().to_vec(),
            ..FileGame::new(record.game().rule_set())
        };
        lines::print(files::write(&game).context("this game has no file format but Tavl's own")?.text)?;
    }
    Ok(())
}
