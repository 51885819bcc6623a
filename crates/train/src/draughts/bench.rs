//! The figures of the draughts engine.

use tavl_engine::{
    Engine, Limits,
    draughts::{
        DraughtsEngine, DraughtsTree, Evaluate,
        network::{Evaluator, Network},
    },
    search::{Request, Searcher},
};
use tavl_rules::{
    Game, Random, Seed,
    draughts::{Draughts, Variant},
};

use super::hand_written::HandWritten;
use crate::{
    bench::{self, Figure, Options},
    duel::{Effort, Player, duel, random_opening},
};

pub fn bench(options: &Options) -> anyhow::Result<()> {
    for &variant in Variant::ALL {
        let openings = || unbalanced_openings(variant, options.games as usize / 2, options.seed);
        bench::run_from::<Draughts>(variant, 10, options, |_| openings())?;
        let start = Draughts::new(variant, Default::default());
        if variant == Variant::Dam && options.wants(&start, Figure::Evaluation) {
            let players = [
                tree_player(learned(variant), options.effort()),
                tree_player(DraughtsTree::new(HandWritten::new(variant)), options.effort()),
            ];
            let tally = duel(&openings(), players, options.seed);
            println!("{}: learned against hand-written evaluation: {tally}", start.rule_set());
        }
    }
    Ok(())
}

fn learned(variant: Variant) -> DraughtsTree<Evaluator> {
    let network = Network::from_bytes(variant, DraughtsEngine::bundled_weights(variant));
    DraughtsTree::new(network.expect("the bundled weights are valid").into())
}

/// The bare search: no noise and no endgame tables.
fn tree_player<E: Evaluate + 'static>(
    mut tree: DraughtsTree<E>,
    effort: Effort,
) -> Player<'static, Draughts> {
    let mut searcher = Searcher::default();
    Box::new(move |record, _| {
        let root = DraughtsTree::root(record.game());
        let analysis = effort.spend(|limits| searcher.analyse(&mut tree, &root, Request::best(limits)));
        analysis.expect("the game is not over").choice().action
    })
}

/// Different random openings in which one side is better, but seldom winning outright.
///
/// Between strong players, level openings give little but draws, and lost ones a win for each.
fn unbalanced_openings(variant: Variant, count: usize, seed: u64) -> Vec<Draughts> {
    let mut random = Random::new(&Seed::from_number(seed));
    let (mut tree, mut searcher) = (learned(variant), Searcher::default());
    let start = Draughts::new(variant, Default::default());
    let mut openings = Vec::new();
    while openings.len() < count {
        let game = random_opening(&start, usize::from(variant.size()) + random.below(6), &mut random);
        let root = DraughtsTree::root(&game);
        let is_unbalanced = |nodes| {
            let analysis = searcher.analyse(&mut tree, &root, Request::best(Limits::nodes(nodes)));
            analysis.is_some_and(|analysis| (10..=50).contains(&analysis.choice().score.abs()))
        };
        if [1_000, 50_000].into_iter().all(is_unbalanced) && !openings.contains(&game) {
            openings.push(game);
        }
    }
    openings
}
