use tavl_play::{Attempt, Effect, Event, Mode, Notice, Solution};
use tavl_protocol::coach::Grade;

use crate::table::{Table, coach_grades, save};

#[test]
fn a_lesson_takes_back_another_move_and_says_what_the_magnets_do() {
    for magnet in ["snap", "bounce"] {
        let start = "players=2 turn=r stacks=f10:r,g10:y dice=61".to_owned();
        let solution = Solution::Listed { accept: vec!["f10-g10".into()], then: vec![magnet.into()] };
        let mut table =
            Table::exercise(save("myretuen/box", "", |setup| setup.start = Some(start)), solution);
        table.tap("f10 e10");
        assert_eq!(
            (table.moves().as_str(), table.game.notice()),
            ("", Some(&Notice::NotTheAnswer("f10-e10".into())))
        );
        table.tap("f10 g10");
        assert_eq!(table.moves(), format!("f10-g10 {magnet}"));
    }
}

#[test]
fn a_task_takes_its_answer_in_any_order_and_then_nothing_more() {
    let solution = Solution::Listed { accept: vec!["8/5,6/5".into()], then: Vec::new() };
    let mut table = Table::exercise(save("tables/backgammon", "31", |_| ()), solution);
    assert!(table.play("6/5,8/5").contains(&Effect::Solved(Attempt::default())));
    for event in [Event::Undo, Event::Play("roll".into()), Event::LookAt(0), Event::Flip] {
        table.send(event);
    }
    assert!(matches!(table.game.mode(), Mode::Solved { .. }));
    assert_eq!(table.game.session().cursor(), 2);
}

#[test]
fn practice_takes_any_move_that_the_coach_finds_fine() {
    let mut table = Table::exercise(save("morris/box", "a1", |_| ()), Solution::Good);
    assert_eq!(table.send(Event::Undo), []);
    table.tap("g7");
    table.send(coach_grades(Grade::Inaccuracy, "d2"));
    assert_eq!(table.moves(), "a1");
    table.tap("b4");
    let effects = table.send(coach_grades(Grade::Fine, "d2"));
    assert!(effects.contains(&Effect::Solved(Attempt { has_missed: true, has_peeked: false })));
    assert_eq!(table.moves(), "a1 b4");
}
