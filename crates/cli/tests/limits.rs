//! Input that is far too long.

use std::{
    io::{self, Read},
    process::{Command, Output, Stdio},
    thread,
};

fn run(arguments: &[&str], mut input: impl Read + Send) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tavl"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The pipe breaks when the command has had enough.
        scope.spawn(move || io::copy(&mut input, &mut pipe).ok());
        child.wait_with_output().unwrap()
    })
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

#[test]
fn a_line_without_an_end_stops_every_command_that_reads_lines() {
    for command in ["moves", "best", "export", "play"] {
        let output = run(&[command, "morris"], io::repeat(0));
        assert_eq!(output.status.code(), Some(1), "{command}");
        assert!(text(&output.stderr).contains("a line is longer than 2 MiB"), "{command}");
    }
}

#[test]
fn a_line_that_is_too_long_is_refused_and_the_rest_go_on() {
    let after_a_long_line = |command, line: &str| {
        let output = run(&[command, "morris"], format!("{}\n{line}\n", "x".repeat(3 << 20)).as_bytes());
        let (_, rest) = text(&output.stdout).split_once("a line is longer than 2 MiB").unwrap();
        assert!(output.status.success());
        rest.to_owned()
    };
    assert!(after_a_long_line("moves", "start").starts_with("\"}\n[{\"move\":"));
    assert!(after_a_long_line("play", "resign").ends_with("wins by resignation.\n"));
}

#[test]
fn an_error_quotes_little_of_a_long_line() {
    let long = "ø".repeat(100_000);
    for line in [format!("W:W{long}:B1"), format!("start\t{long}")] {
        for command in ["moves", "best", "export", "play"] {
            let output = run(&[command, "draughts"], line.as_bytes());
            let said = [text(&output.stdout), text(&output.stderr)].concat();
            assert!(said.contains(if command == "play" { "No: " } else { "ø…" }), "{command}");
            assert!(said.matches('ø').count() <= 40, "{command}");
        }
    }
}

#[test]
fn an_error_quotes_little_of_a_long_argument() {
    let long = "ø".repeat(5000);
    let (flag, options) = (format!("--{long}"), format!(r#"{{"{long}":1}}"#));
    for arguments in [
        &[long.as_str()][..],
        &["moves", &long],
        &["moves", "morris", &flag],
        &["moves", "tables", "--options", &options],
        &["perft", "morris", &long],
        &["perft", "tables", "1", "--position", &format!("{long}:0:0:1:00:0:0:0:0")],
        &["import", &long],
    ] {
        let output = run(arguments, io::empty());
        let said = text(&output.stderr);
        assert!(
            !output.status.success() && said.starts_with("error: ") && said.chars().count() < 600,
            "{said}"
        );
    }
}
