use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::Value;

fn output(arguments: &str, input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tavl"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

/// Whether the command succeeded, its lines of JSON, and its messages.
fn run(arguments: &str, input: &str) -> (bool, Vec<Value>, String) {
    let output = output(arguments, input);
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    let answers = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    (output.status.success(), answers, String::from_utf8(output.stderr).unwrap())
}

#[test]
fn convert_keeps_tags_notes_and_variations_and_is_then_at_rest() {
    let convert = |text: &str| String::from_utf8(output("convert -", text).stdout).unwrap();
    let once = convert("[Round \"3\"]\n1. 3228! {Centre} (1. 33-29 19-23 $2) 18-23 *\n\n1. 31-27 *");
    let flat = once.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(flat.contains("[Round \"3\"]"), "{once}");
    assert!(flat.contains("1. 32-28! {Centre} (1. 33-29 19-23?) 1... 18-23 *"), "{once}");
    assert!(flat.ends_with("1. 31-27 *"), "{once}");
    assert_eq!(convert(&once), once);
}

#[test]
fn a_game_that_is_read_in_part_is_listed_and_fails_the_command() {
    let (is_success, answers, messages) = run("import -", "1. 32-28 19-23 2. 37-32 *\n1. 32-28 *");
    let cut = "game 1, line 1, move 2. 37-32: you must capture";
    let games = &answers[0]["games"];
    assert_eq!((&games[0]["plies"], &games[0]["cut"], games[1].get("cut")), (&2.into(), &cut.into(), None));
    assert_eq!(messages, format!("error: {cut}\nerror: -: 1 of 2 games read only in part\n"));
    assert!(!is_success);
}

#[test]
fn only_the_damaged_game_of_a_match_is_marked_as_cut() {
    let first = "Game 1\nA : 0    B : 0\n1) 31: 8/5 6/5    42: 8/4 6/4\nWins 1 point\n";
    let second = "Game 2\nA : 1    B : 0\n1) 31: 8/5 6/5    42: 8/4 6/5\n";
    let (_, answers, _) = run("import -", &format!("{first}{second}"));
    let is_cut = |game: &Value| game.get("cut").is_some();
    assert_eq!(answers[0]["games"].as_array().unwrap().iter().map(is_cut).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_warning_does_not_fail_the_command() {
    let (is_success, answers, messages) = run("import -", "1. 32-28 fine 19-23 *");
    let warning = "game 1, line 1: \"fine\" is no move, and was passed over";
    assert_eq!(answers[0]["games"][0]["warnings"][0], warning);
    assert_eq!((is_success, messages), (true, format!("warning: {warning}\n")));
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    let (is_success, _, messages) = run("import /dev/zero", "");
    assert!(!is_success && messages.contains("more than 20 MB"), "{messages}");
}

#[test]
fn best_takes_gnu_ids() {
    let ids = [
        "XGID=-b----E-C---eE---c-e----B-:0:0:1:42:0:0:0:0:10",
        "4HPwATDgc/ABMA:cAkKAAAAAAAE",
        "Position ID: 4HPwATDgc/ABMA Match ID: cAkKAAAAAAAE",
        "4HPwATDgc/ABMA:cAkKAAAAAAAE\t8/4,6/4 roll 31",
        "4HPwATDgc/ABMA:cAk",
    ];
    let (_, answers, _) = run("best tables/backgammon --level 5 --nodes 2000", &ids.join("\n"));
    let moves: Vec<_> = answers[..4].iter().map(|answer| answer["move"].as_str().unwrap()).collect();
    assert_eq!(moves, ["8/4,6/4", "8/4,6/4", "8/4,6/4", "8/5,6/5"]);
    assert_eq!(answers[4]["error"], "invalid position: \"cAk\"");
}
