//! Each person's wins, draws and losses.

use yew::prelude::*;

use crate::{
    games::catalogue::title,
    library::{
        list::Library,
        results::{self, Tally},
    },
    text::{self, Lang},
    widgets::{controls, hooks::Model, sheet::ConfirmButton},
};

pub fn results(library: &Model<Library>, lang: Lang) -> Html {
    let tallies = results::tallies(&library.read().games);
    let on_confirm = library.on(|_, ()| results::forget_kept());
    html! {
        if !tallies.is_empty() {
            <section class="results">
                <h2>{ lang.results() }</h2>
                { for tallies.chunk_by(|a, b| a.name == b.name).map(|tallies| of_one_person(tallies, lang)) }
                if results::has_kept() {
                    <ConfirmButton label={lang.forget_results()} warning={lang.forget_results_warning()} {on_confirm} />
                }
            </section>
        }
    }
}

fn of_one_person(tallies: &[Tally], lang: Lang) -> Html {
    let name = if tallies[0].name.is_empty() { lang.you() } else { text::isolated(&tallies[0].name) };
    let row = |tally: &Tally| {
        let opponent = tally.level.map_or_else(|| lang.people(), |level| lang.computer(level));
        let counts = [tally.wins, tally.draws, tally.losses, tally.aided].map(|count| count.to_string());
        [format!("{} · {opponent}", title(tally.rules, lang))].into_iter().chain(counts).collect()
    };
    // Only the strongest level met in a game is worth leaving.
    let is_top =
        |tally: &&Tally| tallies.iter().all(|other| other.rules != tally.rules || other.level <= tally.level);
    let suggest = |tally: &Tally| {
        Some(controls::paragraph("praise", lang.move_up(&title(tally.rules, lang), tally.next_level()?)))
    };
    let headings = vec![name, lang.won(), lang.drew(), lang.lost(), lang.helped()];
    let table = controls::table(headings, tallies.iter().map(row).collect());
    [table].into_iter().chain(tallies.iter().filter(is_top).filter_map(suggest)).collect()
}
