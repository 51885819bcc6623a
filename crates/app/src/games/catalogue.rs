//! What [`Presented`] says of whichever game a rule set or a session is of.

use std::ops::Range;

use tavl_formats::{AnySession, Save, SaveError, Setup, with_session};
use tavl_rules::{Game, GameKind, Record, RuleSet, Seat, Seed, Session, myretuen::Myretuen, with_game};
use yew::Html;

use super::{Context, Described, Presented, TurnView, draft::Draft};
use crate::{
    board,
    text::{self, Lang},
    widgets::memo::memo,
};

/// The position that a game usually starts from, in addresses, attributes and guides.
pub const START: &str = "start";

pub fn about(game: GameKind) -> Described {
    with_game!(game.rule_sets()[0], |G, _| G::ABOUT)
}

fn listed(rules: RuleSet) -> Option<Described> {
    with_game!(rules, |G, variant| G::RULE_SETS
        .iter()
        .find(|(other, _)| *other == variant)
        .map(|&(_, about)| about))
}

pub fn about_rules(rules: RuleSet) -> Described {
    listed(rules).unwrap_or(about(rules.game()))
}

/// The game's name for its usual rules, and otherwise the rule set's.
pub fn title(rules: RuleSet, lang: Lang) -> String {
    let about = if rules == rules.game().rule_sets()[0] { about(rules.game()) } else { about_rules(rules) };
    (about.name)(lang)
}

pub fn mirrors(rules: RuleSet) -> bool {
    with_game!(rules, |G, _| G::MIRRORS)
}

pub fn has_draws(rules: RuleSet) -> bool {
    with_game!(rules, |G, _| G::HAS_DRAWS)
}

/// A game between people that begins at `position`, which may be [`START`].
pub fn staged(rules: RuleSet, position: &str, seed: Seed) -> Result<Save, SaveError> {
    let start = (position != START).then(|| position.to_owned());
    Ok(Save::new(Setup { start, ..Setup::new(rules, Vec::new()) }.seat_people()?, seed))
}

/// A small board. Without a `position` it is the one on the game's card.
pub fn miniature(rules: RuleSet, position: Option<&str>, lang: Lang) -> Html {
    let is_usual = rules == rules.game().rule_sets()[0] || rules.game() != GameKind::Draughts;
    let position =
        position.unwrap_or(if is_usual { with_game!(rules, |G, _| G::SHOWCASE) } else { START }).to_owned();
    memo((rules, position, lang), |&(rules, ref position, lang)| {
        let Ok(session) = staged(rules, position, Seed::from_number(0)).and_then(|save| save.open()) else {
            return Html::default();
        };
        board::picture(&TurnView::at(&session, 0, Context::plain(lang)).drawing().scene(None))
    })
}

/// What each seat is called: by its person's name, as a character, or by its colour.
pub fn names(setup: &Setup, session: &AnySession, lang: Lang) -> Vec<String> {
    let name = |seat: Seat| {
        let colour = || with_session!(session, |session| session.record().game().seat_name(seat, lang));
        match (setup.players[seat].name.as_str(), setup.players[seat].level) {
            // A character who has several seats is told apart by the colours.
            (_, level @ Some(twin))
                if setup.players.iter().filter(|player| player.level == level).count() > 1 =>
            {
                format!("{} ({})", lang.character(twin), colour())
            }
            (_, Some(level)) => lang.character(level),
            ("", None) => colour(),
            (name, None) => text::isolated(name),
        }
    };
    (0..setup.players.len()).map(name).collect()
}

/// What is unusual in a set-up's options, in a few words.
pub fn options_summary(setup: &Setup, lang: Lang) -> Option<String> {
    with_game!(setup.rules, |G, _| G::options_summary(
        serde::Deserialize::deserialize(&setup.options).ok()?,
        lang
    ))
}

pub fn seat_colours(session: &AnySession, seat: Seat) -> Vec<&'static str> {
    with_session!(session, |session| session.record().game().seat_colours(seat))
}

/// Those of a seat's colours that act after `count` entries.
pub fn acting_colours(session: &AnySession, count: usize, seat: Seat) -> Vec<&'static str> {
    with_session!(session, |session| session.record().games()[count].acting_colours(seat))
}

/// Some actions as the move list writes them.
pub fn turn_text(session: &AnySession, turn: Range<usize>, lang: Lang) -> String {
    with_session!(session, |session| Presented::turn_text(session.record(), turn, lang))
}

/// Each of `tokens` likewise, were they played after `count` entries.
pub fn spell(session: &AnySession, count: usize, tokens: &[String], lang: Lang) -> Vec<String> {
    fn spell<G: Presented>(session: &Session<G>, count: usize, tokens: &[String], lang: Lang) -> Vec<String> {
        let mut record = Record::new(session.record().games()[count].clone());
        let spell = |(index, token): (usize, &String)| {
            record.play_text(token).ok()?;
            Some(G::turn_text(&record, index..index + 1, lang))
        };
        tokens.iter().enumerate().map_while(spell).collect()
    }
    with_session!(session, |session| spell(session, count, tokens, lang))
}

pub fn seed_note(session: &AnySession, lang: Lang) -> Option<String> {
    with_session!(session, |session| session.record().game().seed_note(lang))
}

/// The colour of the queen that won a game of Myretuen.
pub fn queen_won(save: &Save) -> Option<&'static str> {
    let RuleSet::Myretuen(variant) = save.setup.rules else { return None };
    super::queens::finished(&Myretuen::from_position(variant, Default::default(), &save.position).ok()?)
}

/// The position as something to edit, if the game has an editor.
pub fn draft(session: &AnySession) -> Option<Box<dyn Draft>> {
    with_session!(session, |session| session.record().game().draft())
}

#[test]
fn every_rule_set_has_a_name_of_its_own_and_every_game_a_picture() {
    let mut names: Vec<String> =
        RuleSet::all().map(|rules| (listed(rules).unwrap().name)(Lang::English)).collect();
    names.sort();
    names.dedup();
    assert_eq!(names.len(), RuleSet::all().count());
    for rules in GameKind::ALL.iter().map(|game| game.rule_sets()[0]) {
        assert!(staged(rules, with_game!(rules, |G, _| G::SHOWCASE), Seed::from_number(0)).is_ok());
    }
}
