use std::{fmt, str::FromStr};

use crate::excerpt;

/// Defines everything that lists the games from one list, so that they cannot disagree.
macro_rules! games {
    ($d:tt $($(#[$doc:meta])* $kind:ident in $module:ident,)+) => {
        /// One of the games.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum GameKind {
            $($(#[$doc])* $kind,)+
        }

        /// A game and the rules it is played by. Written `GAME/RULES`, such as `morris/box`.
        ///
        /// ```
        /// use tavl_rules::{GameKind, RuleSet};
        ///
        /// let rules: RuleSet = "draughts/english".parse()?;
        /// assert_eq!(rules.game(), GameKind::Draughts);
        /// assert_eq!("morris".parse::<RuleSet>()?.to_string(), "morris/box");
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum RuleSet {
            $($(#[$doc])* $kind(crate::$module::Variant),)+
        }

        $(impl crate::game::Sealed for crate::$module::$kind {})+

        impl GameKind {
            /// Every game.
            pub const ALL: &[GameKind] = &[$(GameKind::$kind),+];

            /// The part of a rule set's name before the slash.
            pub fn name(self) -> &'static str {
                match self {
                    $(GameKind::$kind => stringify!($module),)+
                }
            }

            /// The game's rule sets. The first is the default.
            pub fn rule_sets(self) -> Vec<RuleSet> {
                match self {
                    $(GameKind::$kind => crate::$module::Variant::ALL.iter().copied().map(RuleSet::$kind).collect(),)+
                }
            }
        }

        impl RuleSet {
            /// The game that these rules belong to.
            pub fn game(self) -> GameKind {
                match self {
                    $(RuleSet::$kind(_) => GameKind::$kind,)+
                }
            }

            /// The part of the name after the slash.
            pub fn variant_name(self) -> &'static str {
                match self {
                    $(RuleSet::$kind(variant) => variant.name(),)+
                }
            }
        }

        /// Runs generic code for a rule set that is only known at run time.
        ///
        /// ```
        /// use tavl_rules::{Game, RuleSet, with_game};
        ///
        /// let rules: RuleSet = "morris".parse()?;
        /// let moves = with_game!(rules, |G, variant| G::new(variant, Default::default()).actions().len());
        /// assert_eq!(moves, 24);
        /// # Ok::<(), tavl_rules::UnknownRuleSet>(())
        /// ```
        #[macro_export]
        macro_rules! with_game {
            ($d rules:expr, |$d game:ident, $d variant:pat_param| $d body:expr) => {
                match $d rules {
                    $($crate::RuleSet::$kind($d variant) => {
                        type $d game = $crate::$module::$kind;
                        $d body
                    })+
                    // Other crates need this arm, though the macro always lists every game.
                    #[allow(unreachable_patterns)]
                    _ => ::core::unreachable!(),
                }
            };
        }
    };
}

// The lone `$` lets one macro write the `$` signs of another.
games! { $
    /// Draughts; Danish *dam*.
    Draughts in draughts,
    /// Nine men's morris; Danish *mølle*.
    Morris in morris,
    /// Myretuen, the Danish game of magnetic ants.
    Myretuen in myretuen,
    /// Toute-table and backgammon.
    Tables in tables,
}

impl RuleSet {
    /// Every rule set of every game.
    pub fn all() -> impl Iterator<Item = RuleSet> {
        GameKind::ALL.iter().flat_map(|game| game.rule_sets())
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.game().name(), self.variant_name())
    }
}

/// A name that is not one of the rule sets.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown rule set {0:?}; choose from {names}", names = known_names())]
pub struct UnknownRuleSet(String);

fn known_names() -> String {
    RuleSet::all().map(|rules| rules.to_string()).collect::<Vec<_>>().join(", ")
}

impl FromStr for RuleSet {
    type Err = UnknownRuleSet;

    /// Reads `GAME/RULES`, or a bare `GAME` for its first rule set.
    fn from_str(name: &str) -> Result<Self, UnknownRuleSet> {
        Self::all()
            .find(|rules| name == rules.game().name() || name == rules.to_string())
            .ok_or_else(|| UnknownRuleSet(excerpt(name).into_owned()))
    }
}
