//! The client's messages, read by a thread of their own so that a search can hear them.

use std::{
    cell::RefCell,
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use anyhow::Result;

use super::Message;
use crate::{input::spoils_one_line, lines};

pub struct Inbox {
    messages: Receiver<Result<Message>>,
    /// One that a search has seen and left for afterwards.
    held: RefCell<Option<Result<Message>>>,
}

/// What a search must know of the messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Nothing,
    /// The opponent has played the move that is being pondered.
    PonderHit,
    Stop,
    /// No `stop` can come any more: the input has ended, or a command waits for the search to end.
    Silence,
}

impl Inbox {
    pub fn open() -> Self {
        // No room for more, so that a client that floods cannot fill the memory.
        let (sender, messages) = mpsc::sync_channel(1);
        thread::spawn(move || {
            for line in lines::input() {
                let is_last = line.as_ref().is_err_and(|error| !spoils_one_line(error));
                if sender.send(line.map(|line| Message::parse(&line)).map_err(Into::into)).is_err() || is_last
                {
                    break;
                }
            }
        });
        Self { messages, held: RefCell::default() }
    }

    /// The next message, or `None` at the end of the input.
    pub fn wait(&self) -> Option<Result<Message>> {
        self.held.take().or_else(|| self.messages.recv().ok())
    }

    /// Answers a `ping`, and keeps whatever else is no concern of a search.
    pub fn during_search(&self) -> News {
        let message = match self.held.take().map_or_else(|| self.messages.try_recv(), Ok) {
            Ok(message) => message,
            Err(TryRecvError::Empty) => return News::Nothing,
            Err(TryRecvError::Disconnected) => return News::Silence,
        };
        let news = match message.as_ref().map_or("", |message| message.command.as_str()) {
            "ping" => return lines::print("pong").map_or(News::Stop, |()| News::Nothing),
            "ponder-hit" => return News::PonderHit,
            "stop" => return News::Stop,
            "quit" => News::Stop,
            _ => News::Silence,
        };
        self.held.replace(Some(message));
        news
    }
}
