//! The coach. Each game's module checks the reasons against the rules.

mod draughts;
mod material;
mod morris;
mod myretuen;
mod puzzles;
mod tables;
mod verdicts;

use std::{collections::HashSet, mem::discriminant};

use tavl_engine::{
    Engine, Level, Limits,
    coach::{self, Coached},
};
use tavl_protocol::coach::{Candidate, Judgement, Reason};
use tavl_rules::{Game, Next, Record, Seed, Session};

/// A game between weak players, cut off after `entries`.
fn seeded_game<G: Coached>(engine: &mut G::Engine, start: G, seed: u64, entries: usize) -> Record<G> {
    let mut session = Session::new(start, Seed::from_number(seed));
    while session.record().cursor() < entries && session.record().next().outcome().is_none() {
        if !session.deal() {
            let choice = engine.choose(session.record().game(), Level::ALL[2], Limits::default(), seed);
            session.play(choice.unwrap().action).unwrap();
        }
    }
    session.record().clone()
}

fn after<G: Game>(game: &G, action: &G::Action) -> G {
    let mut after = game.clone();
    after.play(action).unwrap();
    after
}

/// The game before a candidate, after it, and after each token of its line.
fn course<G: Game>(game: &G, candidate: &Candidate) -> Vec<G> {
    let mut record = Record::new(game.clone());
    [&candidate.token].into_iter().chain(&candidate.line).for_each(|token| record.play_text(token).unwrap());
    record.games().to_vec()
}

/// Has `check` look at each candidate's reason, course and rival's course in seeded games, and
/// counts the kinds of reason that it saw.
fn check_reasons<G: Coached>(
    variant: G::Variant,
    (games, entries): (u64, usize),
    nodes: u64,
    check: impl Fn(Reason, &[G], &[G]),
) -> usize {
    let mut engine = G::Engine::bundled(variant);
    let records: Vec<_> = (0..games)
        .map(|seed| seeded_game(&mut engine, G::new(variant, Default::default()), seed, entries))
        .collect();
    let reasons = check_positions(&mut engine, records.iter().flat_map(Record::games), nodes, check);
    reasons.iter().map(discriminant).collect::<HashSet<_>>().len()
}

/// The same in these positions. It gives the reasons that it saw.
fn check_positions<'a, G: Coached + 'a>(
    engine: &mut G::Engine,
    games: impl Iterator<Item = &'a G>,
    nodes: u64,
    check: impl Fn(Reason, &[G], &[G]),
) -> Vec<Reason> {
    let mut reasons = Vec::new();
    for game in games.filter(|game| matches!(game.next(), Next::Choice(_))) {
        let candidates = coach::analyse(engine, game, 3, Limits::nodes(nodes)).unwrap().candidates;
        assert!(candidates[0].loss == 0.0 && candidates.is_sorted_by_key(|candidate| candidate.loss));
        assert_eq!(candidates[0].reason == Reason::Forced, game.actions().len() == 1);
        // The third one's rival is not shown.
        for (place, candidate) in candidates.iter().enumerate().take(2) {
            assert!((0.0..=1.0).contains(&candidate.chances), "{candidate:?}");
            let rival = candidates.get(place + 1).map(|rival| course(game, rival)).unwrap_or_default();
            if !matches!(candidate.reason, Reason::Forced | Reason::Judgement) {
                println!("{}: {candidate:?}", game.position_text());
                check(candidate.reason, &course(game, candidate), &rival);
                reasons.push(candidate.reason);
            }
        }
    }
    reasons
}

fn record<G: Game>(variant: G::Variant, position: &str, tokens: &str) -> Record<G> {
    let mut record = Record::new(G::from_position(variant, Default::default(), position).unwrap());
    tokens.split_whitespace().for_each(|token| record.play_text(token).unwrap());
    record
}

fn hint<G: Coached>(variant: G::Variant, position: &str, tokens: &str) -> (String, Reason) {
    let record = record::<G>(variant, position, tokens);
    let analysis = coach::analyse(&mut G::Engine::bundled(variant), record.game(), 1, Limits::default());
    let [best] = <[Candidate; 1]>::try_from(analysis.unwrap().candidates).unwrap();
    (best.token, best.reason)
}

/// The judgement of the last token.
fn judgement<G: Coached>(variant: G::Variant, position: &str, tokens: &str) -> Judgement {
    let record = record::<G>(variant, position, tokens);
    let verdict =
        coach::judge(&mut G::Engine::bundled(variant), &record, record.cursor() - 1, Limits::default());
    verdict.unwrap().judgement
}
