//! A program written against release 2957a4c. It must compile and pass for ever, so never edit it:
//! a later release gets a file of its own.
//!
//! It builds each struct that callers can build, and matches each exhaustive enum without a wildcard.

use std::{collections::HashSet, error::Error, fmt::Debug, hash::Hash, num::NonZeroU16, ops::Range};

use serde::{Serialize, de::DeserializeOwned};
use tavl_rules::{
    Dealer, Dice, Entry, Flaw, Game, GameKind, InvalidDice, InvalidPosition, Next, NoChance, NoOptions,
    Outcome, Random, Reason, Record, RecordError, RuleSet, Seat, Seed, Session, Side, UnknownRuleSet,
    draughts, morris, myretuen, tables, with_game,
};

type Checked = Result<(), Box<dyn Error + Send + Sync>>;

const RULE_SETS: [&str; 11] = [
    "draughts/dam",
    "draughts/brazilian",
    "draughts/russian",
    "draughts/english",
    "draughts/international",
    "morris/box",
    "morris/tournament",
    "myretuen/box",
    "myretuen/formica",
    "tables/toute-table",
    "tables/backgammon",
];

fn play<G: Game>(game: &mut G, tokens: &str) -> Result<(), G::Refusal> {
    tokens.split(' ').try_for_each(|token| game.play(&game.parse_action(token)?))
}

/// Compiles only if each type has these traits.
macro_rules! have {
    ([$($bounds:tt)+] $($name:ty),+) => {{
        fn has<T: $($bounds)+ + Debug + Send + Sync + 'static>() {}
        $(has::<$name>();)+
    }};
}

const _: fn() = || {
    have!([Copy + Hash + Ord] Side, draughts::Square, morris::Point, myretuen::Colour, myretuen::Field, tables::Board, tables::Step);
    have!([Copy + Hash + Eq] Dice, GameKind, RuleSet, draughts::Move, draughts::Position, morris::Move, morris::Position);
    have!([Copy + Hash + Eq] myretuen::Ant, myretuen::Leg, myretuen::Origin, myretuen::Part);
    have!([Copy + Hash + Eq + Default] draughts::Variant, morris::Variant, myretuen::Variant, tables::Variant);
    have!([Copy + Eq] Flaw, Next, Outcome, Reason, Seed, draughts::DrawCounts, draughts::DrawRule, draughts::Piece);
    have!([Copy + Eq] myretuen::Action, myretuen::Ants, myretuen::FieldKind, myretuen::Phase, myretuen::Throw);
    have!([Copy + Eq] tables::Cube, tables::GameResult, tables::Phase, tables::Score);
    have!([Copy + Ord] tables::Margin);
    have!([Clone + Eq] draughts::Draughts, morris::Morris, myretuen::Myretuen, tables::Tables);
    have!([Clone + Eq] Entry<tables::Action>, draughts::Route, tables::Play);
    have!([Clone + PartialEq] Record<morris::Morris>);
    have!([Clone] NoChance, Random, Session<myretuen::Myretuen>, myretuen::Deal, tables::Movement, tables::TablesDealer);
    have!([Copy + Eq + Default + Serialize + DeserializeOwned] NoOptions, myretuen::Options, myretuen::Players, tables::Length, tables::Options);
    have!([Copy + Eq + Error] InvalidDice, draughts::Refusal, morris::Refusal, myretuen::Refusal, tables::Refusal);
    have!([Clone + Eq + Error] InvalidPosition, RecordError<morris::Refusal>, UnknownRuleSet);
};

/// Plays random choices, and checks that the record's tokens give the same game to others.
fn play_a_while<G: Game>(variant: G::Variant) -> Result<RuleSet, RecordError<G::Refusal>> {
    let seed = Seed::from_number(1);
    let start = G::new(variant, G::options_for(2).unwrap());
    assert_eq!((start.seats(), start.options(), start.perft(0)), (2, G::Options::default(), 1));
    let mut session = Session::new(start.clone(), seed);
    let mut dealer = G::Dealer::new(session.seed(), &start);
    let mut random = Random::new(&seed);
    for _ in 0..20 {
        let game = session.record().game().clone();
        let action = match game.next() {
            Next::Choice(_) => random.pick(&game.actions()).cloned().unwrap(),
            Next::Throw(_) | Next::Reveal => dealer.deal(&game).unwrap(),
            Next::Over(_) => break,
        };
        assert!(dealer.agrees(&game, &action));
        assert_eq!(game.parse_action(&game.action_text(&action))?, action);
        dealer.observe(&game, &action);
        session.play(action)?;
    }
    let mut copy = Session::new(start, Seed([9; 32]));
    session.record().tokens().iter().try_for_each(|token| copy.adopt_text(token))?;
    assert_eq!(copy.record(), session.record());
    copy.seek(2);
    let text = copy.record().game().position_text();
    assert_eq!(G::from_position(variant, Default::default(), &text).unwrap().position_text(), text);
    Ok(copy.record().game().rule_set())
}

