use super::{Margin, Play};
use crate::{Dice, Side};

/// Something that happens in a game of tables.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The lot of toute-table fell on this side. Written `white` or `black`.
    Lot(Side),
    /// Dice were thrown. In backgammon's opening the first is White's and the second Black's.
    Throw(Dice),
    /// The men were moved.
    Play(Play),
    /// No man can move.
    Pass,
    /// The side on roll throws without doubling.
    Roll,
    /// The side on roll doubles.
    Double,
    /// The double is taken.
    Take,
    /// The double is refused.
    Drop,
    /// The side on roll offers to give up this game. Written `concede:1` to `concede:3`.
    Concede(Margin),
    /// That offer is accepted.
    Accept,
    /// That offer is declined.
    Decline,
    /// The side that waits gave up this game, as match files can say. Written `yield:1` to `yield:3`.
    Yield(Margin),
    /// The men are set up for the next game. Written `next`.
    NextGame,
}

/// The actions that are written as one word.
pub(super) const WORDS: [(&str, Action); 16] = [
    ("white", Action::Lot(Side::White)),
    ("black", Action::Lot(Side::Black)),
    ("pass", Action::Pass),
    ("roll", Action::Roll),
    ("double", Action::Double),
    ("take", Action::Take),
    ("drop", Action::Drop),
    ("concede:1", Action::Concede(Margin::Single)),
    ("concede:2", Action::Concede(Margin::Gammon)),
    ("concede:3", Action::Concede(Margin::Backgammon)),
    ("accept", Action::Accept),
    ("decline", Action::Decline),
    ("yield:1", Action::Yield(Margin::Single)),
    ("yield:2", Action::Yield(Margin::Gammon)),
    ("yield:3", Action::Yield(Margin::Backgammon)),
    ("next", Action::NextGame),
];
