//! A move in words of ants and homes. The arrow on the board shows which ant is meant.

use tavl_rules::myretuen::{Action, FieldKind, Leg, Myretuen, Origin};

use crate::text::Lang;

pub fn of(game: &Myretuen, action: &Action, lang: Lang) -> Option<String> {
    match *action {
        Action::Leg(leg) => Some(of_leg(game, leg, lang)),
        Action::Barricade { .. } => Some(lang.placing_barricade()),
        _ => None,
    }
}

fn of_leg(game: &Myretuen, leg: Leg, lang: Lang) -> String {
    let ant = match leg.from {
        Origin::Nest => lang.ant_from_nest(),
        Origin::Field(field) => match game.ants().stack(field).count() {
            ..=1 => lang.lone_ant(),
            height => lang.ant_carrying(&lang.count(height - 1, Lang::ant, Lang::ants)),
        },
    };
    let prey = game.ants().top(leg.to).filter(|_| leg.from != Origin::Field(leg.to));
    match (prey, leg.to.kind()) {
        (Some(prey), _) => lang.attacking(&lang.colour(prey.colour()), &ant),
        (None, FieldKind::Goal(_)) => lang.running_home(&ant),
        (None, FieldKind::Prison(_)) => lang.running_to_prison(&ant),
        (None, _) => lang.running(&ant, &lang.count(leg.steps.into(), Lang::field, Lang::fields)),
    }
}

#[test]
fn a_move_is_named_by_its_ant_and_its_aim() {
    use tavl_rules::{Game, myretuen::Variant};
    let position = "players=2 turn=r stacks=f10:ryb,g10:y dice=61";
    let game = Myretuen::from_position(Variant::Box, Default::default(), position).unwrap();
    let said = |token| of(&game, &game.parse_action(token).unwrap(), Lang::English).unwrap();
    assert_eq!(said("f10-g10"), "attacking Yellow with the ant that carries 2 ants");
    assert_eq!(said("f10-e10"), "running 1 field with the ant that carries 2 ants");
}
