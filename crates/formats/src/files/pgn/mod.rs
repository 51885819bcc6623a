//! PDN and the morris records of Sanmill and PlayOK, which all borrow the grammar of chess's PGN.

mod comment;
mod draughts;
mod game_type;
mod inference;
mod lexer;
mod lines;
mod main_line;
mod morris;
mod parser;
mod result;
mod spelling;
mod writer;
mod written;

use tavl_rules::{Game, RuleSet, Side};

use super::{Imported, check_count, replay::Replay};
use crate::cause::{Cause, Fault};
use inference::{Fits, Survey};
pub(super) use lexer::{first_game, first_moves};
use parser::Games;
pub(super) use result::order as result_order;
pub(super) use writer::write;
use written::Written;

/// What differs between the games that are written this way.
pub(super) trait Notated: Game<Refusal: Into<Cause>> {
    /// The position that the moves of `written` begin from.
    fn set_up(variant: Self::Variant, written: &Written) -> Result<Self, Cause>;

    /// The side that starts under the file's rules, and that its result counts first. This is the set-up.
    fn starter(&self, _written: &Written) -> Side {
        Side::White
    }

    /// Reads a move in plain letters. The `later` moves may tell what a short one meant.
    fn read<'a>(
        &self,
        word: &str,
        later: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<Self::Action, Cause>;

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

    /// The game as another program would go on with it, since elsewhere a draw must be claimed.
    fn undrawn(&self) -> Self {
        if is_drawn(self) { self.afresh() } else { self.clone() }
    }
}

fn is_drawn(game: &impl Game) -> bool {
    game.next().outcome().is_some_and(|outcome| outcome.winner.is_none())
}

/// Lets play go on where the rules have drawn the game, and tells whether they had.
fn pass_draw<G: Notated>(replay: &mut Replay<G>) -> bool {
    let is_drawn = is_drawn(&replay.game);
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
) -> Result<Vec<Result<Imported, Fault>>, Cause> {
    let mut survey = Survey::default();
    let mut fits = Vec::new();
    for written in Games::new(text, start) {
        fits.push(survey.add(written, rules));
        check_count(fits.len())?;
    }
    let games = Games::new(text, start).zip(fits).zip(1..).map(|((written, fits), number)| {
        let game = fits.and_then(|fits| read_game(written, &fits, &survey, number));
        game.map_err(|fault| fault.in_game(number))
    });
    Ok(games.collect())
}

fn read_game(mut written: Written, fits: &Fits, survey: &Survey, number: usize) -> Result<Imported, Fault> {
    let (rules, also_fits) = survey.choose(fits);
    tidy(rules, &mut written);
    let mut line = main_line::replay(rules, &written)?;
    let unknown_rules = survey.unknown_rules().filter(|_| fits.is_guess());
    match (unknown_rules, line.refusal.as_mut().filter(|_| fits.is_unfit())) {
        (Some(cause), Some(_)) if !survey.may_be_slip(line.ending.plies) => {
            return Err(Fault::new(written.line, cause));
        }
        (Some(cause), Some(refusal)) => *refusal = Fault { written: None, cause, ..*refusal },
        (doubt, _) => {
            let doubt = doubt.or_else(|| game_type::doubt(&written.tags).filter(|_| fits.is_guess()));
            written.warnings.extend(doubt.map(|cause| Fault::new(written.line, cause)));
        }
    }
    line.imported(written, number, also_fits)
}

fn tidy(rules: RuleSet, written: &mut Written) {
    if let RuleSet::Draughts(variant) = rules {
        spelling::tidy(variant, written);
    }
}
