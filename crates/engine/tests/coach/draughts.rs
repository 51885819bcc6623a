use tavl_engine::{Engine, draughts::DraughtsEngine};
use tavl_protocol::coach::{Grade, Idea, Judgement, Measure, Reason};
use tavl_rules::{
    Game, Random, Seat, Seed, Side,
    draughts::{Draughts, Position, Variant, squares},
};

use crate::{
    check_positions, check_reasons, hint, judgement,
    material::{self, Claims},
};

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

fn kings(game: &Draughts, side: Side) -> u32 {
    (game.position().kings() & game.position().pieces(side)).count_ones()
}

fn count(measure: Measure, game: &Draughts, side: Side) -> usize {
    let (position, last) = (game.position(), i32::from(game.position().variant().size()) - 1);
    let far_row = squares(position.variant().far_row(side)).next().unwrap().row();
    // Each as its column, and its rows from the far one.
    let places = |set: u64| -> Vec<(i32, i32)> {
        let rows = |row: u8| i32::from(row.abs_diff(far_row));
        squares(set).map(|square| (square.column().into(), rows(square.row()))).collect()
    };
    let (all, men) = (places(position.pieces(side)), places(position.pieces(side) & !position.kings()));
    let men_that = |test: &dyn Fn(i32, i32) -> bool| men.iter().filter(|&&(x, y)| test(x, y)).count();
    let has_beside = |x: i32, y: i32| all.contains(&(x - 1, y)) || all.contains(&(x + 1, y));
    let safe_moves = |side| {
        let text = with_turn(game, side).to_string();
        material::safe_moves(
            &Draughts::from_position(position.variant(), Default::default(), &text).unwrap(),
            pieces,
        )
    };
    match measure {
        Measure::SafeReplies => safe_moves(!side),
        Measure::SafeMoves => safe_moves(side),
        Measure::EdgeMen => men_that(&|x, _| x == 0 || x == last),
        Measure::LooseMen => men_that(&|x, y| !has_beside(x, y - 1) && !has_beside(x, y + 1)),
        Measure::BackedMen => men_that(&|x, y| has_beside(x, y + 1)),
        Measure::CentreMen => {
            all.iter().filter(|&&(x, y)| (2 * x - last).abs() <= 3 && y.min(last - y) >= 2).count()
        }
        Measure::WingGap => men_that(&|x, _| 2 * x < last).abs_diff(men_that(&|x, _| 2 * x > last)),
        Measure::RowsToCrown => men.iter().map(|&(_, y)| y as usize).min().unwrap(),
        _ => panic!("{measure:?} is of morris"),
    }
}

fn check_idea(idea: Idea, course: &[Draughts]) {
    let side = course[0].position().turn();
    match idea {
        Idea::Shot => assert!(most_captured(&course[0], side) == 0 && most_captured(&course[1], !side) > 0),
        Idea::Fork => assert!(
            most_captured(&course[0], side) == 0
                && with_turn(&course[1], side).moves().len() > 1
                && most_captured(&course[1], side) > 0
        ),
        Idea::TrappedKing => assert_eq!(kings(&course[0], !side), 1),
        _ => assert!(matches!(idea, Idea::Plain | Idea::Hanging)),
    }
}

fn check(reason: Reason, own: &[Draughts], rival: &[Draughts], claims: &Claims) {
    let side = own[0].position().turn();
    let is_quiet = |game: &Draughts| !game.position().can_capture();
    material::idea_of(reason, own, rival).into_iter().for_each(|(idea, course)| check_idea(idea, course));
    match reason {
        Reason::Compares { .. } => {
            material::check_comparison(reason, [own, rival], is_quiet, |measure, game| {
                count(measure, game, side)
            })
        }
        Reason::BreaksThrough { moves } => {
            assert_eq!(kings(&own[0], side), 0);
            claims.check_forced(&own[1], side.seat(), 2 * moves - 2, &|game| kings(game, side) > 0);
        }
        Reason::StopsBreakthrough { moves } => {
            assert_eq!(kings(&own[0], !side), 0);
            claims.check_forced(&rival[1], (!side).seat(), 2 * moves - 1, &|game| kings(game, !side) > 0);
        }
        // The old rule: the side to move has it if every other row holds an odd number of pieces in all.
        Reason::Opposition => {
            let has_it = |course: &[Draughts]| {
                let position = course[1..].iter().find(|game| is_quiet(game)).unwrap().position();
                let counted =
                    squares(position.own() | position.enemy()).filter(|square| square.row() % 2 == 0);
                (counted.count() % 2 == 1) == (position.turn() == side)
            };
            assert!(has_it(own) && !has_it(rival));
        }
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
fn the_ideas_of_endings_are_true() {
    let (variant, claims, mut random) =
        (Variant::English, Claims::default(), Random::new(&Seed::from_number(1)));
    let ending = |number: usize| {
        let mut squares: Vec<u8> = (5..=28).collect();
        random.shuffle(&mut squares);
        let ([a, b, c, d, e, f], king) = (std::array::from_fn(|index| squares[index]), ["", "K"][number % 2]);
        Draughts::from_position(
            variant,
            Default::default(),
            &format!("W:W{king}{a},{b},{c}:B{king}{d},{e},{f}"),
        )
        .unwrap()
    };
    let endings: Vec<Draughts> = (0..1500).map(ending).collect();
    let check = |reason, own: &[_], rival: &[_]| check(reason, own, rival, &claims);
    let seen =
        format!("{:?}", check_positions(&mut DraughtsEngine::bundled(variant), endings.iter(), 1_000, check));
    for idea in ["Opposition", "BreaksThrough", "StopsBreakthrough", "TrappedKing", "Fork", "RowsToCrown"] {
        assert!(seen.contains(idea), "{idea}");
    }
}

#[test]
fn a_shot_is_found_and_counted() {
    // The man on g5 must take on e3, and f2 then takes it and the man on e5.
    let shot = hint::<Draughts>(Variant::Dam, "W:Wa1,e3,f2,g1,g3,h2:Bg5,e5,a7,b8,d8,a5", "");
    assert_eq!(shot, ("e3-f4".to_owned(), Reason::WinsMen { won: 2, lost: 1, moves: 2, idea: Idea::Shot }));
}

#[test]
fn a_fork_is_named() {
    let fork = hint::<Draughts>(Variant::Dam, "B:W10,18,25,32:B1,11,17,28", "");
    assert_eq!(fork, ("b4-c3".to_owned(), Reason::WinsMen { won: 1, lost: 0, moves: 2, idea: Idea::Fork }));
}

#[test]
fn giving_a_man_away_is_a_blunder() {
    let judgement = judgement::<Draughts>(Variant::Dam, "W:Wa1,c3,g1,h2:Bc5,f8,b8,h8", "c3-d4");
    let Judgement::Choice { seat: 0, grade: Grade::Blunder, reason, .. } = judgement else {
        panic!("{judgement:?}")
    };
    assert_eq!(reason, Reason::SavesMen { lost: 1, won: 0, moves: 1, idea: Idea::Hanging });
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
