use std::{fs, path::PathBuf, str::FromStr};

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::ProgressIterator;
use serde_json::{Value, json};
use tavl_engine::Level;
use tavl_rules::{Next, Outcome, Random, Seed, Session};

use crate::computer::{Budget, Computer, Opposed};

/// A level, or `None` for random play.
#[derive(Clone, Copy)]
struct Player(Option<Level>);

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "random" => Ok(Self(None)),
            _ => name.parse().map(Some).map(Self).or(Err("a player is `random` or a level from 1 to 6")),
        }
    }
}

#[derive(Args)]
#[group(skip)]
pub struct Duel {
    /// One for each seat: `random`, or a level from 1 to 6
    #[arg(required = true, num_args = 2..)]
    players: Vec<Player>,
    /// The number of games; the players move one seat on after each
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed gives the same games, unless level 6 plays by the clock
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    budget: Budget,
    /// A folder to write each game to, as a line that `tavl moves` reads
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// A game counts as unfinished after this many turns
    #[arg(long, default_value_t = 100_000)]
    max_turns: usize,
}

impl Duel {
    pub fn run<G: Opposed>(&self, variant: G::Variant, options: Option<G::Options>) -> Result<Value> {
        let seats = self.players.len();
        let start = G::new(variant, options.or_else(|| G::options_for(seats)).unwrap_or_default());
        ensure!(
            start.seats() == seats,
            "{} cannot seat {seats} players with these options",
            start.rule_set()
        );
        let seat = |player: &Player| player.0.map(|level| Computer::<G>::new(variant, level, self.budget));
        let mut computers: Vec<_> = self.players.iter().map(seat).collect();
        let (mut wins, mut draws, mut unfinished, mut lengths) = (vec![0; seats], 0, 0, Vec::new());
        for number in (0..self.games as usize).progress() {
            let player_in = |seat| (seat + number) % seats;
            let (session, turns) = self.play(start.clone(), number, &mut computers, player_in)?;
            match session.record().next().outcome() {
                Some(Outcome { winner: Some(seat), .. }) => wins[player_in(seat)] += 1,
                Some(_) => draws += 1,
                None => unfinished += 1,
            }
            lengths.push(turns);
            self.keep(number, session.record().tokens())?;
        }
        lengths.sort_unstable();
        Ok(json!({
            "games": self.games,
            "wins": wins,
            "draws": draws,
            "unfinished": unfinished,
            "median_turns": lengths[lengths.len() / 2],
        }))
    }

    fn play<G: Opposed>(
        &self,
        start: G,
        number: usize,
        computers: &mut [Option<Computer<G>>],
        player_in: impl Fn(usize) -> usize,
    ) -> Result<(Session<G>, usize)> {
        let mut seed = Seed::from_number(self.seed);
        seed.0[8..16].copy_from_slice(&(number as u64).to_le_bytes());
        let (mut session, mut random, mut turns) = (Session::new(start, seed), Random::new(&seed), 0);
        loop {
            let (game, next) = (session.record().game(), session.record().next());
            if next.outcome().is_some() || game.at_turn_start() && turns == self.max_turns {
                return Ok((session, turns));
            }
            turns += usize::from(game.at_turn_start());
            if let Next::Choice(seat) = next {
                let action = match &mut computers[player_in(seat)] {
                    Some(computer) => computer
                        .choose(game, random.below(u32::MAX as usize) as u64)
                        .map(|(choice, _)| choice.action),
                    None => random.pick(&game.actions()).cloned(),
                };
                session.play(action.context("a player found no move")?)?;
            } else {
                ensure!(session.deal(), "chance found no move");
            }
        }
    }

    fn keep(&self, number: usize, tokens: &[String]) -> Result<()> {
        let Some(folder) = &self.records else { return Ok(()) };
        let file = folder.join(format!("game-{:04}.txt", number + 1));
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&file, format!("start\t{}\n", tokens.join(" "))))
            .with_context(|| format!("cannot write {}", file.display()))
    }
}
