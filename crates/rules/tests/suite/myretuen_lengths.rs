//! How long Myretuen takes between simple players. `docs/rules/myretuen.md` quotes what this prints.

use tavl_rules::{
    Game, Random, Seed, Session,
    myretuen::{Action, Colour, Field, FieldKind, Leg, Myretuen, Options, Origin, Variant, fields},
};

fn steps_home(colour: Colour, field: Field) -> i32 {
    let goals = Field::all().filter(|goal| goal.kind() == FieldKind::Goal(colour));
    let spread = |&reached: &u64| Some(fields(reached).fold(reached, |all, next| all | next.neighbours()));
    let mut rings = std::iter::successors(Some(goals.map(Field::bit).sum()), spread);
    rings.position(|reached| reached & field.bit() != 0).unwrap() as i32
}

/// Hurries home when loaded, and otherwise attacks or goes to a cell with ants in it.
fn worth(game: &Myretuen, leg: &Leg) -> i32 {
    let (ants, colour) = (game.ants(), game.colour());
    let attack = if ants.top(leg.to).is_some() { 40 } else { 0 };
    match (leg.from, leg.to.kind()) {
        (Origin::Field(from), kind) if ants.stack(from).count() > 1 => match kind {
            FieldKind::Goal(_) => 100,
            _ => attack + 5 * (steps_home(colour, from) - steps_home(colour, leg.to)),
        },
        (_, FieldKind::Prison(cell)) if ants.in_prison(cell) > 0 => attack + 30,
        _ => attack,
    }
}

fn turns(variant: Variant, options: Options, seed: u64) -> usize {
    let mut session = Session::new(Myretuen::new(variant, options), Seed::from_number(seed));
    let mut random = Random::new(&session.seed());
    while session.record().next().outcome().is_none() {
        assert!(session.record().cursor() < 100_000, "game {seed} does not end");
        if !session.deal() {
            let game = session.record().game();
            let mut legs = game.legs();
            random.shuffle(&mut legs);
            session
                .play(legs.into_iter().max_by_key(|leg| worth(game, leg)).map_or(Action::Pass, Action::Leg))
                .unwrap();
        }
    }
    session.record().turns().len() - 1
}

#[test]
#[ignore = "plays 8,000 games; run by `cargo xtask test --deep`"]
fn greedy_players_finish_every_game_and_formica_sooner() {
    let mut one_queen = Options::default();
    one_queen.one_queen = true;
    for options in [one_queen].into_iter().chain((2..=4).filter_map(Myretuen::options_for)) {
        let [in_box, in_formica] = Variant::ALL.map(|variant| {
            let mut lengths: Vec<usize> = (0..1000).map(|seed| turns(variant, options, seed)).collect();
            lengths.sort_unstable();
            println!("{variant:?} {options:?}: median {}, 95th percentile {}", lengths[500], lengths[950]);
            lengths[500]
        });
        assert!(in_formica < in_box);
    }
}
