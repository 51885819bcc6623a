//! What the rest of a turn does, as far as it is free of chance.

use tavl_protocol::coach::Reason;
use tavl_rules::{
    Dice,
    myretuen::{Action, Ant, Colour, Field, Leg, Myretuen, Origin, Phase, fields},
};

use super::mover;
use crate::{
    coach::{Line, percent, played, small},
    dice::count_throws,
    myretuen::distances,
};

pub(super) fn of(game: &Myretuen, line: &Line<Myretuen>, rival: Option<&Line<Myretuen>>) -> Vec<Reason> {
    let Some(end) = end_of(game, line) else { return Vec::new() };
    let mut facts = Vec::new();
    let brought = end.ants().captives().count();
    facts.extend((brought > 0).then(|| Reason::BringsHome { captives: small(brought) }));
    if let (Phase::Attack(_, leg), Some((attacker, defender))) = (end.phase(), end.opponents()) {
        let (ants, percent) =
            (small(end.ants().stack(leg.to).count()), percent(end.attraction(attacker, defender)));
        facts.extend((percent > 0).then_some(Reason::Attacks { ants, percent }));
    }
    facts.extend(Colour::ALL.into_iter().filter_map(|cell| prison(game, &end, cell)));
    if let Some(instead_of) = rival.and_then(|rival| shots(game, &end_of(game, rival)?)) {
        let fewer = shots(game, &end).filter(|&shots| shots < instead_of);
        facts.extend(fewer.map(|shots| Reason::Shelters { shots, instead_of }));
    }
    facts.extend(nearing(game, &end));
    facts.extend(barring(game, &end));
    let leaves_nest = matches!(line.action, Action::Leg(Leg { from: Origin::Nest, .. }));
    let stays_out = end.ants().in_nest(game.colour()) < game.ants().in_nest(game.colour())
        && !matches!(end.phase(), Phase::Attack(..));
    facts.extend((leaves_nest && stays_out).then_some(Reason::NewAnt));
    facts
}

fn end_of(game: &Myretuen, line: &Line<Myretuen>) -> Option<Myretuen> {
    // A barricade gets no credit for legs that could be played without it.
    let is_aside = matches!(line.action, Action::Barricade { .. })
        && line.sequel.iter().take(1).all(|leg| played(game, leg).is_some());
    line.actions()
        .take(if is_aside { 1 } else { usize::MAX })
        .try_fold(game.clone(), |game, action| played(&game, action))
}

/// The ants in a stack that are enemies of its owner.
fn captives(game: &Myretuen, field: Field) -> u8 {
    let seat = |ant: Ant| game.players().seat(ant.colour());
    let owner = game.ants().top(field).map(seat);
    small(game.ants().stack(field).filter(|&ant| Some(seat(ant)) != owner).count())
}

fn is_own(game: &Myretuen, colour: Colour) -> bool {
    game.players().seat(colour) == mover(game)
}

fn prison(game: &Myretuen, end: &Myretuen, cell: Colour) -> Option<Reason> {
    let ants = small(game.ants().in_prison(cell));
    let is_emptied = end.ants().in_prison(cell) == 0;
    let is_claimed = |state: &Myretuen| state.claimant(cell) == Some(game.colour());
    if ants == 0 {
        None
    } else if is_own(game, cell) {
        is_emptied.then_some(Reason::Frees { ants })
    } else {
        (is_emptied || is_claimed(end) && !is_claimed(game)).then_some(Reason::Claims { ants })
    }
}

/// The throws of 36 with which the next colour can attack a load of the mover's side, if the turn
/// has passed to an enemy.
fn shots(game: &Myretuen, end: &Myretuen) -> Option<u8> {
    if end.phase() != Phase::Throw || is_own(game, end.colour()) {
        return None;
    }
    let held = game.players().colours_of(mover(game)).flat_map(|colour| fields(end.ants().holdings(colour)));
    let loads: u64 = held.filter(|&field| captives(end, field) > 0).map(Field::bit).sum();
    let strikes = |leg: &Leg| loads & leg.to.bit() != 0;
    let hits = |&dice: &Dice| {
        played(end, &Action::Throw(dice)).is_some_and(|thrown| {
            let leads_on =
                |leg| played(&thrown, &Action::Leg(leg)).is_some_and(|on| on.legs().iter().any(strikes));
            thrown.legs().into_iter().any(|leg| strikes(&leg) || leads_on(leg))
        })
    };
    Some(count_throws(hits))
}

/// The biggest load that has come nearer its goal.
fn nearing(game: &Myretuen, end: &Myretuen) -> Option<Reason> {
    let (colour, ants) = (game.colour(), game.ants());
    let distances = distances(colour, end.barricades());
    let nearer = fields(end.ants().holdings(colour)).filter_map(|to| {
        let from = fields(ants.holdings(colour)).find(|&from| ants.top(from) == end.ants().top(to))?;
        (distances[to.index()] < distances[from.index()]).then(|| (captives(end, to), distances[to.index()]))
    });
    let (captives, steps) = nearer.max().filter(|&(captives, _)| captives > 0)?;
    Some(Reason::NearsHome { captives, steps })
}

/// The biggest enemy load whose way home a barricade has made longer.
fn barring(game: &Myretuen, end: &Myretuen) -> Option<Reason> {
    let barred = Colour::ALL.into_iter().filter(|&colour| !is_own(game, colour)).flat_map(|colour| {
        let [before, after] = [game, end].map(|state| distances(colour, state.barricades()));
        fields(end.ants().holdings(colour)).filter(move |field| after[field.index()] > before[field.index()])
    });
    let captives = barred.map(|field| captives(end, field)).max().filter(|&captives| captives > 0)?;
    Some(Reason::BarsTheWay { captives })
}
