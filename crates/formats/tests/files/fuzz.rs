//! Damages a sample of each format at random. `TAVL_FUZZ` sets the rounds for each.

use std::{env, panic};

use tavl_formats::{
    cause::Fault,
    files::{self, FileGame},
};
use tavl_rules::{Random, Seed};

use crate::{assert_sound, gnubg, ids, mat, morris, only, pdn, xg};

const SPLINTERS: &str = "{|}|(|)|[|]|\"|\\|\n|\n\n| |-|x|:|/|*|.|;|%|?|0|1|9|K|é|“|–|\u{a0}|\0|99999999999999999999|\
    4294967295|65535|1-0|[%|/FEN \"|W:W|Game 2\n|Wins 1|Doubles|Takes|Drops|66:|(4)|bar|XGID=|0 point match\n|\
    2)|1+ - 1-|;AE[a:y]AW[a]|;CV[4096]|;B[double]|[GameType \"23\"]";

fn mutate(bytes: &mut Vec<u8>, splinters: &[&str], random: &mut Random) {
    let at = random.below(bytes.len() + 1);
    let end = bytes.len().min(at + [1, 1, 3, 40][random.below(4)]);
    let splinter = random.pick(splinters).unwrap().bytes();
    match random.below(6) {
        0 => drop(bytes.drain(at..end)),
        1 => drop(bytes.splice(at..end, splinter)),
        2 => drop(bytes.splice(at..end, [random.below(256) as u8])),
        3 => {
            let (copy, to) = (bytes[at..end].to_vec(), random.below(bytes.len() + 1));
            bytes.splice(to..to, copy);
        }
        _ => drop(bytes.splice(at..at, splinter)),
    }
}

/// Whatever is read can be saved and exported, and every error points into the file.
fn check(bytes: &[u8]) {
    let lines = bytes.split(|byte| b"\r\n".contains(byte)).count();
    let check_fault = |fault: &Fault| {
        let is_in_file = fault.line.map_or(bytes.starts_with(b"RGMH"), |line| (1..=lines).contains(&line));
        assert!(is_in_file && fault.game > 0, "{fault}");
    };
    for game in files::read(bytes, None).into_iter().flat_map(|import| import.games) {
        match game {
            Ok(imported) => {
                assert_sound(&imported.game);
                assert!(!files::position_ids(&imported.game).is_empty());
                imported.cut.iter().chain(&imported.warnings).for_each(check_fault);
            }
            Err(fault) => check_fault(&fault),
        }
    }
}

fn rounds() -> u64 {
    env::var("TAVL_FUZZ").map_or(400, |rounds| rounds.parse().unwrap())
}

#[test]
fn damaged_files_give_sound_games_or_errors() {
    let rounds = rounds();
    let tokens = "33 31 8/5,6/5 concede:1 decline roll 21 13/11,11/10 resign:1"
        .split(' ')
        .map(str::to_owned)
        .collect();
    let own_mat = files::write(&FileGame { tokens, ..only(mat::SAMPLE).game }).unwrap().text;
    let splinters: Vec<&str> = SPLINTERS.split('|').collect();
    let mut random = Random::new(&Seed::from_number(rounds));
    for sample in [
        pdn::SAMPLE,
        morris::SANMILL,
        morris::PLAYOK,
        mat::SAMPLE,
        &own_mat,
        ids::SAMPLE,
        gnubg::SGF,
        gnubg::GAM,
        include_str!("data/odd/split-jump.pdn"),
    ] {
        for _ in 0..rounds {
            let mut bytes = sample.as_bytes().to_vec();
            (0..=random.below(4)).for_each(|_| mutate(&mut bytes, &splinters, &mut random));
            assert!(panic::catch_unwind(|| check(&bytes)).is_ok(), "b\"{}\"", bytes.escape_ascii());
        }
    }
}

#[test]
fn damaged_records_of_an_xg_give_sound_games_or_errors() {
    let mut random = Random::new(&Seed::from_number(rounds()));
    for round in 0..rounds() {
        let mut records = xg::records();
        for _ in 0..=random.below(12) {
            // The fields that are read stand near the start of each record.
            let at = 2560 * random.below(records.len() / 2560) + random.below(140);
            records[at] = *random.pick(&[0, 1, 2, 3, 4, 15, 24, 127, 128, 254, 255]).unwrap();
        }
        let mut file = xg::file(&[&records]);
        if round % 4 == 0 {
            let at = random.below(40);
            file[at] = random.below(256) as u8;
        }
        assert!(panic::catch_unwind(|| check(&file)).is_ok(), "round {round}");
    }
}

#[test]
fn what_fuzzing_found_stays_mended() {
    for find in [
        // What was left of a comment was exported as a command, and lost.
        "1. 32-28 {[%clock {[%clock 1] a} 2] b}",
        // A name that an export takes for no name.
        "?  Bo\n1) 31: 8/5 6/5",
        // A control character in the last field went into the start position.
        "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:1\x7f0",
    ] {
        check(find.as_bytes());
    }
}
