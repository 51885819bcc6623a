//! The figures of the Myretuen engine.

use tavl_engine::{Engine, Level, myretuen::MyretuenEngine};
use tavl_rules::{
    Dealer, Game, Next, Seat, Seed,
    myretuen::{Deal, Myretuen, Parts},
};

use super::starts;
use crate::{
    bench::{Figure, Options},
    duel::mean_and_error,
    progress,
};

/// A game that lasts longer counts as unfinished.
const MOST_TURNS: usize = 2_000;

pub fn bench(options: &Options) {
    let [_, second, .., fifth, top] = Level::ALL;
    for start in starts() {
        let (seats, one_queen) = (start.seats(), start.options().one_queen);
        let name =
            format!("{}, {seats} players{}", start.rule_set(), if one_queen { ", one queen" } else { "" });
        let mut table = Table { engine: MyretuenEngine::bundled(start.variant()), start: &start, options };
        if options.wants(&start, Figure::Lengths) {
            for parts in 1..=Parts::ALL.count() {
                let start = &with_parts(&start, parts);
                let mut table = Table { engine: MyretuenEngine::bundled(start.variant()), start, options };
                println!("{name}, {parts} parts: level 2: {}", table.lengths(second));
            }
        }
        let mut pairs = Vec::new();
        if options.wants(&start, Figure::Levels) && one_queen {
            pairs.extend(
                Level::ALL.into_iter().zip(Level::ALL.into_iter().skip(1)).filter(|pair| pair.1 != top),
            );
        }
        pairs.extend((options.wants(&start, Figure::Top) && one_queen).then_some((fifth, top)));
        pairs.extend(
            (options.wants(&start, Figure::Greedy) && seats != 3 && !one_queen).then_some((second, top)),
        );
        for (others, level) in pairs {
            println!("{name}: level {level} against level {others}: {}", table.share(level, others));
        }
    }
}

fn with_parts(start: &Myretuen, parts: usize) -> Myretuen {
    let mut options = start.options();
    options.parts = parts.try_into().expect("a queen has that many");
    Myretuen::new(start.variant(), options)
}

struct Table<'a> {
    engine: MyretuenEngine,
    start: &'a Myretuen,
    options: &'a Options,
}

impl Table<'_> {
    /// The winner, if the game ended, and the number of turns.
    fn play(&mut self, number: u32, level_of: impl Fn(Seat) -> Level) -> (Option<Seat>, usize) {
        let seed = (self.options.seed << 32) + u64::from(number);
        let (mut game, mut deal, mut turns) =
            (self.start.clone(), Deal::new(Seed::from_number(seed), self.start), 0);
        while game.next().outcome().is_none() && turns < MOST_TURNS {
            turns += usize::from(game.at_turn_start());
            let action = match game.next() {
                Next::Choice(seat) => {
                    let choose = |limits: tavl_engine::Limits| {
                        self.engine.choose(&game, level_of(seat), limits, !seed)
                    };
                    self.options.effort().spend(choose).map(|choice| choice.action)
                }
                _ => deal.deal(&game),
            };
            let action = action.expect("the game is not over");
            deal.observe(&game, &action);
            game.play(&action).expect("the action is legal");
        }
        (game.next().outcome().and_then(|outcome| outcome.winner), turns)
    }

    /// The share of the games that one player at `level` wins. It takes each seat in turn.
    fn share(&mut self, level: Level, others: Level) -> String {
        let (games, seats) = (self.options.games, self.start.seats());
        let bar = progress::bar("duel", games.into());
        let mut unfinished = 0;
        let result = |number: u32| {
            let own = number as usize % seats;
            let (winner, _) = self.play(number, |seat| if seat == own { level } else { others });
            unfinished += u32::from(winner.is_none());
            f64::from(winner == Some(own))
        };
        let (share, error) = mean_and_error(&bar.wrap_iter(0..games).map(result).collect::<Vec<_>>());
        format!("wins {:.1}% ± {:.1}, and {unfinished} games did not end", 100.0 * share, 100.0 * error)
    }

    fn lengths(&mut self, level: Level) -> String {
        let games = (0..self.options.games).map(|number| self.play(number, |_| level));
        let mut lengths: Vec<usize> = games.filter_map(|(winner, turns)| winner.map(|_| turns)).collect();
        lengths.sort_unstable();
        let at = |percent: usize| lengths.get(lengths.len() * percent / 100).copied().unwrap_or(0);
        let (ended, games) = (lengths.len(), self.options.games);
        format!(
            "{ended} of {games} games ended, after {} turns (median) and {} (95th percentile)",
            at(50),
            at(95)
        )
    }
}
