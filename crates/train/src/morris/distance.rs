//! Fits the distance network to the lengths of the solution's wins.

use anyhow::{Context, Result};
use tavl_engine::{
    Engine,
    morris::{
        Distance, Exact, Knowledge, MorrisEngine, Network, Node, Tables,
        features::{DISTANCE_SIZE, Features},
    },
};
use tavl_rules::{Random, Side, morris::Position};

use super::{
    perfect::scattered,
    solver::Solution,
    syllabus::{Options, Syllabus},
};
use crate::{
    learner::{Inputs, Learner, Lesson, Recipe},
    run::Run,
};

/// The strong decay keeps the file small.
const RECIPE: Recipe<1> = Recipe { spread: 0.03, decay: 0.12, head_rate: 3.0, emphasis: [1.0] };
/// The plies in which a game must come to a win.
const MOST_OPENING_PLIES: usize = 40;
/// The moves that are tried in each of them.
const OPENING_BREADTH: usize = 10;
/// The plies for which a win is followed, since a winner that is misled goes round in circles.
const MOST_PLIES: usize = 60;
/// Wins this short are left to the search.
const SHORT_WIN: u8 = 8;
/// Wins this long are always learned from, and shorter ones less often.
const LONG_WIN: usize = 60;

/// Teaches the engine's own weights, or those of `--from`, their distances anew.
pub fn train(options: &Options) -> Result<()> {
    let (variant, solution) = (options.place.variant, Solution::whole(&options.place)?);
    let file = MorrisEngine::weights_file(variant);
    let mut run = Run::start(&file, options.rounds, &options.settings, &("distance", options))?;
    let bytes = run.weights.as_deref().unwrap_or(MorrisEngine::bundled_weights(variant));
    let mut knowledge = Knowledge::from_bytes(variant, bytes).context("cannot start from those weights")?;
    let learner = match run.rounds.start {
        0 => untrained(&mut run.random),
        _ => Learner::resuming(RECIPE, knowledge.distance.layers()),
    };
    let mut syllabus = Syllabus::new(learner, options);
    for round in run.rounds.clone() {
        let mut guide = Guide { solution: &solution, knowledge: &knowledge, random: &mut run.random };
        let samples = guide.gather(options.positions as usize);
        let news = syllabus.learn(&mut run, round, samples);
        knowledge.distance = syllabus.network();
        run.finish_round(round, &knowledge.clone().into_bytes(variant), news)?;
    }
    Ok(())
}

fn untrained(random: &mut Random) -> Learner {
    Learner::untrained(RECIPE, DISTANCE_SIZE, 21, [[0.3, 0.03, -0.3, -0.03]], random)
}

#[derive(Clone, Copy, Debug)]
struct Win {
    position: Position,
    winner: Side,
    plies: u8,
}

impl Win {
    fn of(solution: &Solution, position: Position) -> Option<Self> {
        match solution.exact(&position)? {
            Exact::Win(plies) => Some(Self { position, winner: position.turn(), plies }),
            Exact::Loss(plies) => Some(Self { position, winner: !position.turn(), plies }),
            Exact::Draw => None,
        }
    }

    /// Whether the search needs the network for it.
    fn is_far(&self) -> bool {
        self.plies > SHORT_WIN && Node::new(self.position).men().into_iter().any(|men| men > Tables::MOST_MEN)
    }
}

impl Lesson for Win {
    #[inline]
    fn inputs(&self) -> Inputs {
        Features::of_win(&Node::new(self.position), self.winner).into()
    }

    fn shares(&self) -> [f32; 1] {
        [Distance::share(self.plies)]
    }
}

/// Plays out wins, partly as the network would, so that it is shown where it goes astray.
struct Guide<'a> {
    solution: &'a Solution,
    knowledge: &'a Knowledge,
    random: &'a mut Random,
}

impl Guide<'_> {
    /// At least `count` won positions.
    fn gather(&mut self, count: usize) -> Vec<Win> {
        let mut samples = Vec::new();
        while samples.len() < count {
            let mut next = self.opening();
            for _ in 0..MOST_PLIES {
                let Some(win) = next.filter(Win::is_far) else { break };
                let wins = self.wins_after(&win);
                let is_kept = |win: &&Win| win.is_far() && self.random.below(LONG_WIN) < win.plies.into();
                samples.extend(wins.iter().filter(is_kept));
                next = self.pick(&wins, win.position.turn() == win.winner);
            }
        }
        samples
    }

    /// The first win of a quick and careless game.
    fn opening(&mut self) -> Option<Win> {
        let variant = self.solution.variant();
        let mut position = match self.random.below(3) {
            0 => scattered(variant, self.random),
            _ => Position::start(variant),
        };
        for _ in 0..MOST_OPENING_PLIES {
            let is_sliding = position.in_hand(position.turn()) == 0;
            if let Some(win) = is_sliding.then(|| Win::of(self.solution, position)).flatten() {
                return Some(win);
            }
            position = best_of_some(&self.knowledge.network, &position, self.random)?;
        }
        None
    }

    /// The positions after the moves that leave the winner winning.
    fn wins_after(&self, win: &Win) -> Vec<Win> {
        let afters: Vec<Position> =
            win.position.moves().into_iter().map(|mv| win.position.after(mv)).collect();
        afters.iter().for_each(|after| self.solution.prefetch(after));
        let wins = afters.into_iter().filter_map(|after| Win::of(self.solution, after));
        wins.filter(|after| after.winner == win.winner).collect()
    }

    /// Any move, the network's choice or the best.
    fn pick(&mut self, wins: &[Win], is_winner: bool) -> Option<Win> {
        let plies: &dyn Fn(&Win) -> f32 = match self.random.below(6) {
            0 => return self.random.pick(wins).copied(),
            1 | 2 => &|win| self.knowledge.distance.plies(&Node::new(win.position), win.winner),
            _ => &|win| win.plies.into(),
        };
        let appeals = wins.iter().map(|win| (if is_winner { -plies(win) } else { plies(win) }, *win));
        appeals.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, win)| win)
    }
}

/// The position after the best of a few random moves.
fn best_of_some(network: &Network, position: &Position, random: &mut Random) -> Option<Position> {
    let moves = position.moves();
    let afters = (0..OPENING_BREADTH).filter_map(|_| Some(position.after(*random.pick(&moves)?)));
    afters.min_by_key(|&after| network.evaluate(&Node::new(after)))
}

#[cfg(test)]
mod tests {
    use tavl_rules::{Seed, morris::Variant};

    use super::*;

    #[test]
    fn the_coarse_network_gives_back_the_plies_that_it_was_taught() {
        let mut random = Random::new(&Seed::from_number(1));
        let mut win = |winner| {
            let position = scattered(Variant::Box, &mut random);
            Win { position, winner, plies: 10 + 12 * (position.men(winner) & 0xaa_aaaa).count_ones() as u8 }
        };
        let wins: Vec<Win> = Side::BOTH.repeat(40).into_iter().map(&mut win).collect();
        let mut learner = untrained(&mut random);
        (0..150).for_each(|_| learner.learn_coarsely(&wins, 0.003, Some(1.0 / 16.0)));
        let distance = Distance::from(learner.rounded());
        let miss =
            |win: &Win| (distance.plies(&Node::new(win.position), win.winner) - f32::from(win.plies)).abs();
        let mean = wins.iter().map(miss).sum::<f32>() / wins.len() as f32;
        assert!(mean < 6.0, "{mean}");
    }
}
