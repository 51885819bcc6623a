//! A line of the protocol: `command name=value name="two words" flag`.

use std::{error::Error, str::FromStr};

use anyhow::{Context, Result};
use tavl_rules::excerpt;

#[derive(Debug, Default, PartialEq)]
pub struct Message {
    pub command: String,
    /// A flag has an empty value.
    arguments: Vec<(String, String)>,
}

impl Message {
    pub fn parse(line: &str) -> Self {
        let mut is_quoted = false;
        let ends_word = |letter: char| {
            is_quoted ^= letter == '"';
            letter.is_whitespace() && !is_quoted
        };
        let mut words = line.split(ends_word).filter(|word| !word.is_empty());
        let argument = |word: &str| {
            let (name, value) = word.split_once('=').unwrap_or((word, ""));
            (name.to_owned(), value.trim_matches('"').to_owned())
        };
        Self {
            command: words.next().unwrap_or_default().to_owned(),
            arguments: words.map(argument).collect(),
        }
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.arguments.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }

    pub fn number<T: FromStr<Err: Error + Send + Sync + 'static>>(&self, name: &str) -> Result<Option<T>> {
        self.text(name)
            .map(|text| text.parse().with_context(|| format!("{name}={}", excerpt(text))))
            .transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_may_be_quoted_or_left_out() {
        let message = Message::parse("  pos  start moves=\"32-28  17-22\" depth=x\r");
        assert_eq!(message.command, "pos");
        assert_eq!(
            ["start", "moves", "pos"].map(|name| message.text(name)),
            [Some(""), Some("32-28  17-22"), None]
        );
        assert!(message.number::<u8>("depth").unwrap_err().to_string().contains("depth=x"));
        assert_eq!(Message::parse(""), Message::default());
    }
}
