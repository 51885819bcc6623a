/// Why an action of Myretuen is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum Refusal {
    #[error("write a leg such as nest-f10 or f10-j8, dice such as 35, block:g4, or pass")]
    Unreadable,
    #[error("the game is over")]
    Over,
    #[error("that is not possible at this point of the turn")]
    NotNow,
    #[error("no ant of the colour to move is on top there")]
    NotYourAnt,
    #[error("the nest is empty")]
    NestEmpty,
    #[error("ants that have just come home rest until their next turn")]
    Resting,
    #[error("an ant must go exactly as far as a die, or both, show")]
    WrongCount,
    #[error("a barricade is in the way")]
    Barricaded,
    #[error("an ant cannot stop on one of its own side")]
    OwnSide,
    #[error("that is another colour's goal")]
    ForeignGoal,
    #[error("after a catch or a prison field, the ant must go back the way it came")]
    MustTurnBack,
    #[error("both a die and the sum lead there: add the count, as in nest-d9:6")]
    Ambiguous,
    #[error("you must move while you can")]
    MustMove,
    #[error("only a doublet lets you put a barricade")]
    NoDoublet,
    #[error("a doublet gives only one barricade")]
    BarricadeUsed,
    #[error("a barricade is put before or after the ants move, not between two legs")]
    BetweenLegs,
    #[error("a barricade needs an empty field")]
    FieldTaken,
    #[error("both barricades are on the board: move one of them")]
    NoSpareBarricade,
    #[error("there is no barricade there")]
    NoBarricadeThere,
    #[error("that contradicts what has been seen")]
    Impossible,
}
