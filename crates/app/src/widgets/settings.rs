//! What a player sets once for all games.

use tavl_play::Preferences;

use crate::{platform::storage, text::Lang};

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
        match self {
            Self::Sound => "sound",
            Self::Vibration => "vibration",
            Self::FaceToFace => "face_to_face",
            Self::FastPace => "fast_pace",
            Self::ForcedMoves => "forced_moves",
            Self::BearOff => "bear_off",
            Self::MemoryHelper => "memory_helper",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// As the system has it.
    #[default]
    Auto,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Theme; 3] = [Self::Auto, Self::Light, Self::Dark];

    fn name(self) -> &'static str {
        ["auto", "light", "dark"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub lang: Lang,
    pub theme: Theme,
    pub switches: [bool; Switch::ALL.len()],
}

impl Settings {
    /// With every switch off.
    pub fn plain(lang: Lang) -> Self {
        Self { lang, theme: Theme::Auto, switches: Default::default() }
    }

    pub fn load() -> Self {
        let stored = storage::settings();
        let is_on = |switch: Switch| {
            stored[switch.key()].as_bool().unwrap_or(matches!(switch, Switch::Sound | Switch::Vibration))
        };
        Self {
            lang: stored["language"].as_str().and_then(Lang::from_tag).unwrap_or_else(Lang::of_browser),
            theme: stored["theme"].as_str().and_then(Theme::named).unwrap_or_default(),
            switches: Switch::ALL.map(is_on),
        }
    }

    /// Stores only what differs, so that the rest goes on following the browser and the defaults.
    pub fn store(&self, before: &Self) {
        if self.lang != before.lang {
            storage::set_setting("language", self.lang.tag());
        }
        if self.theme != before.theme {
            storage::set_setting("theme", self.theme.name());
        }
        for switch in Switch::ALL.into_iter().filter(|&switch| self.has(switch) != before.has(switch)) {
            storage::set_setting(switch.key(), self.has(switch));
        }
    }

    pub fn has(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn preferences(&self) -> Preferences {
        Preferences {
            fast_pace: self.has(Switch::FastPace),
            forced_moves: self.has(Switch::ForcedMoves),
            bear_off: self.has(Switch::BearOff),
        }
    }

    pub fn show_on_page(&self) {
        let root = gloo::utils::document_element();
        let _ = root.set_attribute("lang", self.lang.tag());
        let _ = root.set_attribute("data-theme", self.theme.name());
    }
}
