//! The dice, the cube and the score.

use tavl_play::turn::{
    Tapping,
    tables::{self, DICE},
};
use tavl_rules::{
    Game, Side,
    tables::{Cube, Length, OFF, Phase},
};
use yew::prelude::*;

use super::layout::{BAR_X, Layout, TRAY_X};
use crate::{
    board::{Area, Point, Rect, art, svg},
    games::shown::Shown,
};

type Turn<'a> = Shown<'a, tables::Turn<'a>>;

/// The spot of the cube. A tap there must not throw, since it may be meant as a double.
pub const CUBE: &str = "cube";

pub fn areas(turn: &Turn, layout: &Layout) -> impl Iterator<Item = Area> {
    let middle = layout.middle(BAR_X);
    let dice =
        Area { rect: Rect::around(middle, 1300, layout.gap() - 40), ..Area::cell(DICE.into(), middle) };
    [dice].into_iter().chain(shown_cube(turn).map(|cube| Area::cell(CUBE.into(), cube_place(cube, layout))))
}

pub fn dice(turn: &Turn, layout: &Layout) -> Html {
    let (side, tapping) = (turn.game().on_roll(), turn.context.tapping);
    let centre = layout.middle(if side == layout.near { 1000 } else { 300 });
    let size = |count: i32| (layout.gap() * 55 / 100).min(540 / count).min(190);
    let place = |index: i32, count: i32| centre.shifted((size(count) + 8) * (2 * index + 1 - count) / 2, 0);
    let Some(dice) = turn.game().dice() else {
        let is_due = tapping.is_some()
            && matches!(turn.game().phase(), Phase::Throw | Phase::MayDouble | Phase::Opening);
        let waiting = |index| {
            svg::placed(
                place(index, 2),
                size(2),
                svg::rect("die-due", Rect::around(Point::default(), 84, 84), 17),
            )
        };
        return svg::group("", (0..2).filter(|_| is_due).map(waiting).collect());
    };
    let faces = match tapping {
        _ if dice.is_doublet() => vec![dice.high(); 4],
        Some(Tapping::LowerDie) => vec![dice.low(), dice.high()],
        _ => vec![dice.high(), dice.low()],
    };
    let (left, count) =
        (turn.movement().map_or(&faces[..], |movement| movement.dice_left()), faces.len() as i32);
    let die = |(&face, index): (&u8, i32)| {
        let is_spent =
            if dice.is_doublet() { index as usize + left.len() < 4 } else { !left.contains(&face) };
        let state = match (is_spent, turn.steps()) {
            (true, _) => "spent",
            (false, []) => "thrown",
            (false, _) => "",
        };
        // The die that a tap plays is the larger.
        let waits = index == 1
            && left.len() == count as usize
            && count == 2
            && tapping.is_some_and(|tapping| tapping != Tapping::PicksUp);
        let size = if waits { size(count) * 4 / 5 } else { size(count) };
        svg::placed(place(index, count), size, art::die(&format!("{} {state}", art::side_class(side)), face))
    };
    let is_finished =
        tapping.is_some() && turn.movement().is_some_and(|movement| movement.next_steps().is_empty());
    // Dice that could not be played at all stay readable.
    let at = if turn.steps().is_empty() { layout.middle(BAR_X) } else { centre };
    let tick = is_finished.then(|| svg::placed(at, size(2), svg::symbol("tick")));
    svg::group("", faces.iter().zip(0..).map(die).chain(tick).collect())
}

fn shown_cube(turn: &Turn) -> Option<Cube> {
    turn.game().score().cube().filter(|_| !turn.game().score().is_crawford())
}

fn cube_place(cube: Cube, layout: &Layout) -> Point {
    cube.owner.map_or(layout.middle(TRAY_X), |owner| layout.along(owner, OFF, layout.point_length() + 70))
}

pub fn cube_centre(turn: &Turn, layout: &Layout) -> Option<Point> {
    let is_offered = turn.game().phase() == Phase::Doubled;
    shown_cube(turn).map(|cube| if is_offered { layout.middle(BAR_X) } else { cube_place(cube, layout) })
}

pub fn cube(turn: &Turn, layout: &Layout) -> Html {
    let Some((cube, centre)) = shown_cube(turn).zip(cube_centre(turn, layout)) else {
        return Html::default();
    };
    let (size, value) =
        if turn.game().phase() == Phase::Doubled { (200, 2 * cube.value) } else { (120, cube.value) };
    let (class, origin) = (if value > 99 { "cube wide" } else { "cube" }, Point::default());
    svg::placed(
        centre,
        size,
        svg::group(
            class,
            vec![svg::rect("", Rect::around(origin, 92, 92), 14), svg::text("", origin, value)],
        ),
    )
}

/// A side's points, and the cube if it is theirs.
pub fn score(turn: &Turn, side: Side) -> Html {
    let (lang, points) = (turn.context.lang, turn.game().score().points(side));
    let cube = shown_cube(turn).filter(|cube| cube.owner == Some(side));
    let goal = match turn.game().options().length {
        Length::Single => None,
        Length::Match(length) => Some(format!("/{length}")),
        _ => Some(String::new()),
    };
    html! {
        <>
            if let Some(cube) = cube {
                <span class="own-cube" role="img" aria-label={lang.cube_stands(cube.value, &lang.side(side))}>{ cube.value }</span>
            }
            if let Some(goal) = goal { <span class="score"><strong>{ points }</strong>{ goal }</span> }
        </>
    }
}
