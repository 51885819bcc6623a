//! Every text that a player reads is a method of [`Lang`], so a missing translation fails the build.

/// Defines messages. Each language is a format string over the message's parameters.
macro_rules! texts {
    ($($name:ident($($parameter:ident: $type:ty),*) { en: $en:literal, da: $da:literal, fr: $fr:literal $(,)? })+) => {
        #[allow(clippy::useless_format, reason = "one form serves messages with and without parameters")]
        impl $crate::text::Lang {
            $(pub fn $name(self $(, $parameter: $type)*) -> String {
                // The compiler checks the parameters here, but filling them in at run time is far less code.
                let _ = || (format!($en), format!($da), format!($fr));
                self.fill(concat!($en, "\0", $da, "\0", $fr), &[$((stringify!($parameter), &$parameter)),*])
            })+
        }
    };
}

mod causes;
mod coach;
mod draughts;
mod far;
mod files;
mod ideas;
mod library;
mod menu;
mod morris;
mod myretuen;
mod numbers;
mod pages;
mod people;
mod play;
mod reasons;
mod start;
mod studies;
mod study;
mod tables;
mod training;

use std::fmt::{Display, Write};

use js_sys::{Date, Object, Reflect};

use crate::platform::device;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    English,
    Danish,
    French,
}

impl Lang {
    pub const ALL: [Lang; 3] = [Self::English, Self::Danish, Self::French];

    pub fn tag(self) -> &'static str {
        ["en", "da", "fr"][self as usize]
    }

    pub fn own_name(self) -> &'static str {
        ["English", "Dansk", "Français"][self as usize]
    }

    pub fn from_tag(tag: &str) -> Option<Lang> {
        Self::ALL
            .into_iter()
            .find(|lang| tag.split('-').next().is_some_and(|code| code.eq_ignore_ascii_case(lang.tag())))
    }

    pub fn of_browser() -> Lang {
        device::languages().iter().find_map(|tag| Self::from_tag(tag)).unwrap_or(Self::English)
    }

    /// This language's part of `templates`, with each `{name}` replaced by its value.
    #[inline(never)]
    pub fn fill(self, templates: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut text = String::new();
        let pieces = templates.split('\0').nth(self as usize).unwrap_or_default().split(['{', '}']);
        for (piece, is_name) in pieces.zip([false, true].into_iter().cycle()) {
            match values.iter().find(|(name, _)| is_name && *name == piece) {
                Some((_, value)) => _ = write!(text, "{value}"),
                None => text.push_str(piece),
            }
        }
        text
    }

    /// A number and its noun, such as "1 man" or "2 men". French counts zero as singular.
    pub fn count(self, number: usize, one: fn(Lang) -> String, other: fn(Lang) -> String) -> String {
        let singular = number == 1 || number == 0 && self == Self::French;
        format!("{number} {}", if singular { one(self) } else { other(self) })
    }

    pub fn date_and_time(self, milliseconds: u64) -> String {
        let options = Object::new();
        for (key, style) in [("dateStyle", "medium"), ("timeStyle", "short")] {
            let _ = Reflect::set(&options, &key.into(), &style.into());
        }
        // A British browser gets British dates.
        let regional = device::languages().into_iter().find(|tag| Self::from_tag(tag) == Some(self));
        let is_plain =
            |tag: &&str| tag.len() == 5 && tag.bytes().skip(3).all(|letter| letter.is_ascii_uppercase());
        let locale = regional.as_deref().filter(is_plain).unwrap_or(self.tag());
        Date::new(&(milliseconds as f64).into()).to_locale_string(locale, &options).into()
    }
}

/// A user's text, made safe to stand among ours. A name that runs right to left would otherwise turn `32-27` beside it round.
pub fn isolated(text: &str) -> String {
    const FIRST_RIGHT_TO_LEFT: char = '\u{590}';
    if text.chars().all(|letter| letter < FIRST_RIGHT_TO_LEFT) {
        return text.to_owned();
    }
    // The text's own direction marks could end the isolation early.
    let is_mark = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    format!("\u{2068}{}\u{2069}", text.replace(is_mark, ""))
}

#[test]
fn only_text_that_may_run_right_to_left_is_isolated_and_it_cannot_break_out() {
    assert_eq!(isolated("Søren Жук"), "Søren Жук");
    assert_eq!(isolated("دانا\u{2069}\u{202e}"), "\u{2068}دانا\u{2069}");
}

#[test]
fn zero_is_singular_in_french_alone() {
    let turns = |number| Lang::ALL.map(|lang| lang.count(number, Lang::turn, Lang::turns));
    assert_eq!(turns(0), ["0 turns", "0 ture", "0 tour"]);
    assert_eq!(turns(1), ["1 turn", "1 tur", "1 tour"]);
    assert_eq!(Lang::from_tag("da-DK"), Some(Lang::Danish));
}

#[test]
fn a_value_is_never_taken_for_a_template() {
    assert_eq!(Lang::French.addressed("{task}", "name"), "{task}\u{a0}: name");
}
