use tavl_rules::GameKind;
use yew::prelude::*;

use super::{about, language_picker, miniature, saved::SavedGames, settings, update_offer};
use crate::{
    board::svg,
    forms, host,
    route::{Route, Study},
    settings::Shell,
    sheet::Sheet,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Shell,
}

/// Whether the settings are open.
pub struct Home(bool);

impl Component for Home {
    type Message = bool;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        gloo::utils::document().set_title("Tavl");
        Self(false)
    }

    fn update(&mut self, _: &Context<Self>, is_open: bool) -> bool {
        self.0 = is_open;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (shell, lang, link) = (&context.props().shell, context.props().shell.lang(), context.link());
        let card = |&game: &GameKind| {
            let about = about(game, lang);
            html! {
                <a class="card" href={Route::NewGame(game).href()}>
                    { miniature(game.rule_sets()[0], None, lang) }
                    <h2>{ about.name }</h2>
                    <p>{ about.summary }</p>
                </a>
            }
        };
        let logo = svg::element(
            "svg",
            "logo",
            &[("viewBox", "0 0 64 64".to_owned()), ("aria-hidden", "true".to_owned())],
            vec![svg::symbol("logo")],
        );
        html! {
            <div class="page home">
                <header>
                    <h1>{ logo }{ "Tavl" }</h1>
                    { language_picker(shell) }
                    { forms::icon_button("settings", lang.settings(), Some(link.callback(|()| true))) }
                    <p>{ lang.tagline() }</p>
                </header>
                <main>
                    { update_offer(shell) }
                    <SavedGames {lang} />
                    <nav class="cards" aria-label={lang.new_game()}>{ for GameKind::ALL.iter().map(card) }</nav>
                    <div class="row">
                        { forms::link(&Study::DailyPuzzle.route(), "puzzle", lang.daily_puzzle()) }
                        { forms::link(&Study::Puzzles.route(), "hint", lang.training()) }
                        { forms::link(&Study::Shelf.route(), "shelf", lang.shelf()) }
                        { forms::link(&Study::Open.route(), "open", lang.open_game()) }
                        { shell.offline.can_install.then(|| forms::button("", "install", lang.install(), (|()| host::install()).into())) }
                    </div>
                </main>
                <footer>
                    { shell.offline.needs_hint.then(|| forms::paragraph("", lang.install_by_hand())) }
                    <p role="status">{ shell.offline.is_ready.then(|| lang.ready_offline()) }</p>
                    <a href="embed.html">{ lang.embed_it() }</a>
                </footer>
                if self.0 { <Sheet title={lang.settings()} {lang} on_close={link.callback(|()| false)}>{ settings(shell) }</Sheet> }
            </div>
        }
    }
}
