use std::io;

use anyhow::Result;
use clap::Parser;
use tavl_relay::Relay;

/// Runs a Nostr relay on 127.0.0.1 and prints its address. It ends with its standard input, and so with its parent
#[derive(Parser)]
struct Arguments {
    /// A free one by default
    #[arg(long)]
    port: Option<u16>,
    /// Refuse stored events beyond this many a minute
    #[arg(long)]
    stored_per_minute: Option<usize>,
}

fn main() -> Result<()> {
    let Arguments { port, stored_per_minute } = Arguments::parse();
    let relay = Relay::start(port, stored_per_minute)?;
    println!("{}", relay.url());
    io::copy(&mut io::stdin(), &mut io::sink())?;
    Ok(())
}
