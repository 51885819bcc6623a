//! `tavl host` and `tavl join`: a game with other devices, through relays.

mod sockets;
mod table;
mod terminal;

use anyhow::{Context, Result};
use clap::Args;
use tavl_engine::Level;
use tavl_formats::Setup;
use tavl_live::{Invitation, Pace, Room, Secret, Terms};
use tavl_rules::with_game;

use self::table::RemoteTable;
use crate::{Table, computer::Budget, lines::print};

#[derive(Args)]
pub struct Host {
    #[command(flatten)]
    table: Table,
    /// A relay's address, such as wss://relay.example; up to five
    #[arg(long = "relay", value_name = "URL", required = true, num_args = 1..)]
    relays: Vec<String>,
    /// The address of a Tavl site, to make the invitation a link
    #[arg(long, value_name = "URL", default_value = "")]
    site: String,
    /// Let each throw and move while the others are away
    #[arg(long)]
    by_turns: bool,
    #[command(flatten)]
    player: Player,
}

#[derive(Args)]
pub struct Join {
    /// The link, or its text from #/join/ on
    invitation: String,
    /// Take no seat
    #[arg(long, conflicts_with = "level")]
    watch: bool,
    #[command(flatten)]
    player: Player,
}

#[derive(Args)]
struct Player {
    /// Let the computer play at this level, from 1 to 6; without it a person plays
    #[arg(long)]
    level: Option<Level>,
    /// The name that the others see
    #[arg(long, default_value = "")]
    name: String,
    #[command(flatten)]
    budget: Budget,
}

impl Player {
    fn play(&self, room: Room) -> Result<()> {
        let rules = room.invitation().terms().setup.rules;
        with_game!(rules, |G, variant| RemoteTable::<G>::new(variant, room, self.level, self.budget)?.run())
    }
}

fn secret() -> Result<Secret> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).context("the system gives no random bytes")?;
    Ok(bytes.into())
}

impl Host {
    pub fn run(&self) -> Result<()> {
        let rules = self.table.rules;
        let options =
            with_game!(rules, |G, _| serde_json::to_value(self.table.options::<G>()?.unwrap_or_default())?);
        let mut setup = Setup { options, ..Setup::new(rules, Vec::new()) }.seat_people()?;
        setup.players[0].name.clone_from(&self.player.name);
        let pace = if self.by_turns { Pace::Turns } else { Pace::Live };
        let terms = Terms { setup, pace, coach: false, relays: self.relays.clone() };
        let room = Room::host(terms, vec![0], secret()?)?;
        print(room.invitation().address(&self.site))?;
        self.player.play(room)
    }
}

impl Join {
    pub fn run(&self) -> Result<()> {
        let invitation = Invitation::parse(&self.invitation)?;
        let Terms { setup, relays, .. } = invitation.terms();
        eprintln!("Joining {} through {}.", setup.rules, relays.join(" and "));
        let names = if self.watch { Vec::new() } else { vec![self.player.name.clone()] };
        self.player.play(Room::join(invitation, names, secret()?)?)
    }
}
