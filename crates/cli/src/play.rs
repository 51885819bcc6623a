use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result};
use clap::Args;
use tavl_engine::Level;
use tavl_rules::{Next, Outcome, Random, Reason, Seat, Seed, Session};

use crate::{
    computer::{Budget, Computer, Opposed},
    diagram::Diagram,
    input::spoils_one_line,
    lines::{self, print},
};

const HELP: &str = "Type a move, or: moves, undo, redo, resign, draw, quit.";

#[derive(Args)]
#[group(skip)]
pub struct Play {
    /// Play the computer at this level, from 1 to 6; without it, people take every seat
    #[arg(long)]
    level: Option<Level>,
    /// Let the computer start
    #[arg(long, requires = "level")]
    second: bool,
    /// The position to start from
    #[arg(long, default_value = "start")]
    position: String,
    /// The same seed gives the same dice
    #[arg(long)]
    seed: Option<u64>,
}

impl Play {
    pub fn run<G: Diagram + Opposed>(&self, variant: G::Variant, options: G::Options) -> Result<()> {
        let seed = Seed::from_number(self.seed.unwrap_or_else(|| RandomState::new().hash_one(0)));
        let mut session = Session::new(lines::start::<G>(variant, options, &self.position)?, seed);
        let mut computer = self.level.map(|level| Computer::<G>::new(variant, level, Budget::default()));
        session.reveal();
        let starter = session.record().next().seat();
        let is_computer = |seat| self.level.is_some() && (Some(seat) == starter) == self.second;
        let mut random = Random::new(&seed);
        let mut input = lines::input();
        print(HELP)?;
        let mut opening = session.record().cursor();
        loop {
            let before = session.record().cursor() - std::mem::take(&mut opening);
            while session.deal() {}
            let (record, game) = (session.record(), session.record().game());
            if record.cursor() > before {
                print(format_args!("Chance: {}", record.tokens()[before..record.cursor()].join(" ")))?;
            }
            print(format_args!("\n{}", game.diagram()))?;
            let seat = match record.next() {
                Next::Over(outcome) => return print(verdict(game, outcome)),
                next => next.seat().unwrap_or_default(),
            };
            if let Some(computer) = computer.as_mut().filter(|_| is_computer(seat)) {
                let choice = computer.choose(game, random.below(u32::MAX as usize) as u64);
                let action = choice.context("the computer found no move")?.0.action;
                print(format_args!("{} plays {}.", game.seat_name(seat), game.action_text(&action)))?;
                session.play(action)?;
                continue;
            }
            print(format_args!("{} to play.", game.seat_name(seat)))?;
            loop {
                let Some(line) = input.next() else { return Ok(()) };
                let obeyed = match line {
                    Err(error) if spoils_one_line(&error) => Err(format!("No: {error}.")),
                    Ok(line) if line.trim() == "quit" => return Ok(()),
                    line => obey(&mut session, seat, computer.as_mut(), line?.trim()),
                };
                match obeyed {
                    Ok(()) => break,
                    Err(reply) => print(reply)?,
                }
            }
        }
    }
}

/// Changes the game, or gives a reply instead.
fn obey<G: Opposed>(
    session: &mut Session<G>,
    seat: Seat,
    computer: Option<&mut Computer<G>>,
    command: &str,
) -> Result<(), String> {
    let game = session.record().game();
    let token = match command {
        "" | "help" | "?" => return Err(HELP.to_owned()),
        "moves" => return Err(game.actions().iter().map(|action| game.action_text(action) + " ").collect()),
        "undo" | "redo" => {
            let one_turn = if command == "undo" { Session::undo } else { Session::redo };
            let moved = one_turn(session);
            // The computer's answer goes with the move that it answered.
            while computer.is_some() && session.record().next().seat() != Some(seat) && one_turn(session) {}
            return moved.then_some(()).ok_or(format!("There is nothing to {command}."));
        }
        "resign" => format!("resign:{}", seat + 1),
        "draw" => match computer.is_none_or(|computer| computer.accepts_draw(game, usize::from(seat == 0))) {
            true => "agree".to_owned(),
            false => return Err("The computer plays on.".to_owned()),
        },
        _ => typed_token(command),
    };
    session.play_text(&token).map_err(|why| format!("No: {why}."))
}

/// People part the men of a backgammon play by spaces.
pub fn typed_token(line: &str) -> String {
    line.split([' ', ',']).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(",")
}

pub fn verdict(game: &impl Diagram, outcome: Outcome) -> String {
    let why = match outcome.reason {
        Reason::Resignation => " by resignation".to_owned(),
        Reason::Agreement => " by agreement".to_owned(),
        Reason::Repetition => " by repetition".to_owned(),
        Reason::NoProgress(moves) => format!(": {moves} moves without progress"),
        Reason::EndgameLimit(moves) => format!(": the ending was not won in {moves} moves"),
        Reason::NoPieces => ": the other side has no pieces".to_owned(),
        Reason::TwoMen => ": the other side has two men".to_owned(),
        Reason::Blocked => ": the other side cannot move".to_owned(),
        Reason::BorneOff => ": all men are borne off".to_owned(),
        Reason::DoubleRefused => ": the double was refused".to_owned(),
        Reason::MatchWon => " the match".to_owned(),
        Reason::QueenComplete => ": the queen is complete".to_owned(),
        _ => String::new(),
    };
    outcome.winner.map_or(format!("Drawn{why}."), |seat| format!("{} wins{why}.", game.seat_name(seat)))
}
