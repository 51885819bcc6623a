//! A nest, a stack or a cell: drawn large, and in words.

use tavl_play::{
    Spot,
    turn::myretuen::{self, SPARE, cell_spot, nest_spot},
};
use tavl_rules::{
    Game,
    myretuen::{Ant, Colour, Field, FieldKind},
};
use yew::Html;

use super::{art, memory};
use crate::{
    board::{self, Point, Rect, svg},
    games::shown::Shown,
    text::Lang,
};

type Turn<'a> = Shown<'a, myretuen::Turn<'a>>;

fn colour_of(turn: &Turn, is_it: impl Fn(Colour) -> bool) -> Option<Colour> {
    turn.game().players().colours().iter().copied().find(|&colour| is_it(colour))
}

pub fn picture(turn: &Turn, spot: &Spot) -> Option<Html> {
    let (game, square) = (turn.game(), |size| Rect::around(Point::default(), size, size));
    if let Some(colour) = colour_of(turn, |colour| *spot == nest_spot(game, colour)) {
        return Some(board::detail(square(310), vec![art::nest(game, colour)]));
    }
    if let Some(colour) = colour_of(turn, |colour| *spot == cell_spot(colour)) {
        return Some(board::detail(square(236), vec![art::cell(game, colour)]));
    }
    let stack: Vec<Ant> = game.ants().stack(Field::parse(spot)?).collect();
    let across = (2..).find(|across| across * across >= stack.len() as i32)?;
    // The top ant comes first, and the others follow it in reading order.
    let place = |(ant, index): (&Ant, i32)| {
        svg::placed(
            Point::new(110 * (index % across), 110 * (index / across)),
            100,
            art::ant(ant.colour(), -90),
        )
    };
    let bounds = Rect::new(-60, -60, 110 * across + 10, 110 * ((stack.len() as i32 - 1) / across + 1) + 10);
    (stack.len() > 1).then(|| board::detail(bounds, stack.iter().zip(0..).map(place).collect()))
}

/// What a nest or a cell holds. A prison field stands for its cell.
pub fn home_in_words(turn: &Turn, spot: &Spot) -> Option<String> {
    let (game, lang, ants) = (turn.game(), turn.context.lang, turn.game().ants());
    let count = |number| lang.count(number, Lang::ant, Lang::ants);
    if let Some(colour) = colour_of(turn, |colour| *spot == nest_spot(game, colour)) {
        return Some(lang.nest_of(
            &lang.colour(colour),
            &count(ants.in_nest(colour)),
            ants.queen(colour).iter().flatten().count(),
            game.options().parts.count(),
        ));
    }
    let colour = colour_of(turn, |colour| {
        *spot == cell_spot(colour) || Field::parse(spot) == Some(Field::prison(colour))
    })?;
    let claim = game.claimant(colour).map(|claimant| format!(" {}", lang.claimed_by(&lang.colour(claimant))));
    Some(lang.cell_of(&lang.colour(colour), &count(ants.in_prison(colour))) + &claim.unwrap_or_default())
}

pub fn in_words(turn: &Turn, spot: &Spot) -> String {
    let (game, lang) = (turn.game(), turn.context.lang);
    let remembered = memory::in_words(turn, spot).map(|words| format!(" {words}")).unwrap_or_default();
    let Some(field) = Field::parse(spot) else {
        return if **spot == *SPARE {
            lang.barricade()
        } else {
            home_in_words(turn, spot).unwrap_or_default() + &remembered
        };
    };
    let kind = match field.kind() {
        FieldKind::Path => None,
        FieldKind::Start(colour) => Some(lang.start_of(&lang.colour(colour))),
        FieldKind::Goal(colour) => Some(lang.goal_of(&lang.colour(colour))),
        FieldKind::Prison(colour) => Some(lang.door_of(&lang.colour(colour))),
    };
    let colours: Vec<String> = game.ants().stack(field).map(|ant| lang.colour(ant.colour())).collect();
    let contents = match colours.len() {
        0 if game.barricades() & field.bit() != 0 => lang.barricade(),
        0 => lang.empty(),
        1 => format!("{}, {}", lang.ant(), colours[0]),
        count => lang.stack_of(&lang.count(count, Lang::ant, Lang::ants)) + &colours.join(", "),
    };
    format!(
        "{}.{remembered}",
        [spot.to_string()].into_iter().chain(kind).chain([contents]).collect::<Vec<_>>().join(", ")
    )
}
