use tavl_play::{
    Spot, Token,
    turn::myretuen::{self, SPARE, cell_spot, nest_spot},
};
use tavl_rules::{
    Game, Seat,
    myretuen::{Action, Ant, Colour, Field, FieldKind, Origin, fields},
};
use yew::Html;

use super::{
    art::{self, RADIUS, class},
    close_up, happenings,
    layout::{Layout, MIDDLE, SIZE},
    memory, motion, queens, targets, trails,
};
use crate::{
    board::{self, Area, Piece, Point, Rect, Scene, svg},
    games::shown::{Drawing, Shown},
    widgets::memo::memo,
};

type Turn<'a> = Shown<'a, myretuen::Turn<'a>>;

const WITH_COORDINATES: Rect = Rect::new(-36, -12, 1348, 1348);
const BARE: Rect = Rect::new(-6, -6, 1312, 1312);
const SPARES: [Point; 2] = [MIDDLE.shifted(-450, -250), MIDDLE.shifted(450, 250)];

impl Drawing for Turn<'_> {
    fn scene(&self, selected: Option<&Spot>) -> Scene {
        draw(self, selected)
    }

    fn arrows(&self, token: &Token) -> Vec<Vec<Point>> {
        let layout = Layout { flipped: self.context.view.flipped };
        match self.game().parse_action(token) {
            Ok(Action::Leg(leg)) => vec![motion::points(self.game(), leg, &layout)],
            Ok(Action::Barricade { from, to }) => {
                let spare = SPARES.get(self.game().barricades().count_ones() as usize).copied();
                vec![
                    from.map(|field| layout.field(field))
                        .or(spare)
                        .into_iter()
                        .chain([layout.field(to)])
                        .collect(),
                ]
            }
            _ => Vec::new(),
        }
    }

    fn emblem(&self, seat: Seat) -> Html {
        queens::of_seat(self.game(), seat)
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
    let [ways, target_dice] = targets::draw(game, selected, &layout);
    let is_bare = turn.context.room.is_some_and(|room| room.is_small);
    let mut scene = Scene {
        bounds: if is_bare { BARE } else { WITH_COORDINATES },
        radius: RADIUS,
        ground: memo((layout, is_bare), ground),
        underlay: underlay.chain([trails::draw(turn, &layout, selected.is_some()), ways]).collect(),
        advice: vec![target_dice],
        happenings: turn
            .outing()
            .map(|outing| happenings::draw(&outing, &layout, turn.context.is_happening))
            .unwrap_or_default(),
        ..Scene::default()
    };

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
        let stack = memo((ants, headings[field.index()]), |(ants, heading)| art::on_field(ants, *heading));
        put(Spot::new(field), layout.field(field), stack);
        scene.advice.extend(memory::badge(turn, field, layout.field(field), selected));
    }
    for field in fields(game.barricades()) {
        put(Spot::new(field), layout.field(field), svg::symbol("barricade"));
    }
    for &at in SPARES.iter().skip(game.barricades().count_ones() as usize) {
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

fn ground(&(layout, is_bare): &(Layout, bool)) -> Html {
    let bounds = if is_bare { BARE } else { WITH_COORDINATES };
    let mut parts = vec![
        svg::rect("forest", bounds, 28),
        svg::rect("litter", bounds, 28),
        svg::placed(MIDDLE, 100, svg::symbol("clearing")),
    ];
    parts.extend((!is_bare).then(|| board::art::coordinates(SIZE, layout.flipped, 17)));
    parts.extend(Field::all().filter_map(|field| marked_field(field, &layout)));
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
