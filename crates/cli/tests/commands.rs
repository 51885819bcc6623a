use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tavl"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    let mut child = spawn(arguments);
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn answers(arguments: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    run(arguments, input).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn moves_lists_each_move_with_its_position() {
    let answers = answers("moves draughts", "W:W22:B18,1\nstart\tc3-d4 f6-e5\r\n");
    assert_eq!(answers[0], json!([{ "move": "c3xe5", "position": "B:W15:B1" }]));
    assert_eq!(answers[1][0]["move"], "d4xf6");
}

#[test]
fn moves_answers_before_its_input_ends() {
    let mut child = spawn("moves morris");
    child.stdin.as_mut().unwrap().write_all(b"start\n").unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Value>>(&line).unwrap().len(), 24);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_line_gets_an_error_and_the_rest_go_on() {
    let answers = answers("moves morris", b"nonsense\n\xff\xfe\n\nstart\ta1 a1\nstart\ta1 resign:2\nstart\n");
    assert!(answers[..3].iter().all(|answer| answer["error"].as_str().unwrap().contains("invalid position")));
    assert_eq!(answers[3], json!({ "error": "move 2, a1: that point is taken" }));
    assert_eq!((&answers[4], answers[5].as_array().unwrap().len()), (&json!([]), 24));
}

#[test]
fn a_tables_line_is_cubeless_and_lists_a_pass_only_within_a_game() {
    let (id, entering) = ("4HPwATDgc/ABMA", "start\t21 13/11,6/5 roll 41 24/20*,6/5 roll");
    let answers = answers("moves tables/backgammon", format!("{id} 31\n{id} 31\t8/5,6/5\n"));
    assert!(
        answers[0].as_array().unwrap().contains(&json!({ "move": "8/5,6/5", "position": "sGfwATDgc/ABMA" }))
    );
    assert_eq!(answers[1].as_array().unwrap().len(), 21);

    let thrown = self::answers("moves tables/backgammon", format!("{entering}\n{entering} 66\n"));
    assert_eq!(thrown[1][0]["move"], "pass");
    let sixes = thrown[0].as_array().unwrap().iter().find(|throw| throw["move"] == "66").unwrap();
    assert_eq!(self::answers("moves tables", sixes["position"].as_str().unwrap()), [json!([])]);
}

#[test]
fn myretuen_positions_can_be_fed_back() {
    let first = &answers(r#"moves myretuen --options {"players":3}"#, "start\t66 21 21 21\n")[0][0];
    assert_eq!(first["position"], "players=3 turn=r stacks=f13:r dice=21 spent=2");
    assert_eq!(answers("moves myretuen", first["position"].as_str().unwrap())[0][0]["move"], "nest-e13");
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(run("perft draughts/international 4", "").unwrap(), "4265\n");
    assert_eq!(run("perft draughts --position W:W22:B18,1 2", "").unwrap(), "2\n");
}

#[test]
fn errors_name_their_cause_and_fail() {
    assert!(run("perft chess 1", "").unwrap_err().contains("unknown rule set"));
    assert!(run("perft morris 1 --position x", "").unwrap_err().contains("invalid position"));
    assert!(run("duel morris random random random --games 1", "").unwrap_err().contains("cannot seat 3"));
    assert!(run(r#"moves myretuen --options {"players":7}"#, "").unwrap_err().contains("2, 3 or 4"));
}

#[test]
fn a_duel_is_seeded_and_its_records_replay_to_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let duel = format!("duel tables random random --games 6 --seed 4 --records {}", folder.path().display());
    let score = answers(&duel, "").remove(0);
    assert_eq!(score["wins"][0].as_u64().unwrap() + score["wins"][1].as_u64().unwrap(), 6);
    assert_eq!((&score["games"], &score["draws"], &score["unfinished"]), (&json!(6), &json!(0), &json!(0)));
    assert!(score["median_turns"].as_u64().unwrap() > 30);
    assert_eq!(answers(&duel, ""), [score]);
    let record = std::fs::read(folder.path().join("game-0006.txt")).unwrap();
    assert_eq!(answers("moves tables", record), [json!([])]);
}

#[test]
fn a_duel_seats_four_and_counts_unfinished_games() {
    let score = answers("duel myretuen random random random random --games 2 --max-turns 5", "");
    assert_eq!(
        score,
        [json!({ "games": 2, "wins": [0, 0, 0, 0], "draws": 0, "unfinished": 2, "median_turns": 5 })]
    );
}

#[test]
fn play_explains_refusals_undoes_and_announces_the_result() {
    let screen = run("play draughts --position W:W22,29:B18", "a1-b2\nundo\nmoves\nc3xe5\n").unwrap();
    for expected in
        ["White to play.", "No: you must capture.", "nothing to undo", "c3xe5", "White wins: the other"]
    {
        assert!(screen.contains(expected), "{expected:?} is missing from\n{screen}");
    }
    for rules in ["morris", "tables/backgammon", "myretuen"] {
        assert!(
            run(&format!("play {rules} --seed 1"), "resign\n").unwrap().ends_with("wins by resignation.\n")
        );
    }
}

#[test]
fn best_finds_a_win_and_reports_a_finished_game() {
    let answers =
        answers("best morris --nodes 20000", "WW............W.B..B...B w 0 0\nstart\ta1 resign:1\n");
    assert_eq!(answers[0]["move"].as_str().unwrap().split_once('x').map(|(to, _)| to), Some("g4-g7"));
    assert!(["position", "score", "nodes", "ms"].iter().all(|field| !answers[0][field].is_null()));
    assert_eq!(answers[1], json!({ "error": "the game is over" }));
}

#[test]
fn a_lower_level_answers_alike_for_one_seed_and_varies_with_another() {
    let opening = |seed: u32| {
        answers(&format!("best draughts --level 3 --seed {seed}"), "start\n")[0]["move"].to_string()
    };
    assert_eq!(opening(1), opening(1));
    assert!((2..8).any(|seed| opening(seed) != opening(1)));
}

#[test]
fn a_level_beats_random_play_from_either_seat() {
    assert_eq!(answers("duel draughts random 4 --games 4", "")[0]["wins"], json!([0, 4]));
    assert!(run("duel draughts 7 random --games 1", "").unwrap_err().contains("level from 1 to 6"));
    assert_eq!(answers("duel tables random 3 --games 4", "")[0]["wins"], json!([0, 4]));
    assert_eq!(answers("duel myretuen random random 4 --games 3", "")[0]["wins"], json!([0, 0, 3]));
}

#[test]
fn play_lets_the_computer_answer_and_undoes_both_moves() {
    let screen = run("play morris --level 2 --seed 1", "a1\nundo\nundo\n").unwrap();
    assert_eq!(screen.matches("Black plays").count(), 1);
    assert!(screen.ends_with("In hand: White 9, Black 9\nWhite to play.\nThere is nothing to undo.\n"));
}

#[test]
fn best_plays_tables_from_an_id_or_an_xgid_and_throws_where_nobody_chooses() {
    let lines = "4HPwATDgc/ABMA 31\nXGID=-A----------------------a-:0:0:-1:D:0:0:0:0:10\nstart\nXGID=x:0\n";
    let answers = answers("best tables/backgammon --level 5", lines);
    assert_eq!((&answers[0]["move"], &answers[0]["position"]), (&json!("8/5,6/5"), &json!("sGfwATDgc/ABMA")));
    assert_eq!(answers[1]["move"], "drop");
    assert!(answers[2]["move"].as_str().unwrap().parse::<u8>().is_ok());
    assert!(answers[3]["error"].as_str().unwrap().contains("an XGID has ten fields"));
}

#[test]
fn dice_shows_what_a_seed_threw() {
    let shown = answers(&format!("dice {} --throws 3", "A".repeat(43)), "").remove(0);
    let throws = [0, 1, 2].map(|number| tavl_rules::Seed([0; 32]).throw(number).to_string());
    // The start of what `sha256sum` prints for those 43 letters.
    assert_eq!(shown, json!({ "fingerprint": "0f00 7385 b6f9 d4b7", "throws": throws }));
    assert!(run("dice short", "").unwrap_err().contains("43 characters"));
}

#[test]
fn import_lists_each_game_of_a_match_that_export_wrote() {
    let moves = "start\t31 8/5,6/5 double drop next 42 8/4,6/4 roll 21 13/10\n";
    let file = run(r#"export tables/backgammon --options {"length":{"match":3}}"#, moves).unwrap();
    let import = &answers("import -", file)[0];
    assert_eq!((&import["match_length"], &import["score"]), (&json!(3), &json!([0, 1])));
    let first = json!({ "game": 1, "rules": "tables/backgammon", "plies": 1, "position": "sGfwATDgc/ABMA" });
    assert_eq!((&import["games"][0], &import["games"][1]["plies"]), (&first, &json!(2)));
}

#[test]
fn import_prints_the_sound_games_and_fails_for_the_others() {
    let mut child = spawn("import - --rules draughts/dam");
    child.stdin.take().unwrap().write_all(b"1. c3-c4 *\n1. c3-d4 *").unwrap();
    let output = child.wait_with_output().unwrap();
    let import: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (&import["games"][0]["game"], &import["games"][0]["rules"]),
        (&json!(2), &json!("draughts/dam"))
    );
    assert!(String::from_utf8_lossy(&output.stderr).contains("game 1, line 1, move 1. c3-c4: "));
    assert!(!output.status.success());
    assert!(run("import no-such-file.pdn", "").unwrap_err().contains("cannot read no-such-file.pdn"));
}

#[test]
fn analyse_ranks_candidates_in_every_game() {
    let positions = [
        ("draughts", "start"),
        ("morris", "start"),
        ("tables/backgammon", "4HPwATDgc/ABMA 31"),
        ("myretuen", "players=2 turn=r stacks=f10:r,g10:y dice=61"),
    ];
    for (rules, position) in positions {
        let [answer, error] =
            &answers(&format!("analyse {rules} --lines 3 --nodes 2000"), format!("{position}\nx\n"))[..]
        else {
            panic!("{rules}")
        };
        let losses: Vec<f64> =
            answer["candidates"].as_array().unwrap().iter().map(|it| it["loss"].as_f64().unwrap()).collect();
        assert!(
            losses.len() == 3 && losses[0] == 0.0 && losses.is_sorted() && error["error"].is_string(),
            "{answer}"
        );
        assert_eq!(answer["candidates"][0]["equity"].is_number(), rules.starts_with("tables"));
    }
}

#[test]
fn the_cubes_equities_are_near_gnu_backgammons() {
    let rows: Vec<Vec<&str>> =
        include_str!("data/tables-cube.tsv").lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let answers = answers(
        "analyse tables/backgammon",
        rows.iter().map(|row| format!("{}\n", row[0])).collect::<String>(),
    );
    let distance = |(row, answer): (&Vec<&str>, &Value)| -> f64 {
        let apart = |(name, theirs): (&str, &str)| {
            (answer["cube"][name].as_f64().unwrap() - theirs.parse::<f64>().unwrap()).abs()
        };
        [("no_double", row[1]), ("take", row[2])].map(apart).iter().sum()
    };
    let mean = rows.iter().zip(&answers).map(distance).sum::<f64>() / (2 * rows.len()) as f64;
    println!("mean distance: {mean:.4}");
    assert!(answers.len() == rows.len() && mean <= 0.025);
}

#[test]
fn review_lists_the_first_mover_or_the_left_column_first() {
    let game = "[White \"Ida\"]\n[Black \"Bo\"]\n[FEN \"B:W28,45,50:B1,5,18\"]\n[GameType \"20\"]\n1... 18-23 2. 28x19 *";
    let players = &answers("review -", game)[0]["players"];
    assert_eq!(
        (&players[0]["name"], &players[0]["blunders"], &players[1]["blunders"]),
        (&"Bo".into(), &1.into(), &0.into())
    );

    let game = "1 point match\nGame 1\nA : 0    B : 0\n1) 31: 8/5 6/5    42: 6/2 6/4\n";
    let players = &answers("review -", game)[0]["players"];
    let [loss, rating] = ["checker_loss", "pr"].map(|name| players[1][name].as_f64().unwrap());
    assert_eq!(
        (&players[0]["name"], &players[0]["pr"], &players[1]["decisions"]),
        (&"A".into(), &0.0.into(), &1.into())
    );
    assert!(loss > 0.1 && (rating - 500.0 * loss).abs() < 0.1 && players[1]["cube_loss"] == 0.0, "{players}");
}
