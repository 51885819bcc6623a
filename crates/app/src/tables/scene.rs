use tavl_rules::{
    Side,
    tables::{Action, BAR, OFF, Phase, Step, Variant},
};
use yew::Html;

use super::{input::Turn, notation::old_name};
use crate::{
    board::{Area, Piece, Point, Rect, Scene, art, svg},
    kept::kept,
};

const RADIUS: i32 = 47;
const HEIGHT: i32 = 1240;
const POINT_LENGTH: i32 = 500;
/// From left to right with home at the right: six points, the bar, six points, a rim, the trays.
const BAR_X: i32 = 650;
const TRAY_X: i32 = 1370;
const WIDTH: i32 = 1420;
/// The men that fit on a point side by side. A taller pile shows its number.
const SHOWN: u8 = 5;

const BOUNDS: Rect = Rect::new(-20, -64, WIDTH + 40, HEIGHT + 128);

#[derive(Clone, Copy, PartialEq)]
struct Layout {
    near: Side,
    home_left: bool,
}

impl Layout {
    fn of(turn: &Turn) -> Self {
        let view = turn.moment.context.view;
        let near = if view.flipped { Side::Black } else { Side::White };
        Self { near, home_left: (turn.game.variant() == Variant::TouteTable) != view.mirrored }
    }

    fn x(&self, x: i32) -> i32 {
        if self.home_left { WIDTH - x } else { x }
    }

    /// A place's column, and whether it lies along the near edge.
    fn column(&self, side: Side, place: u8) -> (i32, bool) {
        let is_near = side == self.near;
        let from_home_end = i32::from(if place <= 12 { place } else { BAR - place });
        let (x, on_own_half) = match place {
            OFF => (TRAY_X, true),
            BAR => (BAR_X, false),
            _ => (1350 - 100 * from_home_end - if from_home_end > 6 { 100 } else { 0 }, place <= 12),
        };
        (self.x(x), on_own_half == is_near)
    }

    /// A point of a place's column, `depth` units in from its edge.
    fn along(&self, side: Side, place: u8, depth: i32) -> Point {
        let (x, at_near_edge) = self.column(side, place);
        Point::new(x, if at_near_edge { HEIGHT - depth } else { depth })
    }

    /// Where the man with this index in a pile stands.
    fn man(&self, side: Side, place: u8, index: u8) -> Point {
        let depth = match place {
            OFF => 20 + 32 * i32::from(index),
            BAR => 480 - 96 * i32::from(index.min(3)),
            _ => 50 + 96 * i32::from(index.min(SHOWN - 1)),
        };
        self.along(side, place, depth)
    }

    /// The triangle of a point.
    fn outline(&self, side: Side, place: u8) -> String {
        let [base, tip] = [0, POINT_LENGTH].map(|depth| self.along(side, place, depth));
        format!("M{} {}L{} {} {} {}z", base.x - 46, base.y, tip.x, tip.y, base.x + 46, base.y)
    }

    fn lane(&self, side: Side, place: u8) -> Rect {
        Rect::around(self.along(side, place, 280), 100, 560)
    }
}

pub fn draw(turn: &Turn) -> Scene {
    let (layout, mover) = (Layout::of(turn), turn.game.on_roll());
    let (moved, steps) = last_steps(turn);
    let mut places: Vec<u8> = steps.iter().flat_map(|step| [step.from, step.to]).collect();
    tiny_sort::unstable::sort(&mut places);
    places.dedup();
    let glow = |place| match place {
        OFF | BAR => svg::rect("last-move", layout.lane(moved, place), 12),
        _ => svg::path("last-move point", layout.outline(moved, place)),
    };
    let numbered_for = (turn.game.variant() == Variant::Backgammon).then_some(mover);
    let glows = svg::group("", places.into_iter().map(glow).collect());

    let board = turn.board(mover);
    let area = |place: u8| {
        let landing = layout.man(mover, place, board.own()[usize::from(place)]);
        let hostile = board.is_hit(Step { from: BAR, to: place });
        Area { spot: place.to_string(), rect: layout.lane(mover, place), landing, hostile }
    };
    Scene {
        bounds: BOUNDS,
        radius: RADIUS,
        advice: Vec::new(),
        ground: kept(layout, woodwork),
        underlay: vec![kept((layout, numbered_for), labels), glows, dice(turn, &layout), cube(turn, &layout)],
        pieces: Side::BOTH
            .into_iter()
            .flat_map(|side| men(turn, &layout, side, turn.board(side).own()))
            .collect(),
        effects: Vec::new(),
        areas: (OFF..=BAR).map(area).collect(),
    }
}

/// The board of `turn` with other men on it, which need not be a position. The other side's bar is a spot too.
pub fn draw_set_up(turn: &Turn, sides: &[[u8; 26]; 2], other_bar: &str) -> Scene {
    let (mut scene, layout, other) = (draw(turn), Layout::of(turn), !turn.game.on_roll());
    scene.pieces =
        Side::BOTH.into_iter().flat_map(|side| men(turn, &layout, side, &sides[side.seat()])).collect();
    let landing = layout.man(other, BAR, 0);
    scene.areas.push(Area { rect: layout.lane(other, BAR), ..Area::cell(other_bar.to_owned(), landing) });
    scene
}

