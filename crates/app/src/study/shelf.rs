//! The page of all saved games, and their results.

use yew::prelude::*;

use crate::{
    forms,
    pages::{self, SavedGames, Summary, backup_button, title},
    results::{self, Tally},
    storage::Stored,
    text::Lang,
};

pub fn page(lang: Lang) -> Html {
    pages::page("wide", lang.shelf(), lang, html! { <SavedGames {lang} summary={Summary(summary)} /> })
}

fn summary(games: &[Stored], lang: Lang) -> Html {
    let tallies = results::tallies(games.iter().filter_map(|(_, save)| save.as_ref().ok()));
    html! {
        <>
            { (!games.is_empty()).then(|| backup_button(lang)) }
            if !tallies.is_empty() {
                <section class="results">
                    <h2>{ lang.results() }</h2>
                    { for tallies.chunk_by(|a, b| a.name == b.name).map(|tallies| results_of_one(tallies, lang)) }
                </section>
            }
        </>
    }
}

fn results_of_one(tallies: &[Tally], lang: Lang) -> Html {
    let name = Some(tallies[0].name.clone()).filter(|name| !name.is_empty()).unwrap_or_else(|| lang.you());
    let row = |tally: &Tally| {
        let opponent = tally.level.map_or_else(|| lang.people(), |level| lang.computer(level));
        let counts = tally.counts.into_iter().chain([tally.aided]).map(|count| count.to_string());
        [format!("{} · {opponent}", title(tally.rules, lang))].into_iter().chain(counts).collect()
    };
    // Only the strongest level met in a game is worth leaving.
    let is_top =
        |tally: &&Tally| tallies.iter().all(|other| other.rules != tally.rules || other.level <= tally.level);
    let suggest = |tally: &Tally| {
        Some(forms::paragraph("praise", lang.move_up(&title(tally.rules, lang), tally.next_level()?)))
    };
    let headings = vec![name, lang.won(), lang.drew(), lang.lost(), lang.helped()];
    [forms::table(headings, tallies.iter().map(row).collect())]
        .into_iter()
        .chain(tallies.iter().filter(is_top).filter_map(suggest))
        .collect()
}
