//! The page where a game is played, and the middle layer that all games share.

mod move_list;
mod opponent;
mod page;
mod panel;
mod sitting;
mod table;
mod view;

pub use page::Play;
use tavl_formats::{Save, Setup};

use crate::{entropy, route::Route, storage::Slot};

/// Stores a new game, with the starter drawn, and goes to it.
pub fn start(setup: Setup) {
    let mut save = Save::new(setup, entropy::seed());
    // The first person sits at the near side.
    save.view.flipped = save.setup.players.iter().position(|player| player.level.is_none()) == Some(1);
    if let Ok(table) = table::open(&save) {
        table.store(&mut save);
    }
    let mut slot = Slot::unused();
    slot.write(save);
    Route::Play(slot.id().to_owned()).replace();
}
