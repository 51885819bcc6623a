//! Where the ant in hand can go: the way there, and the dice that it takes.

use tavl_play::Spot;
use tavl_rules::myretuen::{Leg, Myretuen, Phase};
use yew::Html;

use super::{layout::Layout, motion};
use crate::board::{Point, art, svg};

/// The ways, to lie under the ants, and the dice, to lie over them.
pub fn draw(game: &Myretuen, selected: Option<&Spot>, layout: &Layout) -> [Html; 2] {
    let (Phase::Move(throw), Some(selected)) = (game.phase(), selected) else { return Default::default() };
    let mut legs: Vec<Leg> = game.legs().into_iter().filter(|leg| Spot::new(leg.from) == *selected).collect();
    // The shorter ways lie on the longer.
    legs.sort_by_key(|leg| std::cmp::Reverse(leg.steps));
    let rivals = |leg: &Leg| legs.iter().filter(|other| other.to == leg.to).collect::<Vec<_>>();
    let place = |leg: &Leg| rivals(leg).iter().position(|&other| other == leg).unwrap_or(0);
    // Only ways to the same field need colours to tell them apart.
    let class = |leg: &Leg| format!("way-{}", place(leg));
    let way = |leg: &Leg| svg::line(&format!("way {}", class(leg)), &motion::points(game, *leg, layout));
    let dice = |leg: &Leg| {
        let thrown = throw.dice().faces();
        let faces = if thrown.contains(&leg.steps) { vec![leg.steps] } else { thrown.to_vec() };
        let rivals = rivals(leg);
        let row = 2 * place(leg) as i32 + 1 - rivals.len() as i32;
        // An enemy stays in sight under its dice.
        let lift = if game.ants().top(leg.to).is_some() { -44 } else { 0 };
        let size = if faces.len() == 1 && rivals.len() == 1 && lift == 0 { 92 } else { 62 };
        let die = |(&face, index): (&u8, i32)| {
            let at = Point::new(28 * (2 * index + 1 - faces.len() as i32), 29 * row + lift);
            let at = layout.field(leg.to).shifted(at.x, at.y);
            svg::placed(
                Point::new(at.x.clamp(28, 1272), at.y.clamp(28, 1272)),
                size,
                art::die(&format!("white {}", class(leg)), face),
            )
        };
        svg::group("target-dice", faces.iter().zip(0..).map(die).collect())
    };
    [svg::group("", legs.iter().map(way).collect()), svg::group("", legs.iter().map(dice).collect())]
}
