//! What has just happened, in words.

use tavl_play::turn::tables::Turn;
use tavl_rules::{
    Side,
    tables::{Action, BAR, Phase},
};

use super::notation::{call, margin_name};
use crate::{games::shown::Context, text::Lang};

pub fn latest(turn: &Turn, context: &Context) -> Option<String> {
    let (game, lang, name) = (turn.game(), context.lang, |side: Side| context.name(side.seat()));
    let (on_roll, board) = (name(game.on_roll()), game.board(game.on_roll()));
    let is_shut_out = board.own()[usize::from(BAR)] > 0 && board.enemy()[1..=6].iter().all(|&men| men > 1);
    Some(match (game.phase(), turn.moment().last()) {
        (Phase::Finished(result), _) => {
            let points = lang.count(result.points as usize, Lang::point, Lang::points);
            let margin = margin_name(result.margin, game.variant(), lang).to_ascii_lowercase();
            lang.scores(name(result.winner), &points, &margin)
        }
        (_, Some((before, Action::Decline))) => lang.draw_declined(name(!before.on_roll())),
        _ if is_shut_out => lang.shut_out(on_roll),
        (Phase::Throw, Some((_, Action::Lot(_)))) => lang.won_the_lot(on_roll),
        (Phase::Opening, _) => tie(turn, lang)?,
        (Phase::Move(dice), Some((before, _))) if before.phase() == Phase::Opening => {
            let won = lang.won_the_opening(on_roll, dice.high(), dice.low());
            tie(turn, lang).into_iter().chain([won]).collect::<Vec<_>>().join(" ")
        }
        (Phase::Move(dice), _) => call(dice, game.variant(), lang),
        (_, Some((before, Action::Pass))) => lang.throw_lost(name(before.on_roll())),
        (_, Some((before, Action::Play(play))))
            if before
                .dice()
                .is_some_and(|dice| play.steps().len() < if dice.is_doublet() { 4 } else { 2 }) =>
        {
            lang.die_lost(name(before.on_roll()))
        }
        (_, Some((before, Action::Take))) => lang.took_double(name(!before.on_roll())),
        _ if game.score().is_crawford() => lang.crawford(),
        _ => return None,
    })
}

/// The latest throw of this opening that decided nothing.
fn tie(turn: &Turn, lang: Lang) -> Option<String> {
    let mut opening = turn.moment().history().take_while(|(game, _)| game.phase() == Phase::Opening);
    opening.find_map(|(_, action)| match action {
        Action::Throw(dice) if dice.is_doublet() => Some(lang.opening_tied(dice.high())),
        _ => None,
    })
}
