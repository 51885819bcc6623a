use tavl_protocol::coach::{Grade, Judgement, Reason};
use tavl_rules::{
    Seat, Side,
    draughts::{Draughts, Position, Variant},
};

use crate::{check_reasons, hint, judgement, material::Claims};

fn pieces(game: &Draughts, seat: Seat) -> u32 {
    game.position().pieces(Side::BOTH[seat]).count_ones()
}

fn with_turn(game: &Draughts, side: Side) -> Position {
    let now = game.position();
    Position::new(now.variant(), Side::BOTH.map(|side| now.pieces(side)), now.kings(), side).unwrap()
}

/// The most that `side` could capture if it were to move.
fn most_captured(game: &Draughts, side: Side) -> u32 {
    with_turn(game, side).moves().iter().map(|mv| mv.captured().count_ones()).max().unwrap_or(0)
}

fn check(reason: Reason, own: &[Draughts], rival: &[Draughts], claims: &Claims) {
    let side = own[0].position().turn();
    match reason {
        Reason::Crowns { moves } => {
            let kings = |plies: u8| {
                let position = own[usize::from(plies)].position();
                (position.kings() & position.pieces(side)).count_ones()
            };
            assert_eq!(kings(2 * moves - 1), kings(2 * moves - 2) + 1);
        }
        Reason::Exchanges { men } => {
            let rest = own[1..].iter().find(|game| !game.position().can_capture()).unwrap();
            assert_eq!([0, 1].map(|seat| pieces(&own[0], seat) - pieces(rest, seat)), [u32::from(men); 2]);
        }
        Reason::StopsCapture => {
            assert!(most_captured(&own[0], !side) > 0 && most_captured(&own[1], !side) == 0)
        }
        Reason::ThreatensCapture { men } => {
            assert_eq!([0, 1].map(|plies| most_captured(&own[plies], side)), [0, u32::from(men)]);
        }
        Reason::Centre => {
            let is_large = own[0].position().variant().size() == 10;
            let names = if is_large { ["23", "22", "28", "29"] } else { ["14", "15", "18", "19"] };
            let middle: u64 =
                names.map(|name| own[0].position().variant().parse_square(name).unwrap().bit()).iter().sum();
            let held = |plies: usize| (own[plies].position().pieces(side) & middle).count_ones();
            assert_eq!(held(1), held(0) + 1);
        }
        Reason::Guards => {
            let guards = |game: &Draughts| {
                game.position().pieces(side)
                    & !game.position().kings()
                    & game.position().variant().far_row(!side)
            };
            assert!(guards(&own[0]) & !guards(&own[1]) == 0 && guards(&own[0]) & !guards(&rival[1]) != 0);
        }
        Reason::MoreRoom { moves, instead_of } => {
            let count = |game: &Draughts| with_turn(game, side).moves().len();
            assert!(
                moves > instead_of
                    && [count(&own[1]), count(&rival[1])] == [moves, instead_of].map(usize::from)
            );
        }
        _ => claims.check(reason, own, rival, pieces),
    }
}

#[test]
fn reasons_are_true() {
    let claims = Claims::default();
    let check = |reason, own: &[_], rival: &[_]| check(reason, own, rival, &claims);
    assert!(check_reasons(Variant::Dam, (5, 90), 3_000, check) >= 11);
    for variant in &Variant::ALL[1..] {
        assert!(check_reasons(*variant, (1, 90), 2_000, check) >= 4);
    }
    claims.assert_mostly_proven();
}

#[test]
fn a_shot_is_found_and_counted() {
    // The man on g5 must take on e3, and f2 then takes it and the man on e5.
    let shot = hint::<Draughts>(Variant::Dam, "W:Wa1,e3,f2,g1,g3,h2:Bg5,e5,a7,b8,d8,a5", "");
    assert_eq!(shot, ("e3-f4".to_owned(), Reason::WinsMen { won: 2, lost: 1, moves: 2 }));
}

#[test]
fn giving_a_man_away_is_a_blunder() {
    let judgement = judgement::<Draughts>(Variant::Dam, "W:Wa1,c3,g1,h2:Bc5,f8,b8,h8", "c3-d4");
    let Judgement::Choice { seat: 0, grade: Grade::Blunder, reason, .. } = judgement else {
        panic!("{judgement:?}")
    };
    assert_eq!(reason, Reason::SavesMen { lost: 1, won: 0, moves: 1 });
}

#[test]
fn a_first_repetition_is_not_taken_for_a_draw() {
    let position = "W:WKc1,Ka1,Ke1,Ka3,b2,b4:Bh8,Kb8";
    let judgement = judgement::<Draughts>(Variant::Dam, position, "c1-d2 b8-a7 d2-c1 a7-b8 c1-d2");
    assert!(matches!(judgement, Judgement::Choice { grade: Grade::Fine, .. }), "{judgement:?}");
}

/// The grade of the last move, and its punishment.
fn blame(position: &str, moves: &str) -> (Grade, String) {
    match judgement::<Draughts>(Variant::Dam, position, moves) {
        Judgement::Choice { grade, punishment, .. } => (grade, punishment.join(" ")),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_man_given_away_is_a_blunder_also_when_a_man_down_or_three_ahead() {
    let start = "W:W21-32:B1-12";
    assert_eq!(blame(start, "a3-b4 b6-c5 g3-f4"), (Grade::Blunder, "c5xa3".to_owned()));
    assert_eq!(blame(start, "a3-b4 b6-c5 g3-f4 c5xa3 e3-d4 f6-g5 h2-g3").0, Grade::Blunder);
    assert_eq!(blame("W:W21-32:B1-7,9,10", "a3-b4 b6-c5 g3-f4"), (Grade::Blunder, "c5xa3".to_owned()));
    assert_eq!(blame("W:W21-32:B1-7,9,10", "a3-b4 b6-c5 b2-a3"), (Grade::Fine, String::new()));
}
