//! The memory helper: what the computer deduces, shown to people.

use tavl_play::{
    Spot,
    turn::myretuen::{self, NEST, cell_spot, nest_spot},
};
use tavl_rules::myretuen::{Ant, Field, Myretuen, Part};
use yew::Html;

use super::art;
use crate::{board::Point, games::shown::Shown};

type Turn<'a> = Shown<'a, myretuen::Turn<'a>>;

fn tops(game: &Myretuen) -> impl Iterator<Item = (Field, Ant)> {
    Field::all().filter_map(|field| Some((field, game.ants().top(field)?)))
}

fn ant_at(game: &Myretuen, spot: &Spot) -> Option<Ant> {
    Field::parse(spot).map_or_else(
        || game.next_out(game.colour()).filter(|_| **spot == *NEST),
        |field| game.ants().top(field),
    )
}

/// On an enemy of the ant in hand: the chance that it sticks. Otherwise a letter for the ants whose
/// poles are known relative to each other, with the same sign on those that attract.
pub fn badge(turn: &Turn, field: Field, at: Point, selected: Option<&Spot>) -> Option<Html> {
    let (game, lang) = (turn.game(), turn.context.lang);
    let ant = game.ants().top(field).filter(|_| turn.context.remembers)?;
    let text = match selected.and_then(|spot| ant_at(game, spot)) {
        Some(hunter) if game.players().seat(hunter.colour()) == game.players().seat(ant.colour()) => {
            return None;
        }
        Some(hunter) => lang.percent((100.0 * game.attraction(hunter, ant) + 0.5) as usize),
        None => {
            let group = |ant| {
                tops(game)
                    .filter(move |&(_, other)| game.same_pole(ant, other).is_some())
                    .map(|(_, other)| other)
            };
            let leaders = tops(game)
                .map(|(_, top)| top)
                .filter(|&top| group(top).next() == Some(top) && group(top).count() > 1);
            let (letter, same) = ('A'..='Z')
                .zip(leaders)
                .find_map(|(letter, leader)| Some((letter, game.same_pole(leader, ant)?)))?;
            format!("{letter}{}", if same { '+' } else { '−' })
        }
    };
    Some(art::badge("badge pole", at.shifted(0, 46), text))
}

/// What is known of the ants on a spot, or of the parts that a nest's queen lacks.
pub fn in_words(turn: &Turn, spot: &Spot) -> Option<String> {
    let (game, lang) = turn.context.remembers.then_some((turn.game(), turn.context.lang))?;
    let (colours, field) = (game.players().colours(), Field::parse(spot));
    let said = |words: Vec<String>, text: &dyn Fn(&str) -> String| {
        (!words.is_empty()).then(|| text(&words.join(", ")))
    };
    if let Some(&queen) = colours.iter().find(|&&colour| *spot == nest_spot(game, colour)) {
        let enemies =
            || colours.iter().filter(|&&colour| game.players().seat(colour) != game.players().seat(queen));
        let still_out = |part| {
            format!(
                "{} ×{}",
                lang.part(part),
                enemies().map(|&enemy| game.ants().still_out(enemy, part)).sum::<usize>()
            )
        };
        let lacking = Part::ALL.into_iter().filter(|part| game.ants().queen(queen)[part.index()].is_none());
        return said(lacking.map(still_out).collect(), &|parts| lang.still_hidden(parts));
    }
    let cell = colours
        .iter()
        .filter(|&&colour| *spot == cell_spot(colour))
        .flat_map(|&colour| game.ants().cell(colour));
    let ants = cell.chain(field.into_iter().flat_map(|field| game.ants().stack(field)));
    // In the order of the parts, since the order of mixed ants is not known.
    let seen: Vec<Part> = ants.filter_map(|ant| game.seen_part(ant)).collect();
    let parts = Part::ALL
        .into_iter()
        .flat_map(|part| seen.iter().filter(move |&&other| other == part))
        .map(|&part| lang.part(part));
    let top = field.and_then(|field| game.ants().top(field));
    let with = |same| {
        let is_so = |&(_, other): &(Field, Ant)| {
            top.is_some_and(|top| top != other && game.same_pole(top, other) == Some(same))
        };
        tops(game).filter(is_so).map(|(field, _)| field.to_string()).collect()
    };
    let known = [
        said(with(true), &|fields| lang.attracts(fields)),
        said(with(false), &|fields| lang.repels(fields)),
        said(parts.collect(), &|parts| lang.known_parts(parts)),
    ];
    Some(known.into_iter().flatten().collect::<Vec<_>>().join(" ")).filter(|words| !words.is_empty())
}
