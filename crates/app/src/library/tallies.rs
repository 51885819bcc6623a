//! Wins, draws and losses as a table.

use yew::Html;

use super::results::Tally;
use crate::{games::catalogue, text::Lang, widgets::controls};

/// `name` heads the table of one profile's tallies.
pub fn table(name: String, tallies: &[Tally], lang: Lang) -> Html {
    let row = |tally: &Tally| {
        let opponent = tally.level.map_or_else(|| lang.people(), |level| lang.character_and_level(level));
        let counts = [tally.wins, tally.draws, tally.losses, tally.aided].map(|count| count.to_string());
        [format!("{} · {opponent}", catalogue::title(tally.rules, lang))].into_iter().chain(counts).collect()
    };
    controls::table(
        vec![name, lang.won(), lang.drew(), lang.lost(), lang.helped()],
        tallies.iter().map(row).collect(),
    )
}
