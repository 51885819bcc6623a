//! Boards as plain text.

mod draughts;
mod morris;
mod myretuen;
mod tables;

use tavl_rules::{Game, Seat};

pub trait Diagram: Game {
    fn diagram(&self) -> String;

    fn seat_name(&self, seat: Seat) -> String {
        if seat == 0 { "White" } else { "Black" }.to_owned()
    }
}

/// A square of three-character cells, with ranks counted from the bottom and files from `a`.
fn grid(size: u8, cell: impl Fn(u8, u8) -> String) -> String {
    let mut text = String::new();
    for row in 0..size {
        let cells: String = (0..size).map(|column| format!("{:^3}", cell(column, row))).collect();
        text += &format!("{:>2} {}\n", size - row, cells.trim_end());
    }
    let files: String = (b'a'..b'a' + size).map(|file| format!("  {}", char::from(file))).collect();
    format!("{text}  {files}")
}
