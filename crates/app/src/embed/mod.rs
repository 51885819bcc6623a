//! A game in a frame of somebody else's page. `web/embed/embed.js` is the other end of its messages.

mod attributes;

use serde_json::{Value, json};
use tavl_rules::Next;
use yew::prelude::*;

use self::attributes::Attributes;
use crate::{
    board, forms, host,
    play::{self, Command, Desk, Sitting, view},
    settings::Shell,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub query: String,
}

pub enum Message {
    Desk(play::Message),
    /// A method call from the page around, as JSON.
    Call(Option<String>),
}

pub struct Frame {
    attributes: Attributes,
    desk: Result<Desk, String>,
    /// The entries that the page has been told of.
    told: usize,
}

fn tell(event: &str, detail: Value) {
    host::tell_parent(&json!({ "event": event, "detail": detail }).to_string());
}

impl Frame {
    fn seat(&mut self, context: &Context<Self>, sitting: Result<Sitting, String>) {
        let (slot, send) = (self.attributes.slot(), context.link().callback(Message::Desk));
        self.told = sitting.as_ref().map_or(0, Sitting::cursor);
        self.desk = sitting.map(|sitting| Desk::of_table(sitting, slot, send));
    }

    /// Starts again from the attributes. That is the one thing that replaces a kept game.
    fn reset(&mut self, context: &Context<Self>) {
        let sitting = self.attributes.new_sitting();
        if let (Ok(sitting), Some(mut slot)) = (&sitting, self.attributes.slot()) {
            slot.write(sitting.save.clone());
        }
        self.seat(context, sitting);
    }

    fn call(&mut self, context: &Context<Self>, method: &str, argument: &str) -> Result<Value, String> {
        if method == "reset" {
            self.reset(context);
        }
        let desk = self.desk.as_mut().map_err(|error| error.clone())?;
        let (sitting, table) = (&desk.sitting, &desk.sitting.table);
        Ok(match method {
            "legalMoves" if !sitting.is_persons_turn() || sitting.readonly => json!([]),
            "legalMoves" if matches!(table.next(), Next::Throw(_)) => json!(["throw"]),
            "legalMoves" => table.choices().into(),
            "position" => table.position_at(sitting.shown()).into(),
            "record" => table.tokens().join(" ").into(),
            "play" => desk.change(|desk| desk.sitting.play_by_person(argument)).map(|()| Value::Null)?,
            "reset" => Value::Null,
            _ => return Err(format!("there is no method {method}")),
        })
    }

    /// Tells the page of the entries that have been played since it last heard.
    fn report(&mut self) {
        let Ok(Desk { sitting, .. }) = &self.desk else { return };
        let (table, told) = (&sitting.table, std::mem::replace(&mut self.told, sitting.cursor()));
        for (count, token) in table.tokens().iter().enumerate().skip(told) {
            tell(
                "tavl-move",
                json!({ "move": token, "seat": table.next_at(count).seat(), "position": table.position_at(count + 1) }),
            );
        }
        if let Some(outcome) = table.next().outcome().filter(|_| told < sitting.cursor()) {
            tell("tavl-end", json!({ "winner": outcome.winner, "reason": outcome.reason.name() }));
        }
    }
}

impl Component for Frame {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut frame =
            Self { attributes: Attributes::parse(&context.props().query), desk: Err(String::new()), told: 0 };
        frame.attributes.settings().inspect(|settings| settings.show_on_page()).ok();
        frame.seat(context, frame.attributes.sitting());
        host::hear_parent(&host::function(context.link().callback(Message::Call)));
        match &frame.desk {
            Ok(_) => tell("tavl-ready", json!({})),
            Err(message) => tell("tavl-error", json!({ "message": message })),
        }
        frame
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Desk(message) => {
                if let Ok(Some(Command::Rematch(_) | Command::NewGame)) =
                    self.desk.as_mut().map(|desk| desk.update(message))
                {
                    self.reset(context);
                }
                self.report();
            }
            Message::Call(text) => {
                let call: Value = text.and_then(|text| text.parse().ok()).unwrap_or_default();
                let text = |key: &str| call[key].as_str().unwrap_or_default();
                let answer = match self.call(context, text("method"), text("argument")) {
                    Ok(result) => json!({ "id": call["id"].as_u64(), "result": result }),
                    Err(error) => json!({ "id": call["id"].as_u64(), "error": error }),
                };
                self.report();
                host::tell_parent(&answer.to_string());
            }
        }
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        host::keep_focus();
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let desk = match &self.desk {
            Ok(desk) => desk,
            Err(message) => {
                return html! { <main class="still" lang="en">{ forms::warning(format!("Tavl: {message}")) }</main> };
            }
        };
        let sitting = &desk.sitting;
        if sitting.readonly && !sitting.table.can_undo() && sitting.is_persons_turn() {
            let (picture, words) =
                sitting.read(|input| (board::living_picture(&input.scene(None)), input.in_words().join(" ")));
            return html! { <main class="still"><div role="img" aria-label={words}>{ picture }</div></main> };
        }
        let shell = Shell {
            settings: sitting.settings(),
            offline: Default::default(),
            on_settings: Callback::noop(),
        };
        html! { <>{ view::table(desk, title, |_| Vec::new()) }{ play::sheet(desk, &shell) }</> }
    }
}

fn title(Desk { sitting, .. }: &Desk) -> Html {
    html! { <header class="unseen"><h1>{ crate::pages::title(sitting.save.setup.rules, sitting.lang()) }</h1></header> }
}
