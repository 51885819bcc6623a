//! The page where a game is played, and the middle layer that all games share.

mod advice;
mod clock;
mod coach;
mod command;
mod desk;
mod dice;
mod gestures;
mod keys;
pub mod move_list;
mod opponent;
mod page;
mod panel;
mod seats;
mod send;
mod sheets;
mod sitting;
pub mod table;
mod tabs;
pub mod view;

use std::cell::Cell;

pub use advice::Advice;
pub use coach::coaching;
pub use command::{Command, Question};
pub use desk::{Desk, Message};
pub use opponent::request;
pub use page::{Play, Unopened, load};
pub use panel::Panel;
pub use sheets::sheet;
pub use sitting::Sitting;
use tavl_formats::{Save, Setup, seed};

use crate::{entropy, host, route::Route, settings::Settings, storage::Slot, text::Lang};

/// What a link did to a saved game.
pub enum Arrived {
    /// It brought the moves after this many entries.
    After(usize),
    Nothing,
    /// The game had already gone further.
    Late,
}

thread_local! {
    static ARRIVAL: Cell<Option<(String, Arrived)>> = const { Cell::new(None) };
}

/// Whether a token of a record is a resignation or an agreement.
pub fn stops_game(token: &str) -> bool {
    token == "agree" || token.starts_with("resign:")
}

/// A new game, with the starter drawn and the first person at the near side.
pub fn new_save(setup: Setup) -> Save {
    let mut save = Save::new(setup, entropy::seed());
    let players = &save.setup.players;
    save.view.flipped =
        players.len() == 2 && players.iter().position(|player| player.level.is_none()) == Some(1);
    summed_up(save)
}

/// The save with what lists show of it filled in. One that cannot be replayed is left as it is.
pub fn summed_up(save: Save) -> Save {
    Sitting::open(save.clone(), Settings::plain(Lang::English)).map_or(save, |sitting| sitting.save)
}

/// Stores a new game, and goes to it.
pub fn start(setup: Setup) {
    enter(Slot::unused(), Some(new_save(setup)), None);
}

/// Goes to a game, after storing `save` as it.
pub fn enter(mut slot: Slot, save: Option<Save>, arrived: Option<Arrived>) {
    if let Some(save) = save {
        host::keep_storage();
        slot.write(save);
    }
    ARRIVAL.set(arrived.map(|arrived| (slot.id().to_owned(), arrived)));
    Route::Play(slot.id().to_owned()).replace();
}

/// The players change seats, unless a head start belongs to one of them.
fn rematch(setup: &Setup, harder: u8) -> Setup {
    let mut setup = setup.clone();
    setup.players.rotate_left(usize::from(setup.start.is_none()));
    setup
        .players
        .iter_mut()
        .flat_map(|player| &mut player.level)
        .for_each(|level| *level = 6.min(*level + harder));
    setup
}

/// What to say on opening a game: what a link brought, or what the dice are sealed with.
fn greeting(id: &str, sitting: &Sitting) -> Option<String> {
    const MOST_TURNS: usize = 3;
    let (lang, names) = (sitting.lang(), sitting.names());
    match ARRIVAL.take().filter(|(other, _)| other == id).map(|(_, arrived)| arrived) {
        Some(Arrived::After(count)) => {
            let first = sitting
                .rows
                .partition_point(|row| row.end <= count)
                .max(sitting.rows.len().saturating_sub(MOST_TURNS));
            let turns: Vec<String> =
                sitting.rows[first..].iter().map(|row| row.spoken(&names, lang)).collect();
            Some(lang.link_brought(&turns.join(" · "))).filter(|_| !turns.is_empty())
        }
        Some(Arrived::Nothing) => Some(lang.link_same()),
        Some(Arrived::Late) => Some(lang.link_older()),
        None => {
            let is_new =
                sitting.table.traits().has_dice && !sitting.save.setup.real_dice && !sitting.table.can_undo();
            let sealed = || lang.dice_sealed(&seed::fingerprint(sitting.table.seed()));
            let news = || sitting.read(|input| input.news());
            (is_new && sitting.rows.len() == 1 && sitting.steps.is_empty())
                .then(|| news().map_or_else(sealed, |news| format!("{news} {}", sealed())))
        }
    }
}
