use serde_json::json;
use tavl_formats::envelope;
use tavl_live::{Invitation, InvitationError, Pace, Room, Secret, Terms, is_relay};

use crate::world::terms;

fn host(change: impl FnOnce(&mut Terms), seats: &[usize]) -> Result<Invitation, InvitationError> {
    let mut terms = terms("morris/box", json!({}), Pace::Live, 2);
    change(&mut terms);
    Room::host(terms, seats.to_vec(), Secret::from([1; 32])).map(|room| room.invitation().clone())
}

#[test]
fn an_invitation_is_found_as_people_paste_it() {
    let invitation = host(|terms| terms.setup.players[0].name = "Åse 🐜".into(), &[0]).unwrap();
    let address = invitation.address("https://tavl.test/games/");
    let folded = format!("Play with me!\r\n> <{}\r\n> {}>. See you", &address[..72], &address[72..]);
    for text in [&address, &folded, &invitation.text(), &format!(" {}\n", invitation.text())] {
        assert_eq!(Invitation::parse(text).as_ref(), Ok(&invitation));
    }
}

#[test]
fn each_fault_is_named() {
    let address = host(|_| (), &[0]).unwrap().address("");
    assert_eq!(Invitation::parse("https://tavl.test/#/link/1.abc"), Err(InvitationError::Missing));
    assert_eq!(Invitation::parse(&address[..200]), Err(InvitationError::Mangled));
    assert_eq!(Invitation::parse(&address.replace("/1.", "/2.")), Err(InvitationError::Newer(2)));
    for bytes in [b"[]".to_vec(), vec![0xff; 40], vec![b' '; 5000]] {
        assert!(matches!(Invitation::parse(&envelope::wrap(1, bytes)), Err(InvitationError::Impossible(_))));
    }
}

#[test]
fn terms_that_make_no_game_are_refused() {
    type Change = fn(&mut Terms);
    let cases: [(Change, &[usize], &str); 9] = [
        (|terms| terms.relays.clear(), &[0], "1 to 5 relays"),
        (|terms| terms.relays[0] = "https://relay.test".into(), &[0], "wss://"),
        (|terms| terms.setup.real_dice = true, &[0], "real dice"),
        (|terms| (terms.pace, terms.setup.minutes) = (Pace::Turns, Some(5)), &[0], "clocks"),
        (|terms| terms.setup.players[0].name = "a\u{1b}[2J".into(), &[0], "a name"),
        (|terms| terms.setup.players[1].level = Some(1), &[0], "no seat is left"),
        (|_| (), &[], "a person's seat"),
        (|_| (), &[0, 0], "a person's seat"),
        (|_| (), &[2], "a person's seat"),
    ];
    for (change, seats, cause) in cases {
        let refusal = host(change, seats).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn an_invitation_holds_no_profile() {
    let invitation = host(|terms| terms.setup.players[0].profile = Some("Ida".into()), &[0]).unwrap();
    assert_eq!(invitation.terms().setup.players[0].profile, None);
}

#[test]
fn a_relays_address_is_plain() {
    assert!(["wss://relay.test", "ws://127.0.0.1:7777/club", "ws://[::1]:1"].into_iter().all(is_relay));
    assert!(
        !["relay.test", "wss://", "wss://a b", "wss://nice.test@other.test", "wss:///x"]
            .into_iter()
            .any(is_relay)
    );
}
