use tavl_engine::{
    Engine, Limits,
    coach::{self, Coached},
    tables::TablesEngine,
};
use tavl_protocol::coach::{Analysis, CubeAdvice, Grade, Judgement, Numbers, Reason, Subject, Trials};
use tavl_rules::{
    Dice, Game,
    tables::{Action, Board, Tables, Variant},
};

use crate::{after, check_reasons, hint, judgement, record};

/// Counts by the stars in the opponent's plays.
fn shots(game: &Tables) -> u8 {
    let game = Tables::from_position(game.variant(), Default::default(), &game.position_text()).unwrap();
    let hits = |&dice: &Dice| {
        let thrown = after(&game, &Action::Throw(dice));
        thrown.actions().iter().any(|action| thrown.action_text(action).contains('*'))
    };
    if game.actions().is_empty() { 0 } else { Dice::all().filter(hits).count() as u8 }
}

fn has_contact(board: &Board) -> bool {
    (1..=25).any(|place| board.own()[place] > 0 && board.enemy()[26 - place..].iter().any(|&men| men > 0))
}

fn check(reason: Reason, own: &[Tables], rival: &[Tables]) {
    let [before, after] = [0, 1].map(|plies| own[plies].board(own[0].on_roll()));
    let in_far_home = |board: &Board| board.own()[19..].iter().sum::<u8>();
    match reason {
        Reason::Hits { men } => assert_eq!(after.enemy()[25], before.enemy()[25] + men),
        Reason::Primes { points } => {
            let is_made = |start: usize, board: &Board| {
                board.own()[start..][..points.into()].iter().all(|&men| men > 1)
            };
            assert!(
                (1..=25 - usize::from(points))
                    .any(|start| is_made(start, &after) && !is_made(start, &before))
            );
        }
        Reason::MakesPoint { point } => {
            assert_eq!([before, after].map(|board| board.own()[usize::from(point)] > 1), [false, true]);
        }
        Reason::FewerShots { shots: fewer, instead_of } => {
            assert!(fewer < instead_of && [shots(&own[1]), shots(&rival[1])] == [fewer, instead_of]);
        }
        Reason::Races { lead } => {
            assert!(has_contact(&before) && !has_contact(&after));
            assert_eq!(after.pips() + u32::from(lead), after.flipped().pips());
        }
        Reason::Escapes { men } => assert_eq!(in_far_home(&after) + men, in_far_home(&before)),
        Reason::BearsOff { men } => assert_eq!(after.own()[0], before.own()[0] + men),
        Reason::Splits => {
            let points = |board: &Board| board.own()[19..].iter().filter(|&&men| men > 0).count();
            assert!(points(&before) == 1 && points(&after) > 1);
        }
        Reason::ComesHome { men } => {
            let outside = |board: &Board| board.own()[7..].iter().sum::<u8>();
            assert_eq!(outside(&after) + men, outside(&before));
        }
        _ => panic!("{reason:?} is not about a play"),
    }
}

#[test]
fn reasons_are_true() {
    assert!(check_reasons(Variant::TouteTable, (4, 200), 0, check) >= 8);
}

/// The mover's last men stand as `own` shows, from its ace point up. The other side needs one throw.
fn last_throw(own: &str) -> String {
    format!("XGID=-{own:-<23}a-:0:0:1:00:0:0:0:0:10")
}

#[test]
fn the_cube_is_explained_by_the_throws_that_win() {
    let cube = |own, tokens| hint::<Tables>(Variant::Backgammon, &last_throw(own), tokens);
    // Men on the five and two points come off with 19 throws, on three and one with 34, and on six and five with 6.
    assert_eq!(cube("-A--A", ""), ("double".to_owned(), Reason::Doubles { percent: 53 }));
    assert_eq!(cube("-A--A", "double"), ("take".to_owned(), Reason::Takes { percent: 47 }));
    assert_eq!(cube("A-A", ""), ("double".to_owned(), Reason::Cashes { percent: 94 }));
    assert_eq!(cube("A-A", "double"), ("drop".to_owned(), Reason::Drops { percent: 6, gammons: 0 }));
    assert_eq!(cube("----AA", ""), ("roll".to_owned(), Reason::Waits { percent: 17 }));
}

#[test]
fn a_sure_gammon_is_too_good_to_double() {
    let position = "XGID=-A----------o-------------:0:0:1:00:0:0:0:0:10";
    assert_eq!(
        hint::<Tables>(Variant::Backgammon, position, ""),
        ("roll".to_owned(), Reason::TooGood { percent: 100 })
    );
}

