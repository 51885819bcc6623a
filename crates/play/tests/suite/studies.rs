//! A study, with the table that shows its line.

use tavl_formats::study::{Chapter, Study};
use tavl_play::{
    Button, Event, Permissions, SessionFacts,
    study::{Drill, Edit, OpenStudy, Place, Stage, Step},
};
use tavl_rules::{Seed, Tree, tree::Mark};

use crate::table::{Table, save};

struct Board {
    open: OpenStudy,
    table: Table,
}

impl Board {
    fn of(rules: &str, start: Option<&str>, moves: &str) -> Self {
        let game = save(rules, moves, |setup| setup.start = start.map(str::to_owned));
        let open = OpenStudy::new(Study::new(Chapter::of_save(&game).unwrap()), Place::default()).unwrap();
        let mut save = open.chapter().save_at(open.at(), Seed::from_number(1));
        save.setup.real_dice = true;
        Self { open, table: Table::allowing(save, Permissions::Study) }
    }

    fn show(&mut self) -> String {
        let tokens = self.open.line();
        if !self.open.is_shown_by(self.table.game.session()) {
            self.table.send(Event::SetLine { cursor: tokens.len(), tokens: tokens.clone() });
        }
        assert!(self.open.is_shown_by(self.table.game.session()));
        tokens.join(" ")
    }

    fn step(&mut self, step: Step) -> String {
        self.open.step(step);
        self.show()
    }

    fn send(&mut self, event: Event) -> String {
        self.table.send(event);
        assert!(self.open.follow(self.table.game.session()));
        self.show()
    }

    fn play(&mut self, token: &str) -> String {
        self.send(Event::Play(token.into()))
    }

    fn edit(&mut self, edit: Edit) -> String {
        assert!(self.open.edit(edit));
        self.show()
    }

    fn moves(&self) -> String {
        serde_json::to_value(self.open.tree()).unwrap()["moves"].as_str().unwrap().to_owned()
    }
}

#[test]
fn a_move_makes_a_branch_that_can_be_promoted_deleted_and_brought_back() {
    let mut board = Board::of("morris/box", None, "a1 d1 g1 resign:2");
    assert_eq!([board.play("a1"), board.play("d2"), board.play("d3")], ["a1", "a1 d2", "a1 d2 d3"]);
    assert_eq!((board.moves().as_str(), board.open.changes()), ("a1 d1 g1 <2 d2 d3", 2));
    board.edit(Edit::Promote);
    assert_eq!(
        [Step::Back, Step::Below, Step::End, Step::Start].map(|step| board.step(step)),
        ["a1 d2", "a1 d1", "a1 d1 g1", ""]
    );
    board.step(Step::End);
    board.step(Step::Back);
    assert_eq!((board.edit(Edit::Delete).as_str(), board.moves().as_str()), ("a1", "a1 d1 g1"));
    board.open.undo();
    assert_eq!((board.show().as_str(), board.moves().as_str()), ("a1 d2", "a1 d2 d3 <2 d1 g1"));
    let again =
        OpenStudy::new(Study::parse(&board.open.study().to_text()).unwrap(), board.open.place()).unwrap();
    assert_eq!(again.line(), board.open.line());
}

#[test]
fn a_run_of_letters_is_undone_as_one() {
    let mut board = Board::of("morris/box", None, "a1");
    for text in ["G", "Go", "Good"] {
        board.edit(Edit::Comment(text.into()));
    }
    board.step(Step::Forward);
    board.edit(Edit::Comment("Yes".into()));
    board.open.undo();
    assert_eq!(board.open.tree().notes(Tree::ROOT).comment, "Good");
    board.open.undo();
    assert!(board.open.tree().notes(Tree::ROOT).is_empty() && !board.open.can_undo());
}

