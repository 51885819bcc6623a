use tavl_play::{Button, Event, Mode, Notice, Unplayable};

use crate::table::{Table, computer, save};

fn against_the_computer(rules: &str, moves: &str, undo: bool) -> Table {
    Table::open(save(rules, moves, |setup| {
        setup.players[1] = computer(3);
        setup.real_dice = true;
        setup.undo = undo;
    }))
}

#[test]
fn nothing_but_dice_can_be_typed_where_dice_are_due() {
    for (rules, moves) in
        [("tables/toute-table", "white 31 8/5,6/5"), ("tables/backgammon", ""), ("myretuen/box", "")]
    {
        let mut table = against_the_computer(rules, moves, true);
        for token in ["resign:2", "resign:1", "agree", "concede:1", "yield:1", "throw"] {
            table.play(token);
            assert_eq!(
                table.game.notice(),
                Some(&Notice::Unplayable(Unplayable::NotNow)),
                "{rules}: {token}"
            );
        }
        table.play("42");
        assert_eq!(table.stored_moves(), format!("{moves} 42").trim());
    }
}

#[test]
fn nobody_types_the_other_seat_out_of_the_game() {
    let mut table = against_the_computer("tables/toute-table", "white 31", true);
    for token in ["resign:2", "resign:+2", "agree", "yield:1", "YIELD:1"] {
        table.play(token);
        assert_eq!(table.moves(), "white 31", "{token}");
    }
}

#[test]
fn undo_cancels_a_wrong_face_and_leaves_the_move_before_it() {
    for undo in [true, false] {
        let mut table = against_the_computer("tables/toute-table", "white 31 8/5,6/5", undo);
        table.press(Button::Face(6));
        assert!(table.game.can_undo());
        table.send(Event::Undo);
        assert!(matches!(table.game.mode(), Mode::EnteringDice { first: None }));

        table.press(Button::Face(5));
        table.press(Button::Face(1));
        assert!(table.opponent.is_some());
        table.send(Event::Undo);
        assert_eq!((table.stored_moves().as_str(), &table.opponent), ("white 31 8/5,6/5", &None));

        table.press(Button::Face(5));
        table.press(Button::Face(2));
        assert_eq!(table.stored_moves(), "white 31 8/5,6/5 52");
        assert!(!table.stored.is_aided(0));
    }
}

#[test]
fn dice_from_the_seed_cannot_be_thrown_again() {
    let mut table = Table::of("tables/toute-table", "white");
    table.press(Button::Throw);
    assert!(!table.game.buttons().contains(&Button::OtherDice) && !table.game.can_undo());
}
