//! What can be deduced from a record of Myretuen, and records that travel between deals.

use tavl_rules::{
    Game, Random, RecordError, Seed, Session,
    myretuen::{Action, Colour, Field, FieldKind, Myretuen, Origin, Part, Variant},
};

use crate::play;

fn at(position: &str, tokens: &str) -> Myretuen {
    play(Myretuen::from_position(Variant::Box, Default::default(), position).unwrap(), tokens)
}

/// Lets chance act, or plays a leg that attacks, claims or brings a load home if there is one.
fn eager_step(session: &mut Session<Myretuen>, random: &mut Random) {
    if session.deal() {
        return;
    }
    let game = session.record().game();
    let mut legs = game.legs();
    random.shuffle(&mut legs);
    let is_loaded = |from| matches!(from, Origin::Field(field) if game.ants().stack(field).count() > 1);
    let best = legs.into_iter().max_by_key(|leg| match leg.to.kind() {
        FieldKind::Goal(_) => 3 * u8::from(is_loaded(leg.from)),
        FieldKind::Prison(_) => 1,
        _ => 2 * u8::from(game.ants().top(leg.to).is_some()),
    });
    session.play(best.map_or(Action::Pass, Action::Leg)).unwrap();
}

#[test]
fn each_ant_known_to_repel_makes_the_next_of_its_colour_likelier_to_attract() {
    let game = at("players=4 stacks=f10:r,g10:y,h10:y dice=21", "f10-g10 bounce");
    let [red, repelled, other] =
        ["f10", "g10", "h10"].map(|name| game.ants().top(Field::parse(name).unwrap()).unwrap());
    assert_eq!((game.attraction(red, repelled), game.attraction(red, other)), (0.0, 7.0 / 13.0));
    assert_eq!(game.forgotten().attraction(red, repelled), 0.5);
}

#[test]
fn a_spare_part_is_remembered_in_prison_and_forgotten_in_the_nest() {
    let game = at("players=4 stacks=f12:ry,d4:g,e4:y queens=r:g...... dice=21", "f12-d13 p1");
    let prisoner = game.ants().cell(Colour::Yellow).next().unwrap();
    assert_eq!(
        (game.seen_part(prisoner), game.unseen(Colour::Yellow, Part::ALL[0])),
        (Some(Part::ALL[0]), 1)
    );
    assert_eq!(game.forgotten().unseen(Colour::Yellow, Part::ALL[0]), 2);
    assert_eq!(game.forgotten().unseen(Colour::Green, Part::ALL[0]), 1);

    let game = play(at("players=4 stacks=f12:ry,e4:y queens=r:g...... dice=21", "f12-d13 p1"), "21 e4-d4");
    assert_eq!((game.ants().in_prison(Colour::Yellow), game.unseen(Colour::Yellow, Part::ALL[0])), (0, 2));
}

#[test]
fn a_game_passed_between_two_deals_stays_one_that_a_real_box_could_give() {
    let mut contradictions = 0;
    for (number, variant) in (0..12).zip(Variant::ALL.iter().copied().cycle()) {
        let start = Myretuen::new(variant, Myretuen::options_for(2 + number as usize % 3).unwrap());
        let mut devices =
            [0, 1].map(|device| Session::new(start.clone(), Seed::from_number(2 * number + device)));
        let mut random = Random::new(&Seed::from_number(number));
        while devices[0].record().next().outcome().is_none() && devices[0].record().cursor() < 1500 {
            let [mover, other] = &mut devices;
            let before = mover.record().game().clone();
            eager_step(mover, &mut random);
            let token = mover.record().tokens().last().unwrap();
            if let (Some((a, b)), Ok(Action::Magnet { attracted })) =
                (before.opponents(), before.parse_action(token))
            {
                assert_ne!(before.attraction(a, b), f32::from(!attracted));
            }
            if other.play_text(token) == Err(RecordError::ContradictsSecrets) {
                contradictions += 1;
                other.adopt_text(token).unwrap();
            }
            assert_eq!(other.record().game(), mover.record().game());
            if mover.record().game().at_turn_start() {
                devices.swap(0, 1);
            }
        }
    }
    assert!(contradictions > 200, "{contradictions}");
}

#[test]
fn a_route_steps_from_field_to_field_and_round_the_barricades() {
    let game = at("players=4 stacks=f10:r barricades=g10 dice=65", "");
    for leg in game.legs() {
        let route = game.route(leg);
        assert_eq!((route.len(), route.last()), (leg.steps.into(), Some(&leg.to)));
        assert!(route.windows(2).all(|pair| pair[0].neighbours() & pair[1].bit() & !game.barricades() != 0));
        assert!(route.windows(3).all(|three| three[0] != three[2]));
    }
}
