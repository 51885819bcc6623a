use gloo::{events::EventListener, utils::window};
use yew::prelude::*;

use crate::{
    embed::Frame,
    guide::{self, Lesson},
    host::{self, Offline},
    pages::{Arrival, Home, NewGame, Open, Shelf},
    play::Play,
    route::Route,
    settings::{Settings, Shell},
};

pub enum Message {
    Moved,
    Settings(Settings),
    Offline(Offline),
}

pub struct App {
    route: Route,
    shell: Shell,
    _address: EventListener,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (link, route, settings) = (context.link().clone(), Route::current(), Settings::load());
        settings.show_on_page();
        if !matches!(route, Route::Embed(_)) {
            let on_words =
                |words: Option<String>| Message::Offline(Offline::from_words(&words.unwrap_or_default()));
            host::watch_offline(&host::function(link.callback(on_words)));
        }
        Self {
            route,
            shell: Shell {
                settings,
                offline: Offline::default(),
                on_settings: link.callback(Message::Settings),
            },
            _address: EventListener::new(&window(), "hashchange", move |_| link.send_message(Message::Moved)),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Moved => {
                self.route = Route::current();
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
            Message::Settings(settings) => {
                settings.store(&self.shell.settings);
                settings.show_on_page();
                self.shell.settings = settings;
            }
            Message::Offline(offline) => self.shell.offline = offline,
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        // The key gives each address a page of its own.
        let (shell, key) = (self.shell.clone(), self.route.href());
        match self.route.clone() {
            Route::Home => html! { <Home {shell} /> },
            Route::Shelf => html! { <Shelf {shell} /> },
            Route::Open => html! { <Open {shell} /> },
            Route::NewGame(game) => html! { <NewGame {key} {game} {shell} /> },
            Route::Play(id) => html! { <Play {key} {id} {shell} replay=false /> },
            Route::Replay(id) => html! { <Play {key} {id} {shell} replay=true /> },
            Route::Rules(rules) => guide::rules_page(rules, &shell),
            Route::Lesson(rules) => html! { <Lesson {key} {rules} {shell} /> },
            Route::Link(_) => html! { <Arrival {key} text={self.route.href()} {shell} /> },
            Route::Embed(query) => html! { <Frame {key} {query} /> },
        }
    }
}
