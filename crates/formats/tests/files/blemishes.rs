//! A game is kept as far as it can be read.

use tavl_formats::{
    cause::{Cause, Fault, Illegal},
    files::{self, MOST_WARNINGS},
};

use crate::{assert_sound, games, mat, only, outline, read, tokens, warnings};

/// The plies that were kept, and why no more.
fn cut(text: &str) -> (usize, Cause) {
    let [imported] = read(text).games.try_into().unwrap();
    let imported = imported.unwrap();
    assert_sound(&imported.game);
    (imported.endings.last().unwrap().plies, imported.cut.expect(text).cause)
}

fn stray(text: &str) -> Cause {
    Cause::StrayText(text.to_owned())
}

#[test]
fn a_cut_game_keeps_its_earlier_comments_and_nobody_resigns_in_it() {
    let imported = read("1. 32-28 {kept} 19-23 2. 37-32 {lost} 23-29 2-0").games.remove(0).unwrap();
    assert_eq!(imported.game.tokens, ["32-28", "19-23"]);
    assert_eq!(imported.game.comments.iter().map(|comment| &comment.text).collect::<Vec<_>>(), ["kept"]);
    assert_eq!(imported.game.result, "2-0");
    let written = Some("2. 37-32".to_owned());
    assert_eq!(
        imported.cut,
        Some(Fault { game: 1, line: Some(1), written, cause: Illegal::MustCapture.into() })
    );
}

#[test]
fn a_set_up_is_kept_without_a_legal_move_and_an_empty_game_is_not() {
    assert_eq!(cut("[FEN \"W:W46:B5\"] 1. 45-40"), (0, Illegal::NoPiece.into()));
    assert_eq!(outline("1. 46-40"), ["game 1, line 1, move 1. 46-40: that place is taken"]);
}

#[test]
fn stray_words_between_legal_moves_are_passed_over_with_a_warning() {
    for (text, moves, passed_over) in [
        ("1. 32-28 good move 19-23 2. 28x19", "32-28 19-23 28x19", "good move"),
        ("1. 32-28 19-23 forced 2. 28x19", "32-28 19-23 28x19", "forced"),
        ("1. 32-28 0:15:02 19-23 2. 28x19", "32-28 19-23 28x19", "0:15:02"),
        ("1. 32-28 19-23 2. 28x19 Black resigns 2-0", "32-28 19-23 28x19 resign:2", "Black resigns"),
        ("[Event \"a\"]\nfriendly\n[Date \"b\"]\n1. c3-d4", "c3-d4", "friendly"),
        ("1. 32-28 19-23 2. 28x19 14-", "32-28 19-23 28x19", "14"),
        ("1. d2 hm d6 2. f2 f4", "d2 d6 f2 f4", "hm"),
    ] {
        assert_eq!(tokens(text), moves);
        assert_eq!(warnings(text), [stray(passed_over)], "{text}");
    }
}

