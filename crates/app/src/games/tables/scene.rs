use tavl_play::{
    Spot, Token,
    turn::{Tapping, tables},
};
use tavl_rules::{
    Seat, Side,
    tables::{Action, BAR, OFF, Step, Variant},
};
use yew::Html;

use super::{
    dice,
    layout::{BAR_X, Layout},
    notation::old_name,
};
use crate::{
    board::{Area, Piece, Point, Rect, Scene, art, svg},
    games::shown::{Drawing, Shown},
    widgets::memo::memo,
};

type Turn<'a> = Shown<'a, tables::Turn<'a>>;

const RADIUS: i32 = 47;

impl Drawing for Turn<'_> {
    fn scene(&self, _: Option<&Spot>) -> Scene {
        draw(self)
    }

    fn arrows(&self, token: &Token) -> Vec<Vec<Point>> {
        arrows(self, &self.steps_of(token))
    }

    fn taps(&self, token: &Token) -> Option<Vec<Point>> {
        let (side, places) = (self.game().on_roll(), self.men_to_tap(token)?);
        let top = |place: u8| {
            layout(self).man(side, place, self.board(side).own()[usize::from(place)].saturating_sub(1))
        };
        (self.context.tapping != Some(Tapping::PicksUp)).then(|| places.into_iter().map(top).collect())
    }

    fn cube(&self) -> Option<Point> {
        dice::cube_centre(self, &layout(self))
    }

    fn emblem(&self, seat: Seat) -> Html {
        dice::score(self, Side::BOTH[seat])
    }
}

fn layout(turn: &Turn) -> Layout {
    Layout::new(turn.game().variant(), turn.context.view, turn.context.room)
}

fn draw(turn: &Turn) -> Scene {
    let (layout, mover) = (layout(turn), turn.game().on_roll());
    let (moved, steps) = last_steps(turn);
    let mut places: Vec<u8> = steps.iter().flat_map(|step| [step.from, step.to]).collect();
    places.sort_unstable();
    places.dedup();
    let glow = |place| match place {
        OFF | BAR => svg::rect("last-move", layout.lane(moved, place), 12),
        _ => svg::path("last-move point", layout.outline(moved, place)),
    };
    let counter = turn.context.numbered_for.map_or(mover, |seat| Side::BOTH[seat]);
    let numbered_for = (turn.game().variant() == Variant::Backgammon).then_some(counter);
    let glows = svg::group("", places.into_iter().map(glow).collect());

    let board = turn.board(mover);
    let area = |place: u8| {
        let landing = layout.man(mover, place, board.own()[usize::from(place)]);
        let hostile = board.is_hit(Step { from: BAR, to: place });
        Area { spot: Spot::new(place), rect: layout.lane(mover, place), landing, hostile }
    };
    Scene {
        bounds: layout.bounds(),
        radius: RADIUS,
        ground: memo(layout, woodwork),
        underlay: vec![
            memo((layout, numbered_for), labels),
            glows,
            way_home(turn, &layout),
            dice::dice(turn, &layout),
            dice::cube(turn, &layout),
        ],
        pieces: Side::BOTH
            .into_iter()
            .flat_map(|side| men(turn, &layout, side, turn.board(side).own()))
            .collect(),
        areas: (OFF..=BAR).map(area).chain(dice::areas(turn, &layout)).collect(),
        ..Scene::default()
    }
}

/// The board of `turn` with other men on it, which need not be a position. The other side's bar is a spot too.
pub fn set_up(turn: &Turn, sides: &[[u8; 26]; 2], other_bar: Spot) -> Scene {
    let (mut scene, layout, other) = (draw(turn), layout(turn), !turn.game().on_roll());
    scene.pieces =
        Side::BOTH.into_iter().flat_map(|side| men(turn, &layout, side, &sides[side.seat()])).collect();
    let landing = layout.man(other, BAR, 0);
    scene.areas.truncate(usize::from(BAR) + 1);
    scene.areas.push(Area { rect: layout.lane(other, BAR), ..Area::cell(other_bar, landing) });
    scene
}

/// From the top of each pile to where the man lands, as the piles change step by step.
fn arrows(turn: &Turn, steps: &[Step]) -> Vec<Vec<Point>> {
    let (layout, side) = (layout(turn), turn.game().on_roll());
    let mut counts = *turn.game().board(side).own();
    let arrow = |step: &Step| {
        let [from, to] = [step.from, step.to].map(usize::from);
        counts[from] = counts[from].saturating_sub(1);
        counts[to] += 1;
        vec![layout.man(side, step.from, counts[from]), layout.man(side, step.to, counts[to] - 1)]
    };
    steps.iter().map(arrow).collect()
}

/// The steps of this turn, or else of the last play in this game, and whose they are.
fn last_steps<'a>(turn: &'a Turn) -> (Side, &'a [Step]) {
    let latest = turn
        .moment()
        .history()
        .find(|(_, action)| matches!(action, Action::Play(_) | Action::Pass | Action::NextGame));
    match latest {
        Some((game, Action::Play(play))) if turn.steps().is_empty() => (game.on_roll(), play.steps()),
        _ => (turn.game().on_roll(), turn.steps()),
    }
}

