//! The files of other programs: PDN, morris records, matches of tables and position IDs.
//! `docs/files.md` is the manual.
//!
//! ```
//! use tavl_formats::files;
//!
//! let import = files::read(b"1. 32-28 19-23 2. 28x19 *", None)?;
//! let game = &import.games[0].as_ref().unwrap().game;
//! assert_eq!(game.rules.to_string(), "draughts/international");
//! assert_eq!(files::write(game).unwrap().extension, "pdn");
//! # Ok::<(), tavl_formats::cause::Cause>(())
//! ```

mod encoding;
mod fault;
mod game;
mod gnu_id;
mod ids;
mod mat;
mod matches;
mod pgn;
mod replay;
mod saved;
mod sgf;
mod tags;
mod text;
mod xg;

use tavl_rules::{RuleSet, draughts::Draughts, morris::Morris, tables::Tables};

pub use encoding::decode;
pub use game::{Comment, Ending, Export, FileGame, Import, Imported, PositionId, Standing};
pub use ids::tables_position;
use replay::Replay;

use crate::cause::{Cause, Fault};

/// The size of the largest file that is read.
pub const MOST_BYTES: usize = 20 << 20;
/// The most that an `.xg` may unpack to. A long match takes 3 MB.
pub const MOST_UNPACKED_BYTES: usize = 128 << 20;
/// The most games in a file. A game takes far more memory than its shortest text.
pub const MOST_GAMES: usize = 250_000;
/// How deep variations may nest.
pub const MOST_VARIATION_DEPTH: usize = 100;
/// The most warnings that a game keeps.
pub const MOST_WARNINGS: usize = 10;

/// Reads a file of any known format and encoding. `rules` overrules what its games say or suggest.
///
/// # Errors
///
/// If the file is too large, damaged throughout, or has no game. A single game's fault is in the [`Import`].
pub fn read(bytes: &[u8], rules: Option<RuleSet>) -> Result<Import, Cause> {
    if bytes.len() > MOST_BYTES {
        return Err(Cause::TooLarge { megabytes: MOST_BYTES >> 20 });
    }
    let import = if xg::is_xg(bytes) {
        matches::read(&xg::matches(bytes)?, rules)
    } else {
        read_text(&encoding::decode(bytes), rules)?
    };
    if import.games.is_empty() { Err(Cause::NoGames) } else { Ok(import) }
}

fn read_text(text: &str, rules: Option<RuleSet>) -> Result<Import, Cause> {
    Ok(if let Some(start) = sgf::first_game(text) {
        matches::read(&sgf::matches(text, start)?, rules)
    } else if mat::is_match(text) {
        matches::read(&mat::matches(text)?, rules)
    } else {
        Import { games: single_games(text, rules)?, standing: None }
    })
}

fn check_count(games: usize) -> Result<(), Cause> {
    if games > MOST_GAMES { Err(Cause::TooManyGames { most: MOST_GAMES }) } else { Ok(()) }
}

/// Tries the formats from the surest signs to the weakest.
fn single_games(text: &str, rules: Option<RuleSet>) -> Result<Vec<Result<Imported, Fault>>, Cause> {
    if let Some(start) = pgn::first_game(text) {
        return pgn::read(text, start, rules);
    }
    let positions = ids::read(text, rules)?;
    match positions.is_empty().then(|| pgn::first_moves(text)).flatten() {
        Some(start) => pgn::read(text, start, rules),
        None => Ok(positions),
    }
}

/// Writes a game in the format that other programs read. `None` for Myretuen, which has none,
/// and for tokens that do not replay.
pub fn write(game: &FileGame) -> Option<Export> {
    let (extension, text) = match game.rules {
        RuleSet::Draughts(variant) => ("pdn", pgn::write::<Draughts>(variant, game)?),
        RuleSet::Morris(variant) => ("pgn", pgn::write::<Morris>(variant, game)?),
        RuleSet::Tables(variant) => ("mat", mat::write(variant, game)?),
        _ => return None,
    };
    Some(Export { extension, text })
}

/// The position after a game's `tokens`, as other programs take it. Empty where [`write()`] gives `None`.
pub fn position_ids(game: &FileGame) -> Vec<PositionId> {
    let labelled = |label, text| vec![PositionId { label, text }];
    let ids = match game.rules {
        RuleSet::Draughts(variant) => {
            Replay::<Draughts>::to_end(variant, game).map(|end| labelled("FEN", pgn::Notated::fen(&end)))
        }
        RuleSet::Morris(variant) => Replay::<Morris>::to_end(variant, game)
            .map(|end| labelled("Sanmill FEN", pgn::Notated::fen(&end))),
        RuleSet::Tables(variant) => Replay::<Tables>::to_end(variant, game).map(|end| ids::write(&end)),
        _ => None,
    };
    ids.unwrap_or_default()
}
