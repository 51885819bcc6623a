//! A game as the end of an address. It holds the set-up and the public record, and never the seed.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};
use tavl_rules::{Dice, Game, Record, Seed, with_game};

use crate::{Save, SaveError, Setup};

const VERSION: u32 = 1;
/// What stands before a link's text in an address.
pub const PREFIX: &str = "#/link/";

/// The code of a token that is spelt out. The next 36 are throws, and the rest are listed actions.
const SPELT: usize = 0;
const FIRST_LISTED: usize = 37;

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
        let mut bytes = serde_json::to_vec(&(&self.game, &self.setup)).unwrap_or_default();
        bytes.push(0);
        with_game!(self.setup.rules, |G, variant| {
            let mut record = Record::new(self.setup.start::<G>(variant)?);
            for token in &self.tokens {
                write_token(token, listed(record.game()), &mut bytes);
                record.play_text(token).map_err(|why| SaveError::Damaged(why.to_string()))?;
            }
        });
        bytes.extend(checksum(&bytes));
        Ok(format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes)))
    }

    /// Finds a link in an address or a pasted message, and checks all its moves.
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        let (_, rest) = text.split_once(&PREFIX[1..]).ok_or(LinkError::NoLink)?;
        let (version, rest) = rest.split_once('.').ok_or(LinkError::Mangled)?;
        match version.parse().or(Err(LinkError::Mangled))? {
            VERSION => {}
            0 => return Err(LinkError::Mangled),
            newer => return Err(LinkError::Newer(newer)),
        }
        let bytes = intact(rest).ok_or(LinkError::Mangled)?;
        let end = bytes.iter().position(|&byte| byte == 0).ok_or(LinkError::Mangled)?;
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

fn listed<G: Game>(game: &G) -> Vec<String> {
    game.actions().iter().map(|action| game.action_text(action)).collect()
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let sum = Sha256::digest(bytes);
    [sum[0], sum[1], sum[2], sum[3]]
}

/// The bytes before the checksum. Mail may have broken the text into lines, and words may follow it.
fn intact(text: &str) -> Option<Vec<u8>> {
    const MOST_LINES: usize = 200;
    let mut letters = String::new();
    let is_foreign = |letter: char| !letter.is_ascii_alphanumeric() && letter != '-' && letter != '_';
    text.split(is_foreign).filter(|piece| !piece.is_empty()).take(MOST_LINES).find_map(|piece| {
        letters.push_str(piece);
        let bytes = URL_SAFE_NO_PAD.decode(&letters).ok()?;
        let (body, sum) = bytes.split_last_chunk()?;
        (checksum(body) == *sum).then(|| body.to_vec())
    })
}

/// Codes from 255 up are written as 255 and the rest.
fn write_code(code: usize, bytes: &mut Vec<u8>) {
    bytes.extend(std::iter::repeat_n(255, code / 255).chain([(code % 255) as u8]));
}

fn read_code(codes: &mut &[u8]) -> Option<usize> {
    let whole = codes.iter().position(|&byte| byte < 255)?;
    let code = 255 * whole + usize::from(codes[whole]);
    *codes = &codes[whole + 1..];
    Some(code)
}

fn write_token(token: &str, listed: Vec<String>, bytes: &mut Vec<u8>) {
    if let Some(throw) = Dice::all().position(|dice| dice.to_string() == token) {
        write_code(1 + throw, bytes);
    } else if listed.iter().any(|other| other == token) {
        write_code(FIRST_LISTED + listed.iter().filter(|other| other.as_str() < token).count(), bytes);
    } else {
        write_code(SPELT, bytes);
        write_code(token.len(), bytes);
        bytes.extend(token.bytes());
    }
}

fn read_token(codes: &mut &[u8], mut listed: Vec<String>) -> Option<String> {
    match read_code(codes)? {
        SPELT => {
            let length = read_code(codes)?;
            String::from_utf8(codes.split_off(..length)?.to_vec()).ok()
        }
        code @ ..FIRST_LISTED => Dice::all().nth(code - 1).map(|dice| dice.to_string()),
        code => {
            tiny_sort::unstable::sort(&mut listed);
            listed.into_iter().nth(code - FIRST_LISTED)
        }
    }
}
