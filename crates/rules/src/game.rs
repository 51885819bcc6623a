use std::{error::Error, fmt::Debug};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Dealer, InvalidPosition, Outcome, Reason, RuleSet};

/// A player's place at the table, counted from 0.
pub type Seat = usize;

/// Other crates cannot name this trait, and so cannot implement those that require it.
pub trait Sealed {}

/// A game in progress, holding all that is public and nothing that is secret.
///
/// Throws and other chance events are actions like any other, so playing an action is
/// deterministic. A [`Dealer`] decides which of them happens.
///
/// Only this crate can implement the trait, so that it can gain methods.
///
/// ```
/// use tavl_rules::{Game, NoOptions, morris::{Morris, Variant}};
///
/// fn first_move<G: Game>(game: &G) -> Option<String> {
///     game.actions().first().map(|action| game.action_text(action))
/// }
///
/// assert_eq!(first_move(&Morris::new(Variant::Box, NoOptions {})).as_deref(), Some("a7"));
/// ```
pub trait Game: Sealed + Clone + Debug + PartialEq + 'static {
    /// The rule sets of this game.
    type Variant: Copy + Debug + PartialEq;
    /// What the players choose before they start, apart from the rule set.
    type Options: Copy + Debug + Default + PartialEq + Serialize + DeserializeOwned;
    /// A move, a throw, a pass or anything else that can happen next.
    type Action: Clone + Debug + PartialEq;
    /// Why an action is not allowed, in a player's terms.
    type Refusal: Error + Clone + PartialEq + Send + Sync + 'static;
    /// The holder of this game's secrets.
    type Dealer: Dealer<Self>;

    /// The opening position.
    fn new(variant: Self::Variant, options: Self::Options) -> Self;

    /// A game that starts from a position written as [`position_text`](Self::position_text) does.
    ///
    /// # Errors
    ///
    /// If the text cannot be read, or no game could have these pieces.
    fn from_position(
        variant: Self::Variant,
        options: Self::Options,
        text: &str,
    ) -> Result<Self, InvalidPosition>;

    /// The usual options for this many players, if the game takes that many.
    fn options_for(players: usize) -> Option<Self::Options> {
        (players == 2).then(Self::Options::default)
    }

    /// The rules being played.
    fn rule_set(&self) -> RuleSet;

    /// The options being played.
    fn options(&self) -> Self::Options;

    /// The number of players.
    fn seats(&self) -> usize {
        2
    }

    /// The position in the game's standard notation. It leaves out history, such as draw counts.
    fn position_text(&self) -> String;

    /// Who acts next, or how the game ended.
    fn next(&self) -> Next;

    /// Everything that can happen next, short of giving up. Empty exactly when the game is over.
    fn actions(&self) -> Vec<Self::Action>;

    /// Plays an action, or refuses it and changes nothing.
    ///
    /// # Errors
    ///
    /// The rule that forbids the action, or that the game is over.
    fn play(&mut self, action: &Self::Action) -> Result<(), Self::Refusal>;

    /// Reads an action as it would be played in this position.
    ///
    /// # Errors
    ///
    /// If the text is unreadable, or needs the position to be understood and fits no action there.
    /// An action that is read may still be refused by [`play`](Self::play).
    fn parse_action(&self, text: &str) -> Result<Self::Action, Self::Refusal>;

    /// Writes an action that is legal in this position, as one token without spaces.
    fn action_text(&self, action: &Self::Action) -> String;

    /// Whether the next action opens a turn. Turns are the rows of a move list.
    fn at_turn_start(&self) -> bool {
        true
    }

    /// The result if the players agree to stop here, or `None` if they may not.
    fn agreed_outcome(&self) -> Option<Outcome> {
        Some(Outcome::draw(Reason::Agreement))
    }

    /// The number of sequences of exactly `depth` actions. Draw rules are ignored.
    fn perft(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let leaves = |action: &Self::Action| {
            let mut next = self.clone();
            next.play(action).map_or(0, |()| next.perft(depth - 1))
        };
        self.actions().iter().map(leaves).sum()
    }
}

/// What a game waits for.
///
/// ```
/// use tavl_rules::{Game, Next, tables::{Options, Tables, Variant}};
///
/// let mut game = Tables::new(Variant::TouteTable, Options::default());
/// assert_eq!(game.next(), Next::Reveal);
/// game.play(&game.parse_action("black")?)?;
/// assert_eq!(game.next(), Next::Throw(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// This seat chooses an action.
    Choice(Seat),
    /// This seat throws the dice.
    Throw(Seat),
    /// Chance decides something that needs no hand: who starts, a magnet, a hidden part.
    Reveal,
    /// Nothing: the game has ended.
    Over(Outcome),
}

impl Next {
    /// The seat that is to act, if a player is.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Next::Choice(seat) | Next::Throw(seat) => Some(seat),
            Next::Reveal | Next::Over(_) => None,
        }
    }

    /// The result, if the game has ended.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Next::Over(outcome) => Some(outcome),
            _ => None,
        }
    }
}

/// The options of a game that has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NoOptions {}