#[test]
fn rule_sets() -> Checked {
    for name in RULE_SETS {
        let rules: RuleSet = name.parse()?;
        assert_eq!(with_game!(rules, |G, variant| play_a_while::<G>(variant)?), rules);
        assert_eq!(
            [rules.to_string(), format!("{}/{}", rules.game().name(), rules.variant_name())],
            [name; 2]
        );
        assert!(RuleSet::all().any(|known| known == rules) && GameKind::ALL.contains(&rules.game()));
    }
    for (game, first) in [
        (GameKind::Draughts, RuleSet::Draughts(draughts::Variant::Dam)),
        (GameKind::Morris, RuleSet::Morris(morris::Variant::Box)),
        (GameKind::Myretuen, RuleSet::Myretuen(myretuen::Variant::Box)),
        (GameKind::Tables, RuleSet::Tables(tables::Variant::TouteTable)),
    ] {
        assert_eq!([game.rule_sets()[0], game.name().parse()?], [first; 2]);
    }
    let _: UnknownRuleSet = "no such game".parse::<RuleSet>().unwrap_err();
    Ok(())
}

#[test]
fn chance() -> Checked {
    let Seed(bytes) = Seed::from_number(0);
    assert_eq!([0, 1, 2].map(|number| Seed(bytes).throw(number).faces()), [[1, 2], [4, 4], [5, 4]]);
    let dice: Dice = "13".parse()?;
    assert_eq!((Dice::new(1, 3), dice.to_string()), (Some(dice), "13".to_owned()));
    assert_eq!((dice.high(), dice.low(), dice.sum(), dice.is_doublet()), (3, 1, 4, false));
    assert_eq!((Dice::all().count(), Dice::distinct().count()), (36, 21));
    let _: InvalidDice = "70".parse::<Dice>().unwrap_err();

    let mut random = Random::new(&Seed(bytes));
    let mut items = [1, 2, 3, 4, 5];
    random.shuffle(&mut items);
    assert_eq!((items, random.below(1000)), ([5, 4, 1, 3, 2], 570));
    Ok(())
}

#[test]
fn sides_and_outcomes() {
    let seat = |side| -> Seat {
        match side {
            Side::White => 0,
            Side::Black => 1,
        }
    };
    assert_eq!(
        (Side::BOTH.map(seat), Side::BOTH.map(Side::seat), !Side::White),
        ([0, 1], [0, 1], Side::Black)
    );
    let Outcome { winner, reason, .. } = Outcome::win(1, Reason::Blocked);
    assert_eq!((winner, reason, Outcome::draw(reason).winner), (Some(1), Reason::Blocked, None));
    assert_eq!((Next::Throw(1).seat(), Next::Reveal.outcome()), (Some(1), None));
    for (reason, name) in [
        (Reason::Resignation, "resignation"),
        (Reason::Agreement, "agreement"),
        (Reason::Repetition, "repetition"),
        (Reason::NoProgress(25), "no-progress"),
        (Reason::EndgameLimit(5), "endgame-limit"),
        (Reason::NoPieces, "no-pieces"),
        (Reason::TwoMen, "two-men"),
        (Reason::Blocked, "blocked"),
        (Reason::BorneOff, "borne-off"),
        (Reason::DoubleRefused, "double-refused"),
        (Reason::MatchWon, "match-won"),
        (Reason::QueenComplete, "queen-complete"),
    ] {
        assert_eq!(reason.name(), name);
    }
}

