//! The page of all saved games, and their results.

use yew::prelude::*;

use crate::{
    forms,
    pages::{Props, SavedGames, backup_button, page, title},
    results::{self, Tally},
    storage::Slot,
    text::Lang,
};

pub struct Shelf;

impl Component for Shelf {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (lang, games) = (context.props().shell.lang(), Slot::all_read());
        let tallies = results::tallies(games.iter().filter_map(|(_, save)| save.as_ref().ok()));
        let contents = html! {
            <>
                <SavedGames {lang} is_whole=true on_change={context.link().callback(|()| ())} />
                { (!games.is_empty()).then(|| backup_button(lang)) }
                if !tallies.is_empty() {
                    <section class="results">
                        <h2>{ lang.results() }</h2>
                        { for tallies.chunk_by(|a, b| a.name == b.name).map(|tallies| results_of_one(tallies, lang)) }
                    </section>
                }
            </>
        };
        page("wide", lang.shelf(), lang, contents)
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
