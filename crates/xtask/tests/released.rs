//! The `cargo xtask` commands of release 2957a4c. They must be understood for ever, so never edit
//! this file: a later release gets one of its own.

use std::process::{Command, Output};

/// Arguments are read from the left, so help is given only if all before `--help` is known. No task runs.
fn ask_for_help(arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_xtask")).args(arguments.split(' ')).arg("--help").output().unwrap()
}

#[test]
fn every_command_and_flag_is_understood() {
    for arguments in
        ["serve --port 8081 --no-open", "test --deep", "lint", "dist", "pictures", "bench --browser"]
    {
        let output = ask_for_help(arguments);
        assert!(output.status.success(), "{arguments}: {output:?}");
    }
}

#[test]
fn bench_passes_on_what_follows_two_dashes() {
    assert!(String::from_utf8(ask_for_help("bench").stdout).unwrap().contains("[-- <"));
}

#[test]
fn asking_for_help_does_not_hide_an_unknown_command_or_flag() {
    for arguments in ["no-such-command", "serve --no-such-flag"] {
        assert!(!ask_for_help(arguments).status.success(), "{arguments}");
    }
}

#[test]
fn cargo_knows_the_alias() {
    let listed = Command::new(env!("CARGO")).arg("--list").output().unwrap();
    assert!(String::from_utf8(listed.stdout).unwrap().lines().any(|line| line.trim().starts_with("xtask ")));
}
