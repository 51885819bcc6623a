//! The figures of the Myretuen engine.

use anyhow::Result;
use tavl_engine::{Engine, Level, Limits, coach, myretuen::MyretuenEngine};
use tavl_protocol::coach::Judgement;
use tavl_rules::{
    Dealer, Game, Next, Record, Seat, Seed,
    myretuen::{Deal, Myretuen, Parts},
};

use super::starts;
use crate::{
    bench::{Figure, Options},
    duel::{Effort, Player, engine_player, mean_and_error},
    peer, progress,
};

/// A game that lasts longer counts as unfinished.
const MOST_TURNS: usize = 2_000;

pub fn bench(options: &Options) -> Result<()> {
    let [_, second, .., top] = Level::ALL;
    for start in starts() {
        let (seats, one_queen) = (start.seats(), start.options().one_queen);
        let name =
            format!("{}, {seats} players{}", start.rule_set(), if one_queen { ", one queen" } else { "" });
        let with_effort =
            |level, effort| engine_player(MyretuenEngine::bundled(start.variant()), level, effort);
        let player = |level| with_effort(level, options.effort());
        let report = |level, opponent: &str, others| {
            let share = share(&start, [player(level), others], options);
            println!("{name}: level {level} against {opponent}: {share}");
        };
        if options.wants(&start, Figure::Lengths) {
            for parts in 1..=Parts::ALL.count() {
                let lengths = lengths(&with_parts(&start, parts), player(second), options);
                println!("{name}, {parts} parts: level 2: {lengths}");
            }
        }
        for (below, level) in Level::ALL.into_iter().zip(Level::ALL.into_iter().skip(1)) {
            if one_queen && options.wants(&start, if level == top { Figure::Top } else { Figure::Levels }) {
                match &options.peer {
                    Some(tavl) => {
                        report(level, "the peer's", peer::player(tavl, &start, level, options.effort())?)
                    }
                    None => report(level, &format!("level {below}"), player(below)),
                }
            }
        }
        if one_queen && options.wants(&start, Figure::NextTurn) {
            report(top, "itself without the next turn", with_effort(top, Effort::Nodes(0)));
        }
        if seats != 3 && !one_queen && options.wants(&start, Figure::Greedy) {
            report(top, "level 2", player(second));
        }
    }
    Ok(())
}

fn with_parts(start: &Myretuen, parts: usize) -> Myretuen {
    let mut options = start.options();
    options.parts = parts.try_into().expect("a queen has that many");
    Myretuen::new(start.variant(), options)
}

/// A game, to its end or to [`MOST_TURNS`]. `player_of` gives each seat's place among the `players`.
fn play(
    start: &Myretuen,
    seed: u64,
    players: &mut [Player<Myretuen>],
    player_of: impl Fn(Seat) -> usize,
) -> Record<Myretuen> {
    let (mut record, mut deal, mut turns) =
        (Record::new(start.clone()), Deal::new(Seed::from_number(seed), start), 0);
    while record.next().outcome().is_none() && turns < MOST_TURNS {
        turns += usize::from(record.game().at_turn_start());
        let action = match record.next() {
            Next::Choice(seat) => players[player_of(seat)](&record, !seed),
            _ => deal.deal(record.game()).expect("chance is next"),
        };
        deal.observe(record.game(), &action);
        record.play(action).expect("the action is legal");
    }
    record
}

fn winner(record: &Record<Myretuen>) -> Option<Seat> {
    record.next().outcome()?.winner
}

/// What dice, magnets and parts added to a seat's chance of winning. It averages zero.
fn luck(engine: &mut MyretuenEngine, record: &Record<Myretuen>, seat: Seat) -> f32 {
    let by_chance =
        (0..record.entries().len()).filter(|&index| !matches!(record.next_at(index), Next::Choice(_)));
    let luck = |index| match coach::judge(engine, record, index, Limits::default())?.judgement {
        Judgement::Chance { luck, .. } => Some(luck[seat]),
        _ => None,
    };
    by_chance.filter_map(luck).sum()
}

/// The share of the games that the first player wins, with the second in every other seat. It takes each seat in turn.
fn share(start: &Myretuen, mut players: [Player<Myretuen>; 2], options: &Options) -> String {
    let bar = progress::bar("duel", options.games.into());
    let (mut judge, mut unfinished) = (MyretuenEngine::bundled(start.variant()), 0);
    let result = |number: u32| {
        let (own, seed) = (number as usize % start.seats(), (options.seed << 32) + u64::from(number));
        let record = play(start, seed, &mut players, |seat| usize::from(seat != own));
        unfinished += u32::from(winner(&record).is_none());
        let luck = if options.without_luck { luck(&mut judge, &record, own) } else { 0.0 };
        f64::from(winner(&record) == Some(own)) - f64::from(luck)
    };
    let (share, error) = mean_and_error(&bar.wrap_iter(0..options.games).map(result).collect::<Vec<_>>());
    format!("wins {:.1}% ± {:.1}, and {unfinished} games did not end", 100.0 * share, 100.0 * error)
}

fn lengths(start: &Myretuen, player: Player<Myretuen>, options: &Options) -> String {
    let mut players = [player];
    let games = (0..options.games)
        .map(|number| play(start, (options.seed << 32) + u64::from(number), &mut players, |_| 0));
    let turns = |record: Record<Myretuen>| {
        record.games().iter().rev().skip(1).filter(|game| game.at_turn_start()).count()
    };
    let mut lengths: Vec<usize> = games.filter(|record| winner(record).is_some()).map(turns).collect();
    lengths.sort_unstable();
    let at = |percent: usize| lengths.get(lengths.len() * percent / 100).copied().unwrap_or(0);
    let (ended, games) = (lengths.len(), options.games);
    format!(
        "{ended} of {games} games ended, after {} turns (median) and {} (95th percentile)",
        at(50),
        at(95)
    )
}
