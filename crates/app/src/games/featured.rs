//! The games on the home page, under the names that people look for.

use tavl_rules::{GameKind, RuleSet, draughts, tables};

use super::catalogue;
use crate::text::Lang;

pub struct Featured {
    pub rules: RuleSet,
    pub name: String,
    /// A few words under the name.
    pub note: String,
}

/// A game's usual rules, and for draughts and tables also those that the language knows best.
pub fn all(lang: Lang) -> [Featured; 6] {
    let usual = |game: GameKind, note| Featured {
        rules: game.rule_sets()[0],
        name: (catalogue::about(game).name)(lang),
        note,
    };
    let variant =
        if lang == Lang::French { draughts::Variant::International } else { draughts::Variant::English };
    [
        usual(GameKind::Draughts, lang.dam_note()),
        Featured {
            rules: RuleSet::Draughts(variant),
            name: lang.best_known_draughts(),
            note: lang.best_known_draughts_note(),
        },
        usual(GameKind::Morris, lang.morris_note()),
        usual(GameKind::Myretuen, lang.myretuen_note()),
        Featured {
            rules: RuleSet::Tables(tables::Variant::Backgammon),
            name: lang.backgammon(),
            note: lang.backgammon_note(),
        },
        usual(GameKind::Tables, lang.toute_table_note()),
    ]
}

/// Whether the rules have a card apart from their game's.
pub fn stands_apart(rules: RuleSet, lang: Lang) -> bool {
    rules != rules.game().rule_sets()[0] && all(lang).iter().any(|card| card.rules == rules)
}
