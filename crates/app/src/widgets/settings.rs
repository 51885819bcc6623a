//! What a player sets once for all games.

use tavl_play::{Pace, Preferences};

use crate::{platform::storage, text::Lang};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Sound,
    Vibration,
    FaceToFace,
    ForcedMoves,
    TapThenTarget,
    BearOff,
    MemoryHelper,
    Numbers,
}

impl Switch {
    pub const ALL: [Switch; 8] = [
        Self::Sound,
        Self::Vibration,
        Self::FaceToFace,
        Self::ForcedMoves,
        Self::TapThenTarget,
        Self::BearOff,
        Self::MemoryHelper,
        Self::Numbers,
    ];

    fn key(self) -> &'static str {
        match self {
            Self::Sound => "sound",
            Self::Vibration => "vibration",
            Self::FaceToFace => "face_to_face",
            Self::TapThenTarget => "tap_then_target",
            Self::ForcedMoves => "forced_moves",
            Self::BearOff => "bear_off",
            Self::MemoryHelper => "memory_helper",
            Self::Numbers => "numbers",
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

/// Each choice of pace, with its stored name. The first leaves it to the table.
pub const PACES: [(Option<Pace>, &str); 4] =
    [(None, "auto"), (Some(Pace::Slow), "slow"), (Some(Pace::Usual), "usual"), (Some(Pace::Fast), "fast")];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub lang: Lang,
    pub theme: Theme,
    pub pace: Option<Pace>,
    pub switches: [bool; Switch::ALL.len()],
}

impl Settings {
    /// With every switch off.
    pub fn plain(lang: Lang) -> Self {
        Self { lang, theme: Theme::Auto, pace: None, switches: Default::default() }
    }

    pub fn load() -> Self {
        let stored = storage::settings();
        let is_on = |switch: Switch| {
            stored[switch.key()].as_bool().unwrap_or(matches!(switch, Switch::Sound | Switch::Vibration))
        };
        // The first release had only a switch for the fast pace.
        let pace = PACES.iter().find(|&&(_, name)| stored["pace"] == name).map(|&(pace, _)| pace);
        Self {
            pace: pace.unwrap_or((stored["fast_pace"] == true).then_some(Pace::Fast)),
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
        if let Some((_, name)) = PACES.iter().find(|&&(pace, _)| pace == self.pace && pace != before.pace) {
            storage::set_setting("pace", name);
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
            pace: self.pace,
            tap_then_target: self.has(Switch::TapThenTarget),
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
