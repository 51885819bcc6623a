//! An engine is given a `Game`, which has no room for a seed or a hidden ant, so it cannot read them.
//! It could still remember: after an undo, it has already seen the dice and the magnets to come.

use tavl_engine::{Choice, Engine, Level, Limits, Playable};
use tavl_rules::{
    Game, Record, Seed, Session,
    myretuen::{self, Myretuen},
    tables::{self, Tables},
};

/// Far more than a game takes.
const MOST_ENTRIES: usize = 10_000;

/// Plays a game to its end, with the levels in turn, and counts the decisions that `player` makes
/// otherwise when it is asked again from the last to the first. It is then shown a copy, made of
/// the public tokens alone.
fn second_thoughts<G: Game>(start: G, mut player: impl FnMut(&G, Level) -> Choice<G::Action>) -> usize {
    let mut session = Session::new(start.clone(), Seed::from_number(1));
    let mut decisions = Vec::new();
    for level in Level::ALL.into_iter().cycle().take(MOST_ENTRIES) {
        if !session.deal() && session.record().next().outcome().is_none() {
            let choice = player(session.record().game(), level);
            decisions.push((session.record().cursor(), level, choice.clone()));
            session.play(choice.action).unwrap();
        }
    }
    assert!(session.record().next().outcome().is_some() && decisions.len() > 20);

    let mut copy = Record::new(start);
    session.record().tokens().iter().for_each(|token| copy.play_text(token).unwrap());
    decisions.reverse();
    decisions
        .iter()
        .filter(|(cursor, level, choice)| player(&copy.games()[*cursor], *level) != *choice)
        .count()
}

fn engine<G: Playable>(variant: G::Variant, nodes: u64) -> impl FnMut(&G, Level) -> Choice<G::Action> {
    let mut engine = G::Engine::bundled(variant);
    move |game, level| engine.choose(game, level, Limits::nodes(nodes), 7).unwrap()
}

#[test]
fn every_level_of_tables_plays_a_match_alike_after_seeing_the_coming_dice() {
    let variant = tables::Variant::Backgammon;
    let three_points = "-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:3";
    let start = Tables::from_position(variant, Default::default(), three_points).unwrap();
    assert_eq!(second_thoughts(start, engine(variant, 2000)), 0);
}

#[test]
fn every_level_of_myretuen_plays_a_game_alike_after_seeing_the_coming_magnets() {
    use myretuen::Variant::{Box, Formica};
    for (players, variant) in [(2, Formica), (3, Box), (4, Formica)] {
        let start = Myretuen::new(variant, Myretuen::options_for(players).unwrap());
        assert_eq!(second_thoughts(start, engine(variant, 500)), 0);
    }
}

#[test]
fn a_player_that_uses_what_it_has_seen_come_is_caught() {
    let variant = myretuen::Variant::Box;
    let mut honest = engine::<Myretuen>(variant, 0);
    let mut asked = Vec::<Myretuen>::new();
    // Where the next position that it was asked about shows that its attack bounced, it does something else.
    let cheat = |game: &Myretuen, level| {
        let mut choice = honest(game, level);
        let later = asked.iter().skip_while(|&seen| seen != game).nth(1);
        if let (myretuen::Action::Leg(leg), Some(later)) = (choice.action, later)
            && game.ants().top(leg.to).is_some_and(|defender| later.ants().top(leg.to) == Some(defender))
        {
            choice.action =
                game.actions().into_iter().find(|&other| other != choice.action).unwrap_or(choice.action);
        }
        asked.push(game.clone());
        choice
    };
    assert!(second_thoughts(Myretuen::new(variant, Myretuen::options_for(3).unwrap()), cheat) > 0);
}
