use tavl_rules::myretuen::{Action, Ant, Colour, Field, FieldKind, Myretuen, Origin, Phase, fields};
use yew::Html;

use super::{
    art::{self, RADIUS, class},
    input::{SPARE, Turn, cell_spot, nest_spot},
};
use crate::board::{self, Area, Piece, Point, Rect, Scene, svg};

const SIZE: u8 = 13;
const MIDDLE: Point = Point::new(650, 650);

struct Layout {
    flipped: bool,
}

impl Layout {
    fn field(&self, field: Field) -> Point {
        Point::of_cell(field.grid(), SIZE, self.flipped)
    }

    /// A point this far from the middle of the board, toward a colour's corner.
    fn toward(&self, colour: Colour, across: i32, along: i32) -> Point {
        let (x, y) =
            [(-1, -1), (1, -1), (1, 1), (-1, 1)][(colour.index() + if self.flipped { 2 } else { 0 }) % 4];
        MIDDLE.shifted(x * across, y * along)
    }

    fn nest(&self, colour: Colour) -> Point {
        self.toward(colour, 500, 500)
    }

    /// Where the ants wait in a nest, under the queen.
    fn door(&self, colour: Colour) -> Point {
        self.nest(colour).shifted(-50, 88)
    }

    fn cell(&self, colour: Colour) -> Point {
        self.toward(colour, -122, -122)
    }

    fn origin(&self, colour: Colour, origin: Origin) -> Point {
        match origin {
            Origin::Nest => self.door(colour),
            Origin::Field(field) => self.field(field),
        }
    }
}

pub fn draw(turn: &Turn) -> Scene {
    let (game, layout) = (turn.game, Layout { flipped: turn.moment.context.view.flipped });
    let bounds = Rect::new(-36, -12, 1348, 1348);
    let mut scene = Scene { bounds, radius: RADIUS, ..Scene::default() };
    let mut background = vec![
        svg::rect("forest", bounds, 28),
        board::art::coordinates(SIZE, layout.flipped, 17),
        paths(&layout),
    ];
    background.extend(
        Colour::ALL.into_iter().flat_map(|colour| [nest(game, &layout, colour), cell(game, &layout, colour)]),
    );
    background.extend([last_turn(turn, &layout), dice(game, &layout)]);
    scene.background = svg::group("", background);

    let latest =
        turn.moment.history().find(|(_, action)| !matches!(action, Action::Magnet { .. } | Action::Part(_)));
    // A repelled ant is seen coming back from its attack.
    let slide = latest.and_then(|(before, action)| {
        let Action::Leg(leg) = action else { return None };
        let (from, to) = (layout.origin(before.colour(), leg.from), layout.field(leg.to));
        Some(
            if game.ants().stack(leg.to).eq(before.ants().stack(leg.to))
                && before.ants().top(leg.to).is_some()
            {
                (to, from)
            } else {
                (from, to)
            },
        )
    });
    let mut put = |spot: String, at: Point, art: Html| {
        let from = slide.filter(|&(_, to)| to == at).map(|(from, _)| from);
        scene.pieces.push(Piece { spot: Some(spot), at, from, art });
    };
    for &colour in game.players().colours().iter().filter(|&&colour| game.ants().in_nest(colour) > 0) {
        put(nest_spot(game, colour), layout.door(colour), art::ant(colour));
    }
    for field in Field::all().filter(|&field| game.ants().top(field).is_some()) {
        put(
            field.to_string(),
            layout.field(field),
            art::stack(&game.ants().stack(field).collect::<Vec<Ant>>()),
        );
    }
    for field in fields(game.barricades()) {
        put(field.to_string(), layout.field(field), svg::symbol("barricade"));
    }
    let spares = [MIDDLE.shifted(-450, -250), MIDDLE.shifted(450, 250)];
    for &at in spares.iter().skip(game.barricades().count_ones() as usize) {
        put(SPARE.to_owned(), at, svg::symbol("barricade"));
        scene.areas.push(Area::cell(SPARE.to_owned(), at));
    }

    scene.areas.extend(Field::all().map(|field| Area {
        hostile: game.ants().top(field).is_some(),
        ..Area::cell(field.to_string(), layout.field(field))
    }));
    for &colour in game.players().colours() {
        let area =
            |spot, centre, size| Area { rect: Rect::around(centre, size, size), ..Area::cell(spot, centre) };
        scene.areas.extend([
            area(nest_spot(game, colour), layout.nest(colour), 290),
            area(cell_spot(colour), layout.cell(colour), 230),
        ]);
    }
    scene
}