fn woodwork(layout: &Layout) -> Html {
    let halves = [300, 1000].map(|x| Rect::around(layout.middle(x), 600, layout.height));
    let points = |parity: u8| {
        (1..BAR).filter(|place| place % 2 == parity).map(|place| layout.outline(Side::White, place)).collect()
    };
    let mut parts = vec![art::frame(layout.bounds())];
    parts.extend(halves.map(|half| svg::rect("felt", half, 2)));
    parts.extend([svg::path("point even", points(0)), svg::path("point odd", points(1))]);
    parts.extend(halves.map(|half| svg::placed(half.centre(), 70, svg::symbol("rosette"))));
    parts.extend(halves.map(art::varnish));
    parts.extend(
        Side::BOTH.map(|side| svg::rect("well", Rect::around(layout.along(side, OFF, 246), 96, 492), 8)),
    );
    parts.push(svg::placed(layout.middle(BAR_X), 100, svg::symbol("hinges")));
    svg::group("", parts)
}

/// Backgammon numbers the points as one side counts them. Toute-table has its old names.
fn labels((layout, numbered_for): &(Layout, Option<Side>)) -> Html {
    let label = |side, place, text: u8| svg::text("point-number", layout.along(side, place, -32), text);
    if let Some(side) = *numbered_for {
        return svg::group("", (1..BAR).map(|place| label(side, place, place)).collect());
    }
    let numbers = (1..BAR).map(|place| label(Side::White, place, old_name(place).1));
    let letters = [3, 9, 15, 21].map(|place| {
        let [left, right] =
            [place, place + 1].map(|place| layout.along(Side::White, place, layout.point_length() + 30));
        svg::text("table-letter", Point::new((left.x + right.x) / 2, left.y), old_name(place).0)
    });
    svg::group("", numbers.chain(letters).collect())
}

/// The way of the man that has just come to a place: by its own steps, or to the bar by a hit.
fn way(turn: &Turn, layout: &Layout, side: Side, place: u8) -> Vec<Point> {
    let (mover, steps) = last_steps(turn);
    let before = match turn.moment().last() {
        _ if !turn.steps().is_empty() => turn.game(),
        Some((before, Action::Play(_))) => before,
        _ => return Vec::new(),
    };
    let fresh = &steps[turn.context.steps_seen.min(steps.len())..];
    if side != mover {
        let hit = fresh.iter().rfind(|&&step| place == BAR && before.board(mover).is_hit(step));
        return Vec::from_iter(hit.map(|step| layout.man(side, BAR - step.to, 0)));
    }
    let (board, mut way, mut at) = (turn.board(side), Vec::new(), place);
    for step in fresh.iter().rev() {
        if step.to == at {
            at = step.from;
            way.insert(0, layout.man(side, at, board.own()[usize::from(at)]));
        }
    }
    way
}

fn men(turn: &Turn, layout: &Layout, side: Side, counts: &[u8; 26]) -> Vec<Piece> {
    let is_mover = side == turn.game().on_roll();
    let mut pieces = Vec::new();
    for (place, &count) in (OFF..).zip(counts) {
        let shown = count.min(match place {
            OFF => count,
            BAR => 4,
            _ => layout.shown(),
        });
        for index in 0..shown {
            let is_top = index + 1 == shown;
            let mut art = if place == OFF {
                svg::rect(
                    &format!("borne-off {}", art::side_class(side)),
                    Rect::around(Point::default(), 84, 27),
                    8,
                )
            } else {
                art::man(side, RADIUS, false)
            };
            if is_top && count > shown {
                let class = format!("pile-count on-{}", art::side_class(side));
                art = svg::group("", vec![art, svg::text(&class, Point::default(), count)]);
            }
            pieces.push(Piece {
                spot: (is_mover && is_top && place != OFF).then(|| Spot::new(place)),
                at: layout.man(side, place, index),
                way: if is_top { way(turn, layout, side, place) } else { Vec::new() },
                art,
            });
        }
    }
    pieces
}

/// In a lesson: the way that the near side's men go, and their home.
fn way_home(turn: &Turn, layout: &Layout) -> Html {
    if !turn.context.teaches {
        return Html::default();
    }
    let tip = |place| layout.along(layout.near, place, layout.point_length() - 30);
    let [outer, inner] = [1, 6].map(|place| layout.lane(layout.near, place));
    let home = Rect::new(outer.x.min(inner.x), outer.y, 600, outer.height);
    let sign = svg::group("home-sign", vec![svg::circle("", Point::default(), 40), svg::symbol("sign-home")]);
    let sign = svg::placed(Point::new(home.centre().x, tip(1).y), 150, sign);
    let way = art::arrow("way-home", &[24, 13, 12, 5].map(tip));
    svg::group("", vec![svg::rect("home-board", home.grown(-6), 16), way, sign])
}
