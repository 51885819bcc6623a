//! What is said of a move must be true of it.

use tavl_rules::Seed;

use super::{Context, TurnView, catalogue};
use crate::text::Lang;

fn said(rules: &str, position: &str, moves: &str, say: fn(&TurnView) -> Option<String>) -> String {
    let save = catalogue::staged(rules.parse().unwrap(), position, Seed::from_number(0)).unwrap();
    let mut session = save.open().unwrap();
    moves.split_whitespace().for_each(|token| session.adopt(token).unwrap());
    let context = Context {
        names: catalogue::names(&save.setup, &session, Lang::English),
        ..Context::plain(Lang::English)
    };
    say(&TurnView::at(&session, session.cursor(), context)).unwrap_or_default()
}

fn news(rules: &str, position: &str, moves: &str) -> String {
    said(rules, position, moves, |view| view.words().news())
}

#[test]
fn myretuen_names_no_starter_before_all_have_thrown_and_tells_of_a_tie() {
    let opening = |moves| news("myretuen/box", "start", moves);
    assert_eq!(opening("21"), "The highest throw starts. So far: Red 3.");
    assert_eq!(opening("21 12"), "The highest throw starts. So far: Red 3, Yellow 3. A tie, so again.");
    assert_eq!(opening("21 12 43 65"), "Red 3, Yellow 3. A tie, so again: Red 7, Yellow 11: Yellow starts.");
}

#[test]
fn a_doublet_is_said_of_the_colour_that_threw_it() {
    assert!(news("myretuen/box", "players=4 turn=g", "33").starts_with("A doublet: Green may put"));
}

#[test]
fn an_ant_whose_cell_is_guarded_is_not_said_to_go_to_prison() {
    let door = tavl_rules::myretuen::Field::prison(tavl_rules::myretuen::Colour::Yellow);
    let homecoming = |guard: &str| {
        news(
            "myretuen/box",
            &format!("players=4 dice=21 queens=r:g...... stacks=f12:ry{guard}"),
            "f12-d13 p1",
        )
    };
    assert_eq!(homecoming(""), "Already there, so off to prison: crown.");
    assert_eq!(homecoming(&format!(",{door}:y")), "Already there, and freed from prison at once: crown.");
}

#[test]
fn an_emergency_throw_has_its_sums() {
    let position = "players=4 stacks=g4:yrrrrrrrrrrrr prison=rr emergency=r:6";
    let aim = said("myretuen/box", position, "", |view| view.words().aim_of_throw());
    assert_eq!(aim, "throw 6 to free your ants (try 2 of 3).");
}

#[test]
fn backgammon_tells_of_a_tied_opening_and_of_a_resignation_declined_after_the_throw() {
    let tie = "Both threw 4, so the opening is thrown again.";
    assert_eq!(news("tables/backgammon", "start", "44"), tie);
    assert_eq!(
        news("tables/backgammon", "start", "44 31"),
        format!("{tie} White threw 3 against 1, and plays both dice.")
    );
    assert_eq!(news("tables/backgammon", "start", "31 concede:1 decline"), "Black wants to play on.");
}