#[test]
fn records() -> Checked {
    let mut record = Record::new(morris::Morris::new(morris::Variant::Box, NoOptions {}));
    record.play_text("a1")?;
    record.play("d2".parse()?)?;
    assert_eq!(record.play_text("a1"), Err(RecordError::from(morris::Refusal::Occupied)));
    assert_eq!(record.append(Entry::Resign(2)), Err(RecordError::CannotResign));
    assert_eq!([record.parse("agree")?, record.parse("resign:1")?], [Entry::Agree, Entry::Resign(0)]);
    record.append(Entry::Resign(0))?;
    assert_eq!(record.next(), Next::Over(Outcome::win(1, Reason::Resignation)));
    assert_eq!(record.play_text("g7"), Err(RecordError::Over));
    assert_eq!(record.tokens(), ["a1", "d2", "resign:1"]);
    assert_eq!((&record.entries()[0], record.games().len()), (&Entry::Action("a1".parse()?), 4));
    let turns: Vec<Range<usize>> = record.turns();
    assert_eq!((turns, record.next_at(1)), (vec![0..1, 1..2, 2..3], Next::Choice(1)));
    record.seek(1);
    assert_eq!((record.cursor(), record.undo_target(), record.redo_target()), (1, Some(0), Some(2)));
    assert!(record.undo() && !record.undo() && record.redo() && record.game().at_turn_start());
    assert_eq!(record.game().agreed_outcome(), Some(Outcome::draw(Reason::Agreement)));
    assert_eq!(NoChance.deal(record.game()), None);
    Ok(())
}

#[test]
fn sessions() -> Checked {
    let start = tables::Tables::new(tables::Variant::TouteTable, Default::default());
    let mut session = Session::new(start, Seed([0; 32]));
    session.reveal();
    assert!(session.deal() && !session.deal());
    session.play_text("8/4(2),13/9(2)")?;
    assert_eq!(session.append(Entry::Agree), Err(RecordError::CannotAgree));
    assert!(session.undo() && session.redo());
    session.seek(2);
    assert_eq!(session.record().tokens()[..session.record().cursor()], ["white", "44"]);

    let attack = "players=4 stacks=h4:r,g4:y dice=12 attack=h4-g4:1";
    let game = myretuen::Myretuen::from_position(myretuen::Variant::Box, Default::default(), attack)?;
    let answers = ["snap", "bounce"].map(|token| Session::new(game.clone(), Seed([0; 32])).play_text(token));
    assert!(answers.contains(&Ok(())) && answers.contains(&Err(RecordError::ContradictsSecrets)));
    Ok(())
}

#[test]
fn draughts_variants() {
    use draughts::{Square, Variant, squares};
    // These can be called in constants.
    const fn facts_of(rules: Variant) -> [bool; 5] {
        [
            rules.kings_fly(),
            rules.men_capture_backward(),
            rules.must_take_most(),
            rules.crowns_in_passing(),
            rules.is_algebraic(),
        ]
    }
    const DAM: (&str, u8, Side) = (Variant::Dam.name(), Variant::Dam.size(), Variant::Dam.starter());
    const SETS: [u64; 3] =
        [Variant::Dam.board(), Variant::Dam.far_row(Side::White), Variant::Dam.start_squares(Side::Black)];
    const C3: Square = Square::at(5, 2).unwrap();
    const PLACE: (u8, u8, u8, usize, u64) =
        (Variant::Dam.number(C3), C3.row(), C3.column(), C3.index(), C3.bit());

    for (variant, facts) in [
        (Variant::Dam, [true, true, false, false, true]),
        (Variant::Brazilian, [true, true, true, false, true]),
        (Variant::Russian, [true, true, false, true, true]),
        (Variant::English, [false; 5]),
        (Variant::International, [true, true, true, false, false]),
    ] {
        assert!(Variant::ALL.contains(&variant) && facts_of(variant) == facts);
    }
    assert_eq!((DAM, SETS.map(|set| squares(set).count())), (("dam", 8, Side::White), [32, 4, 12]));
    assert_eq!(PLACE, (22, 5, 2, 28, 1 << 28));
    assert_eq!([Variant::Dam.numbered(22), Variant::Dam.parse_square("c3")], [Some(C3); 2]);
    assert_eq!([Variant::Dam, Variant::English].map(|variant| variant.square_name(C3)), ["c3", "22"]);
    assert_eq!(C3.between(Square::at(3, 4).unwrap()), Square::at(4, 3).map(Square::bit));
}

