//! The methods and events of `<tavl-game>`. `web/embed/embed.js` is the other end of these messages.

use std::{cell::Cell, rc::Rc};

use serde::Deserialize;
use serde_json::{Value, json};
use tavl_play::{Event, GameState, Token};

use super::attributes::Attributes;
use crate::{platform::frame, table::Game, widgets::settings::Settings};

#[derive(Deserialize)]
pub struct Call {
    id: u64,
    method: String,
    #[serde(default)]
    argument: String,
}

pub struct Embedded {
    attributes: Attributes,
    /// `Err` is a message for the page's author, and so in English.
    pub game: Result<(Game, Settings), String>,
    /// How often a game has been set up.
    pub starts: usize,
    /// The number of entries that the page has been told of.
    pub told: Rc<Cell<usize>>,
}

fn tell(event: &str, detail: Value) {
    frame::tell_parent(&json!({ "event": event, "detail": detail }));
}

/// Tells the page of the entries that have been played since it last heard.
pub fn report(game: &Game, told: &Cell<usize>) {
    let controller = game.read();
    let session = controller.state().session();
    let told = told.replace(session.cursor());
    for (count, token) in session.tokens().iter().enumerate().skip(told) {
        let (seat, position) = (session.next_at(count).seat(), session.position_at(count + 1));
        tell("tavl-move", json!({ "move": token, "seat": seat, "position": position }));
    }
    if let Some(outcome) = session.next().outcome().filter(|_| told < session.cursor()) {
        tell("tavl-end", json!({ "winner": outcome.winner, "reason": outcome.reason.name() }));
    }
}

impl Embedded {
    pub fn open(attributes: Attributes) -> Self {
        let state = attributes.kept_or_new_game();
        let mut embedded = Self { attributes, game: Err(String::new()), starts: 0, told: Rc::default() };
        embedded.seat(state);
        embedded
    }

    fn seat(&mut self, state: Result<GameState, String>) {
        self.starts += 1;
        self.told = Rc::new(state.as_ref().map_or(0, |state| state.session().cursor()).into());
        self.game = state.and_then(|state| {
            let settings = self.attributes.settings()?;
            settings.show_on_page();
            Ok((Game::kept(state, self.attributes.slot(), None), settings))
        });
    }

    pub fn announce(&self) {
        match &self.game {
            Ok(_) => tell("tavl-ready", json!({})),
            Err(message) => tell("tavl-error", json!({ "message": message })),
        }
    }

    /// Starts again from the attributes. That is the one thing that replaces a kept game.
    pub fn reset(&mut self) {
        let state = self.attributes.new_game();
        if let (Ok(state), Some(mut slot)) = (&state, self.attributes.slot()) {
            slot.write(state.save().to_text());
        }
        self.seat(state);
    }

    pub fn answer(&mut self, Call { id, method, argument }: Call) {
        frame::tell_parent(&match self.call(&method, &argument) {
            Ok(result) => json!({ "id": id, "result": result }),
            Err(error) => json!({ "id": id, "error": error }),
        });
    }

    fn call(&mut self, method: &str, argument: &str) -> Result<Value, String> {
        if method == "reset" {
            self.reset();
        }
        let (game, _) = self.game.as_ref()?;
        if method == "play" {
            game.read().state().check(&argument.into()).map_err(|why| why.to_string())?;
            game.send(Event::Play(Token::from(argument)));
            report(game, &self.told);
        }
        let controller = game.read();
        let (state, session) = (controller.state(), controller.state().session());
        match method {
            "legalMoves" => Ok(state.legal_moves().into()),
            "position" => Ok(session.position_at(state.shown()).into()),
            "record" => Ok(session.tokens().join(" ").into()),
            "play" | "reset" => Ok(Value::Null),
            _ => Err(format!("there is no method {method}")),
        }
    }
}
