use tavl_engine::{Engine, Limits, coach, myretuen::MyretuenEngine};
use tavl_protocol::coach::{Judgement, Reason};
use tavl_rules::{
    Dice, Game,
    myretuen::{Action, Colour, Field, Myretuen, Phase, Variant},
};

use crate::{after, check_reasons, hint, judgement, record};

/// The seat that owns a field's stack, and the captives in it.
fn load(game: &Myretuen, field: Field) -> Option<(usize, u8)> {
    let mut seats = game.ants().stack(field).map(|ant| game.players().seat(ant.colour()));
    let owner = seats.next()?;
    Some((owner, seats.filter(|&seat| seat != owner).count() as u8))
}

fn can_attack_load(game: &Myretuen, seat: usize) -> bool {
    match game.phase() {
        Phase::Attack(_, leg) => {
            load(game, leg.to).is_some_and(|(owner, captives)| owner == seat && captives > 0)
        }
        _ => game.legs().into_iter().any(|leg| can_attack_load(&after(game, &Action::Leg(leg)), seat)),
    }
}

fn steps_home(game: &Myretuen, field: Field, barricades: u64) -> Option<u8> {
    let goals = Field::goals(game.ants().top(field)?.colour());
    let spread =
        |set: u64| Field::all().filter(|at| set & at.bit() != 0).fold(set, |set, at| set | at.neighbours());
    let rings = std::iter::successors(Some(field.bit()), |&set| Some(spread(set) & !barricades));
    Some(rings.take(64).position(|set| set & goals != 0).map_or(u8::MAX, |steps| steps as u8))
}

fn check(reason: Reason, own: &[Myretuen], rival: &[Myretuen]) {
    let (start, end) = (&own[0], own.last().unwrap());
    let seat = start.next().seat().unwrap();
    let cells = |ants: u8, is_own: bool| {
        let fits = move |&cell: &Colour| {
            start.ants().in_prison(cell) == usize::from(ants)
                && (start.players().seat(cell) == seat) == is_own
        };
        Colour::ALL.into_iter().filter(fits)
    };
    match reason {
        Reason::BringsHome { captives } => assert_eq!(end.ants().captives().count(), usize::from(captives)),
        Reason::Attacks { ants, percent } => {
            let Phase::Attack(_, leg) = end.phase() else { panic!("there is no attack") };
            assert_eq!(end.ants().stack(leg.to).count(), usize::from(ants));
            let (attacker, defender) = end.opponents().unwrap();
            assert!((100.0 * end.attraction(attacker, defender) - f32::from(percent)).abs() <= 0.5);
            assert!(end.actions().contains(&Action::Magnet { attracted: true }));
        }
        Reason::Frees { ants } => {
            assert!(
                cells(ants, true).any(|cell| end.ants().in_nest(cell) + 2
                    >= start.ants().in_nest(cell) + usize::from(ants)
                    && end.ants().in_prison(cell) == 0)
            );
        }
        Reason::Claims { ants } => {
            let is_taken = |cell| own[1..].iter().any(|game| game.claimant(cell) == Some(start.colour()));
            assert!(
                cells(ants, false).any(|cell| is_taken(cell)
                    || start.claimant(cell).is_some() && end.ants().in_prison(cell) == 0)
            );
        }
        Reason::Shelters { shots, instead_of } => {
            let count = |game: &Myretuen| {
                Dice::all().filter(|&dice| can_attack_load(&after(game, &Action::Throw(dice)), seat)).count()
                    as u8
            };
            assert!(shots < instead_of && [count(end), count(rival.last().unwrap())] == [shots, instead_of]);
        }
        Reason::NearsHome { captives, steps } => {
            let mut loads = Field::all().filter(|&field| load(end, field) == Some((seat, captives)));
            assert!(loads.any(|field| steps_home(end, field, end.barricades()) == Some(steps)
                && end.ants().top(field) != start.ants().top(field)));
        }
        Reason::NewAnt => {
            assert!(own[1].ants().in_nest(own[0].colour()) < own[0].ants().in_nest(own[0].colour()))
        }
        Reason::BarsTheWay { captives } => {
            let mut loads = Field::all().filter(|&field| load(end, field) == Some((1 - seat, captives)));
            assert!(
                loads.any(|field| steps_home(end, field, end.barricades())
                    > steps_home(end, field, start.barricades()))
            );
        }
        _ => panic!("{reason:?} is of another game"),
    }
}

#[test]
fn reasons_are_true() {
    for &variant in Variant::ALL {
        assert!(check_reasons(variant, (1, 600), 0, check) >= 5);
    }
}

#[test]
fn a_load_is_taken_home() {
    let hint = hint::<Myretuen>(Variant::Box, "players=4 stacks=f12:ryygb,g10:b dice=63 spent=6", "");
    assert_eq!(hint, ("f12-d13".to_owned(), Reason::BringsHome { captives: 4 }));
}

const FACE_TO_FACE: &str = "players=4 stacks=h4:r,g4:ygb dice=11";

#[test]
fn an_attack_is_judged_alike_whatever_the_magnets_then_do() {
    let mut engine = MyretuenEngine::bundled(Variant::Box);
    let [caught, repelled] = ["h4-g4 snap", "h4-g4 bounce"].map(|tokens| {
        let record = record::<Myretuen>(Variant::Box, FACE_TO_FACE, tokens);
        coach::review(&mut engine, &record, 0, Limits::nodes(0))
    });
    assert_eq!(caught[0], repelled[0]);
    assert!(caught[1].chances[0] > repelled[1].chances[0]);
}

#[test]
fn the_magnets_are_luck_only_while_they_are_unknown() {
    let luck = |tokens| match judgement::<Myretuen>(Variant::Box, FACE_TO_FACE, tokens) {
        Judgement::Chance { luck, .. } => luck[0],
        other => panic!("{other:?}"),
    };
    assert!(luck("h4-g4 snap") > 0.0 && (luck("h4-g4 snap") + luck("h4-g4 bounce")).abs() < 1e-5);
    assert!(luck("h4-g4 bounce h4-g4 bounce").abs() < 1e-6);
}
