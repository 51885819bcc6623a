//! Which of a browser's tabs speaks for it in games with other devices: the one that was last in use.

use super::{entropy, storage};

pub const KEY: &str = "tavl:tab";

thread_local! {
    static OWN: String = entropy::game_id();
}

pub fn take() {
    if !OWN.with(|own| storage::stored(KEY).as_ref() == Some(own)) {
        // A storage that is full still has room for a name in place of another.
        OWN.with(|own| storage::try_set(KEY, own));
    }
}

/// Whether this tab has it. It takes it if no tab does.
pub fn is_ours() -> bool {
    let Some(holder) = storage::stored(KEY) else {
        take();
        return true;
    };
    OWN.with(|own| holder == *own)
}

pub fn give_up() {
    if is_ours() {
        storage::remove(KEY);
    }
}