#[test]
fn cube_actions_are_graded_but_a_plain_throw_and_an_offer_to_concede_are_not() {
    let grade = |own, tokens| match judgement::<Tables>(Variant::Backgammon, &last_throw(own), tokens) {
        Judgement::Choice { seat, grade, .. } => Some((seat, grade)),
        _ => None,
    };
    assert_eq!(grade("-A--A", "double drop"), Some((1, Grade::Blunder)));
    assert_eq!(grade("----AA", "double"), Some((0, Grade::Blunder)));
    assert_eq!(grade("----AA", "roll"), Some((0, Grade::Forced)));
    assert_eq!(grade("----AA", "concede:1"), None);
    assert_eq!(grade("----AA", "concede:1 decline"), Some((1, Grade::Blunder)));
}

#[test]
fn the_luck_of_a_last_throw_is_the_chance_that_it_had_to_fail() {
    let judgement = judgement::<Tables>(Variant::Backgammon, &last_throw("----AA"), "roll 66");
    let Judgement::Chance { luck, equity } = judgement else { panic!("{judgement:?}") };
    assert!((luck[0] - 30.0 / 36.0).abs() < 1e-4 && (luck[0] + luck[1]).abs() < 1e-4, "{luck:?}");
    assert!((equity[0] - 60.0 / 36.0).abs() < 1e-3 && equity[1] == 0.0, "{equity:?}");
}

#[test]
fn a_blunder_is_punished_by_a_throw_that_hits() {
    let judgement = judgement::<Tables>(Variant::TouteTable, "4HPwATDgc/ABMA 61", "8/2,6/5");
    let Judgement::Choice { grade: Grade::Blunder, punishment, .. } = judgement else {
        panic!("{judgement:?}")
    };
    assert!(matches!(&punishment[..], [_throw, play] if play.contains('*')), "{punishment:?}");
}

fn analysis(position: &str, tokens: &str) -> Analysis {
    let record = record::<Tables>(Variant::Backgammon, position, tokens);
    coach::analyse(&mut TablesEngine::bundled(Variant::Backgammon), record.game(), 1, Limits::default())
        .unwrap()
}

#[test]
fn a_position_has_one_figure_before_and_after_throw() {
    let [before, after] =
        ["", "roll"].map(|tokens| analysis("XGID=---a-AB-A----------ba-----:0:0:-1:00:0:0:0:0:10", tokens));
    assert_eq!(before.chances, after.chances);
}

#[test]
fn the_cubes_equities_are_those_of_a_last_throw_for_both_players() {
    let [doubler, taker] = ["", "double"].map(|tokens| analysis(&last_throw("-A--A"), tokens).numbers);
    let Some(Numbers::Cube(cube)) = doubler else { panic!("{doubler:?}") };
    assert!(
        (cube.no_double.equity - 2.0 / 36.0).abs() < 1e-3 && (cube.take.equity - 4.0 / 36.0).abs() < 1e-3,
        "{cube:?}"
    );
    assert_eq!((cube.advice(), taker), (CubeAdvice::DoubleTake, doubler));
}

#[test]
fn every_play_has_figures_and_a_deeper_look_agrees_with_them_at_their_depth() {
    let Some(Numbers::Plays(plays)) = analysis("4HPwATDgc/ABMA 31", "").numbers else { panic!() };
    let game = record::<Tables>(Variant::Backgammon, "4HPwATDgc/ABMA 31", "").game().clone();
    assert_eq!((plays.len(), plays[0].0.as_str(), plays[0].1.depth), (game.actions().len(), "8/5,6/5", 2));
    let mut engine = TablesEngine::bundled(Variant::Backgammon);
    for (token, figures) in [&plays[0], plays.last().unwrap()] {
        let subject = Subject::Play(token.clone());
        assert_eq!(
            Tables::deepen(&mut engine, &game, &subject, figures.depth, Limits::default()),
            Some(*figures)
        );
    }
}

#[test]
fn a_rollout_repeats_and_its_narrow_interval_is_near_the_look_ahead() {
    let mut engine = TablesEngine::bundled(Variant::Backgammon);
    let game = record::<Tables>(Variant::Backgammon, "4HPwATDgc/ABMA 31", "").game().clone();
    let subject = Subject::Play("8/5,6/5".to_owned());
    let looked = Tables::deepen(&mut engine, &game, &subject, 2, Limits::default()).unwrap();
    let mut batch =
        |seed, batch| Tables::roll_out(&mut engine, &game, &subject, seed, batch, Limits::default()).unwrap();
    let batches = [batch(1, 0), batch(1, 1)];
    assert!(batch(1, 0) == batches[0] && batch(2, 0) != batches[0]);
    let trials = batches.iter().fold(Trials::default(), Trials::and);
    // Games that are worth 1 or more each would leave at least ±0.3, if their luck were not taken off.
    assert!(trials.count == 36 && trials.margin() < 0.2, "{trials:?}");
    assert!((trials.figures().equity - looked.equity).abs() < 2.0 * trials.margin(), "{trials:?} {looked:?}");
}
