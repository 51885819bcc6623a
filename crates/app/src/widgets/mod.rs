//! What pages share, and what knows no game: controls, sheets, the frame of a page, the move list and the player bars.

pub mod address;
pub mod context;
pub mod controls;
pub mod element;
pub mod hooks;
pub mod memo;
pub mod move_list;
pub mod page;
pub mod players;
pub mod portraits;
pub mod profile_picker;
pub mod profiles;
pub mod reader;
pub mod settings;
pub mod settings_form;
pub mod sheet;
