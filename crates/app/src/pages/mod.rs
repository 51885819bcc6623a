//! The pages around the games, and the parts that they share.

mod arrival;
mod home;
mod new_game;
mod saved;

pub use arrival::{Arrival, link_error_text};
pub use home::{Home, Props};
pub use new_game::NewGame;
pub use saved::{SavedGames, Summary};
use tavl_formats::{SaveError, Setup};
use tavl_rules::{GameKind, Record, RuleSet, with_game};
use yew::prelude::*;

use crate::{
    board, forms,
    game::{Described, Moment, Presented},
    host,
    route::{Route, Study},
    settings::{Settings, Shell, Switch},
    text::Lang,
};

pub fn about(game: GameKind, lang: Lang) -> Described {
    with_game!(game.rule_sets()[0], |G, _| G::about(lang))
}

pub fn about_rules(rules: RuleSet, lang: Lang) -> Described {
    with_game!(rules, |G, variant| G::about_rules(variant, lang))
}

/// The game's name for its usual rules, and otherwise the rule set's.
pub fn title(rules: RuleSet, lang: Lang) -> String {
    if rules == rules.game().rule_sets()[0] {
        about(rules.game(), lang).name
    } else {
        about_rules(rules, lang).name
    }
}

/// A small board. Without a `position` it is the one on the game's card.
pub fn miniature(rules: RuleSet, position: Option<&str>, lang: Lang) -> Html {
    fn draw<G: Presented>(variant: G::Variant, position: Option<&str>, lang: Lang) -> Option<Html> {
        let record =
            Record::new(G::from_position(variant, Default::default(), position.unwrap_or(G::SHOWCASE)).ok()?);
        Some(board::picture(&G::input(Moment::plain(&record, lang))?.scene(None)))
    }
    with_game!(rules, |G, variant| draw::<G>(variant, position, lang)).unwrap_or_default()
}

/// The players who have a name or a level.
fn cast(setup: &Setup, lang: Lang) -> String {
    let names = setup
        .players
        .iter()
        .map(|player| player.level.map_or_else(|| player.name.clone(), |level| lang.computer(level)));
    names.filter(|name| !name.is_empty()).collect::<Vec<_>>().join(" – ")
}

fn language_picker(shell: &Shell) -> Html {
    let (names, lang) = (Lang::ALL.map(|lang| lang.own_name().to_owned()).into(), shell.lang());
    let on_change = forms::edit(&shell.on_settings, shell.settings, |settings, index: usize| {
        settings.lang = Lang::ALL[index]
    });
    forms::select(lang.language(), names, lang as usize, on_change)
}

/// The controls of every setting.
pub fn settings(shell: &Shell) -> Html {
    let (lang, settings) = (shell.lang(), shell.settings);
    let switch = |switch: Switch| {
        let label = match switch {
            Switch::Sound => lang.sound(),
            Switch::Vibration => lang.vibration(),
            Switch::FaceToFace => lang.face_to_face(),
            Switch::FastPace => lang.fast_pace(),
            Switch::ForcedMoves => lang.forced_moves(),
            Switch::BearOff => lang.automatic_bear_off(),
            Switch::MemoryHelper => lang.memory_helper(),
        };
        let on_change = forms::edit(&shell.on_settings, settings, move |settings: &mut Settings, on| {
            settings.set(switch, on)
        });
        forms::checkbox(label, settings.has(switch), on_change)
    };
    let themes = vec![lang.system_theme(), lang.light_theme(), lang.dark_theme()];
    let on_theme = forms::edit(&shell.on_settings, settings, |settings, index| settings.theme = index);
    html! {
        <div class="settings">
            <div class="row">{ language_picker(shell) }{ forms::select(lang.theme(), themes, settings.theme, on_theme) }</div>
            { for Switch::ALL.map(switch) }
        </div>
    }
}

/// The button that takes a new release, once one has been fetched.
pub fn update_offer(shell: &Shell) -> Option<Html> {
    shell
        .offline
        .has_update
        .then(|| forms::button("primary", "update", shell.lang().take_update(), (|()| host::update()).into()))
}

pub fn backup_button(lang: Lang) -> Html {
    let on_backup = |()| host::download("tavl-backup.json", &host::backup(None));
    forms::button("", "install", lang.save_backup(), on_backup.into())
}

/// Says that storage has refused a game, and offers the ways out.
pub fn unsaved_warning(lang: Lang) -> Html {
    // An embedded game has no other pages, and must not add to its host's history.
    let has_shelf = !matches!(Route::current(), Route::Embed(_));
    html! {
        <div class="warning unsaved">
            <p role="alert">{ lang.not_saved() }</p>
            { backup_button(lang) }
            { has_shelf.then(|| forms::link(&Study::Shelf.route(), "delete", lang.make_room())) }
        </div>
    }
}

pub fn header(title: String, lang: Lang, tools: Html) -> Html {
    let (document, whole) = (gloo::utils::document(), format!("{title} · Tavl"));
    // Setting even the same title sends a message to the browser's window.
    if document.title() != whole {
        document.set_title(&whole);
    }
    html! {
        <header class="bar">
            { forms::icon_link(&Route::Home, "home", lang.all_games()) }
            <h1>{ title }</h1>
            { tools }
        </header>
    }
}

/// A page with a title, and one column under it.
pub fn page(class: &'static str, title: String, lang: Lang, contents: Html) -> Html {
    html! { <div class={classes!("page", class)}>{ header(title, lang, Html::default()) }<main>{ contents }</main></div> }
}

pub fn save_error_text(error: &SaveError, lang: Lang) -> String {
    match error {
        SaveError::Newer(_) => lang.save_newer(),
        SaveError::Damaged(cause) => lang.save_damaged(cause),
    }
}

pub fn apology(message: String, more: Html, lang: Lang) -> Html {
    page("", lang.sorry(), lang, [forms::warning(message), more].into_iter().collect())
}

pub fn unreadable(error: &SaveError, text: &str, lang: Lang) -> Html {
    let kept = html! { <label class="kept">{ lang.save_kept() }<textarea readonly=true rows="10" value={text.to_owned()} /></label> };
    apology(save_error_text(error, lang), kept, lang)
}
