use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use clap::Args;
use tavl_rules::{Game, Next, Outcome, Reason, Seed, Session};

use crate::{
    diagram::Diagram,
    lines::{self, print},
};

const HELP: &str = "Type a move, or: moves, undo, redo, resign, draw, quit.";

#[derive(Args)]
#[group(skip)]
pub struct Play {
    /// The position to start from
    #[arg(long, default_value = "start")]
    position: String,
    /// The same seed gives the same dice
    #[arg(long)]
    seed: Option<u64>,
}

impl Play {
    pub fn run<G: Diagram>(&self, variant: G::Variant, options: G::Options) -> Result<()> {
        let seed = Seed::from_number(self.seed.unwrap_or_else(|| RandomState::new().hash_one(0)));
        let mut session = Session::new(lines::start::<G>(variant, options, &self.position)?, seed);
        let mut input = lines::input();
        print(HELP)?;
        loop {
            let before = session.record().cursor();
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
            print(format_args!("{} to play.", game.seat_name(seat)))?;
            loop {
                let Some(line) = input.next().transpose()?.filter(|line| line.trim() != "quit") else {
                    return Ok(());
                };
                match obey(&mut session, seat, line.trim()) {
                    Ok(()) => break,
                    Err(reply) => print(reply)?,
                }
            }
        }
    }
}

/// Changes the game, or gives a reply instead.
fn obey<G: Game>(session: &mut Session<G>, seat: usize, command: &str) -> Result<(), String> {
    let game = session.record().game();
    let token = match command {
        "" | "help" | "?" => return Err(HELP.to_owned()),
        "moves" => return Err(game.actions().iter().map(|action| game.action_text(action) + " ").collect()),
        "undo" => return session.undo().then_some(()).ok_or("There is nothing to undo.".to_owned()),
        "redo" => return session.redo().then_some(()).ok_or("There is nothing to redo.".to_owned()),
        "resign" => format!("resign:{}", seat + 1),
        "draw" => "agree".to_owned(),
        // People part the men of a backgammon play by spaces.
        _ => command.split([' ', ',']).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(","),
    };
    session.play_text(&token).map_err(|why| format!("No: {why}."))
}

fn verdict(game: &impl Diagram, outcome: Outcome) -> String {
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
