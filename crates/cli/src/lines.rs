//! The commands that answer each line of input with one line of JSON.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tavl_formats::files;
use tavl_rules::{Game, GameKind, Record, excerpt};

use crate::input::{read_line, spoils_one_line};

pub fn print(line: impl Display) -> Result<()> {
    let mut output = io::stdout().lock();
    writeln!(output, "{line}")?;
    Ok(output.flush()?)
}

/// The lines of standard input.
pub fn input() -> impl Iterator<Item = io::Result<String>> {
    std::iter::from_fn(|| read_line(&mut io::stdin().lock()).transpose())
}

pub fn answer_each(mut answer: impl FnMut(&str) -> Result<Value>) -> Result<()> {
    for line in input() {
        let answer = match line {
            Err(error) if spoils_one_line(&error) => Err(error.into()),
            line => answer(&line?),
        };
        print(answer.unwrap_or_else(|error| json!({ "error": format!("{error:#}") })))?;
    }
    Ok(())
}

pub fn start<G: Game>(variant: G::Variant, options: G::Options, position: &str) -> Result<G> {
    Ok(match position.trim() {
        "start" => G::new(variant, options),
        text => G::from_position(variant, options, text)?,
    })
}

/// Reads a position, optionally followed by a tab and the moves played from it.
pub fn record<G: Game>(variant: G::Variant, options: G::Options, line: &str) -> Result<Record<G>> {
    let (position, moves) = line.split_once('\t').unwrap_or((line, ""));
    let mut record = Record::new(start::<G>(variant, options, position)?);
    for (token, number) in moves.split_whitespace().zip(1..) {
        record.play_text(token).with_context(|| format!("move {number}, {}", excerpt(token)))?;
    }
    Ok(record)
}

/// The same for a game that is not over. In tables the position may be a GNU ID.
pub fn playable<G: Game>(variant: G::Variant, options: G::Options, line: &str) -> Result<Record<G>> {
    let is_tables = G::new(variant, options).rule_set().game() == GameKind::Tables;
    let record =
        record::<G>(variant, options, &if is_tables { with_plain_id(line)? } else { line.to_owned() })?;
    ensure!(record.next().outcome().is_none(), "the game is over");
    Ok(record)
}

/// The input line with its position as the rules read it, since they know no GNU IDs.
fn with_plain_id(line: &str) -> Result<String> {
    let (written, moves) = line.split_once('\t').unwrap_or((line, ""));
    let position = files::tables_position(written).transpose()?;
    Ok(format!("{}\t{moves}", position.as_deref().unwrap_or(written)))
}

pub fn moves<G: Game>(variant: G::Variant, options: G::Options, line: &str) -> Result<Value> {
    let record = record::<G>(variant, options, line)?;
    let game = record.game();
    // Other backgammon programs answer a bare position that has no play with an empty list.
    let hides_pass = game.rule_set().game() == GameKind::Tables && record.cursor() == 0;
    let mut moves = Vec::new();
    for action in game.actions().iter().filter(|_| record.next().outcome().is_none()) {
        let (token, mut after) = (game.action_text(action), game.clone());
        after.play(action)?;
        if !(hides_pass && token == "pass") {
            moves.push(json!({ "move": token, "position": after.position_text() }));
        }
    }
    Ok(moves.into())
}
