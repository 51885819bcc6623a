use super::{Move, Position, neighbours};

/// Why a morris move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum Refusal {
    #[error("write a move with points of the board, such as d2, a1-a4 or a1-a4xg7")]
    Unreadable,
    #[error("the game is over")]
    Over,
    #[error("place all your men before you move one")]
    MustPlace,
    #[error("you have no men left to place")]
    HandEmpty,
    #[error("there is no man of yours on that point")]
    NotYourMan,
    #[error("that point is taken")]
    Occupied,
    #[error("a man slides along a line to the next point")]
    NotAdjacent,
    #[error("that closes a mill, so you must remove an enemy man")]
    MustRemove,
    #[error("only a mill removes a man")]
    NoMill,
    #[error("there is no enemy man on that point")]
    NoEnemyThere,
    #[error("a man in a mill is safe while another stands outside")]
    Protected,
}

impl Position {
    /// Checks a move against the rules of movement.
    ///
    /// # Errors
    ///
    /// The first rule that the move breaks.
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        let placing = self.in_hand(self.turn()) > 0;
        require(self.out_of_men().is_none(), Refusal::Over)?;
        match mv.from {
            None => require(placing, Refusal::HandEmpty)?,
            Some(from) => {
                require(!placing, Refusal::MustPlace)?;
                require(self.own() & from.bit() != 0, Refusal::NotYourMan)?;
            }
        }
        require(self.empty() & mv.to.bit() != 0, Refusal::Occupied)?;
        let in_reach = mv.from.is_none_or(|from| neighbours(from.bit()) & mv.to.bit() != 0);
        require(in_reach || self.flies(self.turn()), Refusal::NotAdjacent)?;
        let closes_mill = self.mill_points(mv.from) & mv.to.bit() != 0;
        let Some(victim) = mv.removes else {
            return require(!closes_mill || self.enemy() == 0, Refusal::MustRemove);
        };
        require(closes_mill, Refusal::NoMill)?;
        require(self.enemy() & victim.bit() != 0, Refusal::NoEnemyThere)?;
        require(self.removable() & victim.bit() != 0, Refusal::Protected)
    }
}
