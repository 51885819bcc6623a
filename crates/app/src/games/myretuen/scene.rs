use tavl_play::{
    Spot, Token,
    turn::myretuen::{self, SPARE, cell_spot, nest_spot},
};
use tavl_rules::{
    Game,
    myretuen::{Action, Ant, Colour, Field, FieldKind, Origin, Phase, fields},
};
use yew::Html;

use super::{
    art::{self, RADIUS, class},
    close_up,
    layout::{Layout, MIDDLE, SIZE},
    memory, motion,
};
use crate::{
    board::{self, Area, Piece, Point, Rect, Scene, svg},
    games::shown::{Drawing, Shown},
    widgets::memo::memo,
};

type Turn<'a> = Shown<'a, myretuen::Turn<'a>>;

const BOUNDS: Rect = Rect::new(-36, -12, 1348, 1348);

impl Drawing for Turn<'_> {
    fn scene(&self, selected: Option<&Spot>) -> Scene {
        draw(self, selected)
    }

    fn arrows(&self, token: &Token) -> Vec<Vec<Point>> {
        let layout = Layout { flipped: self.context.view.flipped };
        match self.game().parse_action(token) {
            Ok(Action::Leg(leg)) => vec![motion::points(self.game(), leg, &layout)],
            Ok(Action::Barricade { from, to }) => {
                vec![from.into_iter().chain([to]).map(|field| layout.field(field)).collect()]
            }
            _ => Vec::new(),
        }
    }

    fn close_up(&self, spot: &Spot) -> Option<Html> {
        close_up::picture(self, spot)
    }
}

fn draw(turn: &Turn, selected: Option<&Spot>) -> Scene {
    let (game, layout) = (turn.game(), Layout { flipped: turn.context.view.flipped });
    let homes = Colour::ALL.into_iter().flat_map(|colour| {
        [(layout.nest(colour), art::nest(game, colour)), (layout.cell(colour), art::cell(game, colour))]
    });
    let underlay = homes.map(|(at, home)| svg::placed(at, 100, home));
    let underlay = underlay.chain([last_turn(turn, &layout), dice(turn, &layout)]).collect();
    let mut scene =
        Scene { bounds: BOUNDS, radius: RADIUS, ground: memo(layout, ground), underlay, ..Scene::default() };

    let (mut way, headings) = (motion::way(turn, &layout), motion::headings(turn, &layout));
    let mut put = |spot: Spot, at: Point, art: Html| {
        let way = way.take_if(|(end, _)| *end == at).map(|(_, way)| way).unwrap_or_default();
        scene.pieces.push(Piece { spot: Some(spot), at, way, art });
    };
    for &colour in game.players().colours().iter().filter(|&&colour| game.ants().in_nest(colour) > 0) {
        put(nest_spot(game, colour), layout.origin(colour, Origin::Nest), art::ant(colour, 90));
    }
    for field in Field::all().filter(|&field| game.ants().top(field).is_some()) {
        let ants: Vec<Ant> = game.ants().stack(field).collect();
        let stack = memo((ants, headings[field.index()]), |(ants, heading)| art::stack(ants, *heading));
        put(Spot::new(field), layout.field(field), stack);
        scene.advice.extend(memory::badge(turn, field, layout.field(field), selected));
    }
    for field in fields(game.barricades()) {
        put(Spot::new(field), layout.field(field), svg::symbol("barricade"));
    }
    let spares = [MIDDLE.shifted(-450, -250), MIDDLE.shifted(450, 250)];
    for &at in spares.iter().skip(game.barricades().count_ones() as usize) {
        put(SPARE.into(), at, svg::symbol("barricade"));
        scene.areas.push(Area::cell(SPARE.into(), at));
    }
    // An ant that has gone home, or been caught, is seen on its way all the same.
    scene.effects = motion::effects(turn, &layout, way);

    scene.areas.extend(Field::all().map(|field| Area {
        hostile: game.ants().top(field).is_some(),
        ..Area::cell(Spot::new(field), layout.field(field))
    }));
    for &colour in game.players().colours() {
        let area =
            |spot, centre, size| Area { rect: Rect::around(centre, size, size), ..Area::cell(spot, centre) };
        scene.areas.extend([
            area(nest_spot(game, colour), layout.nest(colour), 290),
            area(cell_spot(colour), layout.cell(colour), 220),
        ]);
    }
    scene
}

fn ground(layout: &Layout) -> Html {
    let mut parts = vec![
        svg::rect("forest", BOUNDS, 28),
        svg::rect("litter", BOUNDS, 28),
        svg::placed(MIDDLE, 100, svg::symbol("clearing")),
        board::art::coordinates(SIZE, layout.flipped, 17),
    ];
    parts.extend(Field::all().filter_map(|field| marked_field(field, layout)));
    svg::group("", parts)
}

/// The plain fields are part of the clearing's picture.
fn marked_field(field: Field, layout: &Layout) -> Option<Html> {
    let (kind, colour, sign) = match field.kind() {
        FieldKind::Path => return None,
        FieldKind::Start(colour) => ("start", colour, "sign-start"),
        FieldKind::Goal(colour) => ("goal", colour, "sign-home"),
        FieldKind::Prison(colour) => ("door", colour, "sign-key"),
    };
    let outline = svg::symbol(&format!("shape-{}", class(colour)));
    Some(svg::placed(
        layout.field(field),
        100,
        svg::group(&format!("field {kind} {}", class(colour)), vec![outline, svg::symbol(sign)]),
    ))
}

/// The ends of the legs of the latest turn that had any, and its barricade.
fn last_turn(turn: &Turn, layout: &Layout) -> Html {
    let is_move = |action: &Action| matches!(action, Action::Leg(_) | Action::Barricade { .. });
    let latest = turn.moment().history().skip_while(|(_, action)| !is_move(action));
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
    svg::circles("last-field", &fields(touched).map(|field| layout.field(field)).collect::<Vec<_>>(), 47)
}

/// Beside the nest of the colour that threw them.
fn dice(turn: &Turn, layout: &Layout) -> Html {
    let Phase::Move(throw) = turn.game().phase() else { return Html::default() };
    let is_fresh = matches!(turn.moment().last(), Some((_, Action::Throw(_))));
    let die = |index: usize| {
        let class = if throw.spent()[index] {
            "white spent"
        } else if is_fresh {
            "white thrown"
        } else {
            "white"
        };
        let centre = layout.toward(turn.game().colour(), 300 - 100 * index as i32, 450);
        svg::placed(centre, 100, board::art::die(class, throw.dice().faces()[index]))
    };
    svg::group("", vec![die(0), die(1)])
}