#[test]
fn draughts_games() -> Checked {
    use draughts::{
        Draughts, DrawCounts, DrawRule, Move, MoveList, Piece, Position, Refusal, Route, Variant,
    };
    let [c3, d4, e5, b8] = ["c3", "d4", "e5", "b8"].map(|name| Variant::Dam.parse_square(name).unwrap());
    let pieces = [c3.bit(), d4.bit() | b8.bit()];
    let position = Position::new(Variant::Dam, pieces, b8.bit(), Side::White)?;
    assert_eq!(
        position,
        Position::new_unchecked(position.variant(), pieces, position.kings(), position.turn())
    );
    assert_eq!(
        (position, position.to_string()),
        (Position::from_fen(Variant::Dam, "W:Wc3:Bd4,Kb8")?, "W:W22:BK1,18".to_owned())
    );
    assert_eq!(
        [[position.own(), position.enemy()], Side::BOTH.map(|side| position.pieces(side))],
        [pieces; 2]
    );
    assert_eq!(
        (position.piece_at(b8), position.empty().count_ones()),
        (Some(Piece { side: Side::Black, king: true }), 29)
    );
    assert!(position.can_move() && position.can_capture());

    let mv: Move = position.parse_move("c3xe5")?;
    assert_eq!((mv.from(), mv.to(), mv.captured(), mv.crowns()), (c3, e5, d4.bit(), false));
    let mut moves = MoveList::new();
    position.generate(&mut moves);
    assert!(moves[..] == [mv] && position.moves() == moves && !position.is_reversible(mv));
    let Route { path, mv: routed, .. } = position.routes().remove(0);
    assert_eq!((path, position.move_text(routed)), (vec![c3, e5], "c3xe5".to_owned()));
    assert_eq!(
        (position.explain(&[d4]), Position::start(Variant::International).perft(4)),
        (Refusal::NotYourPiece, 4265)
    );

    let mut game = Draughts::from(position);
    game.play(&mv)?;
    assert_eq!((game.position(), game.earlier_positions()), (&position.after(mv), &[][..]));
    let counts = DrawCounts::default().after(&position, mv, game.position());
    assert_eq!((game.draw_counts(), counts.reached(game.position())), (counts, None));
    let rules: [DrawRule; 4] = DrawRule::ALL;
    assert_eq!(
        rules,
        [DrawRule::ShortEnding, DrawRule::LongEnding, DrawRule::SameMaterial, DrawRule::KingMoves]
    );
    assert_eq!(
        rules.map(|rule| (rule.limit(&position), counts.plies(rule))),
        [(None, 0), (None, 0), (None, 0), (Some(50), 0)]
    );
    assert!(!DrawRule::KingMoves.goes_on(&position, mv, game.position()));

    let flaw = |fen| Position::from_fen(Variant::Dam, fen).unwrap_err().flaw();
    assert_eq!(
        ["W:W1:B5", "W:W5-20:B1", "?"].map(flaw),
        [Some(Flaw::Uncrowned), Some(Flaw::TooMany(12)), None]
    );
    Ok(())
}