#[test]
fn escaped_line_ends_cost_no_move() {
    assert_eq!(tokens(r#"[Event "a"]\r\n1. 32-28 19-23\n2. 28x19"#), "32-28 19-23 28x19");
}

#[test]
fn chess_is_not_taken_for_damaged_morris() {
    assert_eq!(read("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6").games.remove(0).unwrap_err().cause, Cause::Unreadable);
}

#[test]
fn a_word_in_the_place_of_a_move_cuts_the_game() {
    assert_eq!(cut("1. 32-28 l9-23 2. 28x19"), (1, Cause::Unreadable));
    assert_eq!(cut("1. 32-28 19-23 2. 28xl9"), (2, Cause::Unreadable));
    // Every later placement would be legal, for the wrong side.
    assert_eq!(cut("1. d2 d6 2. zz f4 3. a1 a7"), (2, Cause::Unreadable));
}

#[test]
fn stray_words_in_a_match_are_passed_over_with_a_warning() {
    for (clean, untidy, passed_over) in [
        ("13/7(2)", "13/7(2) lucky", "lucky"),
        ("13/7(2)", "13/7(2) (0:15)", "(0:15)"),
        ("2) 66: 24", "2) then 66: 24", "then"),
    ] {
        let text = mat::SAMPLE.replace(clean, untidy);
        assert_eq!(only(&text).game, only(mat::SAMPLE).game);
        assert_eq!(warnings(&text), [stray(passed_over)]);
    }
    assert_eq!(warnings(mat::SAMPLE), []);
}

#[test]
fn an_illegal_play_names_its_real_cause() {
    for (play, cause) in [
        ("65: 24/13", Illegal::PointClosed.into()),
        ("33: 24/15 13/10", Illegal::PointClosed.into()),
        ("66: 24/12 13/7(2)", Illegal::PointClosed.into()),
        ("21: 24/20", Illegal::WrongDice.into()),
        ("21: 24/21 6/5", Illegal::WrongDice.into()),
        ("21: 23/20", Illegal::NoPiece.into()),
        ("21: 13/11", Illegal::MustPlayAll.into()),
        ("65: 6/off 13/8", Illegal::CannotBearOff.into()),
        ("21: Illegal play (3;0;1)", Illegal::Other.into()),
        ("21:", Cause::NoPlay),
        ("21: 13/11 6/S", Cause::Unreadable),
        ("2l: 13/11 6/5", Cause::Unreadable),
        ("lost line", Cause::Unreadable),
    ] {
        let text = format!("Game 1\nA : 0    B : 0\n 1){:28}61: 13/7 8/7\n 2) {play:27}42: 8/4 6/4", "");
        assert_eq!(cut(&text), (1, cause), "{play}");
    }
}

#[test]
fn rows_that_lost_their_line_ends_are_parted() {
    let glued = mat::SAMPLE.replace("\n  2)", "  2)").replace("\n  3)", " 3)");
    assert_eq!(only(glued).game, only(mat::SAMPLE).game);
}

#[test]
fn a_game_that_lost_its_heading_stays_in_its_match() {
    let headless = mat::SAMPLE.replace("Game 2", "");
    assert_eq!(only(&headless).game, only(mat::SAMPLE).game);
    assert_eq!(only(headless.replacen("Søren : 2", "Søren", 1)).game, only(mat::SAMPLE).game);
}

#[test]
fn a_file_in_which_most_games_fit_no_rule_set_says_so() {
    // No rule set of Tavl lets White decline this capture.
    let foreign = "1. c3-d4 f6-e5 2. d4xf6 e7xg5 3. g3-h4 b6-a5 4. a3-b4 *\n";
    let text = format!("{foreign}{foreign}1. c3-b4 *\n[GameType \"25\"] 1. c3-b4 *");
    let cause = Cause::UnknownRules { unfit: 2, games: 3 };
    let [first, _, guessed, named] = read(&text).games.try_into().unwrap();
    assert_eq!(
        first.unwrap().cut,
        Some(Fault { game: 1, line: Some(1), written: None, cause: cause.clone() })
    );
    assert_eq!(guessed.unwrap().warnings[0].cause, cause);
    assert_eq!(named.unwrap().warnings, []);
    let asked = files::read(text.as_bytes(), "draughts/russian".parse().ok()).unwrap();
    assert_eq!(asked.games[0].as_ref().unwrap().endings[0].plies, 6);
    assert!(read(foreign.repeat(10)).games.iter().all(Result::is_err));
    // Italian draughts numbers a mirrored board, and Turkish draughts uses all its squares.
    for game in ["1. 21-17 12-15 *\n", "1. a3-a4 h6-h5 *\n"] {
        let fault = read(game.repeat(3)).games.remove(0).unwrap_err();
        assert_eq!(fault.cause, Cause::UnknownRules { unfit: 3, games: 3 });
    }
    // Among sound games, the same one is a slip.
    assert!(outline(&format!("{foreign}1. c3-b4 *\n1. a3-b4 *"))[0].ends_with("you must capture"));
}

#[test]
fn names_and_messages_stay_short() {
    let long = "word".repeat(5000);
    let texts = [
        format!("[White \"{long}\"] [Variant \"{long}\"] 1. 32-28 {long} 19-23\n{}", "x\n".repeat(50)),
        format!(
            "[Variant \"anti{long}\"] 1. 32-28 * [GameType \"7,{long}\"] 1. 32-28 * [FEN \"W:W{long}:B1\"] *"
        ),
        format!("Game 1\n{long} : 0   B : 0\n1) 31: 8/5 6/5 {long}  42: 8/{long}"),
        format!("(;GM[6]PW[{long}];W[31hefe];B[{long}])(;GM[{long}])"),
        format!("XGID={long}:0:0:1:42:0:0:0:0:10\nPosition ID: {long}"),
    ];
    for game in texts.iter().flat_map(|text| read(text).games) {
        let faults = game.map_or_else(
            |fault| vec![fault],
            |imported| {
                assert!(imported.game.players[0] == long[..100] && imported.warnings.len() <= MOST_WARNINGS);
                imported.warnings.into_iter().chain(imported.cut).collect()
            },
        );
        assert!(!faults.is_empty() && faults.iter().all(|fault| fault.to_string().len() < 200), "{faults:?}");
    }
}

#[test]
fn positions_are_found_among_labels_and_notes() {
    let text =
        "Problem 1: W:W46:B5 # White to play\nThe second one\n2. B:W46:B5 ; hard\n- FEN: `W:W47:B5` {easy}";
    let starts: Vec<_> = games(text).into_iter().filter_map(|game| game.game.start).collect();
    assert_eq!(starts, ["W:W46:B5", "B:W46:B5", "W:W47:B5"]);
    assert_eq!(warnings(text), []);
    let command = "position fen ********/O*@*****/******** w p p 1 8 1 8 0 0 0 2 moves a7 b2";
    assert_eq!(tokens(command), "a7 b2");
    assert_eq!(read(command.replace("w p p", "w p r")).games.remove(0).unwrap_err().cause, Cause::MidRemoval);
}
