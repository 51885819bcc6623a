use serde::{Deserialize, Serialize};
use serde_json::Value;
use tavl_rules::{Game, RuleSet, with_game};

use super::error::{SaveError, damaged};

/// Who sits in a seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// Empty for a player who goes by the colour.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The id of the person's profile on this device. A link leaves it out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub profile: Option<String>,
    /// The level, if the player is the computer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    /// Whether the player may ask the coach for a hint.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hints: bool,
    /// Whether the coach asks before a blunder of the player's stands.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub warnings: bool,
}

/// What is chosen before a game starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// The game and its rule set.
    #[serde(with = "as_text")]
    pub rules: RuleSet,
    /// The game's [`Game::Options`].
    pub options: Value,
    /// The position that play began from, if not the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// One for each seat.
    pub players: Vec<Player>,
    /// Whether turns may be taken back.
    pub undo: bool,
    /// Whether the players throw dice of their own, and enter them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub real_dice: bool,
    /// Each person's time for the whole game, if it is played with clocks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u16>,
}

impl Setup {
    /// The usual game between these players.
    pub fn new(rules: RuleSet, players: Vec<Player>) -> Self {
        let options = Value::Object(Default::default());
        Self { rules, options, start: None, players, undo: true, real_dice: false, minutes: None }
    }

    /// The same with an unnamed person in each seat that the options and the start call for.
    pub fn seat_people(mut self) -> Result<Self, SaveError> {
        let seats = with_game!(self.rules, |G, variant| self.opening::<G>(variant)?.seats());
        self.players = vec![Player::default(); seats];
        Ok(self)
    }

    /// The game before the first move. `variant` is that of the rule set.
    pub fn opening<G: Game>(&self, variant: G::Variant) -> Result<G, SaveError> {
        let options = G::Options::deserialize(&self.options).map_err(damaged)?;
        self.start.as_ref().map_or(Ok(G::new(variant, options)), |text| {
            G::from_position(variant, options, text).map_err(damaged)
        })
    }

    /// The same, if the players fit it.
    pub fn start<G: Game>(&self, variant: G::Variant) -> Result<G, SaveError> {
        let start = self.opening::<G>(variant)?;
        self.check_players(start.seats()).map(|()| start)
    }

    fn check_players(&self, seats: usize) -> Result<(), SaveError> {
        if seats != self.players.len() {
            Err(damaged(format!("{} players sit in {seats} seats", self.players.len())))
        } else if self
            .players
            .iter()
            .any(|player| player.level.is_some_and(|level| !(1..=6).contains(&level)))
        {
            Err(damaged("a level is a number from 1 to 6"))
        } else {
            Ok(())
        }
    }
}

mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use tavl_rules::RuleSet;

    pub(super) fn serialize<S: Serializer>(rules: &RuleSet, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(rules)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<RuleSet, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
