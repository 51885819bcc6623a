use gloo::utils::{history, window};
use tavl_formats::link;
use tavl_rules::{GameKind, RuleSet};
use wasm_bindgen::JsValue;

/// An address. All are in the fragment, so that any static host and any sub-path works.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    NewGame(GameKind),
    Play(String),
    /// A saved game, seen from its start.
    Replay(String),
    Shelf,
    /// Where a link or a file is pasted.
    Open,
    /// A game that somebody has sent.
    Link(String),
    Rules(RuleSet),
    Lesson(RuleSet),
    /// A game in somebody else's page, with its query.
    Embed(String),
}

impl Route {
    pub fn current() -> Self {
        Self::parse(&window().location().hash().unwrap_or_default())
    }

    fn parse(fragment: &str) -> Self {
        let path = fragment.trim_start_matches(['#', '/']);
        let (first, rest) = path.split_once(['/', '?']).unwrap_or((path, ""));
        let name = rest.trim_end_matches('/');
        match first {
            "play" => Self::Play(name.to_owned()),
            "replay" => Self::Replay(name.to_owned()),
            "shelf" => Self::Shelf,
            "open" => Self::Open,
            "link" => Self::Link(rest.to_owned()),
            "rules" => name.parse().map_or(Self::Home, Self::Rules),
            "lesson" => name.parse().map_or(Self::Home, Self::Lesson),
            "embed" => Self::Embed(rest.to_owned()),
            _ => GameKind::ALL
                .iter()
                .find(|game| game.name() == first)
                .map_or(Self::Home, |&game| Self::NewGame(game)),
        }
    }

    pub fn href(&self) -> String {
        match self {
            Self::Home => "#/".to_owned(),
            Self::NewGame(game) => format!("#/{}", game.name()),
            Self::Play(id) => format!("#/play/{id}"),
            Self::Replay(id) => format!("#/replay/{id}"),
            Self::Shelf => "#/shelf".to_owned(),
            Self::Open => "#/open".to_owned(),
            Self::Link(text) => format!("{}{text}", link::PREFIX),
            Self::Rules(rules) => format!("#/rules/{rules}"),
            Self::Lesson(rules) => format!("#/lesson/{rules}"),
            Self::Embed(query) => format!("#/embed?{query}"),
        }
    }

    /// The whole address, for somebody else to open.
    pub fn absolute(&self) -> String {
        let here = window().location().href().unwrap_or_default();
        format!("{}{}", here.split(['?', '#']).next().unwrap_or_default(), self.href())
    }

    pub fn go(&self) {
        let _ = window().location().set_hash(&self.href());
    }

    /// Goes there in place of the present page, so that Back skips this one.
    pub fn replace(&self) {
        let _ = window().location().replace(&self.href());
    }

    /// Changes the address of the present page without leaving it.
    pub fn rename(&self) {
        let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&self.href()));
    }
}

#[test]
fn addresses_read_back_and_unknown_ones_lead_home() {
    let (lesson, embed) =
        (Route::Lesson("morris".parse().unwrap()), Route::Embed("rules=morris/box&side=2".into()));
    for route in [Route::Home, Route::NewGame(GameKind::Myretuen), Route::Play("k3".into()), lesson, embed] {
        assert_eq!(Route::parse(&route.href()), route);
    }
    assert_eq!(Route::parse("#/chess"), Route::Home);
}
