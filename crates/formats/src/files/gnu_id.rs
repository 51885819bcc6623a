//! The bits of GNU Backgammon's Match ID.

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use tavl_rules::{Dice, Side, tables::Board};

use super::text;
use crate::{Situation, cause::Cause};

/// The widths of a Match ID's fields, from its lowest bit.
const MATCH_ID_FIELDS: [u32; 14] = [4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15, 1];

const MATCH_ID_BYTES: usize = 9;

/// White is the XGID's bottom player, whom GNU Backgammon calls player 1.
const GNU_PLAYERS: [Side; 2] = [Side::Black, Side::White];

impl Situation {
    /// `None` if the score is too high for its fields.
    pub(super) fn gnu_id(&self, position_id: &str) -> Option<String> {
        let player = |side| u32::from(side == GNU_PLAYERS[1]);
        let playing = 1;
        let fields = [
            self.doublings,
            self.cube_owner.map_or(3, player),
            player(self.on_roll),
            self.crawford.into(),
            playing,
            player(if self.is_doubled { !self.on_roll } else { self.on_roll }),
            self.is_doubled.into(),
            0,
            self.dice.map_or(0, |dice| dice.high().into()),
            self.dice.map_or(0, |dice| dice.low().into()),
            self.length,
            self.points[GNU_PLAYERS[0].seat()],
            self.points[GNU_PLAYERS[1].seat()],
            (!self.jacoby).into(),
        ];
        let bits = fields.into_iter().zip(MATCH_ID_FIELDS).try_rfold(0u128, |bits, (field, width)| {
            (field >> width == 0).then_some(bits << width | u128::from(field))
        })?;
        let match_id = STANDARD_NO_PAD.encode(&bits.to_le_bytes()[..MATCH_ID_BYTES]);
        Some(format!("{position_id}:{match_id}"))
    }

    pub(super) fn from_gnu_id(position_id: &str, match_id: &str) -> Result<Self, Cause> {
        let board =
            Board::from_position_id(position_id).map_err(|why| Cause::of_position(&why, position_id))?;
        let invalid = || Cause::InvalidPosition(text::excerpt(match_id));
        let bytes = STANDARD_NO_PAD.decode(match_id).ok().filter(|bytes| bytes.len() == MATCH_ID_BYTES);
        let bytes = bytes.ok_or_else(invalid)?;
        let mut bits = bytes.iter().rev().fold(0u128, |bits, &byte| bits << 8 | u128::from(byte));
        let [
            doublings,
            owner,
            turn,
            crawford,
            _,
            _,
            doubled,
            _,
            first,
            second,
            length,
            black,
            white,
            no_jacoby,
        ] = MATCH_ID_FIELDS.map(|width| {
            let field = bits as u32 & ((1 << width) - 1);
            bits >>= width;
            field
        });
        let dice = Dice::new(first as u8, second as u8);
        if dice.is_none() && first + second > 0 {
            return Err(invalid());
        }
        let white_board = if GNU_PLAYERS[turn as usize] == Side::White { board } else { board.flipped() };
        Ok(Self {
            men: [*white_board.own(), *white_board.enemy()],
            on_roll: GNU_PLAYERS[turn as usize],
            dice,
            is_doubled: doubled == 1,
            doublings,
            cube_owner: GNU_PLAYERS.get(owner as usize).copied(),
            points: [white, black],
            length,
            crawford: crawford == 1,
            jacoby: no_jacoby == 0,
        })
    }
}
