//! Plays a written game's moves by one rule set.

use tavl_rules::{RuleSet, draughts::Draughts, morris::Morris};

use super::{
    Notated, comment,
    parser::{Item, Written},
    pass_draw, result,
};
use crate::files::{Comment, Ending, FileGame, Imported, error::Fault, replay::Replay, text};

/// A game whose moves are all legal.
#[derive(Debug)]
pub(super) struct MainLine {
    /// Without what only the tags and remarks tell.
    pub game: FileGame,
    pub ending: Ending,
    /// The legal moves of all its positions, summed.
    pub choices: usize,
    pub is_over: bool,
}

/// Where a replay failed.
#[derive(Debug)]
pub(super) struct Stop {
    /// 0 for the set-up, 1 for the first move, and so on.
    pub reached: usize,
    pub fault: Fault,
}

pub(super) fn replay(rules: RuleSet, written: &Written) -> Result<MainLine, Stop> {
    match rules {
        RuleSet::Draughts(variant) => replay_as::<Draughts>(variant, written),
        RuleSet::Morris(variant) => replay_as::<Morris>(variant, written),
        _ => Err(Stop {
            reached: 0,
            fault: Fault::new(written.line, format!("this is not a game of {rules}")),
        }),
    }
}

fn replay_as<G: Notated>(variant: G::Variant, written: &Written) -> Result<MainLine, Stop> {
    let setup_line = written.setup.map_or(written.line, |(_, line)| line);
    let start =
        G::set_up(variant, written).map_err(|why| Stop { reached: 0, fault: Fault::new(setup_line, why) })?;
    let mut game = FileGame::new(start.rule_set());
    game.start = (start != G::new(variant, start.options())).then(|| start.position_text());
    let mut replay = Replay::new(start);
    let (mut choices, mut drawn_at) = (0, None);
    for (index, &item) in written.items.iter().enumerate() {
        let Item::Move { word, line, number } = item else { continue };
        let plies = replay.tokens.len();
        if pass_draw(&mut replay) {
            drawn_at.get_or_insert(plies);
        }
        choices += replay.game.actions().len();
        let later = written.items[index + 1..].iter().filter_map(Item::word);
        let action = replay.game.read(&text::plain(word), later).map_err(Into::into);
        action.and_then(|action| replay.play(&action)).map_err(|why| {
            let cause =
                if replay.outcome().is_some() { "the game is over".to_owned() } else { why.to_string() };
            let fault = Fault::new(line, cause).in_move(number.unwrap_or(plies / 2 + 1), word);
            Stop { reached: plies + 1, fault }
        })?;
    }
    let ending = Ending { plies: replay.tokens.len(), position: replay.game.position_text() };
    let mut is_over = drawn_at.is_some() || replay.outcome().is_some();
    game.after_draw = replay.tokens.split_off(drawn_at.unwrap_or(ending.plies));
    game.tokens = replay.tokens;
    game.result = stated_result(written);
    // The result of a bare set-up is a problem's claim, and should not keep anybody from playing it.
    let is_problem = ending.plies == 0 && game.start.is_some();
    if let Some(winner) = result::winner(game.rules, &game.result).filter(|_| !is_over && !is_problem) {
        game.tokens.push(winner.map_or("agree".to_owned(), |side| format!("resign:{}", (!side).seat() + 1)));
        is_over = true;
    }
    Ok(MainLine { game, ending, choices, is_over })
}

fn stated_result(written: &Written) -> String {
    let stated = [written.tags.word("Result"), text::plain(written.terminator).into_owned()];
    let known = stated.into_iter().find(|result| !matches!(result.as_str(), "" | "*"));
    known.filter(|_| !written.is_continued).unwrap_or_default()
}

impl MainLine {
    pub(super) fn imported(self, written: &Written, number: usize, also_fits: Vec<RuleSet>) -> Imported {
        let mut game = FileGame {
            players: ["White", "Black"].map(|side| written.tags.get(side)),
            event: written.tags.first_of(["Event", "Site"]),
            date: written.tags.first_of(["Date", "UTCDate"]),
            ..self.game
        };
        let mut plies = 0;
        for item in &written.items {
            match item {
                Item::Move { .. } => plies += 1,
                Item::Remark(remark) => Comment::add(&mut game.comments, plies, comment::read(remark)),
            }
        }
        game.tokens.shrink_to_fit();
        Imported { number, game, also_fits, endings: vec![self.ending] }
    }
}
