//! What every component can ask the app for.

use yew::prelude::*;

use super::settings::Settings;
use crate::{platform::offline::Offline, text::Lang};

#[derive(Clone, PartialEq)]
pub struct AppContext {
    pub settings: Settings,
    pub offline: Offline,
    pub on_settings: Callback<Settings>,
}

impl AppContext {
    /// Where nothing can be changed or installed.
    pub fn fixed(settings: Settings) -> Self {
        Self { settings, offline: Offline::default(), on_settings: Callback::noop() }
    }
}

#[hook]
pub fn use_app() -> AppContext {
    use_context().expect("every page has a provider above it")
}

#[hook]
pub fn use_lang() -> Lang {
    use_app().settings.lang
}
