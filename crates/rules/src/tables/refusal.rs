/// Why an action of tables is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum Refusal {
    #[error("write a play such as 8/5,6/5, bar/22 or 6/off, dice such as 31, or a word such as pass")]
    Unreadable,
    #[error("the game is over")]
    Over,
    #[error("that is not possible at this point of the turn")]
    NotNow,
    #[error("you have no man there")]
    NoManThere,
    #[error("a man on the bar must come in first")]
    MustEnter,
    #[error("that point is closed by two or more men")]
    PointClosed,
    #[error("men only move toward their home")]
    WrongWay,
    #[error("no die shows that distance")]
    NoSuchDie,
    #[error("all your men must be home before you bear off")]
    NotAllHome,
    #[error("a higher die bears off only the rearmost man")]
    HigherMenFirst,
    #[error("you must play as much of the throw as you can")]
    MustPlayAll,
    #[error("when only one die can be played, it must be the higher")]
    MustPlayHigher,
    #[error("the whole throw has been played")]
    ThrowUsed,
    #[error("that man can hit on the way or not: name the point that it stops on")]
    Ambiguous,
    #[error("you cannot double now")]
    CannotDouble,
    #[error("these rules have no win of that size")]
    NoSuchMargin,
}
