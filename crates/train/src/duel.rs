//! Matches between two players, each opening played from both sides.

use std::{cmp::Ordering, fmt};

use tavl_engine::{Engine, Level, Limits};
use tavl_rules::{Game, Random, Record, Seed};

use crate::{clock::Stopwatch, progress};

/// Gives the action to play in a game that is not over, from a seed that differs for every game.
pub type Player<'a, G> = Box<dyn FnMut(&Record<G>, u64) -> <G as Game>::Action + 'a>;

/// What the top level may spend on a move.
#[derive(Clone, Copy, Debug)]
pub enum Effort {
    Nodes(u64),
    CpuMillis(f64),
}

impl Effort {
    /// Runs a search under this effort, from now on.
    pub fn spend<R>(self, search: impl FnOnce(Limits) -> R) -> R {
        match self {
            Effort::Nodes(nodes) => search(Limits::nodes(nodes)),
            Effort::CpuMillis(millis) => {
                let watch = Stopwatch::start();
                search(Limits { time_used: Some(&|| watch.seconds() * 1e3 / millis), ..Limits::default() })
            }
        }
    }
}

pub fn engine_player<'a, G: Game>(
    mut engine: impl Engine<G> + 'a,
    level: Level,
    effort: Effort,
) -> Player<'a, G> {
    Box::new(move |record, seed| {
        effort
            .spend(|limits| engine.choose(record.game(), level, limits, seed))
            .expect("the game is not over")
            .action
    })
}

pub fn random_player<G: Game>(seed: u64) -> Player<'static, G> {
    let mut random = Random::new(&Seed::from_number(seed));
    Box::new(move |record, _| random.pick(&record.game().actions()).expect("the game is not over").clone())
}

/// The game after `plies` random actions from `start`, drawn again until it is not over.
pub fn random_opening<G: Game>(start: &G, plies: usize, random: &mut Random) -> G {
    loop {
        let mut game = start.clone();
        for _ in 0..plies {
            if let Some(action) = random.pick(&game.actions()) {
                game.play(action).expect("the action is legal");
            }
        }
        if game.next().outcome().is_none() {
            return game;
        }
    }
}

/// Plays every opening twice, with the seats swapped. The tally is the first player's.
pub fn duel<G: Game>(openings: &[G], mut players: [Player<G>; 2], seed: u64) -> Tally {
    let bar = progress::bar("duel", openings.len() as u64);
    let mut tally = Tally::default();
    for (opening, number) in openings.iter().zip(0..) {
        tally.add_pair([0, 1].map(|first_seat| {
            let game_seed = (seed << 32) + 2 * number + first_seat as u64;
            let mut game = Record::new(opening.clone());
            while let Some(seat) = game.next().seat() {
                let action = players[seat ^ first_seat](&game, game_seed);
                game.play(action).expect("players choose legal actions");
            }
            match game.next().outcome().and_then(|outcome| outcome.winner) {
                Some(seat) if seat == first_seat => Ordering::Greater,
                Some(_) => Ordering::Less,
                None => Ordering::Equal,
            }
        }));
        bar.set_message(tally.to_string());
        bar.inc(1);
    }
    bar.finish_and_clear();
    tally
}

/// One player's results.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pair_scores: Vec<f64>,
}

impl Tally {
    /// Counts the two games of one opening. `Greater` is a win.
    pub fn add_pair(&mut self, results: [Ordering; 2]) {
        for result in results {
            *match result {
                Ordering::Greater => &mut self.wins,
                Ordering::Equal => &mut self.draws,
                Ordering::Less => &mut self.losses,
            } += 1;
        }
        self.pair_scores.push(f64::from(results[0] as i8 + results[1] as i8 + 2) / 4.0);
    }

    /// The share of the points, and the half-width of its 95% interval.
    ///
    /// The two games of an opening are not independent, so each pair counts as one sample.
    pub fn score(&self) -> (f64, f64) {
        mean_and_error(&self.pair_scores)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self { wins, draws, losses, .. }, (score, error)) = (self, self.score());
        write!(f, "+{wins} ={draws} -{losses}, {:.1}% ± {:.1}", 100.0 * score, 100.0 * error)
    }
}

/// The mean of independent samples, and the half-width of its 95% interval by the normal law.
pub fn mean_and_error(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

#[cfg(test)]
mod tests {
    use tavl_rules::draughts::{Draughts, Variant};

    use super::*;

    #[test]
    fn an_opening_that_decides_the_game_gives_each_player_one_win() {
        let won = Draughts::from_position(Variant::Dam, Default::default(), "W:Wc3:Bd4").unwrap();
        let tally = duel(&[won.clone(), won], [random_player(1), random_player(2)], 0);
        assert_eq!(tally.to_string(), "+2 =0 -2, 50.0% ± 0.0");
    }

    #[test]
    fn the_error_comes_from_the_spread_of_the_pairs() {
        let mut tally = Tally::default();
        tally.add_pair([Ordering::Greater; 2]);
        tally.add_pair([Ordering::Equal; 2]);
        assert_eq!(tally.to_string(), "+2 =2 -0, 75.0% ± 49.0");
    }
}