#[test]
fn morris_games() -> Checked {
    use morris::{
        BOARD, MILLS, Morris, Move, MoveList, Point, Position, Refusal, Variant, in_mills, neighbours, points,
    };
    let [a1, a4, a7, b2] = ["a1", "a4", "a7", "b2"].map(|name| Point::parse(name).unwrap());
    assert_eq!(
        (a7.index(), a7.grid(), a7.to_string(), Point::reading_order()[0]),
        (0, (0, 0), "a7".to_owned(), a7)
    );
    let mill = a1.bit() | a4.bit() | a7.bit();
    let mills: [u32; 16] = MILLS;
    assert!(mills.contains(&mill) && in_mills(mill | b2.bit()) == mill && points(BOARD).count() == 24);
    assert_eq!((neighbours(a4.bit()).count_ones(), Position::MEN, Morris::MOVES_TO_DRAW), (3, 9, 50));
    assert!(Variant::ALL.contains(&Variant::Tournament) && const { Variant::Box.name() } == "box");

    let men = [a1.bit() | a4.bit(), b2.bit()];
    let position = Position::new(Variant::Box, men, [7, 7], Side::White)?;
    assert_eq!(position, Position::new_unchecked(position.variant(), men, [7, 7], position.turn()));
    assert_eq!(position, Position::parse(Variant::Box, &position.to_string())?);
    assert_eq!([[position.own(), position.enemy()], Side::BOTH.map(|side| position.men(side))], [men; 2]);
    assert_eq!(
        (position.in_hand(Side::Black), position.total(Side::Black), position.side_at(b2)),
        (7, 8, Some(Side::Black))
    );
    assert_eq!([position.threats(Side::White), position.mill_points(None)], [a7.bit(); 2]);
    assert_eq!(
        (position.removable(), position.empty().count_ones(), position.out_of_men()),
        (b2.bit(), 21, None)
    );
    assert!(!position.flies(Side::White) && !position.is_blocked());

    let mv = Move { from: None, to: a7, removes: Some(b2) };
    assert_eq!((mv.to_string().parse(), mv.is_reversible()), (Ok(mv), false));
    assert_eq!(position.check(Move { removes: None, ..mv }), Err(Refusal::MustRemove));
    let mut moves = MoveList::new();
    position.generate(&mut moves);
    assert!(
        moves.contains(&mv) && position.moves() == moves && Position::start(Variant::Box).perft(2) == 552
    );
    let mut game = Morris::from(position);
    game.play(&mv)?;
    assert_eq!((game.position(), game.earlier_positions()), (&position.after(mv), &[][..]));
    assert_eq!(Position::new(Variant::Box, men, [0, 0], Side::White).unwrap_err().flaw(), Some(Flaw::TooFew));
    Ok(())
}

#[test]
fn tables_boards() -> Checked {
    use tables::{BAR, Board, Movement, OFF, Play, Refusal, Step};
    let (board, dice) = (const { Board::start() }, "31".parse()?);
    assert_eq!(
        [Board::new(*board.own(), *board.enemy())?, Board::from_position_id("4HPwATDgc/ABMA")?],
        [board.flipped(); 2]
    );
    assert_eq!((board.pips(), board.margin(), Board::MEN, BAR, OFF), (167, None, 15, 25, 0));

    let steps = [Step { from: 8, to: 5 }, "6/5".parse()?];
    let play: Play = board.parse_play(dice, "6/5,8/5")?;
    assert_eq!((play.steps(), board.play_text(&play)), (&steps[..], format!("{},{}", steps[0], steps[1])));
    assert_eq!(play.board().flipped().position_id(), "sGfwATDgc/ABMA");
    let mut plays = Vec::new();
    board.plays_into(dice, &mut plays);
    assert!(plays.contains(&play) && board.plays(dice).len() == 16 && !board.is_hit(steps[0]));

    let mut movement = Movement::new(board, dice);
    movement.step(steps[0])?;
    assert_eq!((movement.dice_left(), movement.explain_man(13)), (&[1][..], Refusal::PointClosed));
    assert!(movement.next_steps().contains(&steps[1]));
    movement.step(steps[1])?;
    assert_eq!((movement.finished(), movement.board()), (Some(&play), play.board()));
    Ok(())
}

