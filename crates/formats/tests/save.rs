use tavl_formats::{AnySession, Player, Save, SaveError, Setup};
use tavl_rules::{
    Game, Random, RuleSet, Seed, Session,
    morris::{Morris, Variant},
    with_game,
};

/// The example of `docs/saves.md`.
fn documented() -> &'static str {
    let page = include_str!("../../../docs/saves.md");
    page.split("```json").nth(1).unwrap().split("```").next().unwrap()
}

fn fault(text: &str) -> String {
    Save::parse(text).and_then(|save| save.replay::<Morris>(Variant::Box)).unwrap_err().to_string()
}

fn assert_round_trip<G: Game>(rules: RuleSet, variant: G::Variant)
where
    AnySession: From<Session<G>>,
{
    let options = serde_json::to_value(G::Options::default()).unwrap();
    let players = vec![Player { name: "Søren \"<b>\"".into(), ..Player::default() }, Player::default()];
    let mut save = Save::new(Setup { options, ..Setup::new(rules, players) }, Seed::from_number(5));
    let mut session = save.replay::<G>(variant).unwrap();
    let mut random = Random::new(&session.seed());
    while session.record().cursor() < 300 && session.record().next().outcome().is_none() {
        if !session.deal() {
            session.play(random.pick(&session.record().game().actions()).unwrap().clone()).unwrap();
        }
    }
    assert!(session.undo());
    save.update(&session.clone().into());

    let reread = Save::parse(&save.to_text()).unwrap();
    assert_eq!(reread, save);
    let resumed = reread.replay::<G>(variant).unwrap();
    assert_eq!((resumed.record(), resumed.seed()), (session.record(), session.seed()));
}

#[test]
fn every_rule_set_comes_back_with_its_undone_moves() {
    for rules in RuleSet::all() {
        with_game!(rules, |G, variant| assert_round_trip::<G>(rules, variant));
    }
}

#[test]
fn the_documented_example_opens() {
    let save = Save::parse(documented()).unwrap();
    let session = save.replay::<Morris>(Variant::Box).unwrap();
    assert_eq!(session.record().game().position_text(), "WW...................BB. w 7 7");
    assert_eq!((save.setup.players[0].name.as_str(), save.pending), ("Ida", vec!["g7".to_owned()]));
}

#[test]
fn a_newer_version_is_told_from_damage() {
    assert_eq!(Save::parse(r#"{"version":3,"anything":[]}"#), Err(SaveError::Newer(3)));
}

#[test]
fn damage_is_named() {
    let edited = |from, to| fault(&documented().replace(from, to));
    assert_eq!(edited("d7 d1", "d7 a7"), "move 4, a7: that point is taken");
    assert!(edited("morris/box", "chess").contains("unknown rule set"));
    assert!(edited("\"cursor\": 4", "\"cursor\": 5").contains("cursor"));
    assert!(edited("\"seed\": \"", "\"seed\": \"AAAA").contains("seed"));
    assert!(edited("\"level\": 3", "\"level\": 9").contains("level"));
    assert!(edited("{ \"name\": \"Ida\" }, ", "").contains("1 players sit in 2 seats"));
}

#[test]
fn a_save_cut_short_anywhere_is_refused() {
    let text = documented().trim();
    assert!((0..text.len()).all(|end| matches!(Save::parse(&text[..end]), Err(SaveError::Damaged(_)))));
}
