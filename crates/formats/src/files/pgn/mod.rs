//! PDN and the morris records of Sanmill and PlayOK, which all borrow the grammar of chess's PGN.

mod comment;
mod draughts;
mod inference;
mod lexer;
mod main_line;
mod morris;
mod parser;
mod result;
mod writer;

use tavl_rules::{Game, InvalidPosition, RuleSet, Side};

use super::{FileError, GameError, Imported, MOST_GAMES, replay::Replay};
use inference::Survey;
pub(super) use lexer::{first_game, first_moves};
use parser::{Games, Written};
pub(super) use writer::write;

/// What differs between the games that are written this way.
pub(super) trait Notated: Game {
    /// The position that the moves of `written` begin from.
    fn set_up(variant: Self::Variant, written: &Written) -> Result<Self, InvalidPosition>;

    /// Reads a move in plain letters. The `later` moves may tell what a short one meant.
    fn read<'a>(
        &self,
        word: &str,
        later: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<Self::Action, Self::Refusal>;

    /// A legal move as the format writes it.
    fn written(&self, action: &Self::Action) -> String {
        self.action_text(action)
    }

    /// The value of a `FEN` tag.
    fn fen(&self) -> String;

    /// The tags that name the rule set.
    fn rule_tags(&self) -> Vec<(&'static str, String)>;

    /// The side to move.
    fn turn(&self) -> Side;

    /// The same position, with nothing counted toward a draw.
    fn afresh(&self) -> Self;
}

/// Lets play go on where the rules have drawn the game, since elsewhere a draw must be claimed.
/// Tells whether they had.
fn pass_draw<G: Notated>(replay: &mut Replay<G>) -> bool {
    let is_drawn = replay.game.next().outcome().is_some_and(|outcome| outcome.winner.is_none());
    if is_drawn {
        replay.game = replay.game.afresh();
    }
    is_drawn
}

/// Reads the games from byte `start` on. It parses them twice rather than keep them, because no
/// rule set is chosen until every game has had its say.
pub(super) fn read(
    text: &str,
    start: usize,
    rules: Option<RuleSet>,
) -> Result<Vec<Result<Imported, GameError>>, FileError> {
    let mut survey = Survey::default();
    let mut fits = Vec::new();
    for mut written in Games::new(text, start) {
        if fits.len() == MOST_GAMES {
            return Err(FileError::TooManyGames);
        }
        fits.push(survey.add(&mut written, rules));
    }
    let games = Games::new(text, start).zip(fits).zip(1..).map(|((mut written, fits), number)| {
        let imported = fits.and_then(|fits| {
            let (rules, also_fits) = survey.choose(&fits);
            written.drop_bare_numbers(rules);
            let line = main_line::replay(rules, &written).map_err(|stop| stop.fault)?;
            Ok(line.imported(&written, number, also_fits))
        });
        imported.map_err(|fault| fault.in_game(number))
    });
    Ok(games.collect())
}