#[test]
fn tables_games() -> Checked {
    use tables::{Action, Cube, GameResult, Length, Margin, Options, Phase, Score, Tables, Variant};
    let mut options = Options::default();
    assert_eq!((options.length, options.cube, options.jacoby), (Length::Single, true, false));
    assert_ne!(options.length, Length::Unlimited);
    options.length = Length::Match(NonZeroU16::new(5).unwrap());
    let mut game = Tables::new(Variant::Backgammon, options);
    let dice = "31".parse()?;
    let point = Action::Play(game.board(Side::White).parse_play(dice, "8/5,6/5")?);
    for (phase, action, token) in [
        (Phase::Opening, Action::Throw(dice), "31"),
        (Phase::Move(dice), point, "8/5,6/5"),
        (Phase::MayDouble, Action::Double, "double"),
        (Phase::Doubled, Action::Take, "take"),
        (Phase::Throw, Action::Concede(Margin::Gammon), "concede:2"),
        (Phase::Conceded(Margin::Gammon), Action::Accept, "accept"),
    ] {
        assert_eq!((game.phase(), game.action_text(&action).as_str()), (phase, token));
        game.play(&action)?;
    }
    for (action, token) in [
        (Action::Lot(Side::Black), "black"),
        (Action::Pass, "pass"),
        (Action::Roll, "roll"),
        (Action::Drop, "drop"),
        (Action::Decline, "decline"),
        (Action::Yield(Margin::Single), "yield:1"),
        (Action::NextGame, "next"),
    ] {
        assert_eq!(game.parse_action(token)?, action);
    }
    let Phase::Finished(GameResult { winner, margin, points, reason, .. }) = game.phase() else {
        panic!("it goes on")
    };
    assert_eq!((winner, margin, points, reason), (Side::White, Margin::Gammon, 4, Reason::Resignation));
    assert_eq!((game.score().cube(), Cube::LIMIT), (Some(Cube { value: 2, owner: Some(Side::White) }), 4096));
    play(&mut game, "next 13")?;
    assert_eq!(
        (game.on_roll(), game.dice(), game.variant()),
        (Side::Black, Dice::new(1, 3), Variant::Backgammon)
    );

    let score: &Score = game.score();
    assert_eq!(
        (score.points(Side::White), score.needs(Side::White), score.counted(margin)),
        (4, Some(1), margin)
    );
    assert!(score.is_crawford() && !score.may_double(Side::Black) && Variant::ALL.contains(&score.variant()));
    assert_eq!(
        const { (Variant::TouteTable.name(), Variant::TouteTable.widest_margin()) },
        ("toute-table", margin)
    );
    let worth = |margin| match margin {
        Margin::Single => 1,
        Margin::Gammon => 2,
        Margin::Backgammon => 3,
    };
    assert_eq!(Margin::ALL.map(worth), Margin::ALL.map(|margin| margin as u8));
    Ok(())
}

#[test]
fn myretuen_boards() -> Checked {
    use myretuen::{Ant, Colour, Field, FieldKind, Origin, Part, Players, Variant, fields, reach};
    let letter = |colour| match colour {
        Colour::Red => 'r',
        Colour::Yellow => 'y',
        Colour::Green => 'g',
        Colour::Blue => 'b',
    };
    assert_eq!(Colour::ALL.map(letter), Colour::ALL.map(Colour::letter));
    let count = |players| match players {
        Players::Two => 2,
        Players::Three => 3,
        Players::Four => 4,
    };
    assert_eq!(
        [Players::ALL.map(Players::count), Players::ALL.map(usize::from)],
        [Players::ALL.map(count); 2]
    );
    assert_eq!((Players::try_from(3)?.colours().len(), Players::Two.seat(Colour::Green)), (3, 0));
    assert!(Players::Two.colours_of(1).eq([Colour::Yellow, Colour::Blue]));
    assert_eq!((Colour::Blue.index(), Part::ALL[6].index(), Ant::PER_COLOUR), (3, 6, 14));
    assert!(Variant::ALL.contains(&Variant::Formica) && const { Variant::Box.name() } == "box");

    let owner = |field: Field| match field.kind() {
        FieldKind::Path => None,
        FieldKind::Start(colour) | FieldKind::Goal(colour) | FieldKind::Prison(colour) => Some(colour),
    };
    let red =
        Field::goals(Colour::Red) | Field::prison(Colour::Red).bit() | reach(Colour::Red, Origin::Nest, 1, 0);
    assert!(fields(red).eq(Field::all().filter(|&field| owner(field) == Some(Colour::Red))));
    let g4 = Field::parse("g4").unwrap();
    assert_eq!((g4.grid(), g4.bit(), g4.neighbours().count_ones()), ((6, 9), 1 << g4.index(), 2));
    let name = |origin| match origin {
        Origin::Nest => "nest".to_owned(),
        Origin::Field(field) => field.to_string(),
    };
    assert!([Origin::Nest, Origin::Field(g4)].iter().all(|&origin| origin.to_string() == name(origin)));
    Ok(())
}

