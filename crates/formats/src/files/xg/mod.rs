//! The moves of eXtreme Gammon's binary files. Their analysis and comments are passed over.

mod archive;
mod record;

use tavl_rules::{
    Dice, Side,
    tables::{BAR, Step},
};

use super::{
    MOST_UNPACKED_BYTES,
    fault::NO_LINE,
    matches::{Header, Kind, Match, SetUp, Sheet, steps_text},
    text,
};
use crate::cause::Cause;
use record::Record;

/// Where the fields are, in each kind of record.
mod at {
    pub mod header {
        pub const NARROW_PLAYERS: [usize; 2] = [9, 50];
        pub const LENGTH: usize = 92;
        pub const VARIATION: usize = 96;
        pub const JACOBY: usize = 101;
        pub const DATE: usize = 128;
        pub const NARROW_EVENT: usize = 136;
        pub const NARROW_SITE: usize = 283;
        pub const VERSION: usize = 552;
        pub const EVENT: usize = 622;
        pub const PLAYERS: [usize; 2] = [880, 1138];
        pub const SITE: usize = 1396;
    }
    pub mod game {
        pub const SCORE: [usize; 2] = [12, 16];
        pub const IS_CRAWFORD: usize = 20;
    }
    pub mod cube {
        pub const SIDE: usize = 12;
        pub const DOUBLES: usize = 16;
        pub const ANSWER: usize = 20;
        pub const CUBE: usize = 32;
        pub const BOARD: usize = 36;
    }
    pub mod play {
        pub const BOARD: usize = 9;
        pub const SIDE: usize = 64;
        pub const STEPS: [[usize; 2]; 4] = [[68, 72], [76, 80], [84, 88], [92, 96]];
        pub const DICE: [usize; 2] = [100, 104];
        pub const CUBE: usize = 108;
        pub const IS_PLAYED: usize = 2308;
    }
    pub mod footer {
        pub const WINNER: usize = 24;
        pub const POINTS: usize = 28;
    }
}

const MONEY_PLAY: u32 = 99_999;
const FIRST_VERSION_WITH_UTF16: i32 = 24;

pub(super) fn is_xg(bytes: &[u8]) -> bool {
    bytes.starts_with(b"RGMH")
}

pub(super) fn matches(bytes: &[u8]) -> Result<[Match<'static>; 1], Cause> {
    let mut found = Match::default();
    let is_whole = archive::unpack(bytes, MOST_UNPACKED_BYTES, |record| {
        match (record.kind(), found.games.last_mut()) {
            (record::MATCH_HEADER, None) => found.header = header(record),
            (record::GAME_HEADER, _) => found.games.push(sheet(record)),
            (record::CUBE, Some(sheet)) => add_cube(sheet, record),
            (record::MOVE, Some(sheet)) => add_play(sheet, record),
            (record::GAME_FOOTER, Some(sheet)) => add_footer(sheet, record),
            _ => {}
        }
    })?;
    if let Some(last) = found.games.last_mut().filter(|_| !is_whole) {
        last.push(Kind::stop(Cause::Damaged), "", Side::White, NO_LINE);
    }
    Ok([found])
}

fn header(record: &Record) -> Header {
    use at::header::*;
    let has_utf16 = record.number(VERSION) >= FIRST_VERSION_WITH_UTF16;
    let text_at = |wide, narrow| if has_utf16 { record.wide_text(wide) } else { record.narrow_text(narrow) };
    let event = text_at(EVENT, NARROW_EVENT);
    let variation = match record.number(VARIATION) {
        0 => None,
        1 => Some("Nackgammon".to_owned()),
        2 => Some("Hypergammon".to_owned()),
        other => Some(other.to_string()),
    };
    Header {
        players: [0, 1].map(|seat| text::name(&text_at(PLAYERS[seat], NARROW_PLAYERS[seat]))),
        event: if event.is_empty() { text_at(SITE, NARROW_SITE) } else { event },
        date: record.date(DATE).unwrap_or_default(),
        length: Some(record.number(LENGTH).unsigned_abs())
            .filter(|&length| length != MONEY_PLAY)
            .unwrap_or(0),
        jacoby: Some(record.flag(JACOBY) && record.number(LENGTH).unsigned_abs() == MONEY_PLAY),
        refusal: variation.map(|name| Cause::not_played("Variation", &name)),
        ..Header::default()
    }
}

fn sheet(record: &Record) -> Sheet<'static> {
    Sheet {
        line: NO_LINE,
        score: Some(at::game::SCORE.map(|at| record.number(at).unsigned_abs())),
        is_crawford: Some(record.flag(at::game::IS_CRAWFORD)),
        ..Sheet::default()
    }
}

/// Every decision repeats the position. The first is the set-up, and later ones show whether it was edited.
fn add_position(sheet: &mut Sheet, record: &Record, on_roll: Side, board_at: usize, cube_at: usize) {
    let kind = match record.board(board_at) {
        Ok(board) if sheet.has_moves() => Kind::Board(board.into()),
        Ok(board) => {
            let doublings = record.number(cube_at).unsigned_abs();
            let cube_owner = (doublings > 0).then(|| record.side(cube_at));
            sheet.set_up = SetUp { board, on_roll, doublings, cube_owner }.if_unusual();
            return;
        }
        Err(_) => Kind::stop(Cause::Damaged),
    };
    sheet.push(kind, "", on_roll, NO_LINE);
}

fn add_cube(sheet: &mut Sheet, record: &Record) {
    use at::cube::*;
    let side = record.side(SIDE);
    // A negative number stands where there was nothing to decide.
    if record.number(DOUBLES) >= 0 && !sheet.has_moves() {
        add_position(sheet, record, side, BOARD, CUBE);
    }
    if record.number(DOUBLES) != 1 {
        return;
    }
    sheet.push(Kind::Double, "Doubles", side, NO_LINE);
    match record.number(ANSWER) {
        0 => sheet.push(Kind::Drop, "Drops", !side, NO_LINE),
        1 => sheet.push(Kind::Take, "Takes", !side, NO_LINE),
        2 => sheet.push(Kind::stop(Cause::Beaver), "Beavers", !side, NO_LINE),
        _ => {}
    }
}

fn add_play(sheet: &mut Sheet, record: &Record) {
    use at::play::*;
    let side = record.side(SIDE);
    add_position(sheet, record, side, BOARD, CUBE);
    let [first, second] = DICE.map(|at| u8::try_from(record.number(at)).unwrap_or(0));
    let Some(dice) = Dice::new(first, second) else { return };
    // Points count from 0, and a man that is borne off goes below that.
    let place = |at| record.number(at).saturating_add(1).clamp(0, BAR.into()) as u8;
    let steps = STEPS.into_iter().take_while(|&[from, _]| record.number(from) >= 0);
    let steps = steps.map(|[from, to]| Step { from: place(from), to: place(to) });
    let text = if record.flag(IS_PLAYED) { steps_text(dice, steps) } else { format!("{dice}: ????") };
    sheet.push(Kind::Throw, text, side, NO_LINE);
}

fn add_footer(sheet: &mut Sheet, record: &Record) {
    use at::footer::*;
    if record.number(WINNER) != 0 && record.number(POINTS) > 0 {
        sheet.push(Kind::Wins, record.number(POINTS).to_string(), record.side(WINNER), NO_LINE);
    }
}
