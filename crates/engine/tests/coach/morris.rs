use tavl_engine::{Engine, Limits, coach, morris::MorrisEngine};
use tavl_protocol::coach::{Grade, Judgement, Measure, Proven, Reason};
use tavl_rules::{
    Game, Random, Seat, Seed, Side,
    morris::{MILLS, Morris, Move, Point, Position, Variant, points},
};

use crate::{
    after, check_reasons, hint, judgement,
    material::{self, Claims},
    record,
};

fn men(game: &Morris, seat: Seat) -> u32 {
    game.position().total(Side::BOTH[seat])
}

/// The moves of `side` that would remove a man, if it were to move.
fn closings(game: &Morris, side: Side) -> Vec<Move> {
    let now = game.position();
    let (men, hands) = (Side::BOTH.map(|side| now.men(side)), Side::BOTH.map(|side| now.in_hand(side)));
    let moves = Position::new_unchecked(now.variant(), men, hands, side).moves();
    moves.iter().copied().filter(|mv| mv.removes.is_some()).collect()
}

fn can_close(game: &Morris, side: Side) -> bool {
    !closings(game, side).is_empty()
}

/// The man of each step that is open to `side`.
fn slides(game: &Morris, side: Side) -> Vec<Point> {
    let along = |mill| {
        let mut line: Vec<Point> = points(mill).collect();
        line.sort_by_key(|point| point.grid());
        [(0, 1), (1, 0), (1, 2), (2, 1)].map(|(from, to)| (line[from], line[to]))
    };
    let at = |point| game.position().side_at(point);
    MILLS
        .into_iter()
        .flat_map(along)
        .filter(|&(from, to)| at(from) == Some(side) && at(to).is_none())
        .map(|it| it.0)
        .collect()
}

fn count(measure: Measure, game: &Morris, side: Side) -> usize {
    let of = |side| game.position().men(side);
    let stuck = |side| points(of(side)).filter(|man| !slides(game, side).contains(man)).count();
    let lines =
        |side: Side| MILLS.iter().filter(|&&mill| mill & of(side) != 0 && mill & of(!side) == 0).count();
    match measure {
        Measure::SafeReplies => material::safe_moves(game, men),
        Measure::BlockedMen => stuck(!side),
        Measure::StuckMen => stuck(side),
        Measure::EnemySteps => slides(game, !side).len(),
        Measure::OwnSteps => slides(game, side).len(),
        Measure::OpenLines => lines(side),
        Measure::EnemyLines => lines(!side),
        _ => panic!("{measure:?} is of draughts"),
    }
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
            let counts = [own, rival].map(|course| slides(&course[1], side).len());
            assert!(moves > instead_of && counts == [moves, instead_of].map(usize::from));
        }
        Reason::DoubleMill => {
            let mut points: Vec<Point> = closings(&own[1], side).iter().map(|mv| mv.to).collect();
            points.dedup();
            assert!(points.len() > 1);
            assert!(own[1].actions().iter().all(|answer| can_close(&after(&own[1], answer), side)));
        }
        Reason::RunningMill => {
            let men = own[1].position().men(side);
            let is_in_mill =
                |man: Point| MILLS.iter().any(|&mill| mill & man.bit() != 0 && mill & men == mill);
            assert!(closings(&own[1], side).iter().any(|mv| mv.from.is_some_and(is_in_mill)));
        }
        Reason::Compares { .. } => {
            let is_quiet = |game: &Morris| game.position().threats(game.position().turn()) == 0;
            material::check_comparison(reason, [own, rival], is_quiet, |measure, game| {
                count(measure, game, side)
            });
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
fn a_double_threat_is_a_double_mill() {
    let hint = hint::<Morris>(Variant::Box, "B.W....BW.W...BB...W.... w 2 2", "");
    assert_eq!(hint, ("b2".to_owned(), Reason::DoubleMill));
}

#[test]
fn a_mill_left_open_is_a_blunder_also_two_men_down() {
    let judgement = judgement::<Morris>(Variant::Box, "W....B.............WB... w 5 7", "a1");
    let Judgement::Choice { grade: Grade::Blunder, punishment, .. } = judgement else {
        panic!("{judgement:?}")
    };
    assert!(punishment.last().unwrap().contains('x'), "{punishment:?}");
}

#[test]
fn it_says_proven_in_the_book_and_in_small_endings_and_nowhere_else() {
    let proven = |position, tokens| {
        let (mut engine, record) = (
            MorrisEngine::bundled(Variant::Tournament),
            record::<Morris>(Variant::Tournament, position, tokens),
        );
        let analysis = coach::analyse(&mut engine, record.game(), 2, Limits::nodes(2_000)).unwrap();
        analysis.candidates.iter().map(|candidate| candidate.proven).collect::<Vec<_>>()
    };
    assert_eq!(proven("........................ w 9 9", ""), [Some(Proven::Draw); 2]);
    assert_eq!(proven("........................ w 9 9", "d2 d6 f4 b4 f2 b2 b6"), [None; 2]);
    let ending = "WW..B.....W.B.......B... w 0 0";
    assert_eq!(proven(ending, "")[0], Some(Proven::Win));
    // A third time would be a draw, whatever the tables say.
    assert_eq!(proven(ending, "b4-c4 e4-e5 c4-b4 e5-e4"), [None; 2]);
    assert_eq!(proven("WW..B.....W.B...W.W.B.B. w 0 0", ""), [None; 2]);
}

#[test]
fn a_move_that_is_proven_to_give_up_a_win_is_a_blunder() {
    let judgement = judgement::<Morris>(Variant::Tournament, "..WW....B....WB.......B. w 6 6", "b2");
    let Judgement::Choice { grade: Grade::Blunder, best, proven: Some([Proven::Win, played]), .. } =
        judgement
    else {
        panic!("{judgement:?}")
    };
    assert!(best == "d7" && played < Proven::Win);
}

#[test]
fn no_move_that_is_proven_to_keep_a_win_is_a_fault() {
    let (mut engine, mut random) = (MorrisEngine::bundled(Variant::Box), Random::new(&Seed::from_number(1)));
    let mut judged = 0;
    while judged < 40 {
        let any = |position: Position, _| position.after(*random.pick(&position.moves()).unwrap());
        let position = (0..6).fold(Position::start(Variant::Box), any);
        let wins = |&mv: &Move| engine.proven(&position.after(mv)).map(Proven::from) == Some(Proven::Loss);
        for mv in Vec::from_iter(position.moves().into_iter().filter(wins)) {
            let record = record::<Morris>(Variant::Box, &position.to_string(), &mv.to_string());
            let judgement = coach::judge(&mut engine, &record, 0, Limits::nodes(2_000)).unwrap().judgement;
            assert!(matches!(judgement, Judgement::Choice { grade: Grade::Fine, .. }), "{position} {mv}");
            judged += 1;
        }
    }
}
