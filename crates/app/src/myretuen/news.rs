//! What happened, in words. All of it comes from the public record.

use std::ops::Range;

use tavl_rules::{
    Entry, Record,
    myretuen::{Action, Colour, Field, FieldKind, Myretuen, Origin, Phase, Variant},
};

use super::input::Turn;
use crate::text::Lang;

fn is_revelation(game: &Myretuen) -> bool {
    matches!(game.phase(), Phase::Opening(_) | Phase::Attack(..) | Phase::Turning(_))
}

/// The last thing that a player did, and all that followed from it.
pub fn latest(turn: &Turn) -> Option<String> {
    let (lang, now) = (turn.moment.context.lang, turn.game);
    let mut revealed: Vec<_> = turn.moment.history().take_while(|(game, _)| is_revelation(game)).collect();
    revealed.reverse();
    let Some((before, action)) = turn.moment.history().nth(revealed.len()) else {
        let sum = |&(game, action): &(&Myretuen, &Action)| match action {
            Action::Throw(dice) => Some(format!("{} {}", lang.colour(game.colour()), dice.sum())),
            _ => None,
        };
        let sums: Vec<String> = revealed.iter().filter_map(sum).collect();
        return (!sums.is_empty()).then(|| lang.opening(&sums.join(", "), &lang.colour(now.colour())));
    };
    let (colour, mut said) = (before.colour(), Vec::new());
    let name = lang.colour(colour);
    match *action {
        Action::Throw(dice) if before.emergency(colour).is_some() => {
            said.push(if now.emergency(colour).is_some() {
                lang.emergency_failed(&name, dice.sum())
            } else {
                lang.released(&name)
            });
        }
        Action::Throw(dice) if dice.is_doublet() => said.push(lang.doublet_news()),
        Action::Barricade { .. } => said.push(lang.barricade_news(&name)),
        Action::Pass if matches!(before.phase(), Phase::Move(throw) if throw.spent() != [true; 2]) => {
            said.push(lang.die_lost(&name))
        }
        Action::Leg(leg) => {
            said.extend(revealed.first().and_then(|(_, result)| attack(before, leg.to, result, lang)));
            said.extend(turned_over(before, now, revealed.iter().map(|&(_, action)| action), lang));
            said.extend(prison(before, now, leg.from, leg.to, lang));
        }
        _ => {}
    }
    if now.phase() == Phase::Throw && now.emergency(now.colour()).is_some_and(<[u8]>::is_empty) {
        said.push(lang.emergency_explained());
    }
    (!said.is_empty()).then(|| said.join(" "))
}

fn attack(before: &Myretuen, on: Field, result: &Action, lang: Lang) -> Option<String> {
    let (attacker, defender) = (lang.colour(before.colour()), lang.colour(before.ants().top(on)?.colour()));
    Some(match (result, before.variant()) {
        (Action::Magnet { attracted: true }, _) => {
            lang.snapped(&attacker, &lang.count(before.ants().stack(on).count(), Lang::ant, Lang::ants))
        }
        (_, Variant::Formica) => lang.bounced_and_caught(&attacker, &defender),
        _ => lang.bounced(&attacker),
    })
}

fn turned_over<'a>(
    before: &Myretuen,
    now: &Myretuen,
    revealed: impl Iterator<Item = &'a Action>,
    lang: Lang,
) -> Vec<String> {
    let (mut placed, mut spare) = (Vec::new(), Vec::new());
    for action in revealed {
        let Action::Part(part) = *action else { continue };
        let is_new = [before, now].map(|game| game.ants().queen(before.colour())[part.index()].is_some())
            == [false, true];
        let name = lang.part(part);
        if is_new && !placed.contains(&name) { placed.push(name) } else { spare.push(name) }
    }
    let placed = (!placed.is_empty()).then(|| lang.new_parts(&placed.join(", ")));
    // A long list would not fit on a phone. The move list has every part.
    let spares =
        if spare.len() > 2 { lang.count(spare.len(), Lang::ant, Lang::ants) } else { spare.join(", ") };
    placed.into_iter().chain((!spare.is_empty()).then(|| lang.spare_parts(&spares))).collect()
}

fn prison(before: &Myretuen, now: &Myretuen, from: Origin, to: Field, lang: Lang) -> Vec<String> {
    let name = lang.colour(before.colour());
    let event = |&cell: &Colour| {
        let (inmates, left) = (before.ants().in_prison(cell), now.ants().in_prison(cell));
        let ants = lang.count(inmates, Lang::ant, Lang::ants);
        let arrived = to.kind() == FieldKind::Prison(cell) && now.ants().top(to)?.colour() == before.colour();
        match (inmates, left) {
            (0, _) => None,
            (_, 0) if arrived => Some(lang.freed(&name, &ants)),
            (_, 0) if from == Origin::Field(Field::prison(cell)) => Some(lang.took_prisoners(&name, &ants)),
            _ => arrived.then(|| lang.claims(&name, &ants)),
        }
    };
    Colour::ALL.iter().filter_map(event).collect()
}

pub fn turn_text(record: &Record<Myretuen>, turn: Range<usize>, lang: Lang) -> String {
    let describe = |entry: &Entry<Action>| {
        let Entry::Action(action) = entry else { return None };
        Some(match *action {
            Action::Throw(dice) => format!("{}+{}", dice.faces()[0], dice.faces()[1]),
            Action::Leg(leg) if leg.from == Origin::Nest => format!("{}–{}", lang.nest(), leg.to),
            Action::Leg(leg) => format!("{}–{}", leg.from, leg.to),
            Action::Magnet { attracted: true } => lang.snap(),
            Action::Magnet { attracted: false } => lang.bounce(),
            Action::Part(part) => format!("({})", lang.part(part)),
            Action::Barricade { to, .. } => lang.barricade_on(&to.to_string()),
            _ => return None,
        })
    };
    record.entries()[turn].iter().filter_map(describe).collect::<Vec<_>>().join(" ")
}
