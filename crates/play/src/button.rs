use tavl_rules::tables::Margin;

use crate::Spot;

/// Something to press under the board. It works only while [`buttons`](crate::GameState::buttons) lists it.
#[derive(Clone, Debug, PartialEq)]
pub enum Button {
    /// Throws the dice.
    Throw,
    /// Commits the steps so far, or passes.
    EndTurn,
    /// Tables: doubles.
    Double,
    /// Tables: takes a double.
    Take,
    /// Tables: refuses a double.
    Drop,
    /// Tables: sets up the next game of a match.
    NextGame,
    /// Myretuen: picks up a spare barricade.
    PutBarricade,

    /// Says yes to an offer.
    Accept,
    /// Says no to an offer.
    Decline,
    /// Gives up the game.
    Resign,
    /// Tables: offers to give up one game by this margin.
    Concede(Margin),
    /// Tables: gives up the whole match.
    ResignMatch,
    /// Gives the seat to the computer at this level.
    HandOver(u8),
    /// Chooses one of several ways to the same spot.
    Way(Way),
    /// Puts a question away.
    Cancel,

    /// Enters one of two real dice.
    Face(u8),
    /// Takes back real dice that nothing has been done with, to enter them again.
    OtherDice,
    /// Takes back what is not committed yet: a step, a face, or a move that the coach looks at or warns of.
    TakeBack,
    /// Plays a move in spite of a warning.
    PlayAnyway,
    /// Lets the computer go on after a pause.
    PlayOn,
    /// Asks the computer again after a fault.
    TryAgain,
}

/// What tells a move from others between the same two spots.
#[derive(Clone, Debug, PartialEq)]
pub enum Way {
    /// The spots that it passes.
    Via(Vec<Spot>),
    /// The number of fields that it runs.
    Count(u8),
}
