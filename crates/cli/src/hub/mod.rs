//! `tavl hub`: the draughts engine, for GUIs and bots that speak the Hub protocol of Scan.

mod inbox;
mod message;
mod notation;
mod pace;
mod search;

use anyhow::{Context, Result, bail, ensure};
use tavl_engine::{Engine, Level, draughts::DraughtsEngine};
use tavl_rules::{
    Game,
    draughts::{Draughts, Variant},
    excerpt,
};

use self::{inbox::Inbox, message::Message, notation::Numbering, pace::Pace, search::Search};
use crate::lines::print;

/// Scan's name for international draughts, which clients take for granted.
const NORMAL: &str = "normal";

pub fn run() -> Result<()> {
    let (inbox, mut hub) = (Inbox::open(), Hub::default());
    while let Some(message) =
        inbox.wait().filter(|message| message.as_ref().map_or(true, |it| it.command != "quit"))
    {
        if let Err(error) = message.and_then(|message| hub.obey(&message, &inbox)) {
            print(format_args!("error message=\"{}\"", format!("{error:#}").replace('"', "'")))?;
        }
    }
    Ok(())
}

struct Hub {
    variant: Variant,
    level: Level,
    numbering: Numbering,
    /// Made when it is first needed, since its endgame tables take seconds.
    engine: Option<DraughtsEngine>,
    /// `None` after a position that could not be read, so that no move is given for an older one.
    game: Option<Draughts>,
    pace: Pace,
}

impl Default for Hub {
    fn default() -> Self {
        let variant = Variant::International;
        let game = Some(Draughts::new(variant, Default::default()));
        Self {
            variant,
            level: Level::TOP,
            numbering: Numbering::Pydraughts,
            engine: None,
            game,
            pace: Pace::default(),
        }
    }
}

impl Hub {
    fn obey(&mut self, message: &Message, inbox: &Inbox) -> Result<()> {
        match message.command.as_str() {
            "hub" => introduce(),
            "set-param" => self.set(message),
            "init" => {
                self.engine();
                print("ready")
            }
            "ping" => print("pong"),
            "pos" => {
                self.game = None;
                self.game =
                    Some(self.numbering.game(self.variant, message.text("pos"), message.text("moves"))?);
                Ok(())
            }
            "level" => Pace::read(message).map(|pace| self.pace = pace),
            "go" => {
                let game = self.game.clone().context("there is no position")?;
                let (level, numbering, pace) = (self.level, self.numbering, self.pace);
                let ponders = message.text("ponder").is_some();
                Search { engine: self.engine(), game: &game, level, numbering }.go(pace, ponders, inbox)
            }
            // The protocol asks that unknown commands be ignored. `new-game` and a late `stop` need nothing either.
            _ => Ok(()),
        }
    }

    fn set(&mut self, message: &Message) -> Result<()> {
        let value = message.text("value").unwrap_or_default();
        match message.text("name") {
            Some("variant") => {
                let name = if value == NORMAL || value == "standard" {
                    Variant::International.name()
                } else {
                    value
                };
                let Some(&variant) = Variant::ALL.iter().find(|variant| variant.name() == name) else {
                    bail!("there is no variant {}", excerpt(value));
                };
                if variant != self.variant {
                    let game = Some(self.numbering.start(variant).into());
                    *self = Self { variant, engine: None, game, ..*self };
                }
            }
            Some("level") => self.level = value.parse()?,
            Some("numbering") => {
                self.numbering = match value {
                    "pydraughts" => Numbering::Pydraughts,
                    "plain" => Numbering::Plain,
                    _ => bail!("there is no numbering {}", excerpt(value)),
                };
            }
            name => ensure!(name.is_some(), "set-param needs a name"),
        }
        Ok(())
    }

    fn engine(&mut self) -> &mut DraughtsEngine {
        let engine = self.engine.get_or_insert_with(|| DraughtsEngine::bundled(self.variant));
        if let Some(tables) = engine.endgames().filter(|_| self.level == Level::TOP) {
            tables.build_all();
        }
        engine
    }
}

fn introduce() -> Result<()> {
    let others = Variant::ALL.iter().filter(|&&variant| variant != Variant::International);
    let names: Vec<&str> = [NORMAL].into_iter().chain(others.map(|variant| variant.name())).collect();
    print(format_args!("id name=Tavl version={}", env!("CARGO_PKG_VERSION")))?;
    print(format_args!("param name=variant value={NORMAL} type=enum values=\"{}\"", names.join(" ")))?;
    print(format_args!("param name=level value={0} type=int min=1 max={0}", Level::TOP))?;
    print("param name=numbering value=pydraughts type=enum values=\"pydraughts plain\"")?;
    print("wait")
}
