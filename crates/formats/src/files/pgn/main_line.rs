//! Plays a written game's moves by one rule set, as far as they are legal.

use tavl_rules::{RuleSet, Side, draughts::Draughts, morris::Morris};

use super::{
    Notated, comment, game_type, lines, pass_draw, result, spelling,
    written::{Item, Written},
};
use crate::{
    cause::{Cause, Fault, Illegal},
    files::{Comment, Ending, FileGame, Imported, MOST_WARNINGS, replay::Replay, text},
};

#[derive(Debug)]
pub(super) struct MainLine {
    /// Without what only the tags and remarks tell.
    pub game: FileGame,
    pub ending: Ending,
    /// The legal moves of all its positions, summed.
    pub choices: usize,
    pub is_over: bool,
    /// The side that the file counts first.
    starter: Side,
    /// The first move that the rules refuse.
    pub refusal: Option<Fault>,
}

/// Fails only where the game cannot be set up.
pub(super) fn replay(rules: RuleSet, written: &Written) -> Result<MainLine, Fault> {
    match rules {
        RuleSet::Draughts(variant) => replay_as::<Draughts>(variant, written),
        RuleSet::Morris(variant) => replay_as::<Morris>(variant, written),
        _ => Err(Fault::new(written.line, Cause::other_game(super::inference::kind(written), rules))),
    }
}

fn replay_as<G: Notated>(variant: G::Variant, written: &Written) -> Result<MainLine, Fault> {
    let setup_line = written.setup.map_or(written.line, |(_, line)| line);
    let start = G::set_up(variant, written).map_err(|cause| Fault::new(setup_line, cause))?;
    let starter = start.starter(written);
    let mut game = FileGame::new(start.rule_set());
    game.start = (start != G::new(variant, start.options())).then(|| start.position_text());
    let mut replay = Replay::new(start);
    let mut choices = 0;
    let mut drawn_at = None;
    let mut refusal = None;
    let mut words = written.items.iter().filter_map(Item::as_move);
    while let Some(word) = words.next() {
        let plies = replay.tokens.len();
        if pass_draw(&mut replay) {
            drawn_at.get_or_insert(plies);
        }
        choices += replay.game.actions().len();
        let action = replay.game.read(&word.plain, words.clone().map(|later| &*later.plain));
        if let Err(why) = action.and_then(|action| Ok(replay.play(&action)?)) {
            let cause = if replay.outcome().is_some() { Illegal::GameOver.into() } else { why };
            let number = word.number.unwrap_or(plies / 2 + 1);
            refusal = Some(Fault::new(word.line, cause).in_move(number, word.written));
            break;
        }
    }
    let ending = Ending { plies: replay.tokens.len(), position: replay.game.position_text() };
    let mut is_over = drawn_at.is_some() || replay.outcome().is_some();
    game.after_draw = replay.tokens.split_off(drawn_at.unwrap_or(ending.plies));
    game.tokens = replay.tokens;
    game.result = stated_result(written);
    if starter != result::order(game.rules)[0] {
        game.result = result::reversed(&game.result);
    }
    // The result of a bare set-up is a problem's claim, and should not keep anybody from playing it.
    let is_problem = ending.plies == 0 && game.start.is_some();
    // Nobody resigned where a game was cut.
    let is_whole = refusal.is_none() && written.fault.is_none();
    if let Some(winner) =
        result::winner(game.rules, &game.result).filter(|_| is_whole && !is_over && !is_problem)
    {
        game.tokens.push(winner.map_or("agree".to_owned(), |side| format!("resign:{}", (!side).seat() + 1)));
        is_over = true;
    }
    Ok(MainLine { game, ending, choices, is_over, starter, refusal })
}

fn stated_result(written: &Written) -> String {
    let stated = [result::tidy(&written.tags.get("Result")), result::tidy(written.terminator)];
    let known = stated.into_iter().find(|result| !matches!(result.as_str(), "" | "*"));
    known.filter(|_| !written.is_continued).unwrap_or_default()
}

/// By seat. `P1` is the side that starts, and so is the colour that a long `GameType` names.
fn players(written: &Written, starter: Side) -> [String; 2] {
    let is_swapped = game_type::start_colour(&written.tags).is_some_and(|colour| colour != starter);
    Side::BOTH.map(|side| {
        let colour = if (side == Side::White) != is_swapped { "White" } else { "Black" };
        text::name(&written.tags.first_of([colour, if side == starter { "P1" } else { "P2" }]))
    })
}

/// The tags that are written anew from what the game is.
fn own_tags(rules: RuleSet) -> Vec<&'static str> {
    let of_rules = if matches!(rules, RuleSet::Morris(_)) {
        ["Variant", "Rules"]
    } else {
        ["GameType", spelling::UPRIGHT]
    };
    ["Event", "Date", "White", "Black", "Result", "SetUp", "FEN"].into_iter().chain(of_rules).collect()
}

impl MainLine {
    /// Fails if the game is cut before anything that is worth keeping.
    pub(super) fn imported(
        self,
        written: Written,
        number: usize,
        also_fits: Vec<RuleSet>,
    ) -> Result<Imported, Fault> {
        let mut game = FileGame {
            players: players(&written, self.starter),
            event: written.tags.first_of(["Event", "Site"]),
            date: written.tags.first_of(["Date", "UTCDate"]),
            tags: written.tags.other_than(&own_tags(self.game.rules)),
            ..self.game
        };
        let cut = match self.refusal.or(written.fault.clone()) {
            Some(fault) if self.ending.plies == 0 && written.setup.is_none() => return Err(fault),
            cut => cut.map(|fault| fault.in_game(number)),
        };
        let mut warnings = written.warnings.clone();
        let mut plies = 0;
        for run in written.items.chunk_by(is_same_stray_text) {
            match &run[0] {
                Item::Move(_) if plies == self.ending.plies => break,
                Item::Move(_) => plies += 1,
                Item::Remark(remark) => Comment::add(&mut game.comments, plies, comment::read(remark)),
                Item::Mark(_) | Item::Variation(_) => {}
                Item::Stray(_) if warnings.len() >= MOST_WARNINGS => {}
                Item::Stray(first) => {
                    let words: Vec<&str> =
                        run.iter().filter_map(Item::word).map(|word| word.written).collect();
                    warnings.push(Fault::new(first.line, Cause::StrayText(text::excerpt(&words.join(" ")))));
                }
            }
        }
        if let Some(tree) = lines::read(game.rules, &written, plies, &mut warnings) {
            game.comments = Comment::on_main_line(&tree);
            game.lines = (!lines::has_only_comments(&tree)).then_some(tree);
        }
        let warnings = warnings.into_iter().map(|warning| warning.in_game(number)).collect();
        game.tokens.shrink_to_fit();
        Ok(Imported { number, game, also_fits, endings: vec![self.ending], cut, warnings })
    }
}

fn is_same_stray_text(one: &Item, next: &Item) -> bool {
    matches!((one, next), (Item::Stray(one), Item::Stray(next)) if one.line == next.line)
}
