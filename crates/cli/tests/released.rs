//! A script written against the `tavl` command of release 2957a4c. It must pass for ever, so never
//! edit it: a later release gets a file of its own.
//!
//! It allows further fields in the output, and leaves the engines free to play better.

use std::{
    fs,
    io::{Seek, Write},
    path::Path,
    process::{Command, Output},
};

use serde_json::{Value, json};

fn run_in(folder: &Path, arguments: &str, input: &str) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tavl"));
    command.current_dir(folder).args(arguments.split(' ')).stdin(file).output().unwrap()
}

fn run(arguments: &str, input: &str) -> Output {
    run_in(Path::new("."), arguments, input)
}

fn text(output: Output) -> String {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn answers(arguments: &str, input: &str) -> Vec<Value> {
    text(run(arguments, input)).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn answer(arguments: &str, input: &str) -> Value {
    let [answer] = answers(arguments, input).try_into().unwrap();
    answer
}

#[track_caller]
fn assert_has(object: &Value, fields: Value) {
    for (name, value) in fields.as_object().unwrap() {
        assert_eq!(&object[name], value, "{name} in {object}");
    }
}

#[test]
fn moves_and_perft_know_every_rule_set() {
    for (rules, count) in [
        ("draughts", 7),
        ("draughts/dam", 7),
        ("draughts/brazilian", 7),
        ("draughts/russian", 7),
        ("draughts/english", 7),
        ("draughts/international", 9),
        ("morris", 24),
        ("morris/box", 24),
        ("morris/tournament", 24),
        ("myretuen", 21),
        ("myretuen/box", 21),
        ("myretuen/formica", 21),
        ("tables", 2),
        ("tables/toute-table", 2),
        ("tables/backgammon", 36),
    ] {
        assert_eq!(answer(&format!("moves {rules}"), "start\n").as_array().unwrap().len(), count, "{rules}");
        assert_eq!(text(run(&format!("perft {rules} 1"), "")), format!("{count}\n"));
    }
}

#[test]
fn moves() {
    let lines = answers("moves draughts", "W:W22:B18,1\nnonsense\nstart\tc3-d4 f6-e5\nstart\tresign:1\n");
    assert_has(&lines[0][0], json!({ "move": "c3xe5", "position": "B:W15:B1" }));
    assert!(lines[1]["error"].is_string());
    assert_eq!((&lines[2][0]["move"], &lines[3]), (&json!("d4xf6"), &json!([])));

    let leg =
        &answer(r#"moves myretuen --options {"players":3,"one_queen":true}"#, "start\t66 21 21 21\n")[0];
    assert_eq!(leg["position"], "players=3 win=one-queen turn=r stacks=f13:r dice=21 spent=2");
    for (options, choices) in [
        (r#"{"length":"single","cube":false}"#, 21),
        (r#"{"length":"unlimited","jacoby":true}"#, 2),
        (r#"{"length":{"match":5},"cube":true}"#, 2),
    ] {
        let listed = answer(&format!("moves tables/backgammon --options {options}"), "start\t31 8/5,6/5\n");
        assert_eq!(listed.as_array().unwrap().len(), choices, "{options}");
    }
}

#[test]
fn best() {
    for flags in ["--level 3 --seed 1", "--ms 1", "--nodes 100", "--options {} --level 6 --ms 1 --nodes 100"]
    {
        let best = answer(&format!("best draughts {flags}"), "start\tc3-d4 f6-e5\n");
        assert_has(
            &best,
            json!({ "move": "d4xf6", "position": "B:W11,21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12" }),
        );
        assert!(["score", "nodes", "depth", "ms"].iter().all(|field| best[field].is_i64()), "{best}");
    }
    let positions =
        "4HPwATDgc/ABMA 31\nXGID=-A----------------------a-:0:0:-1:D:0:0:0:0:10\nstart\nnonsense\n";
    let lines = answers("best tables/backgammon --level 5 --seed 0", positions);
    assert_eq!([0, 1, 2].map(|line| &lines[line]["move"]), ["8/5,6/5", "drop", "12"]);
    assert!(lines[3]["error"].is_string());
}

#[test]
fn perft() {
    assert_eq!(text(run("perft draughts/international 4", "")), "4265\n");
    assert_eq!(text(run("perft draughts 2 --position W:W22:B18,1 --options {}", "")), "2\n");
}

#[test]
fn duel() {
    let score = answer("duel morris random random --games 100 --seed 1", "");
    assert_has(
        &score,
        json!({ "games": 100, "wins": [54, 42], "draws": 4, "unfinished": 0, "median_turns": 72 }),
    );

    let folder = tempfile::tempdir().unwrap();
    let duel = r#"duel myretuen 1 6 random --games 2 --ms 1 --nodes 10 --max-turns 3 --records games --options {"players":3}"#;
    let score = serde_json::from_str(&text(run_in(folder.path(), duel, ""))).unwrap();
    assert_has(&score, json!({ "wins": [0, 0, 0], "unfinished": 2, "median_turns": 3 }));
    let record = fs::read_to_string(folder.path().join("games/game-0002.txt")).unwrap();
    assert!(
        record.starts_with("start\t")
            && answer(r#"moves myretuen --options {"players":3}"#, &record).is_array()
    );
}

#[test]
fn export_and_import() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("game.pdn"),
        text(run("export draughts/russian", "W:W22,29:B18,1\tc3xe5\n")),
    )
    .unwrap();
    let import: Value = serde_json::from_str(&text(run_in(folder.path(), "import game.pdn", ""))).unwrap();
    assert_has(
        &import["games"][0],
        json!({ "game": 1, "rules": "draughts/russian", "plies": 1, "position": "B:W15,29:B1" }),
    );

    let import = answer("import -", &text(run("export morris/tournament", "start\ta7 d7\n")));
    assert_has(
        &import["games"][0],
        json!({ "rules": "morris/tournament", "position": "WB...................... w 8 8" }),
    );

    let export = r#"export tables/backgammon --options {"length":{"match":3}}"#;
    let import = answer("import -", &text(run(export, "start\t31 8/5,6/5 double drop next 42 8/4,6/4\n")));
    assert_has(&import, json!({ "match_length": 3, "score": [0, 1] }));
    assert_has(&import["games"][1], json!({ "game": 2, "rules": "tables/backgammon", "plies": 1 }));
}

#[test]
fn import_names_other_rules_that_fit() {
    let untagged = "[FEN \"W:Wb6:Bc7,e7,h8\"]\n1. b6xf6 *";
    let game = &answer("import -", untagged)["games"][0];
    assert!(game["also_fits"][0].as_str().unwrap().starts_with("draughts/"), "{game}");
}

#[test]
fn import_prints_the_sound_games_and_fails_for_the_others() {
    let output = run("import - --rules draughts/dam", "1. c3-c4 *\n1. c3-d4 *");
    assert!(!output.status.success() && !output.stderr.is_empty());
    let import: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_has(
        import["games"].as_array().unwrap().last().unwrap(),
        json!({ "game": 2, "rules": "draughts/dam", "plies": 1 }),
    );
}

#[test]
fn dice() {
    let seed = "A".repeat(43);
    let shown = answer(&format!("dice {seed} --throws 3"), "");
    assert_has(&shown, json!({ "fingerprint": "0f00 7385 b6f9 d4b7", "throws": ["12", "44", "54"] }));
    assert_eq!(answer(&format!("dice -{}", &seed[1..]), "")["throws"].as_array().unwrap().len(), 100);
}

#[test]
fn play() {
    let commands = "help\nmoves\na1-b2\nundo\nredo\nmoves\nc3xe5\n";
    assert!(text(run("play draughts --position W:W22,29:B18 --options {}", commands)).contains("White wins"));
    let screen = text(run("play morris --level 1 --second --seed 1", "resign\n"));
    assert!(screen.contains("White plays") && screen.contains("White wins"));
    assert!(text(run("play morris", "draw\n")).contains("Drawn"));
    assert!(!text(run("play morris", "quit\nresign\n")).contains("wins"));
}

#[test]
fn help_and_version() {
    for arguments in ["--help", "-h", "help", "help best", "duel --help", "--version", "-V"] {
        assert!(text(run(arguments, "")).contains("tavl"), "{arguments}");
    }
}

#[test]
fn errors_go_to_standard_error_with_a_failing_exit() {
    for arguments in [
        "perft nonsense 1",
        "perft morris 1 --position ?",
        "moves tables --options ?",
        "import no-such-file",
        "dice ?",
    ] {
        let output = run(arguments, "");
        assert!(
            !output.status.success() && output.stdout.is_empty() && !output.stderr.is_empty(),
            "{arguments}"
        );
    }
}
