//! What each colour did last: its dice, and the ways that its ants ran. They stay until a person has moved.

use tavl_play::turn::myretuen;
use tavl_rules::{
    Dice,
    myretuen::{Action, Colour, Origin, Phase},
};
use yew::Html;

use super::{art::class, layout::Layout, motion};
use crate::{
    board::{Point, art, svg},
    games::shown::Shown,
};

type Turn<'a> = Shown<'a, myretuen::Turn<'a>>;

/// A colour's latest turn, with those that its doublets gave it.
struct Trail {
    colour: Colour,
    dice: Option<Dice>,
    /// A lone point is a barricade, or a first step from the nest.
    ways: Vec<Vec<Point>>,
}

/// The latest first.
fn latest(turn: &Turn, layout: &Layout) -> Vec<Trail> {
    let is_persons = |trail: &Trail| turn.context.people.contains(&turn.game().players().seat(trail.colour));
    let mut trails: Vec<Trail> = Vec::new();
    for (before, action) in
        turn.moment().history().take_while(|(game, _)| !matches!(game.phase(), Phase::Opening(_)))
    {
        let colour = before.colour();
        if trails.last().is_none_or(|trail| trail.colour != colour) {
            if trails
                .iter()
                .any(|trail| trail.colour == colour || is_persons(trail) && !trail.ways.is_empty())
            {
                break;
            }
            trails.push(Trail { colour, dice: None, ways: Vec::new() });
        }
        let Some(trail) = trails.last_mut() else { break };
        match *action {
            Action::Throw(dice) => _ = trail.dice.get_or_insert(dice),
            // A way from inside the nest would cross out its number.
            Action::Leg(leg) => trail
                .ways
                .push(motion::points(before, leg, layout).split_off((leg.from == Origin::Nest).into())),
            Action::Barricade { to, .. } => trail.ways.push(vec![layout.field(to)]),
            _ => {}
        }
    }
    // A person's own last turn is no news once another has been played.
    if let [later @ .., oldest] = &trails[..]
        && is_persons(oldest)
        && later.iter().any(|trail| !trail.ways.is_empty())
    {
        trails.pop();
    }
    trails
}

pub fn draw(turn: &Turn, layout: &Layout, is_faded: bool) -> Html {
    let game = turn.game();
    let mut trails = latest(turn, layout);
    // A game may begin from a position with the dice thrown.
    if let (Phase::Move(throw), true) = (game.phase(), trails.iter().all(|trail| trail.dice.is_none())) {
        trails.retain(|trail| trail.colour != game.colour() || !trail.ways.is_empty());
        trails.push(Trail { colour: game.colour(), dice: Some(throw.dice()), ways: Vec::new() });
    }
    let ways = |trail: &Trail| {
        // Side by side, where two colours have run the same way.
        let aside = 12 * trail.colour.index() as i32 - 18;
        let way = |way: &Vec<Point>| {
            let way: Vec<Point> = way.iter().map(|point| point.shifted(aside, aside)).collect();
            let class = format!("trail {}", class(trail.colour));
            svg::group("", vec![art::arrow(&class, &way), svg::circle(&format!("start {class}"), way[0], 22)])
        };
        svg::group("", trail.ways.iter().map(way).collect())
    };
    let dice = Colour::ALL.map(|colour| {
        let thrown = trails.iter().find_map(|trail| trail.dice.filter(|_| trail.colour == colour));
        thrown.map(|thrown| dice(turn, colour, thrown, layout)).unwrap_or_default()
    });
    let class = if is_faded { "trails faded" } else { "trails" };
    svg::group(
        "",
        vec![svg::group(class, trails.iter().rev().map(ways).collect()), svg::group("", dice.into())],
    )
}

/// Beside the nest of the colour that threw them.
fn dice(turn: &Turn, colour: Colour, dice: Dice, layout: &Layout) -> Html {
    let spent = match turn.game().phase() {
        Phase::Move(throw) if colour == turn.game().colour() => Some(throw.spent()),
        _ => None,
    };
    let is_fresh =
        matches!(turn.moment().last(), Some((before, Action::Throw(_))) if before.colour() == colour);
    let die = |index: usize| {
        let state = match spent {
            Some(spent) if spent[index] => "spent",
            _ if is_fresh => "thrown",
            Some(_) => "",
            None => "past",
        };
        let (centre, size) =
            (layout.toward(colour, 298 - 98 * index as i32, 450), if spent.is_some() { 104 } else { 84 });
        svg::placed(centre, size, art::die(&format!("white {} {state}", class(colour)), dice.faces()[index]))
    };
    svg::group("thrown-dice", vec![die(0), die(1)])
}