fn paths(layout: &Layout) -> Html {
    let links = Field::all().flat_map(|field| {
        fields(field.neighbours()).filter(move |&next| next > field).map(move |next| [field, next])
    });
    let mut parts: Vec<Html> =
        links.map(|link| svg::line("trail", &link.map(|field| layout.field(field)))).collect();
    for field in Field::all() {
        let at = layout.field(field);
        let marked = |kind: &str, colour, sign| {
            let parts = vec![svg::circle("", Point::default(), 43), svg::symbol(sign)];
            svg::placed(at, 100, svg::group(&format!("field {kind} {}", class(colour)), parts))
        };
        parts.push(match field.kind() {
            FieldKind::Path => svg::circle("field", at, 43),
            FieldKind::Start(colour) => marked("start", colour, "sign-start"),
            FieldKind::Goal(colour) => marked("goal", colour, "sign-home"),
            FieldKind::Prison(colour) => marked("door", colour, "sign-key"),
        });
    }
    svg::group("", parts)
}

fn nest(game: &Myretuen, layout: &Layout, colour: Colour) -> Html {
    let (centre, door) = (layout.nest(colour), layout.door(colour));
    let mut parts = vec![svg::rect("hill", Rect::around(centre, 286, 286), 56)];
    if !game.players().colours().contains(&colour) {
        return svg::group("nest unused", parts);
    }
    parts.push(svg::placed(centre.shifted(0, -52), 100, art::queen(colour, game.ants().queen(colour))));
    match game.emergency(colour) {
        Some(sums) => parts.extend((0..3).flat_map(|index| {
            let at = Point::new(centre.x + 84 * (index as i32 - 1), door.y);
            let sum = sums.get(index).map_or("?".to_owned(), u8::to_string);
            [svg::circle("emergency", at, 37), svg::text("emergency-sum", at, sum)]
        })),
        None => parts.extend([
            svg::circle("hole", door, 40),
            svg::text("nest-count", door.shifted(110, 0), game.ants().in_nest(colour)),
        ]),
    }
    let is_active = colour == game.colour() && !matches!(game.phase(), Phase::Won(_));
    svg::group(&format!("nest {} {}", class(colour), if is_active { "active" } else { "" }), parts)
}

fn cell(game: &Myretuen, layout: &Layout, colour: Colour) -> Html {
    let (centre, door, inmates) =
        (layout.cell(colour), layout.field(Field::prison(colour)), game.ants().in_prison(colour));
    let mut parts = vec![
        svg::line("cell-way", &[layout.toward(colour, -262, -262), centre]),
        svg::rect("cell", Rect::around(centre, 226, 226), 20),
    ];
    let (across, pitch) = if inmates <= 4 {
        (2, 100)
    } else if inmates <= 9 {
        (3, 68)
    } else {
        (4, 52)
    };
    parts.extend((0..inmates as i32).map(|index| {
        let offset = |place: i32| pitch * place - pitch * (across - 1) / 2;
        svg::placed(centre.shifted(offset(index % across), offset(index / across)), pitch, art::ant(colour))
    }));
    parts.extend(
        (-2..=2).map(|bar| {
            svg::line("cell-bar", &[centre.shifted(38 * bar, -110), centre.shifted(38 * bar, 110)])
        }),
    );
    if let Some(claimant) = game.claimant(colour) {
        let rope = vec![
            svg::rect("", Rect::around(centre, 226, 226), 20),
            svg::line("", &[door, layout.toward(colour, -228, -228)]),
        ];
        parts.push(svg::group(&format!("claim {}", class(claimant)), rope));
    }
    svg::group(class(colour), parts)
}

/// The ends of the legs of the latest turn that had any, and its barricade.
fn last_turn(turn: &Turn, layout: &Layout) -> Html {
    let is_move = |action: &Action| matches!(action, Action::Leg(_) | Action::Barricade { .. });
    let latest = turn.moment.history().skip_while(|(_, action)| !is_move(action));
    let mut touched = 0;
    for (_, action) in latest.take_while(|(_, action)| !matches!(action, Action::Throw(_))) {
        touched |= match *action {
            Action::Leg(leg) => {
                leg.to.bit() | if let Origin::Field(from) = leg.from { from.bit() } else { 0 }
            }
            Action::Barricade { from, to } => to.bit() | from.map_or(0, Field::bit),
            _ => 0,
        };
    }
    svg::group("", fields(touched).map(|field| svg::circle("last-field", layout.field(field), 47)).collect())
}

/// Beside the nest of the colour that threw them.
fn dice(game: &Myretuen, layout: &Layout) -> Html {
    let Phase::Move(throw) = game.phase() else { return Html::default() };
    let die = |index: usize| {
        let centre = layout.toward(game.colour(), 300 - 100 * index as i32, 450);
        board::art::die("white", centre, throw.dice().faces()[index], throw.spent()[index])
    };
    svg::group("", vec![die(0), die(1)])
}
