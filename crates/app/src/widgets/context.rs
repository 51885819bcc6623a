//! What every component can ask the app for.

use std::rc::Rc;

use yew::prelude::*;

use super::{profiles::Profiles, settings::Settings};
use crate::{platform::offline::Offline, text::Lang};

#[derive(Clone, PartialEq)]
pub struct AppContext {
    pub settings: Settings,
    pub profiles: Rc<Profiles>,
    pub offline: Offline,
    /// Whether this is a game in somebody else's page, with no other page to lead to.
    pub is_embedded: bool,
    pub on_settings: Callback<Settings>,
    /// Has the stored settings and profiles read again.
    pub on_stored: Callback<()>,
}

impl AppContext {
    /// Where nothing can be changed or installed.
    pub fn fixed(settings: Settings) -> Self {
        Self {
            settings,
            profiles: Rc::default(),
            offline: Offline::default(),
            is_embedded: true,
            on_settings: Callback::noop(),
            on_stored: Callback::noop(),
        }
    }

    /// A callback that changes the profiles, and stores them.
    pub fn edit_profiles<V: 'static>(&self, change: impl Fn(&mut Profiles, V) + 'static) -> Callback<V> {
        self.on_stored.reform(move |value| Profiles::edit(|profiles| change(profiles, value)))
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
