use crate::{Button, Cue, Refusal, Spot, Token, Way};

/// What a gesture or a button does to the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    /// The steps entered become these.
    Steps(Vec<String>),
    /// This token is played.
    Play(Token),
    /// The piece on this spot is picked up.
    Select(Spot),
    /// Chance throws the dice.
    Throw,
    /// Tables: the other die is played first.
    SwapDice,
}

/// What a tap on a man of tables means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tapping {
    /// He plays the higher die that he can.
    HigherDie,
    /// He plays the lower die that he can.
    LowerDie,
    /// He is picked up, and a second tap says where he goes.
    PicksUp,
}

/// A gesture that is allowed now.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// The piece to pick up first. `None` where a single tap does it.
    pub from: Option<Spot>,
    /// The spot to tap.
    pub to: Spot,
    /// What that does.
    pub act: Act,
    /// Tells this offer from others with the same spots.
    pub way: Way,
}

/// What a player can do in a turn.
pub trait Input {
    /// Every gesture that does something.
    fn offers(&self) -> Vec<Offer>;

    /// What a single tap on an offer's `to` does, where no plain offer says otherwise.
    fn shortcuts(&self, _: Tapping) -> Vec<Offer> {
        Vec::new()
    }

    /// Why a tap on `spot` does nothing, if that needs saying.
    fn refusal(&self, selected: Option<&Spot>, spot: &Spot) -> Option<Refusal>;

    /// What needs no board. The first is the usual one.
    fn buttons(&self) -> Vec<(Button, Act)> {
        Vec::new()
    }

    /// The game's own ways for the seat to act to give up, if it has any. They replace plain resignation.
    fn concessions(&self) -> Option<Vec<(Button, Token)>> {
        None
    }

    /// A piece that is in the middle of its move, and cannot be put down.
    fn held(&self) -> Option<Spot> {
        None
    }

    /// The steps to show, more each time, before the computer's `token` is played.
    fn rehearsal(&self, _token: &Token) -> Vec<Vec<String>> {
        Vec::new()
    }
}

/// What a turn sounds like.
pub trait Audible {
    /// The sound of the latest move or step. The first `steps_seen` of its steps have been heard already.
    fn cue(&self, steps_seen: usize) -> Cue;
}
