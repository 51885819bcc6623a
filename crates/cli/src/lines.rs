//! The commands that answer each line of input with one line of JSON.

use std::{
    fmt::Display,
    io::{self, BufRead, Write},
};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tavl_rules::{Game, GameKind, Record};

pub fn print(line: impl Display) -> Result<()> {
    let mut output = io::stdout().lock();
    writeln!(output, "{line}")?;
    Ok(output.flush()?)
}

/// The lines of standard input. Bytes that are not UTF-8 spoil their own line and no other.
pub fn input() -> impl Iterator<Item = io::Result<String>> {
    let tidy = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned();
    io::stdin().lock().split(b'\n').map(move |line| line.map(tidy))
}

pub fn answer_each(mut answer: impl FnMut(&str) -> Result<Value>) -> Result<()> {
    for line in input() {
        print(answer(&line?).unwrap_or_else(|error| json!({ "error": format!("{error:#}") })))?;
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
        record.play_text(token).with_context(|| format!("move {number}, {token}"))?;
    }
    Ok(record)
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
