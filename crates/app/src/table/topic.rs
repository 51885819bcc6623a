use crate::text::Lang;

/// What a sheet over the game is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Menu,
    Rules,
    Send,
    Say,
    /// The page draws this one.
    Share,
    Coach,
    Dice,
    Position,
    Settings,
    Keys,
}

impl Topic {
    pub fn title(self, lang: Lang) -> String {
        match self {
            Self::Menu => lang.menu(),
            Self::Rules => lang.rules(),
            Self::Send => lang.send(),
            Self::Share => lang.share(),
            Self::Say => lang.say_something(),
            Self::Coach => lang.coach(),
            Self::Dice => lang.dice(),
            Self::Position => lang.position_in_words(),
            Self::Settings => lang.settings(),
            Self::Keys => lang.keys(),
        }
    }

    pub fn icon(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Rules => "help",
            Self::Send => "send",
            Self::Share => "board",
            Self::Say => "say",
            Self::Coach => "hint",
            Self::Dice => "dice",
            Self::Position => "text",
            Self::Settings => "settings",
            Self::Keys => "keys",
        }
    }
}
