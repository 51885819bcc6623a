//! What a player sets once for all games.

use yew::Callback;

use crate::{host::Offline, storage, text::Lang};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Sound,
    Vibration,
    FaceToFace,
    FastPace,
    ForcedMoves,
    BearOff,
    MemoryHelper,
}

impl Switch {
    pub const ALL: [Switch; 7] = [
        Self::Sound,
        Self::Vibration,
        Self::FaceToFace,
        Self::FastPace,
        Self::ForcedMoves,
        Self::BearOff,
        Self::MemoryHelper,
    ];

    fn key(self) -> &'static str {
        ["sound", "vibration", "face_to_face", "fast_pace", "forced_moves", "bear_off", "memory_helper"]
            [self as usize]
    }
}

/// The first follows the system.
pub const THEMES: [&str; 3] = ["auto", "light", "dark"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub lang: Lang,
    /// An index into [`THEMES`].
    pub theme: usize,
    switches: [bool; Switch::ALL.len()],
}

impl Settings {
    /// With every switch off.
    pub fn plain(lang: Lang) -> Self {
        Self { lang, theme: 0, switches: Default::default() }
    }

    pub fn load() -> Self {
        let stored = storage::settings();
        let is_on = |switch: Switch| {
            stored[switch.key()].as_bool().unwrap_or(matches!(switch, Switch::Sound | Switch::Vibration))
        };
        Self {
            lang: stored["language"].as_str().and_then(Lang::from_tag).unwrap_or_else(Lang::of_browser),
            theme: THEMES.iter().position(|theme| stored["theme"] == *theme).unwrap_or(0),
            switches: Switch::ALL.map(is_on),
        }
    }

    /// Stores only what differs, so that the rest goes on following the browser and the defaults.
    pub fn store(&self, before: &Self) {
        if self.lang != before.lang {
            storage::set_setting("language", self.lang.tag().into());
        }
        if self.theme != before.theme {
            storage::set_setting("theme", THEMES[self.theme].into());
        }
        for switch in Switch::ALL.into_iter().filter(|&switch| self.has(switch) != before.has(switch)) {
            storage::set_setting(switch.key(), self.has(switch).into());
        }
    }

    pub fn has(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn set(&mut self, switch: Switch, on: bool) {
        self.switches[switch as usize] = on;
    }

    pub fn show_on_page(&self) {
        let root = gloo::utils::document_element();
        let _ = root.set_attribute("lang", self.lang.tag());
        let _ = root.set_attribute("data-theme", THEMES[self.theme]);
    }
}

/// What every page gets from the app.
#[derive(Clone, PartialEq)]
pub struct Shell {
    pub settings: Settings,
    pub offline: Offline,
    pub on_settings: Callback<Settings>,
}

impl Shell {
    pub fn lang(&self) -> Lang {
        self.settings.lang
    }
}