/// From the top of each pile to where the man lands, as the piles change step by step.
pub fn arrows(turn: &Turn, steps: &[Step]) -> Vec<Vec<Point>> {
    let (layout, side) = (Layout::of(turn), turn.game.on_roll());
    let mut counts = *turn.game.board(side).own();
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
        .moment
        .history()
        .find(|(_, action)| matches!(action, Action::Play(_) | Action::Pass | Action::NextGame));
    match latest {
        Some((game, Action::Play(play))) if turn.steps.is_empty() => (game.on_roll(), play.steps()),
        _ => (turn.game.on_roll(), &turn.steps),
    }
}

fn woodwork(layout: &Layout) -> Html {
    let halves = [300, 1000].map(|x| Rect::around(Point::new(layout.x(x), HEIGHT / 2), 600, HEIGHT));
    let points = |parity: u8| {
        (1..BAR).filter(|place| place % 2 == parity).map(|place| layout.outline(Side::White, place)).collect()
    };
    let mut parts = vec![art::frame(BOUNDS)];
    parts.extend(halves.map(|half| svg::rect("felt", half, 2)));
    parts.extend([svg::path("point even", points(0)), svg::path("point odd", points(1))]);
    parts.extend(halves.map(|half| svg::placed(half.centre(), 70, svg::symbol("rosette"))));
    parts.extend(halves.map(art::varnish));
    parts.extend(
        Side::BOTH.map(|side| svg::rect("well", Rect::around(layout.along(side, OFF, 246), 96, 492), 8)),
    );
    parts.push(svg::placed(Point::new(layout.x(BAR_X), HEIGHT / 2), 100, svg::symbol("hinges")));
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
        let [left, right] = [place, place + 1].map(|place| layout.along(Side::White, place, 530));
        svg::text("table-letter", Point::new((left.x + right.x) / 2, left.y), old_name(place).0)
    });
    svg::group("", numbers.chain(letters).collect())
}

/// The way of the man that has just come to a place: by its own steps, or to the bar by a hit.
fn way(turn: &Turn, layout: &Layout, side: Side, place: u8) -> Vec<Point> {
    let (mover, steps) = last_steps(turn);
    let before = match turn.moment.history().next() {
        _ if !turn.steps.is_empty() => turn.game,
        Some((before, Action::Play(_))) => before,
        _ => return Vec::new(),
    };
    let fresh = &steps[turn.moment.context.steps_seen.min(steps.len())..];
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
    let is_mover = side == turn.game.on_roll();
    let mut pieces = Vec::new();
    for (place, &count) in (OFF..).zip(counts) {
        let shown = count.min(match place {
            OFF => count,
            BAR => 4,
            _ => SHOWN,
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
                spot: (is_mover && is_top && place != OFF).then(|| place.to_string()),
                at: layout.man(side, place, index),
                way: if is_top { way(turn, layout, side, place) } else { Vec::new() },
                art,
            });
        }
    }
    pieces
}

fn dice(turn: &Turn, layout: &Layout) -> Html {
    let Some(dice) = turn.game.dice() else { return Html::default() };
    let side = turn.game.on_roll();
    let faces = if dice.is_doublet() { vec![dice.high(); 4] } else { vec![dice.high(), dice.low()] };
    let left = turn.movement.as_ref().map_or(&faces[..], |movement| movement.dice_left());
    let middle = layout.x(if side == layout.near { 1000 } else { 300 });
    let die = |(index, &face): (usize, &u8)| {
        let spent = if dice.is_doublet() { index + left.len() < 4 } else { !left.contains(&face) };
        let centre = Point::new(middle + 136 * index as i32 - 68 * (faces.len() as i32 - 1), HEIGHT / 2);
        let state = if spent {
            "spent"
        } else if turn.steps.is_empty() {
            "thrown"
        } else {
            ""
        };
        svg::placed(centre, 125, art::die(&format!("{} {state}", art::side_class(side)), face))
    };
    svg::group("", faces.iter().enumerate().map(die).collect())
}

fn cube(turn: &Turn, layout: &Layout) -> Html {
    let score = turn.game.score();
    let Some(cube) = score.cube().filter(|_| !score.is_crawford()) else { return Html::default() };
    let (centre, value) = match (turn.game.phase(), cube.owner) {
        (Phase::Doubled, _) => (Point::new(layout.x(BAR_X), HEIGHT / 2), 2 * cube.value),
        (_, Some(owner)) => (layout.along(owner, OFF, 550), cube.value),
        (_, None) => (Point::new(layout.x(TRAY_X), HEIGHT / 2), cube.value),
    };
    let class = if value > 99 { "cube wide" } else { "cube" };
    svg::group(class, vec![svg::rect("", Rect::around(centre, 92, 92), 14), svg::text("", centre, value)])
}
