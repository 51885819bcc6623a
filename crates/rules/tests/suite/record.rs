use tavl_rules::{
    Game, Next, NoOptions, Outcome, Reason, Record, RecordError, RuleSet, Seed, Session,
    morris::{self, Morris},
    myretuen::{self, Myretuen},
    tables::{self, Tables},
};

fn recorded<G: Game>(start: G, tokens: &str) -> Record<G> {
    let mut record = Record::new(start);
    tokens.split(' ').for_each(|token| record.play_text(token).unwrap());
    record
}

fn morris(tokens: &str) -> Record<Morris> {
    recorded(Morris::new(morris::Variant::Box, NoOptions {}), tokens)
}

#[test]
fn another_move_after_undo_drops_what_was_undone_and_the_same_move_keeps_it() {
    let mut record = morris("a1 d1 g1");
    assert!(record.undo() && record.undo());
    record.play_text("d1").unwrap();
    assert_eq!((record.cursor(), record.tokens().len()), (2, 3));
    record.play_text("g7").unwrap();
    assert_eq!(record.tokens(), ["a1", "d1", "g7"]);
    assert!(!record.redo());
}

#[test]
fn a_refused_entry_keeps_what_was_undone() {
    let mut record = morris("a1 d1");
    record.undo();
    let before = record.clone();
    assert_eq!(record.play_text("a1"), Err(RecordError::Refused(morris::Refusal::Occupied)));
    assert_eq!(record.play_text("resign:3"), Err(RecordError::CannotResign));
    assert_eq!(record, before);
}

#[test]
fn a_resignation_ends_the_game_and_can_be_undone() {
    let mut record = morris("a1 resign:1");
    assert_eq!(record.next(), Next::Over(Outcome::win(1, Reason::Resignation)));
    assert_eq!(record.play_text("d1"), Err(RecordError::Over));
    assert!(record.undo());
    assert_eq!(record.next(), Next::Choice(1));
}

#[test]
fn undo_stops_after_the_dice_and_redo_retraces_it() {
    let start = Tables::new(tables::Variant::Backgammon, Default::default());
    let mut record = recorded(start, "31 8/5,6/5 roll 42 8/4,6/4 roll 65");
    assert_eq!(record.turns(), [0..2, 2..5, 5..7]);
    let stops = |record: &mut Record<Tables>, step: fn(&mut Record<Tables>) -> bool| {
        std::iter::from_fn(|| step(record).then(|| record.cursor())).collect::<Vec<_>>()
    };
    assert_eq!(stops(&mut record, Record::undo), [4, 1]);
    assert_eq!(stops(&mut record, Record::redo), [4, 7]);
}

#[test]
fn another_move_after_undo_meets_the_same_dice() {
    let mut session =
        Session::new(Tables::new(tables::Variant::TouteTable, Default::default()), Seed::from_number(3));
    session.reveal();
    session.deal();
    let replies: Vec<_> = (0..2)
        .map(|choice| {
            session.play(session.record().game().actions()[choice].clone()).unwrap();
            session.deal();
            let dice = session.record().game().dice().unwrap();
            session.undo();
            dice
        })
        .collect();
    assert_eq!(replies[0], replies[1]);
}

#[test]
fn a_session_refuses_a_magnet_that_its_secrets_contradict() {
    let position = "stacks=f10:r,g10:y dice=12 attack=f10-g10:1";
    let start = Myretuen::from_position(myretuen::Variant::Box, Default::default(), position).unwrap();
    let results =
        ["snap", "bounce"].map(|token| Session::new(start.clone(), Seed::from_number(0)).play_text(token));
    assert!(results.contains(&Ok(())) && results.contains(&Err(RecordError::ContradictsSecrets)));
}

#[test]
fn there_are_eleven_rule_sets_and_a_bare_game_means_its_first() {
    assert_eq!(RuleSet::all().count(), 11);
    assert!(RuleSet::all().all(|rules| rules.to_string().parse() == Ok(rules)));
    let first = |game: &str| game.parse::<RuleSet>().unwrap().variant_name();
    assert_eq!(["draughts", "morris", "tables", "myretuen"].map(first), ["dam", "box", "toute-table", "box"]);
    assert!("chess".parse::<RuleSet>().unwrap_err().to_string().contains("draughts/dam"));
}
