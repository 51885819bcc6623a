//! Each person's wins, draws and losses.

use yew::prelude::*;

use crate::{
    library::{
        list::Library,
        results::{self, Results, Tally},
        tallies,
    },
    text::{self, Lang},
    widgets::{hooks::Model, profiles::Profiles, sheet::ConfirmButton},
};

pub fn results(library: &Model<Library>, profiles: &Profiles, lang: Lang) -> Html {
    let all = Results::of(&library.read().games, profiles).tallies();
    let table = |own: &[Tally]| {
        // Somebody who played by link, or whose profile has been removed, goes by the name in the games.
        let id = &own[0].profile;
        let name = if id.is_empty() { lang.you() } else { text::isolated(id) };
        tallies::table(profiles.find(id).map_or(name, |profile| profile.shown_name(lang)), own, lang)
    };
    let on_confirm = library.on(|_, ()| results::forget_kept());
    html! {
        if !all.is_empty() {
            <section class="results">
                <h2>{ lang.results() }</h2>
                { for all.chunk_by(|a, b| a.profile == b.profile).map(table) }
                if results::has_kept() {
                    <ConfirmButton label={lang.forget_results()} warning={lang.forget_results_warning()} {on_confirm} />
                }
            </section>
        }
    }
}
