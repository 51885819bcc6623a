use gloo::utils::{history, window};
use tavl_rules::GameKind;
use wasm_bindgen::JsValue;

/// An address. All are in the fragment, so that any static host and any sub-path works.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    NewGame(GameKind),
    Play(String),
}

impl Route {
    pub fn current() -> Self {
        Self::parse(&window().location().hash().unwrap_or_default())
    }

    fn parse(fragment: &str) -> Self {
        let path = fragment.trim_start_matches('#').trim_matches('/');
        if let Some(id) = path.strip_prefix("play/") {
            return Self::Play(id.to_owned());
        }
        GameKind::ALL.iter().find(|game| game.name() == path).map_or(Self::Home, |&game| Self::NewGame(game))
    }

    pub fn href(&self) -> String {
        match self {
            Self::Home => "#/".to_owned(),
            Self::NewGame(game) => format!("#/{}", game.name()),
            Self::Play(id) => format!("#/play/{id}"),
        }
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
    for route in [Route::Home, Route::NewGame(GameKind::Myretuen), Route::Play("k3".into())] {
        assert_eq!(Route::parse(&route.href()), route);
    }
    assert_eq!(Route::parse("#/chess"), Route::Home);
}
