use super::{Field, Leg, Part};
use crate::Dice;

/// Something that happens in a game of Myretuen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Dice were thrown.
    Throw(Dice),
    /// An ant runs.
    Leg(Leg),
    /// The magnets decided an attack. Written `snap` or `bounce`.
    Magnet {
        /// Whether the two top ants had the same pole up.
        attracted: bool,
    },
    /// The next captive was turned over and showed this part. Written `p1` to `p7`.
    Part(Part),
    /// A barricade is put down. Written `block:g4`, or `block:f4-g4` for one that is moved.
    Barricade {
        /// The field that it is taken from, or `None` for one from beside the board.
        from: Option<Field>,
        /// The field that it is put on.
        to: Field,
    },
    /// The turn ends with a die that cannot be played, or a barricade that is not wanted.
    Pass,
}
