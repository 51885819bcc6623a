//! The fields of one record. Their places follow from the Delphi types that eXtreme Gammon's author published.

use tavl_rules::{
    InvalidPosition, Side,
    tables::{BAR, Board},
};

use crate::files::{decode, text};

pub(super) const MATCH_HEADER: u8 = 0;
pub(super) const GAME_HEADER: u8 = 1;
pub(super) const CUBE: u8 = 2;
pub(super) const MOVE: u8 = 3;
pub(super) const GAME_FOOTER: u8 = 4;

/// Its methods take the place of a field, in bytes.
#[derive(Debug)]
pub(super) struct Record([u8; Self::SIZE]);

impl Record {
    pub(super) const SIZE: usize = 2560;
    const KIND_AT: usize = 8;
    const MAGIC_AT: usize = 556;

    pub(super) fn new(bytes: [u8; Self::SIZE]) -> Self {
        Self(bytes)
    }

    fn bytes<const N: usize>(&self, at: usize) -> [u8; N] {
        std::array::from_fn(|index| self.0[at + index])
    }

    pub(super) fn kind(&self) -> u8 {
        self.0[Self::KIND_AT]
    }

    pub(super) fn opens_match(&self) -> bool {
        self.kind() == MATCH_HEADER && self.bytes(Self::MAGIC_AT) == *b"DMLI"
    }

    pub(super) fn opens_game(&self) -> bool {
        self.kind() == GAME_HEADER
    }

    pub(super) fn flag(&self, at: usize) -> bool {
        self.0[at] != 0
    }

    pub(super) fn number(&self, at: usize) -> i32 {
        i32::from_le_bytes(self.bytes(at))
    }

    /// Player 1 is positive, and becomes White.
    pub(super) fn side(&self, at: usize) -> Side {
        if self.number(at) > 0 { Side::White } else { Side::Black }
    }

    /// Its length comes first.
    pub(super) fn narrow_text(&self, at: usize) -> String {
        text::tidy(&decode(&self.0[at + 1..][..usize::from(self.0[at])]))
    }

    /// Up to 128 units of UTF-16, and a zero.
    pub(super) fn wide_text(&self, at: usize) -> String {
        let units = (0..128).map(|index| u16::from_le_bytes(self.bytes(at + 2 * index)));
        let units: Vec<u16> = units.take_while(|&unit| unit != 0).collect();
        text::tidy(&text::visible(&String::from_utf16_lossy(&units)))
    }

    /// As `2024.03.05`. Delphi counts days from 30 December 1899.
    pub(super) fn date(&self, at: usize) -> Option<String> {
        let days = f64::from_le_bytes(self.bytes(at)) as i32;
        let epoch = time::Date::from_calendar_date(1899, time::Month::December, 30).ok()?;
        let date = epoch.checked_add(time::Duration::days(days.into())).filter(|_| days > 0)?;
        Some(format!("{}.{:02}.{:02}", date.year(), u8::from(date.month()), date.day()))
    }

    /// White's men are positive, and the places are White's, with Black's bar first.
    pub(super) fn board(&self, at: usize) -> Result<Board, InvalidPosition> {
        let piles = self.bytes::<26>(at).map(u8::cast_signed);
        let white = piles.map(|pile| pile.max(0).unsigned_abs());
        let black = std::array::from_fn(|place| piles[usize::from(BAR) - place].min(0).unsigned_abs());
        Board::new(white, black)
    }
}
