//! Which relays a new game goes through: the site's, or else those that the player has chosen.

use serde::Deserialize;
use tavl_live::{Invitation, is_relay};

use crate::platform::{fetch, storage};

const KEY: &str = "relays";
/// Offered where a site names none. They are other people's, and open to all.
pub const PUBLIC: [&str; 3] = ["wss://nos.lol", "wss://relay.damus.io", "wss://relay.primal.net"];

fn is_list(relays: &[String]) -> bool {
    relays.len() <= Invitation::MOST_RELAYS && relays.iter().all(|relay| is_relay(relay))
}

/// Those in `relays.json`. `None` if that cannot be had or read.
pub async fn of_site() -> Option<Vec<String>> {
    #[derive(Deserialize)]
    struct File {
        relays: Vec<String>,
    }
    fetch::json::<File>("relays.json").await.map(|file| file.relays).filter(|relays| is_list(relays))
}

pub fn chosen() -> Vec<String> {
    storage::setting::<Vec<String>>(KEY).filter(|relays| is_list(relays)).unwrap_or_default()
}

pub fn choose(relays: &[String]) {
    if relays.is_empty() { storage::remove_setting(KEY) } else { storage::set_setting(KEY, relays) }
}

/// Reads addresses as people type them: several in a row, and perhaps without `wss://`.
pub fn typed(text: &str) -> Option<Vec<String>> {
    let address = |word: &str| match word.split_once("://") {
        Some((scheme, rest)) => format!("{}://{rest}", scheme.to_ascii_lowercase().replace("http", "ws")),
        None => format!("wss://{word}"),
    };
    let words =
        text.split(|letter: char| letter.is_whitespace() || letter == ',').filter(|word| !word.is_empty());
    Some(words.map(address).collect::<Vec<_>>()).filter(|relays| !relays.is_empty() && is_list(relays))
}

/// The addresses as a person would say them.
pub fn listed(relays: &[String]) -> String {
    relays.iter().map(|relay| relay.trim_start_matches("wss://")).collect::<Vec<_>>().join(", ")
}

#[test]
fn typed_addresses_are_completed_or_refused() {
    assert_eq!(
        typed(" club.test,\nHTTPS://b.test/r Ws://[::1]:7 ").unwrap(),
        ["wss://club.test", "wss://b.test/r", "ws://[::1]:7"]
    );
    assert_eq!(["", "ftp://club.test", "me@club.test", "a b c d e f"].map(typed), [None, None, None, None]);
}
