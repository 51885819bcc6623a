//! All that is fixed before a game begins, as the end of an address.

use serde::{Deserialize, Serialize};
use tavl_formats::{
    AnySession, Save, Setup,
    envelope::{self, EnvelopeError},
};
use tavl_rules::{Seat, Seed};

use crate::{Bytes, Hash, Key, VERSION, bytes::hash};

const MOST_BYTES: usize = 3000;
const TOO_LONG: &str = "an invitation holds at most 3,000 bytes";
const MOST_NAME_CHARS: usize = 40;
const MOST_RELAY_BYTES: usize = 200;

/// When a device releases its part of the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    /// When it is due, so both must be there.
    Live,
    /// As its own turn ends, so that the next player can throw while it is away.
    Turns,
}

/// What the host has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    /// The game. The seats that are open have no names yet.
    pub setup: Setup,
    /// Live, or by turns.
    pub pace: Pace,
    /// Whether hints and warnings may be used.
    pub coach: bool,
    /// The relays' addresses.
    pub relays: Vec<String>,
}

/// A device that plays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// What it signs with.
    pub key: Key,
    /// Value 0 of its hash chain.
    pub chain: Hash,
    /// The seats of its people.
    pub seats: Vec<Seat>,
}

/// Whoever has it can read the game, and can ask for a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    room: Bytes<16>,
    terms: Terms,
    members: Vec<Member>,
}

/// Why an invitation cannot be made or opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvitationError {
    /// The text has no invitation in it.
    #[error("this is not an invitation to a game")]
    Missing,
    /// A later release wrote it.
    #[error("the invitation has version {0}, and this release reads up to {VERSION}")]
    Newer(u32),
    /// It does not match its checksum.
    #[error("the invitation was cut short or changed on its way")]
    Mangled,
    /// It is whole, but holds no possible game.
    #[error("{0}")]
    Impossible(String),
}

fn impossible(cause: impl ToString) -> InvitationError {
    InvitationError::Impossible(cause.to_string())
}

fn require(holds: bool, rule: &str) -> Result<(), InvitationError> {
    holds.then_some(()).ok_or_else(|| impossible(rule))
}

/// Whether a text can be the address of a relay.
pub fn is_relay(address: &str) -> bool {
    let host = address.strip_prefix("wss://").or_else(|| address.strip_prefix("ws://"));
    // With a name before an `@`, a guest who is shown the address would take it for another host's.
    let is_plain = |byte: u8| byte.is_ascii_graphic() && !b"@#\\".contains(&byte);
    host.is_some_and(|host| host.starts_with(|first: char| first.is_ascii_alphanumeric() || first == '['))
        && address.len() <= MOST_RELAY_BYTES
        && address.bytes().all(is_plain)
}

pub(crate) fn check_name(name: &str) -> Result<(), InvitationError> {
    let is_fit = name.chars().count() <= MOST_NAME_CHARS && !name.chars().any(char::is_control);
    require(is_fit, "a name has at most 40 characters, on one line")
}

impl Invitation {
    /// What stands before an invitation's text in an address.
    pub const PREFIX: &str = "#/join/";
    /// The most relays that a game uses.
    pub const MOST_RELAYS: usize = 5;

    pub(crate) fn new(room: Hash, mut terms: Terms, members: Vec<Member>) -> Result<Self, InvitationError> {
        for player in &mut terms.setup.players {
            (player.profile, player.hints, player.warnings) = (None, false, false);
        }
        Self { room: room.first(), terms, members }.checked()
    }

