//! The methods and events of `<tavl-game>`. `web/embed/embed.js` is the other end of these messages.

use std::{cell::Cell, rc::Rc};

use serde::Deserialize;
use serde_json::{Value, json};
use tavl_formats::study::Study;
use tavl_play::{Event, GameState, Token};

use super::{attributes::Attributes, content::Read};
use crate::{platform::frame, study::Studying, table::Game, widgets::settings::Settings};

#[derive(Deserialize)]
pub struct Call {
    id: u64,
    method: String,
    #[serde(default)]
    argument: String,
}

/// What the frame shows.
pub enum Shown {
    /// Its content is being read.
    Nothing,
    Game(Game),
    /// The content's study, and the table that it has made.
    Study(Rc<dyn Fn() -> Studying>, Option<Game>),
}

pub struct Embedded {
    attributes: Attributes,
    content: Option<Rc<Study>>,
    /// `Err` is a message for the page's author, and so in English.
    pub shown: Result<(Shown, Settings), String>,
    /// How often a game has been set up.
    pub starts: usize,
    /// The number of entries that the page has been told of.
    pub told: Rc<Cell<usize>>,
    has_announced: bool,
    /// A `reset()` that is answered when its table is there.
    waiting: Option<u64>,
}

pub fn tell(event: &str, detail: Value) {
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
    pub fn new(attributes: Attributes) -> Self {
        let shown = attributes.settings().map(|settings| (Shown::Nothing, settings));
        Self {
            attributes,
            content: None,
            shown,
            starts: 0,
            told: Rc::default(),
            has_announced: false,
            waiting: None,
        }
    }

    /// Sets the game up, once the content has been read.
    pub fn open(&mut self, content: Read) {
        match content {
            Ok(Some(study)) => {
                self.content = Some(study);
                self.reset();
            }
            Ok(None) => self.seat(self.attributes.kept_or_new_game()),
            Err(message) => self.show(Err(message)),
        }
    }

    fn seat(&mut self, state: Result<GameState, String>) {
        self.told = Rc::new(state.as_ref().map_or(0, |state| state.session().cursor()).into());
        self.show(state.map(|state| Shown::Game(Game::kept(state, self.attributes.slot(), None))));
    }

    fn show(&mut self, shown: Result<Shown, String>) {
        self.starts += 1;
        self.shown = shown.and_then(|shown| Ok((shown, self.attributes.settings()?)));
        self.shown.iter().for_each(|(_, settings)| settings.show_on_page());
        self.announce();
    }

    pub fn set_table(&mut self, game: Game) {
        if let Ok((Shown::Study(_, table), _)) = &mut self.shown {
            *table = Some(game);
        }
        self.waiting
            .take()
            .into_iter()
            .for_each(|id| frame::tell_parent(&json!({ "id": id, "result": null })));
        self.announce();
    }

    fn game(&self) -> Result<&Game, String> {
        match &self.shown {
            Ok((Shown::Game(game) | Shown::Study(_, Some(game)), _)) => Ok(game),
            Ok(_) => Err("the game is not ready".to_owned()),
            Err(message) => Err(message.clone()),
        }
    }

    fn announce(&mut self) {
        match &self.shown {
            _ if self.has_announced => return,
            Err(message) => tell("tavl-error", json!({ "message": message })),
            Ok(_) if self.game().is_ok() => tell("tavl-ready", json!({})),
            Ok(_) => return,
        }
        self.has_announced = true;
    }

    /// Starts again from the attributes. That is the one thing that replaces a kept game.
    pub fn reset(&mut self) {
        if let Some(study) = self.content.clone() {
            let attributes = self.attributes.clone();
            let open = move || attributes.studying(Study::clone(&study));
            let shown =
                open().map(|_| Shown::Study(Rc::new(move || open().expect("it has just opened")), None));
            return self.show(shown);
        }
        let state = self.attributes.new_game();
        if let (Ok(state), Some(mut slot)) = (&state, self.attributes.slot()) {
            slot.write(state.save().to_text());
        }
        self.seat(state);
    }

    fn reply(&mut self, Call { id, method, argument }: Call) -> Option<Value> {
        if method == "reset" {
            self.reset();
            if self.content.is_some() {
                self.waiting = Some(id);
                return None;
            }
        }
        Some(match self.call(&method, &argument) {
            Ok(result) => json!({ "id": id, "result": result }),
            Err(error) => json!({ "id": id, "error": error }),
        })
    }

    pub fn answer(&mut self, call: Call) {
        self.reply(call).iter().for_each(frame::tell_parent);
    }

    fn call(&self, method: &str, argument: &str) -> Result<Value, String> {
        let game = self.game()?;
        if method == "play" {
            game.read().state().check(&argument.into()).map_err(|why| why.to_string())?;
            game.send(Event::Play(Token::from(argument)));
            if self.content.is_none() {
                report(game, &self.told);
            }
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
