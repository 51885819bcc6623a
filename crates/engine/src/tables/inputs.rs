//! What the networks see of a board: a level in each of some slots.
//!
//! Level 0 adds nothing to the first layer, and each other level has a row of its own. A race has
//! the first slots alone: the pip lead, and the men on each place.

use tavl_rules::tables::Board;

use super::contact::{CONTACT_TOPS, Men, contact_levels};

const MEN_TOPS: [u8; 26] = {
    let mut tops = [7; 26];
    tops[0] = 14;
    let mut home = 1;
    while home <= 6 {
        tops[home] = 10;
        home += 1;
    }
    tops[25] = 6;
    tops
};
/// The level of an even race. Each level is two pips.
pub const EVEN_RACE: u8 = 31;

/// The slot of the pip lead. The one before it is always at level 1, so its row is a bias.
pub const LEAD_SLOT: usize = 1;
const FIRST_MEN: usize = 2;
const RACE_SLOTS: usize = FIRST_MEN + 2 * MEN_TOPS.len();
/// The number of slots.
pub const SLOTS: usize = RACE_SLOTS + 2 * CONTACT_TOPS.len();

/// The highest level of each slot.
pub const TOPS: [u8; SLOTS] = {
    let mut tops = [1; SLOTS];
    tops[LEAD_SLOT] = 2 * EVEN_RACE - 1;
    let mut slot = FIRST_MEN;
    while slot < SLOTS {
        tops[slot] = if slot < RACE_SLOTS {
            MEN_TOPS[(slot - FIRST_MEN) % MEN_TOPS.len()]
        } else {
            CONTACT_TOPS[(slot - RACE_SLOTS) % CONTACT_TOPS.len()]
        };
        slot += 1;
    }
    tops
};

/// The row of each slot's level 1, and last the number of rows.
pub const FIRST_ROWS: [u16; SLOTS + 1] = {
    let mut first = [0; SLOTS + 1];
    let mut slot = 0;
    while slot < SLOTS {
        first[slot + 1] = first[slot] + TOPS[slot] as u16;
        slot += 1;
    }
    first
};

/// Which network judges a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A man can still be hit or blocked.
    Contact,
    /// The sides have passed each other.
    Race,
}

impl Kind {
    /// Both kinds, in the order of a weight file.
    pub const BOTH: [Kind; 2] = [Kind::Contact, Kind::Race];

    /// The kind of a board.
    #[inline]
    pub fn of(board: &Board) -> Self {
        Self::between(&Men::new(board.own()), &Men::new(board.enemy()))
    }

    #[inline(always)]
    fn between(own: &Men, enemy: &Men) -> Self {
        if own.rearmost + enemy.rearmost > 25 { Kind::Contact } else { Kind::Race }
    }

    /// The slots in use, from the first.
    pub const fn slots(self) -> usize {
        if matches!(self, Kind::Contact) { SLOTS } else { RACE_SLOTS }
    }

    /// The rows of those slots.
    pub const fn rows(self) -> usize {
        FIRST_ROWS[self.slots()] as usize
    }

    /// The width of the first layer, in rows of the [`kernel`](crate::kernel).
    pub const fn blocks(self) -> usize {
        if matches!(self, Kind::Contact) { 2 } else { 1 }
    }
}

/// A board as a network sees it, with the side on roll about to throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inputs {
    /// The level of each slot.
    pub levels: [u8; SLOTS],
    /// The network to use.
    pub kind: Kind,
    /// Which of the six endings can still come about, padded to the width of the output layer.
    pub possible: [bool; 8],
}

impl Inputs {
    /// The inputs for a game that is not over.
    #[inline(always)]
    pub fn of(board: &Board) -> Self {
        let (own, enemy) = (Men::new(board.own()), Men::new(board.enemy()));
        let kind = Kind::between(&own, &enemy);
        let mut levels = [1; SLOTS];
        let lead = pips(board.enemy()) - pips(board.own()) + 4;
        levels[LEAD_SLOT] = ((lead >> 1) + i16::from(EVEN_RACE)).clamp(1, u8::MAX.into()) as u8;
        levels[FIRST_MEN..][..26].copy_from_slice(board.own());
        levels[FIRST_MEN + 26..][..26].copy_from_slice(board.enemy());
        let (own_contact, enemy_contact) = levels[RACE_SLOTS..].split_at_mut(CONTACT_TOPS.len());
        if kind == Kind::Contact {
            own_contact.copy_from_slice(&contact_levels(&own, &enemy));
            enemy_contact.copy_from_slice(&contact_levels(&enemy, &own));
        } else {
            levels[RACE_SLOTS..].fill(0);
        }
        let gammon = |loser: &Men| loser.counts[0] == 0;
        let backgammon = |loser: &Men| gammon(loser) && (kind == Kind::Contact || loser.rearmost > 18);
        Self {
            levels: std::array::from_fn(|slot| levels[slot].min(TOPS[slot])),
            kind,
            possible: [
                true,
                gammon(&enemy),
                backgammon(&enemy),
                true,
                gammon(&own),
                backgammon(&own),
                false,
                false,
            ],
        }
    }

    /// The row of a slot, unless it is at level 0.
    #[inline(always)]
    pub fn row(&self, slot: usize) -> Option<u16> {
        self.levels[slot].checked_sub(1).map(|above| FIRST_ROWS[slot] + u16::from(above))
    }
}

#[inline(always)]
fn pips(men: &[u8; 26]) -> i16 {
    (0..26).map(|place| i16::from(men[place]) * place as i16).sum()
}
