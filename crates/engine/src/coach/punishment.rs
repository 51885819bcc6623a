//! What an opponent makes of a flawed action.

use tavl_protocol::coach::Reason;
use tavl_rules::{Next, Seat};

use super::{Coached, Line, Stake, ask, chances, played, tokens};
use crate::Limits;

/// The tokens that follow the flaw. Without dice they are its line, as far as it takes to see the loss.
/// With dice they lead through the next throw, which is the one that makes the most of it.
pub(super) fn of<G: Coached>(
    engine: &mut G::Engine,
    game: &G,
    best: &Line<G>,
    flaw: &Line<G>,
    reason: Reason,
    limits: Limits,
) -> Option<Vec<String>> {
    let (seat, after) = (game.next().seat()?, played(game, &flaw.action)?);
    let answers = reason.rival_loses_in().map_or(1, usize::from);
    let line = || flaw.sequel.iter().take(2 * answers - 1).cloned().collect();
    let actions = match (game.stake(best, flaw), after.next()) {
        // No one throw tells why a cube action is wrong.
        _ if flaw.cube.is_some() => flaw.sequel.clone(),
        _ if answers > 1 => line(),
        (Some(Stake::Lost(actions)), _) => actions,
        (_, Next::Choice(other)) if other != seat && !flaw.sequel.is_empty() => line(),
        _ => through_throw(engine, game, best, flaw, limits).unwrap_or_default(),
    };
    Some(tokens(&after, actions.iter()).collect())
}

/// `None` if the flaw's turn ends in a magnet or a part, or if the same side throws next.
fn through_throw<G: Coached>(
    engine: &mut G::Engine,
    game: &G,
    best: &Line<G>,
    flaw: &Line<G>,
    limits: Limits,
) -> Option<Vec<G::Action>> {
    let seat = game.next().seat()?;
    let (mut actions, exposed) = up_to_throw(engine, game, flaw, limits)?;
    if matches!(exposed.next(), Next::Throw(thrower) if thrower != seat) {
        let safe = up_to_throw(engine, game, best, limits).map(|(_, safe)| safe);
        let throw = harshest_throw(engine, &exposed, safe.as_ref(), seat)?;
        let answer = best_line(engine, &played(&exposed, &throw)?, limits)?;
        actions.extend([&throw].into_iter().chain(answer.actions()).cloned());
        return Some(actions);
    }
    // The opponent doubles, or takes a double.
    (!actions.is_empty() && flaw.sequel.is_empty()).then_some(actions)
}

/// What follows a line's action until dice are due, with the opponent's choice whether to throw them, and the game then.
fn up_to_throw<G: Coached>(
    engine: &mut G::Engine,
    game: &G,
    line: &Line<G>,
    limits: Limits,
) -> Option<(Vec<G::Action>, G)> {
    let mut actions = line.sequel.clone();
    let mut end = line.actions().try_fold(game.clone(), |game, action| played(&game, action))?;
    if matches!(end.next(), Next::Choice(_)) {
        let choice = best_line(engine, &end, limits)?.action;
        end = played(&end, &choice)?;
        actions.push(choice);
    }
    Some((actions, end))
}

/// The throw that does most to make the `safe` game the better one for `seat`. A doublet is half as likely.
fn harshest_throw<G: Coached>(
    engine: &mut G::Engine,
    exposed: &G,
    safe: Option<&G>,
    seat: Seat,
) -> Option<G::Action> {
    let mut after = |game: &G, throw: &G::Action| Some(chances(engine, &played(game, throw)?)?[seat]);
    let regrets = exposed.odds().into_iter().filter_map(|(probability, throw)| {
        let regret = safe.and_then(|safe| after(safe, &throw)).unwrap_or(1.0) - after(exposed, &throw)?;
        Some((probability * regret, throw))
    });
    regrets.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, throw)| throw)
}

fn best_line<G: Coached>(engine: &mut G::Engine, game: &G, limits: Limits) -> Option<Line<G>> {
    let is_choice = matches!(game.next(), Next::Choice(_));
    is_choice.then(|| ask(engine, game, 1, None, G::QUICK_NODES, limits))??.into_iter().next()
}
