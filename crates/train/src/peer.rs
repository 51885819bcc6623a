//! Another build of `tavl`, as a player.

use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result};
use tavl_engine::Level;
use tavl_rules::{Game, Record};

use crate::duel::{Effort, Player};

/// Starts `tavl best` for games like `start`. It ends when the player is dropped.
pub fn player<G: Game>(tavl: &Path, start: &G, level: Level, effort: Effort) -> Result<Player<'static, G>> {
    let limit = match effort {
        Effort::Nodes(nodes) => format!("--nodes={nodes}"),
        Effort::CpuMillis(millis) => format!("--ms={millis}"),
    };
    let mut child = Command::new(tavl)
        .args(["best", &start.rule_set().to_string(), "--options", &serde_json::to_string(&start.options())?])
        .args(["--level", &level.to_string()])
        .args((level == Level::TOP).then_some(limit))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .with_context(|| format!("cannot run {}", tavl.display()))?;
    let mut answers = BufReader::new(child.stdout.take().context("the output is piped")?).lines();
    let mut ask = move |record: &Record<G>| -> Result<G::Action> {
        let line = format!("{}\t{}\n", record.games()[0].position_text(), record.tokens().join(" "));
        child.stdin.as_mut().context("the input is piped")?.write_all(line.as_bytes())?;
        let answer: serde_json::Value = answers.next().context("it has ended")??.parse()?;
        let token = answer["move"].as_str().with_context(|| format!("it answers {answer}"))?;
        record.game().parse_action(token).ok().with_context(|| format!("it plays {token}"))
    };
    Ok(Box::new(move |record, _| ask(record).unwrap_or_else(|error| panic!("the peer failed: {error:#}"))))
}
