//! What happened, in words. All of it comes from the public record.

use std::ops::Range;

use tavl_play::turn::myretuen::Turn;
use tavl_rules::{
    Entry, Record,
    myretuen::{Action, Colour, Field, FieldKind, Myretuen, Origin, Phase},
};

use crate::text::Lang;

fn is_revelation(game: &Myretuen) -> bool {
    matches!(game.phase(), Phase::Opening(_) | Phase::Attack(..) | Phase::Turning(_))
}

/// The last thing that a player did, and all that followed from it.
pub fn latest(turn: &Turn, lang: Lang) -> Option<String> {
    let now = turn.game();
    let mut revealed: Vec<_> = turn.moment().history().take_while(|(game, _)| is_revelation(game)).collect();
    revealed.reverse();
    let Some((before, action)) = turn.moment().history().nth(revealed.len()) else {
        return opening(&revealed, now, lang);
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
        Action::Throw(dice) if dice.is_doublet() => said.push(lang.doublet_news(&name)),
        Action::Barricade { .. } => said.push(lang.barricade_news(&name)),
        Action::Pass if matches!(before.phase(), Phase::Move(throw) if throw.spent() != [true; 2]) => {
            said.push(lang.die_lost(&name))
        }
        Action::Leg(leg) => {
            said.extend(revealed.first().and_then(|(_, result)| attack(before, leg.to, result, lang)));
            said.extend(turned_over(before, now, &revealed, lang));
            said.extend(prison(before, now, leg.from, leg.to, lang));
        }
        _ => {}
    }
    if now.phase() == Phase::Throw && now.emergency(now.colour()).is_some_and(<[u8]>::is_empty) {
        said.push(lang.emergency_explained());
    }
    (!said.is_empty()).then(|| said.join(" "))
}

/// The throws for who starts. Those with the highest sum throw again until one is left.
fn opening(throws: &[(&Myretuen, &Action)], now: &Myretuen, lang: Lang) -> Option<String> {
    let afterwards = throws.iter().skip(1).map(|&(game, _)| game).chain([now]);
    let mut sums = String::new();
    for (&(game, action), after) in throws.iter().zip(afterwards) {
        let Action::Throw(dice) = action else { continue };
        let is_tied =
            matches!(after.phase(), Phase::Opening(sums) if sums.iter().flatten().all(|&sum| sum == 0));
        let joint = if is_tied { format!(". {} ", lang.again_after_tie()) } else { ", ".to_owned() };
        sums += &format!("{} {}{joint}", lang.colour(game.colour()), dice.sum());
    }
    let sums = sums.trim_end_matches([',', ':', ' ', '\u{a0}']);
    match now.phase() {
        _ if sums.is_empty() => None,
        Phase::Opening(_) => Some(lang.opening_so_far(sums)),
        _ => Some(lang.opening(sums, &lang.colour(now.colour()))),
    }
}

fn attack(before: &Myretuen, on: Field, result: &Action, lang: Lang) -> Option<String> {
    let (attacker, defender) = (lang.colour(before.colour()), lang.colour(before.ants().top(on)?.colour()));
    Some(match (result, before.variant().catches_repelled()) {
        (Action::Magnet { attracted: true }, _) => lang.snapped(
            &attacker,
            &defender,
            &lang.count(before.ants().stack(on).count(), Lang::ant, Lang::ants),
        ),
        (_, true) => lang.bounced_and_caught(&attacker, &defender),
        _ => lang.bounced(&attacker),
    })
}

fn turned_over(
    before: &Myretuen,
    now: &Myretuen,
    revealed: &[(&Myretuen, &Action)],
    lang: Lang,
) -> Vec<String> {
    let afterwards = revealed.iter().skip(1).map(|&(game, _)| game).chain([now]);
    let inmates =
        |game: &Myretuen| Colour::ALL.iter().map(|&cell| game.ants().in_prison(cell)).sum::<usize>();
    let (mut placed, mut imprisoned, mut freed) = (Vec::new(), Vec::new(), Vec::new());
    for (&(game, action), after) in revealed.iter().zip(afterwards) {
        let Action::Part(part) = *action else { continue };
        let fate = match game.ants().queen(before.colour())[part.index()] {
            None => &mut placed,
            Some(_) if inmates(after) > inmates(game) => &mut imprisoned,
            // An ant of its own side guards the cell's door.
            Some(_) => &mut freed,
        };
        fate.push(lang.part(part));
    }
    // A long list would not fit on a phone. The move list has every part.
    let short = |parts: &[String]| {
        if parts.len() > 2 { lang.count(parts.len(), Lang::ant, Lang::ants) } else { parts.join(", ") }
    };
    let said = [
        (!placed.is_empty()).then(|| lang.new_parts(&placed.join(", "))),
        (!imprisoned.is_empty()).then(|| lang.spare_parts(&short(&imprisoned))),
        (!freed.is_empty()).then(|| lang.spare_parts_freed(&short(&freed))),
    ];
    said.into_iter().flatten().collect()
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
