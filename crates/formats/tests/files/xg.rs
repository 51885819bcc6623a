//! eXtreme Gammon's files. Real ones are not ours to publish, so these are put together here.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use tavl_formats::{cause::Cause, files};

use crate::{only, read};

const START: [i8; 26] = [0, -2, 0, 0, 0, 0, 5, 0, 3, 0, 0, 0, -5, 5, 0, 0, 0, -3, 0, -5, 0, 0, 0, 0, 2, 0];
const AFTER_31: [i8; 26] = [0, -2, 0, 0, 0, 2, 4, 0, 2, 0, 0, 0, -5, 5, 0, 0, 0, -3, 0, -5, 0, 0, 0, 0, 2, 0];

const AS_MAT: &str =
    "; [Event \"Cup\"]\n; [EventDate \"2023.11.26\"]\n3 point match\nGame 1\nSøren : 0    Иван : 0
    1) 31: 8/5 6/5    52: 13/8 13/11\n2) Doubles => 2    Drops\nWins 1 point
    Game 2\nSøren : 1    Иван : 0\n1) 31: 8/5 6/5    61: ????\nWins 2 points";

fn record(kind: u8, fields: &[(usize, Vec<u8>)]) -> Vec<u8> {
    let mut bytes = vec![0; 2560];
    bytes[8] = kind;
    for (at, field) in fields {
        bytes[*at..][..field.len()].copy_from_slice(field);
    }
    bytes
}

fn numbers(numbers: &[i32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn play(board: [i8; 26], side: i32, dice: [i32; 2], steps: &[i32]) -> Vec<u8> {
    let board = board.map(i8::cast_unsigned).into();
    let is_played = vec![u8::from(!steps.is_empty())];
    record(
        3,
        &[(9, board), (64, numbers(&[side])), (68, numbers(steps)), (100, numbers(&dice)), (2308, is_played)],
    )
}

pub fn records() -> Vec<u8> {
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let header = [
        (92, numbers(&[3])),
        (128, 45256.4f64.to_le_bytes().into()),
        (552, numbers(&[30])),
        (556, b"DMLI".into()),
        (622, wide("Cup")),
        (880, wide("Søren")),
        (1138, wide("Иван")),
    ];
    let opening = play(START, 1, [3, 1], &[7, 4, 5, 4, -1]);
    [
        record(0, &header),
        record(1, &[]),
        record(2, &[(12, numbers(&[1, -2, -1]))]),
        opening.clone(),
        play(AFTER_31, -1, [5, 2], &[12, 7, 12, 10, -1]),
        record(2, &[(12, numbers(&[1, 1, 0]))]),
        record(4, &[(24, numbers(&[1, 1]))]),
        record(1, &[(12, numbers(&[1, 0]))]),
        opening,
        play(AFTER_31, -1, [6, 1], &[]),
        record(4, &[(24, numbers(&[1, 2]))]),
    ]
    .concat()
}

pub fn file(streams: &[&[u8]]) -> Vec<u8> {
    let mut file = [b"RGMH".into(), numbers(&[1, 24, 0, 0, 4]), b"JFIF".into()].concat();
    for stream in streams {
        let mut encoder = ZlibEncoder::new(&mut file, Compression::none());
        encoder.write_all(stream).unwrap();
        encoder.finish().unwrap();
    }
    file
}

#[test]
fn an_xg_gives_the_same_match_as_its_mat() {
    let records = records();
    assert_eq!(read(file(&[&records])), read(AS_MAT));
    let index = [&records[..2560], &record(5, &[])].concat();
    assert_eq!(read(file(&[&index, b"a comment", &records])), read(AS_MAT));
}

#[test]
fn a_file_that_lost_its_end_keeps_its_first_moves() {
    let whole = file(&[&records()]);
    let imported = read(&whole[..whole.len() - 2 * 2560]).games.remove(0).unwrap();
    let cut = imported.cut.unwrap();
    assert_eq!((imported.endings.len(), cut.game, cut.line, cut.cause), (2, 2, None, Cause::Damaged));
    for length in [4, 12, 28, 100] {
        assert_eq!(files::read(&whole[..length], None), Err(Cause::Damaged));
    }
}

#[test]
fn a_game_may_begin_from_a_set_up_but_is_cut_where_it_was_edited() {
    let head = &records()[..2 * 2560];
    let set_up = [head, &play(AFTER_31, -1, [5, 2], &[])].concat();
    let start = only(file(&[&set_up])).game.start;
    assert_eq!(start.as_deref(), Some("XGID=-b---BD-B---eE---c-e----B-:0:0:-1:52:0:0:0:3:10"));
    let edited = [&records()[..4 * 2560], &play(START, -1, [5, 2], &[12, 7, 12, 10, -1])].concat();
    assert_eq!(read(file(&[&edited])).games.remove(0).unwrap().cut.unwrap().cause, Cause::Edited);
}
