//! `tavl import`, `tavl convert` and `tavl export`.

use std::{
    fs::File,
    io::{self, Read},
    path::PathBuf,
};

use anyhow::{Context, Result, bail};
use clap::Args;
use serde_json::{Value, json};
use tavl_formats::{
    cause::Fault,
    files::{self, FileGame, Imported},
};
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
    fn read(&self) -> Result<files::Import> {
        self.games_in(&self.bytes()?)
    }

    pub fn games_in(&self, bytes: &[u8]) -> Result<files::Import> {
        files::read(bytes, self.rules).with_context(|| self.file.display().to_string())
    }

    pub fn convert(&self) -> Result<()> {
        let import = self.read()?;
        for imported in import.games.iter().flatten() {
            lines::print(files::write(&imported.game).context("a game cannot be written")?.text)?;
        }
        self.report(&import)
    }

    pub fn run(&self) -> Result<()> {
        let import = self.read()?;
        // A tree of values for the whole file would take many times the memory of its text.
        let games: Vec<String> =
            import.games.iter().flatten().flat_map(described).map(|game| game.to_string()).collect();
        let standing = import.standing.map_or(String::new(), |standing| {
            format!(r#","match_length":{},"score":{}"#, standing.length, json!(standing.score))
        });
        if !games.is_empty() {
            lines::print(format_args!(r#"{{"games":[{}]{standing}}}"#, games.join(",")))?;
        }
        self.report(&import)
    }

    /// Names each fault, and fails if a game was not read whole.
    pub fn report(&self, import: &files::Import) -> Result<()> {
        let (name, mut unread, mut cut) = (self.file.display(), 0, 0);
        for game in &import.games {
            match game {
                Ok(imported) => {
                    imported.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
                    imported.cut.iter().for_each(|fault| eprintln!("error: {fault}"));
                    cut += usize::from(imported.cut.is_some());
                }
                Err(fault) => {
                    eprintln!("error: {fault}");
                    unread += 1;
                }
            }
        }
        let all =
            unread + import.games.iter().flatten().map(|imported| imported.endings.len()).sum::<usize>();
        match (unread, cut) {
            (0, 0) => Ok(()),
            (_, 0) => bail!("{name}: {unread} of {all} games not read"),
            (0, _) => bail!("{name}: {cut} of {all} games read only in part"),
            _ => bail!("{name}: {unread} of {all} games not read, and {cut} only in part"),
        }
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        self.first_bytes().with_context(|| format!("cannot read {}", self.file.display()))
    }

    /// One byte beyond the limit is enough to be refused.
    fn first_bytes(&self) -> io::Result<Vec<u8>> {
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
        if let Some(cut) = imported.cut.as_ref().filter(|cut| cut.game == number) {
            game["cut"] = cut.to_string().into();
        }
        let earlier = imported.warnings.partition_point(|warning| warning.game < number);
        let warnings = imported.warnings[earlier..].iter().take_while(|warning| warning.game == number);
        let warnings: Vec<String> = warnings.map(Fault::to_string).collect();
        if !warnings.is_empty() {
            game["warnings"] = warnings.into();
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
