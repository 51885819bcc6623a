//! The files of other programs: PDN, morris records, `.mat` and position IDs. `docs/files.md` is the manual.
//!
//! ```
//! use tavl_formats::files;
//!
//! let import = files::read(b"1. 32-28 19-23 2. 28x19 *", None)?;
//! let game = &import.games[0].as_ref().unwrap().game;
//! assert_eq!(game.rules.to_string(), "draughts/international");
//! assert_eq!(files::write(game).unwrap().extension, "pdn");
//! # Ok::<(), files::FileError>(())
//! ```

mod encoding;
mod error;
mod game;
mod gnu_id;
mod ids;
mod mat;
mod pgn;
mod replay;
mod saved;
mod tags;
mod text;

use tavl_rules::{RuleSet, draughts::Draughts, morris::Morris, tables::Tables};

pub use encoding::decode;
pub use error::{FileError, GameError};
pub use game::{Comment, Ending, Export, FileGame, Import, Imported, PositionId, Standing};
use replay::Replay;

/// The size of the largest file that is read.
pub const MOST_BYTES: usize = 20 << 20;
/// The most games in a file. A game takes far more memory than its shortest text.
pub const MOST_GAMES: usize = 250_000;
/// How deep variations may nest.
pub const MOST_VARIATION_DEPTH: usize = 100;

/// Reads a file of any known format and encoding. `rules` overrules what its games say or suggest.
pub fn read(bytes: &[u8], rules: Option<RuleSet>) -> Result<Import, FileError> {
    if bytes.len() > MOST_BYTES {
        return Err(FileError::TooLarge);
    }
    let text = encoding::decode(bytes);
    let import = if mat::is_match(&text) {
        mat::read(&text, rules)?
    } else {
        Import { games: single_games(&text, rules)?, standing: None }
    };
    if import.games.is_empty() { Err(FileError::NoGames) } else { Ok(import) }
}

/// Tries the formats from the surest signs to the weakest.
fn single_games(text: &str, rules: Option<RuleSet>) -> Result<Vec<Result<Imported, GameError>>, FileError> {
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