#[test]
fn myretuen_games() -> Checked {
    use myretuen::{
        Action, Ants, Colour, Field, Leg, Myretuen, Options, Origin, Part, Phase, Players, Refusal, Variant,
    };
    let mut options = Options::default();
    options.players = Players::Four;
    options.one_queen = true;
    assert_eq!(Myretuen::new(Variant::Box, options).phase(), Phase::Opening([Some(0); 4]));
    let mut game = Myretuen::from_position(Variant::Box, options, "players=4 stacks=h4:r,g4:y prison=b")?;
    assert_eq!(
        (game.variant(), game.players(), game.colour(), game.phase()),
        (Variant::Box, Players::Four, Colour::Red, Phase::Throw)
    );
    assert_eq!(
        (game.barricades(), Myretuen::BARRICADES, game.emergency(Colour::Red), game.claimant(Colour::Blue)),
        (0, 2, None, None)
    );

    let [g4, h4] = ["g4", "h4"].map(|name| Field::parse(name).unwrap());
    let ants: Ants = *game.ants();
    assert!(
        ants.stack(g4).eq(ants.top(g4))
            && ants.holdings(Colour::Red) == h4.bit()
            && ants.can_play(Colour::Red)
    );
    assert_eq!(
        [ants.in_nest(Colour::Blue), ants.resting(Colour::Blue), ants.in_prison(Colour::Blue)],
        [13, 0, 1]
    );
    assert_eq!(
        [ants.cell(Colour::Blue).count(), ants.captives().count(), ants.still_out(Colour::Red, Part::ALL[0])],
        [1, 0, 2]
    );
    assert!(ants.queen(Colour::Red) == [None; 7] && !game.is_out(Colour::Red));
    assert_eq!(game.next_out(Colour::Green).map(|ant| ant.colour()), Some(Colour::Green));

    let dice = "12".parse()?;
    game.play(&Action::Throw(dice))?;
    let Phase::Move(throw) = game.phase() else { panic!("there is no throw") };
    assert_eq!((throw.dice(), throw.spent(), &throw.counts()[..]), (dice, [false; 2], &[1, 2, 3][..]));
    let leg = Leg { from: Origin::Field(h4), to: g4, steps: 1 };
    assert!(game.legs().contains(&leg) && game.route(leg) == [g4]);
    assert_eq!((game.leg_between(leg.from, g4), game.check_origin(leg.from)), (Ok(leg), Ok(())));
    assert_eq!(
        [game.check_barricade_right(), game.play(&Action::Barricade { from: None, to: g4 })],
        [Err(Refusal::NoDoublet); 2]
    );
    assert_eq!(
        [game.play(&Action::Pass), game.play(&Action::Part(Part::ALL[0]))],
        [Err(Refusal::MustMove), Err(Refusal::NotNow)]
    );
    game.play(&Action::Leg(leg))?;
    assert_eq!(game.phase(), Phase::Attack(throw, leg));
    assert!(![Phase::Turning(throw), Phase::Won(0)].contains(&game.phase()));

    let (attacker, defender) = game.opponents().unwrap();
    assert!(attacker.index() != defender.index() && game.attraction(attacker, defender) == 0.5);
    game.play(&Action::Magnet { attracted: true })?;
    assert_eq!(
        [game.same_pole(attacker, defender), game.forgotten().same_pole(attacker, defender)],
        [Some(true), None]
    );
    assert_eq!((game.seen_part(defender), game.unseen(Colour::Yellow, Part::ALL[0])), (None, 2));
    Ok(())
}

/// The number of different messages that these refusals have.
macro_rules! messages {
    ($game:ident: $($refusal:ident $(($value:expr))?)+) => {
        HashSet::from([$($game::Refusal::$refusal $(($value))?.to_string()),+]).len()
    };
}

#[test]
fn refusals() {
    let draughts = messages!(draughts: Unreadable Over NotYourPiece Occupied MustCapture MustTakeMost(2)
        MustContinue Backward Unreachable Ambiguous);
    let morris = messages!(morris: Unreadable Over MustPlace HandEmpty NotYourMan Occupied NotAdjacent
        MustRemove NoMill NoEnemyThere Protected);
    let myretuen = messages!(myretuen: Unreadable Over NotNow NotYourAnt NestEmpty Resting WrongCount
        Barricaded OwnSide ForeignGoal MustTurnBack Ambiguous MustMove NoDoublet BarricadeUsed BetweenLegs
        FieldTaken NoSpareBarricade NoBarricadeThere Impossible);
    let tables = messages!(tables: Unreadable Over NotNow NoManThere MustEnter PointClosed WrongWay NoSuchDie
        NotAllHome HigherMenFirst MustPlayAll MustPlayHigher ThrowUsed Ambiguous CannotDouble NoSuchMargin);
    assert_eq!([draughts, morris, myretuen, tables], [10, 11, 20, 16]);
    assert!(matches!(
        RecordError::from(tables::Refusal::NotNow),
        RecordError::Refused(tables::Refusal::NotNow)
    ));
}
