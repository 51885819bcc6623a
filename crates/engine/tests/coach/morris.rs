use tavl_protocol::coach::Reason;
use tavl_rules::{
    Game, Seat, Side,
    morris::{Morris, Position, Variant},
};

use crate::{after, check_reasons, hint, material};

fn men(game: &Morris, seat: Seat) -> u32 {
    game.position().total(Side::BOTH[seat])
}

/// Whether `side` would have a move that removes a man, if it were to move.
fn can_close(game: &Morris, side: Side) -> bool {
    let now = game.position();
    let (men, hands) = (Side::BOTH.map(|side| now.men(side)), Side::BOTH.map(|side| now.in_hand(side)));
    Position::new_unchecked(now.variant(), men, hands, side).moves().iter().any(|mv| mv.removes.is_some())
}

fn check(reason: Reason, own: &[Morris], rival: &[Morris]) {
    let side = own[0].position().turn();
    match reason {
        Reason::ClosesMill => assert_eq!(men(&own[1], (!side).seat()) + 1, men(&own[0], (!side).seat())),
        Reason::MillNextMove => {
            assert!(own[1].actions().iter().all(|answer| can_close(&after(&own[1], answer), side)))
        }
        Reason::StopsMill => assert!(can_close(&own[0], !side) && !can_close(&own[1], !side)),
        Reason::ThreatensMill => assert!(can_close(&own[1], side)),
        _ => material::check(reason, own, rival, men),
    }
}

#[test]
fn reasons_are_true() {
    for variant in Variant::ALL {
        assert!(check_reasons(variant, (3, 70), 3_000, check) >= 7);
    }
}

#[test]
fn a_double_threat_is_a_mill_next_move() {
    let hint = hint::<Morris>(Variant::Box, "B.W....BW.W...BB...W.... w 2 2", "");
    assert_eq!(hint, ("b2".to_owned(), Reason::MillNextMove));
}
