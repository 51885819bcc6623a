//! The lines of a log, such as `12 play c3-d4`.

use std::{fmt, str::FromStr};

use tavl_rules::Seat;

use crate::{Hash, Key, invitation::check_name};

/// What a player plays in order to throw the dice.
pub const THROW: &str = "throw";

/// Something that needs the word of more than one device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    /// To stop by agreement.
    Draw,
    /// To take back this seat's latest turn.
    TakeBack(Seat),
    /// To give a seat to the computer.
    HandOver {
        /// The seat of the person who leaves, or has left.
        seat: Seat,
        /// From 1 to 6.
        level: u8,
    },
}

/// A device that wants seats.
#[derive(Clone, Debug, PartialEq)]
pub struct Guest {
    pub chain: Hash,
    /// One for each seat.
    pub names: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    Join(Guest),
    /// The host seats the guest with this key.
    Admit(Key, Guest),
    /// A token or [`THROW`], and with clocks the milliseconds that the seat has used in all.
    Play(String, Option<u32>),
    Resign,
    /// This seat has no time left.
    Flag(Seat),
    /// Makes a proposal, or consents to one.
    Ask(Proposal),
    Decline(Proposal),
    /// The device to act carries out what all have asked for.
    Enact(Proposal),
    /// The key and the chain that the device would play the next game with.
    Rematch(Key, Hash),
}

impl Deed {
    /// Whether it is a device's last word at its step.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Play(..) | Self::Enact(_))
    }

    /// Whether it can change a step that another device has decided.
    pub fn may_cut_in(&self) -> bool {
        matches!(self, Self::Resign | Self::Flag(_) | Self::Ask(Proposal::HandOver { .. }))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// How far the game had come for the device that wrote it.
    pub step: u32,
    pub deed: Deed,
}

fn word<T: FromStr>(text: &mut &str) -> Option<T> {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    *text = rest;
    word.parse().ok().filter(|_| !word.is_empty())
}

impl Proposal {
    fn read(text: &mut &str) -> Option<Self> {
        Some(match word::<String>(text)?.as_str() {
            "draw" => Self::Draw,
            "undo" => Self::TakeBack(word(text)?),
            "computer" => Self::HandOver {
                seat: word(text)?,
                level: word(text).filter(|level| (1..=6).contains(level))?,
            },
            _ => return None,
        })
    }
}

impl Guest {
    fn read(text: &mut &str) -> Option<Self> {
        let chain = word(text)?;
        let names: Vec<String> = serde_json::from_str(std::mem::take(text)).ok()?;
        let is_fit = (1..=3).contains(&names.len()) && names.iter().all(|name| check_name(name).is_ok());
        is_fit.then_some(Self { chain, names })
    }
}

impl Entry {
    pub fn parse(mut line: &str) -> Option<Self> {
        let text = &mut line;
        let step = word(text)?;
        let deed = match word::<String>(text)?.as_str() {
            "join" => Deed::Join(Guest::read(text)?),
            "admit" => Deed::Admit(word(text)?, Guest::read(text)?),
            "play" => Deed::Play(word(text)?, if text.is_empty() { None } else { Some(word(text)?) }),
            "resign" => Deed::Resign,
            "flag" => Deed::Flag(word(text).filter(|&seat| seat < 2)?),
            "ask" => Deed::Ask(Proposal::read(text)?),
            "decline" => Deed::Decline(Proposal::read(text)?),
            "enact" => Deed::Enact(Proposal::read(text)?),
            "rematch" => Deed::Rematch(word(text)?, word(text)?),
            _ => return None,
        };
        text.is_empty().then_some(Self { step, deed })
    }
}

impl fmt::Display for Proposal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Draw => f.write_str("draw"),
            Self::TakeBack(seat) => write!(f, "undo {seat}"),
            Self::HandOver { seat, level } => write!(f, "computer {seat} {level}"),
        }
    }
}

impl fmt::Display for Guest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.chain, serde_json::to_string(&self.names).or(Err(fmt::Error))?)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ", self.step)?;
        match &self.deed {
            Deed::Join(guest) => write!(f, "join {guest}"),
            Deed::Admit(key, guest) => write!(f, "admit {key} {guest}"),
            Deed::Play(token, None) => write!(f, "play {token}"),
            Deed::Play(token, Some(used)) => write!(f, "play {token} {used}"),
            Deed::Resign => f.write_str("resign"),
            Deed::Flag(seat) => write!(f, "flag {seat}"),
            Deed::Ask(proposal) => write!(f, "ask {proposal}"),
            Deed::Decline(proposal) => write!(f, "decline {proposal}"),
            Deed::Enact(proposal) => write!(f, "enact {proposal}"),
            Deed::Rematch(key, chain) => write!(f, "rematch {key} {chain}"),
        }
    }
}
