use gloo::{events::EventListener, utils::window};
use tavl_formats::SaveError;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

use super::{
    opponent::{self, Opponent},
    sitting::{Command, Sitting},
    view,
};
use crate::{board::Intent, pages, route::Route, storage::Slot, text::Lang};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
    pub lang: Lang,
    pub on_language: Callback<Lang>,
}

pub enum Message {
    Intent(Intent),
    Command(Command),
    Opponent(opponent::Event),
    /// Another tab wrote this key.
    Stored(Option<String>),
}

/// Ties a sitting to its storage slot, its computer and the screen.
pub struct Play {
    slot: Slot,
    /// `None` if there is no such game.
    sitting: Option<Result<Sitting, SaveError>>,
    opponent: Opponent,
    on_intent: Callback<Intent>,
    on_command: Callback<Command>,
    _other_tabs: EventListener,
}

impl Play {
    /// Takes over what another tab has played. If that cannot be read, it is left alone.
    fn follow_other_tab(&mut self, lang: Lang) {
        let slot = Slot::open(self.slot.id());
        if slot.is_saved()
            && let Some(Ok(mut sitting)) = slot.text().map(|text| Sitting::open(&text, lang))
        {
            // The other tab runs the computer. If both did, the game would fork.
            sitting.paused = !sitting.is_persons_turn();
            (self.slot, self.sitting) = (slot, Some(Ok(sitting)));
        }
    }

    fn follow_sitting(&mut self) {
        if let Some(Ok(sitting)) = &mut self.sitting {
            self.opponent.follow(sitting);
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Sitting, &mut Opponent)) {
        let Some(Ok(sitting)) = &mut self.sitting else { return };
        let (before, id) = (sitting.save().clone(), self.slot.id().to_owned());
        change(sitting, &mut self.opponent);
        if *sitting.save() != before {
            self.slot.write(sitting.save().clone());
        }
        if self.slot.id() != id {
            Route::Play(self.slot.id().to_owned()).rename();
        }
    }
}

fn obey(command: Command, sitting: &mut Sitting, opponent: &mut Opponent) {
    let mut setup = sitting.save().setup.clone();
    match command {
        Command::Rematch => {
            setup.players.rotate_left(1);
            super::start(setup);
        }
        Command::NewGame => Route::NewGame(setup.rules.game()).replace(),
        Command::Resume if opponent.fault.take().is_some() => {}
        _ => sitting.obey(command),
    }
}

impl Component for Play {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (link, slot) = (context.link(), Slot::open(&context.props().id));
        let on_stored = link.callback(Message::Stored);
        let mut play = Self {
            sitting: slot.text().map(|text| Sitting::open(&text, context.props().lang)),
            slot,
            opponent: Opponent::new(link.callback(Message::Opponent)),
            on_intent: link.callback(Message::Intent),
            on_command: link.callback(Message::Command),
            _other_tabs: EventListener::new(&window(), "storage", move |event| {
                on_stored.emit(event.unchecked_ref::<StorageEvent>().key());
            }),
        };
        play.follow_sitting();
        play
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Intent(intent) => self.change(|sitting, _| sitting.handle(intent)),
            Message::Command(command) => self.change(|sitting, opponent| obey(command, sitting, opponent)),
            Message::Opponent(event) => self.change(|sitting, opponent| opponent.handle(event, sitting)),
            Message::Stored(key) if key == Some(self.slot.key()) => {
                self.follow_other_tab(context.props().lang)
            }
            Message::Stored(_) => return false,
        }
        self.follow_sitting();
        true
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        if let Some(Ok(sitting)) = &mut self.sitting {
            sitting.lang = context.props().lang;
            sitting.obey(Command::Dismiss);
        }
        self.follow_sitting();
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { lang, on_language, .. } = context.props();
        let sitting = match &self.sitting {
            Some(Ok(sitting)) => sitting,
            Some(Err(error)) => return pages::unreadable(error, self.slot.text(), *lang, on_language),
            None => return pages::missing(*lang, on_language),
        };
        let rules = sitting.save().setup.rules;
        html! {
            <div class={classes!("play", rules.game().name())}>
                { pages::header(pages::title(rules, *lang), *lang, on_language) }
                if !self.slot.is_saved() { <p class="warning" role="alert">{ lang.not_saved() }</p> }
                { view::table(sitting, self.opponent.fault.as_ref(), &self.on_intent, &self.on_command) }
            </div>
        }
    }
}