    /// Finds an invitation in an address or a pasted message, or reads its bare text.
    ///
    /// # Errors
    ///
    /// If there is none, or it is not whole, or its game cannot be played.
    pub fn parse(text: &str) -> Result<Self, InvitationError> {
        let is_bare = text.split_once('.').is_some_and(|(version, _)| version.trim().parse::<u32>().is_ok());
        let address = if is_bare { &format!("{}{}", Self::PREFIX, text.trim()) } else { text };
        let bytes = envelope::unwrap(address, Self::PREFIX, VERSION).map_err(|why| match why {
            EnvelopeError::Missing => InvitationError::Missing,
            EnvelopeError::Newer(version) => InvitationError::Newer(version),
            EnvelopeError::Mangled => InvitationError::Mangled,
        })?;
        require(bytes.len() <= MOST_BYTES, TOO_LONG)?;
        serde_json::from_str::<Self>(str::from_utf8(&bytes).map_err(impossible)?)
            .map_err(impossible)?
            .checked()
    }

    fn checked(self) -> Result<Self, InvitationError> {
        require(self.bytes().len() <= MOST_BYTES, TOO_LONG)?;
        self.check_terms()?;
        self.check_members()?;
        Ok(self)
    }

    fn bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("an invitation is plain data with string keys")
    }

    fn check_terms(&self) -> Result<(), InvitationError> {
        let Terms { setup, pace, relays, .. } = self.terms();
        require((1..=Self::MOST_RELAYS).contains(&relays.len()), "a game uses from 1 to 5 relays")?;
        require(
            relays.iter().all(|relay| is_relay(relay)),
            "a relay's address is wss:// or ws:// and a host",
        )?;
        require(!setup.real_dice, "real dice need one table")?;
        let may_have_clocks = *pace == Pace::Live && setup.players.len() == 2;
        require(
            setup.minutes.is_none_or(|minutes| minutes > 0 && may_have_clocks),
            "clocks are for two, live",
        )?;
        setup.players.iter().try_for_each(|player| check_name(&player.name))?;
        require(self.opening()?.next().outcome().is_none(), "the game is over before it begins")
    }

    fn check_members(&self) -> Result<(), InvitationError> {
        let (members, players) = (self.members(), &self.terms().setup.players);
        let seats: Vec<Seat> = members.iter().flat_map(|member| member.seats.clone()).collect();
        let is_persons = |&seat: &Seat| players.get(seat).is_some_and(|player| player.level.is_none());
        let keys: Vec<Key> = members.iter().map(|member| member.key).collect();
        let are_seated = !members.is_empty() && members.iter().all(|member| !member.seats.is_empty());
        require(
            are_seated && seats.iter().all(is_persons) && are_distinct(&seats) && are_distinct(&keys),
            "each device needs a key and a person's seat of its own",
        )?;
        require(members.len() > 1 || !self.open_seats().is_empty(), "no seat is left for another device")
    }

    /// The game before the first move. Its seed decides nothing.
    ///
    /// # Errors
    ///
    /// Only while the invitation is being checked.
    pub fn opening(&self) -> Result<AnySession, InvitationError> {
        Save::new(self.terms().setup.clone(), Seed([0; 32])).open().map_err(impossible)
    }

    /// The text after [`PREFIX`](Self::PREFIX).
    pub fn text(&self) -> String {
        envelope::wrap(VERSION, self.bytes())
    }

    /// The link that opens it at a site.
    pub fn address(&self, site: &str) -> String {
        format!("{site}{}{}", Self::PREFIX, self.text())
    }

    /// Tells this game from all others. It is as secret as the invitation.
    pub fn id(&self) -> Hash {
        hash("game", &[&self.room.0])
    }

    /// A short name for the game, which does not let anybody in.
    pub fn name(&self) -> String {
        hex::encode(hash("name", &[&self.id().0]).first::<6>().0)
    }

    /// What the host has chosen.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// The devices that are seated from the start. The first is the host.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// The seats that are left for guests.
    pub fn open_seats(&self) -> Vec<Seat> {
        let players = &self.terms().setup.players;
        let is_taken = |seat| self.members().iter().any(|member| member.seats.contains(&seat));
        (0..players.len()).filter(|&seat| players[seat].level.is_none() && !is_taken(seat)).collect()
    }
}

fn are_distinct<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(index, item)| !items[..index].contains(item))
}