#[test]
fn backgammon_stops_at_the_dice_and_at_the_play_and_knows_a_play_in_any_order() {
    let mut board = Board::of("tables/backgammon", None, "31 8/5,6/5 roll 64 24/18,13/9");
    assert_eq!([0; 3].map(|_| board.step(Step::Forward)), ["31", "31 8/5,6/5", "31 8/5,6/5 roll 64"]);
    board.send(Event::Press(Button::OtherDice));
    assert_eq!(board.play("21"), "31 8/5,6/5 roll 21");
    assert_eq!(board.step(Step::Above), "31 8/5,6/5 roll 64");
    board.play("13/9,24/18");
    assert_eq!(board.moves(), "31 8/5,6/5 roll 64 24/18,13/9 <2 21");
}

#[test]
fn opening_a_game_whose_lot_is_open_changes_nothing() {
    let mut board = Board::of("tables/toute-table", None, "");
    board.send(Event::Flip);
    assert_eq!(board.open.changes(), 0);
    assert!(board.play("31").ends_with(" 31"));
}

#[test]
fn a_magnet_does_what_it_did_in_the_line() {
    for magnet in ["snap", "bounce"] {
        let mut board =
            Board::of("myretuen/box", Some("stacks=h4:r,g4:y dice=12"), &format!("h4-g4 {magnet}"));
        assert_eq!((board.play("h4-g4"), board.open.changes()), (format!("h4-g4 {magnet}"), 0));
        board.edit(Edit::Delete);
        assert_eq!(board.moves(), "");
    }
}

#[test]
fn moves_are_numbered_as_players_number_them() {
    let numbers = |rules, start: Option<&str>, moves| {
        let session = save(rules, moves, |setup| setup.start = start.map(str::to_owned)).open().unwrap();
        (0..session.cursor())
            .map(|index| session.move_number(index, start.is_some()).to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(numbers("draughts/english", None, "11-15 23-19 8-11"), "1. 1... 2.");
    assert_eq!(numbers("draughts/international", Some("B:W31:B10"), "10-14 31-27"), "1... 2.");
    assert_eq!(numbers("tables/backgammon", None, "31 8/5,6/5 double take 64"), "1. 1. 1... 2. 2...");
}

#[test]
fn an_exercise_answers_with_its_main_line_and_tells_only_what_has_been_played() {
    let mut board = Board::of("morris/box", None, "a1 d1 g1 a4");
    for (line, comment, mark) in [
        ("", "Task", None),
        ("a1 d1", "Right", None),
        ("a1 d1 g1 a4", "Secret", None),
        ("a1 d2", "No", None),
        ("a1 b2", "Also", Some(Mark(1))),
    ] {
        board.step(Step::Start);
        line.split_whitespace().for_each(|token| _ = board.play(token));
        board.edit(Edit::Comment(comment.into()));
        mark.map(|mark| board.edit(Edit::Mark(mark)));
    }
    board.edit(Edit::Exercise(Some(1)));
    let (study, mut drill) = (board.open.study().clone(), Drill::start(&mut board.open).unwrap());
    assert_eq!(drill.stage(), &Stage::Answering);
    drill.beat(&mut board.open);
    assert_eq!(drill.comments(&board.open), ["Task"]);
    let mut tries = |drill: &mut Drill, token: &str| {
        drill.try_again(&mut board.open);
        board.show();
        board.table.play(token);
        drill.hear(&mut board.open, board.table.game.session());
        drill.beat(&mut board.open);
        (drill.comments(&board.open).join(" "), drill.stage().clone())
    };
    assert!(matches!(tries(&mut drill, "g7"), (said, Stage::Wrong { known: None, .. }) if said.is_empty()));
    assert!(matches!(tries(&mut drill, "d2"), (said, Stage::Wrong { .. }) if said == "No"));
    assert_eq!(tries(&mut drill, "d1"), ("Right".to_owned(), Stage::Finding));
    drill.show_move(&mut board.open);
    assert!(drill.stage() == &Stage::Solved && drill.attempt().has_missed && drill.attempt().has_peeked);
    assert_eq!(board.open.study(), &study);

    let mut drill = Drill::start(&mut board.open).unwrap();
    drill.beat(&mut board.open);
    board.show();
    board.table.play("b2");
    drill.hear(&mut board.open, board.table.game.session());
    assert_eq!((drill.stage(), drill.comments(&board.open)), (&Stage::Solved, vec!["Also"]));
}
