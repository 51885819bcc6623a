//! A person at the terminal, in a game with other devices.

use std::{collections::VecDeque, thread};

use anyhow::{Result, bail};
use tavl_live::{Action, Proposal, Request, Room, Stage, Status, THROW, View};
use tavl_rules::{Next, Seat};
use tokio::sync::mpsc::Sender;

use super::table::News;
use crate::{
    diagram::Diagram,
    input::spoils_one_line,
    lines::{self, print},
    play::{typed_token, verdict},
};

const HELP: &str = "Type a move, or: moves, undo, draw, yes, no, resign, quit.";
/// The level that takes over from a person who leaves a game of three or four.
const STAND_IN: u8 = 4;

#[derive(Default)]
pub struct Terminal {
    /// A move that is typed early waits here for its turn.
    typed: VecDeque<String>,
    has_ended: bool,
    /// What has been printed.
    tokens: Vec<String>,
    stage: Option<Stage>,
    request: Option<Request>,
    is_offline: bool,
}

impl Terminal {
    pub fn start(inbox: Sender<News>) -> Result<Self> {
        thread::spawn(move || {
            let lines = lines::input()
                .filter(|line| !line.as_ref().is_err_and(spoils_one_line))
                .map_while(Result::ok);
            lines.map(Some).chain([None]).try_for_each(|line| inbox.blocking_send(News::Typed(line))).ok()
        });
        print(HELP)?;
        Ok(Self::default())
    }

    pub fn hear(&mut self, line: Option<String>) {
        self.has_ended |= line.is_none();
        self.typed.extend(line);
    }

    /// Prints what has changed.
    pub fn show(&mut self, game: &impl Diagram, view: &View, status: &Status, room: &Room) -> Result<()> {
        let name = |seat: Seat| match view.players[seat].name.as_str() {
            "" => game.seat_name(seat),
            name => format!("{name} ({})", game.seat_name(seat)),
        };
        if std::mem::replace(&mut self.is_offline, status.is_offline) != status.is_offline {
            print(if status.is_offline { "No relay answers. Trying again." } else { "A relay is back." })?;
        }
        let has_moved = self.tokens != view.tokens;
        if view.stage != Stage::Chance && (has_moved || self.stage.as_ref() != Some(&view.stage)) {
            let kept = self.tokens.iter().zip(&view.tokens).take_while(|(old, new)| old == new).count();
            if kept < view.tokens.len() {
                print(format_args!("Played: {}", view.tokens[kept..].join(" ")))?;
            }
            match (&view.stage, room.session().next()) {
                (Stage::Lobby(open), _) => print(format_args!("Open seats: {}.", open.len()))?,
                (_, Next::Over(outcome)) => {
                    print(format_args!("\n{}\n{}", game.diagram(), verdict(game, outcome)))?
                }
                (&Stage::Turn(seat), Next::Choice(_)) => {
                    let whose = if view.away.contains(&seat) { "" } else { " That is you." };
                    print(format_args!("\n{}\n{} to play.{whose}", game.diagram(), name(seat)))?;
                }
                _ => {}
            }
            self.tokens.clone_from(&view.tokens);
            self.stage = Some(view.stage.clone());
        }
        if std::mem::replace(&mut self.request, view.request) != view.request {
            match view.request {
                Some(Request { is_own: true, declined_by: Some(seat), .. }) => {
                    print(format_args!("{} says no.", name(seat)))?
                }
                Some(Request { wants_answer: true, proposal, by, .. }) => {
                    let wish = match proposal {
                        Proposal::Draw => "to stop by agreement".to_owned(),
                        Proposal::TakeBack(_) => "to take back a turn".to_owned(),
                        Proposal::HandOver { seat, .. } => format!("the computer to play for {}", name(seat)),
                    };
                    print(format_args!("{} wants {wish}. Type yes or no.", name(by)))?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The next action that has been typed. The dice are thrown unasked.
    pub fn decide(&mut self, view: &View, is_own_turn: bool, room: &Room) -> Result<Option<Action>> {
        let asked = view.request.filter(|request| request.wants_answer).map(|request| request.proposal);
        if is_own_turn && asked.is_none() && matches!(room.session().next(), Next::Throw(_)) {
            return Ok(Some(Action::Play(THROW.to_owned())));
        }
        while let Some(line) = self.typed.pop_front() {
            match (line.trim(), view.stage.clone()) {
                ("quit", _) => bail!("the game was left before its end"),
                ("" | "help" | "?", _) => print(HELP)?,
                ("yes", _) if let Some(proposal) = asked => return Ok(Some(Action::Ask(proposal))),
                ("no", _) if let Some(proposal) = asked => return Ok(Some(Action::Decline(proposal))),
                ("yes" | "no", _) => print("Nothing has been asked.")?,
                ("undo", _) => match view.may_take_back {
                    Some(seat) => return Ok(Some(Action::Ask(Proposal::TakeBack(seat)))),
                    None => print("There is nothing to take back.")?,
                },
                ("draw", Stage::Turn(_)) => return Ok(Some(Action::Ask(Proposal::Draw))),
                ("resign", Stage::Turn(_)) if view.players.len() == 2 => return Ok(Some(Action::Resign)),
                ("resign", Stage::Turn(seat)) if is_own_turn => {
                    return Ok(Some(Action::Ask(Proposal::HandOver { seat, level: STAND_IN })));
                }
                ("moves", _) if is_own_turn => print(room.session().choices().join(" "))?,
                (token, _) if is_own_turn => return Ok(Some(Action::Play(typed_token(token)))),
                _ => {
                    self.typed.push_front(line);
                    break;
                }
            }
        }
        if self.has_ended
            && is_own_turn
            && view.request.is_none_or(|request| request.wants_answer || request.declined_by.is_some())
        {
            bail!("the input has ended before the game");
        }
        Ok(None)
    }
}
