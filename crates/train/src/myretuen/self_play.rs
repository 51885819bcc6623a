//! Games of the engine against itself, and what each position turned out to be worth.

use tavl_engine::{
    Wins,
    myretuen::{
        MyretuenEngine,
        features::{self, Features},
    },
};
use tavl_rules::{
    Dealer, Game, Random, Seed,
    myretuen::{Deal, Myretuen, Phase, Players},
};

/// The share of a position's error that is passed on to the one before it: the λ of TD(λ).
const TRACE: f32 = 0.85;
/// A game that lasts longer is given up, and learned from as far as it came.
const MOST_TURNS: usize = 700;

/// A position before a throw, with the chances to learn for it.
#[derive(Clone, Debug)]
pub struct Sample {
    pub features: Features,
    pub players: Players,
    pub wins: Wins,
}

/// One sample for each turn of a game.
pub fn game(engine: &mut MyretuenEngine, start: &Myretuen, random: &mut Random) -> Vec<Sample> {
    let seed = random.below(usize::MAX) as u64;
    let (mut game, mut deal) = (start.clone(), Deal::new(Seed::from_number(seed), start));
    // Each turn's sample as the network judges it, and what the search expects once the dice are known.
    let mut turns: Vec<(Sample, Option<Wins>)> = Vec::new();
    while game.next().outcome().is_none() && turns.len() < MOST_TURNS {
        if game.phase() == Phase::Throw {
            let (features, players) = (features::of(&game, &mut engine.atlas), game.players());
            turns
                .push((Sample { wins: engine.network.judge(&features, players).0, features, players }, None));
        }
        let action = deal.deal(&game).unwrap_or_else(|| {
            let (action, wins) = engine.practise(&game, seed).expect("a player is to choose");
            if let Some((_, expected)) = turns.last_mut() {
                expected.get_or_insert(wins);
            }
            action
        });
        deal.observe(&game, &action);
        game.play(&action).expect("the action is legal");
    }
    // The luck of the magnets and the parts is left out: the search has averaged over it.
    let mut later_error = [0.0; 4];
    for (sample, expected) in turns.iter_mut().rev() {
        let (judged, expected) = (sample.wins, expected.unwrap_or(sample.wins));
        sample.wins = std::array::from_fn(|seat| expected[seat] + TRACE * later_error[seat]);
        later_error = std::array::from_fn(|seat| sample.wins[seat] - judged[seat]);
    }
    turns.into_iter().map(|(sample, _)| sample).collect()
}
