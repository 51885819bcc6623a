use tavl_protocol::coach::{Grade, Judgement, Reason};
use tavl_rules::{
    Game, Seat, Side,
    morris::{MILLS, Morris, Point, Position, Variant, points},
};

use crate::{after, check_reasons, hint, judgement, material::Claims};

fn men(game: &Morris, seat: Seat) -> u32 {
    game.position().total(Side::BOTH[seat])
}

/// Whether `side` would have a move that removes a man, if it were to move.
fn can_close(game: &Morris, side: Side) -> bool {
    let now = game.position();
    let (men, hands) = (Side::BOTH.map(|side| now.men(side)), Side::BOTH.map(|side| now.in_hand(side)));
    Position::new_unchecked(now.variant(), men, hands, side).moves().iter().any(|mv| mv.removes.is_some())
}

fn check(reason: Reason, own: &[Morris], rival: &[Morris], claims: &Claims) {
    let side = own[0].position().turn();
    match reason {
        Reason::ClosesMill => assert_eq!(men(&own[1], (!side).seat()) + 1, men(&own[0], (!side).seat())),
        Reason::MillNextMove => {
            assert!(own[1].actions().iter().all(|answer| can_close(&after(&own[1], answer), side)))
        }
        Reason::StopsMill => assert!(can_close(&own[0], !side) && !can_close(&own[1], !side)),
        Reason::ThreatensMill => assert!(can_close(&own[1], side)),
        Reason::Crossing => {
            let taken = own[1].position().men(side) & !own[0].position().men(side);
            assert!(["d2", "d6", "b4", "f4"].iter().any(|name| Point::parse(name).unwrap().bit() == taken));
        }
        Reason::MoreRoom { moves, instead_of } => {
            let slides = |game: &Morris| {
                let is_slide = |pair: &[Point]| {
                    let sides = [0, 1].map(|end| game.position().side_at(pair[end]));
                    sides.contains(&None) && sides.contains(&Some(side))
                };
                let along = |mill| {
                    let mut line: Vec<Point> = points(mill).collect();
                    line.sort_by_key(|point| point.grid());
                    line.windows(2).filter(|pair| is_slide(pair)).count()
                };
                MILLS.into_iter().map(along).sum::<usize>()
            };
            assert!(
                moves > instead_of
                    && [slides(&own[1]), slides(&rival[1])] == [moves, instead_of].map(usize::from)
            );
        }
        _ => claims.check(reason, own, rival, men),
    }
}

#[test]
fn reasons_are_true() {
    let claims = Claims::default();
    let check = |reason, own: &[_], rival: &[_]| check(reason, own, rival, &claims);
    for &variant in Variant::ALL {
        assert!(check_reasons(variant, (3, 70), 3_000, check) >= 9);
    }
    claims.assert_mostly_proven();
}

#[test]
fn a_double_threat_is_a_mill_next_move() {
    let hint = hint::<Morris>(Variant::Box, "B.W....BW.W...BB...W.... w 2 2", "");
    assert_eq!(hint, ("b2".to_owned(), Reason::MillNextMove));
}

#[test]
fn a_mill_left_open_is_a_blunder_also_two_men_down() {
    let judgement = judgement::<Morris>(Variant::Box, "W....B.............WB... w 5 7", "a1");
    let Judgement::Choice { grade: Grade::Blunder, punishment, .. } = judgement else {
        panic!("{judgement:?}")
    };
    assert!(punishment.last().unwrap().contains('x'), "{punishment:?}");
}
