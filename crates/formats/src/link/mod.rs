//! A game as the end of an address. It holds the set-up and the public record, and never the seed.

mod codes;

use tavl_rules::{Record, Seed, with_game};

use crate::{
    Save, SaveError, Setup,
    envelope::{self, EnvelopeError},
};
use codes::{listed, read_token, write_token};

const VERSION: u32 = 1;
/// What stands before a link's text in an address.
pub const PREFIX: &str = "#/link/";
/// The most that a link's names and set-up may take. Four names and a position take some hundreds.
pub const MOST_SETUP_BYTES: usize = 2000;

/// A game on its way between devices.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The same in every link of one game.
    pub game: String,
    /// What was chosen before the game started.
    pub setup: Setup,
    /// The record.
    pub tokens: Vec<String>,
}

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// The text has no link in it.
    #[error("this is not a link to a game")]
    NoLink,
    /// A later release wrote it.
    #[error("the link has format version {0}, and this release reads up to {VERSION}")]
    Newer(u32),
    /// It does not match its checksum.
    #[error("the link was cut short or changed on its way")]
    Mangled,
    /// Its names or set-up are beyond [`MOST_SETUP_BYTES`].
    #[error("the link's names and set-up take more than {MOST_SETUP_BYTES} bytes")]
    TooLong,
    /// It arrived whole, but holds no possible game.
    #[error("{0}")]
    Impossible(String),
}

/// How a link's history stands to that of a saved game, from the closest match to the loosest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    /// They are the same.
    Same,
    /// The link has more.
    Continues,
    /// The save has more.
    Older,
    /// They part ways.
    Conflicts,
}

impl Link {
    /// The text after [`PREFIX`]. The tokens must be those of a record.
    pub fn to_text(&self) -> Result<String, SaveError> {
        // On another device the same id would be somebody else's.
        let mut setup = self.setup.clone();
        setup.players.iter_mut().for_each(|player| player.profile = None);
        let mut bytes = serde_json::to_vec(&(&self.game, &setup)).unwrap_or_default();
        bytes.push(0);
        with_game!(self.setup.rules, |G, variant| {
            let mut record = Record::new(self.setup.start::<G>(variant)?);
            for token in &self.tokens {
                write_token(token, listed(record.game()), &mut bytes);
                record.play_text(token).map_err(|why| SaveError::Damaged(why.to_string()))?;
            }
        });
        Ok(envelope::wrap(VERSION, bytes))
    }

    /// Finds a link in an address or a pasted message, and checks all its moves.
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        let bytes = envelope::unwrap(text, PREFIX, VERSION).map_err(|why| match why {
            EnvelopeError::Missing => LinkError::NoLink,
            EnvelopeError::Newer(version) => LinkError::Newer(version),
            EnvelopeError::Mangled => LinkError::Mangled,
        })?;
        let end = bytes.iter().position(|&byte| byte == 0).ok_or(LinkError::Mangled)?;
        if end > MOST_SETUP_BYTES {
            return Err(LinkError::TooLong);
        }
        let impossible = |cause: &dyn ToString| LinkError::Impossible(cause.to_string());
        let header = str::from_utf8(&bytes[..end]).map_err(|why| impossible(&why))?;
        let (game, setup): (String, Setup) = serde_json::from_str(header).map_err(|why| impossible(&why))?;
        let mut codes = &bytes[end + 1..];
        let tokens = with_game!(setup.rules, |G, variant| {
            let mut record = Record::new(setup.start::<G>(variant).map_err(|why| impossible(&why))?);
            while !codes.is_empty() {
                let token = read_token(&mut codes, listed(record.game()));
                let is_played = token.is_some_and(|token| record.play_text(&token).is_ok());
                if !is_played {
                    return Err(impossible(&format!("move {} is not legal", record.cursor() + 1)));
                }
            }
            record.tokens().to_vec()
        });
        Ok(Self { game, setup, tokens })
    }

    /// `None` if the save is of another game.
    pub fn relation(&self, save: &Save) -> Option<Relation> {
        let (ours, theirs) = (&save.setup, &self.setup);
        let is_same_table =
            (ours.rules, &ours.options, &ours.start) == (theirs.rules, &theirs.options, &theirs.start);
        let saved: Vec<&str> = save.tokens().collect();
        let relation = match saved.len().cmp(&self.tokens.len()) {
            _ if saved.iter().zip(&self.tokens).any(|(saved, sent)| saved != sent) => Relation::Conflicts,
            std::cmp::Ordering::Less => Relation::Continues,
            std::cmp::Ordering::Equal => Relation::Same,
            std::cmp::Ordering::Greater => Relation::Older,
        };
        (is_same_table && save.shared.as_ref() == Some(&self.game)).then_some(relation)
    }

    /// The game as a new save, whose further dice and hidden ants follow from `seed`.
    pub fn to_save(&self, seed: Seed) -> Save {
        let mut save = Save::new(self.setup.clone(), seed);
        save.shared = Some(self.game.clone());
        save.set_tokens(&self.tokens);
        save
    }
}
