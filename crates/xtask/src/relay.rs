//! The relay on loopback that `serve` starts.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Stdio},
};

use anyhow::{Context, Result};

use crate::shell::{Run, command};

/// It ends when this is dropped or the task ends, since its standard input then closes.
pub struct Relay {
    pub address: String,
    _process: Child,
}

impl Relay {
    /// The same port each time lets games go on after a restart. If it is taken, any other will do.
    pub fn start(port: u16) -> Result<Self> {
        command("cargo", "build --package tavl-relay").run()?;
        Self::run(&format!("--port {port}")).or_else(|_| Self::run(""))
    }

    fn run(flags: &str) -> Result<Self> {
        let mut relay = command("cargo", &format!("run --quiet --package tavl-relay -- {flags}"));
        let mut process = relay.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let first = process.stdout.take().and_then(|output| BufReader::new(output).lines().next());
        Ok(Self { address: first.context("the relay did not start")??, _process: process })
    }
}
