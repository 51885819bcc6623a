//! The root of each of the page's two parts. Both follow the address, and each draws its own pages.

use gloo::{events::EventListener, utils::window};
use yew::prelude::*;

use crate::{
    embed::Frame,
    forms, guide,
    host::{self, Offline},
    pages::{self, Arrival, Home, NewGame},
    play::Play,
    route::Route,
    settings::{Settings, Shell},
};

#[derive(Properties)]
pub struct Part {
    pub page: fn(Route, Shell) -> Html,
    /// Whether it is the first load, which starts the service worker and fetches the other part.
    pub is_first: bool,
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        self.is_first == other.is_first
    }
}

pub enum Message {
    Moved,
    Settings(Settings),
    Offline(Offline),
    /// Whether the other part has started.
    Study(bool),
}

pub struct App {
    route: Route,
    shell: Shell,
    /// `None` until fetching it has worked or failed.
    has_study: Option<bool>,
    _address: EventListener,
}

impl App {
    fn fetch_study(&mut self, context: &Context<Self>) {
        if matches!(self.route, Route::Study(_)) && self.has_study != Some(true) {
            self.has_study = None;
            let on_done = context.link().callback(|word: Option<String>| Message::Study(word.is_some()));
            host::start_study(&host::function(on_done));
        }
    }
}

impl Component for App {
    type Message = Message;
    type Properties = Part;

    fn create(context: &Context<Self>) -> Self {
        let (link, route, settings) = (context.link().clone(), Route::current(), Settings::load());
        let is_first = context.props().is_first;
        settings.show_on_page();
        if is_first && !matches!(route, Route::Embed(_)) {
            let on_words =
                |words: Option<String>| Message::Offline(Offline::from_words(&words.unwrap_or_default()));
            host::watch_offline(&host::function(link.callback(on_words)));
        }
        let mut app = Self {
            route,
            shell: Shell {
                settings,
                offline: Offline::default(),
                on_settings: link.callback(Message::Settings),
            },
            has_study: (!is_first).then_some(true),
            _address: EventListener::new(&window(), "hashchange", move |_| link.send_message(Message::Moved)),
        };
        app.fetch_study(context);
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Moved => {
                // The other part, or another tab, may have changed the settings.
                (self.route, self.shell.settings) = (Route::current(), Settings::load());
                if !matches!(self.route, Route::Embed(_)) {
                    self.shell.settings.show_on_page();
                }
                self.fetch_study(context);
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
            Message::Settings(settings) => {
                settings.store(&self.shell.settings);
                settings.show_on_page();
                self.shell.settings = settings;
            }
            Message::Offline(offline) => self.shell.offline = offline,
            Message::Study(has_started) => self.has_study = Some(has_started),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let lang = self.shell.lang();
        match (&self.route, self.has_study) {
            (Route::Study(_), None) => forms::paragraph("starting quiet", lang.loading()),
            (Route::Study(_), Some(false)) => pages::apology(lang.not_fetched(), Html::default(), lang),
            (route, _) => (context.props().page)(route.clone(), self.shell.clone()),
        }
    }
}

/// The pages of the first load.
pub fn page(route: Route, shell: Shell) -> Html {
    // The key gives each address a page of its own.
    let key = route.href();
    match route.clone() {
        Route::Home => html! { <Home {shell} /> },
        Route::NewGame(game) => html! { <NewGame {key} {game} {shell} /> },
        Route::Play(id) => html! { <Play {key} {id} {shell} replay=false /> },
        Route::Replay(id) => html! { <Play {key} {id} {shell} replay=true /> },
        Route::Rules(rules) => guide::rules_page(rules, &shell),
        Route::Link(_) => html! { <Arrival {key} text={route.href()} {shell} /> },
        Route::Embed(query) => html! { <Frame {key} {query} /> },
        Route::Study(_) => Html::default(),
    }
}
