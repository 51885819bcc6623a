//! A game in a frame of somebody else's page.

mod attributes;
mod calls;

use std::{cell::Cell, rc::Rc};

use tavl_play::{Mode, Permissions};
use yew::prelude::*;

use self::{attributes::Attributes, calls::Embedded};
use crate::{
    board,
    games::catalogue,
    platform::frame,
    table::{Action, Game, Screen, Topic, use_table},
    widgets::{
        context::AppContext,
        controls,
        hooks::{use_model, use_while_shown},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub query: String,
}

#[component]
pub fn EmbedPage(Props { query }: &Props) -> Html {
    let model = use_model(|| Embedded::open(Attributes::parse(query)));
    let (on_call, on_ready) = (model.on(Embedded::answer), model.on(|embedded, ()| embedded.announce()));
    use_while_shown(move || {
        let listener = frame::hear_parent(move |call| on_call.emit(call));
        on_ready.emit(());
        listener
    });
    let embedded = model.read();
    match &embedded.game {
        Ok((game, settings)) => html! {
            <ContextProvider<AppContext> context={AppContext::fixed(*settings)}>
                <Framed key={embedded.starts} game={game.clone()} told={embedded.told.clone()} on_reset={model.on(|embedded, ()| embedded.reset())} />
            </ContextProvider<AppContext>>
        },
        Err(message) => {
            html! { <main class="still" lang="en">{ controls::warning(format!("Tavl: {message}")) }</main> }
        }
    }
}

#[derive(PartialEq, Properties)]
struct FramedProps {
    game: Game,
    told: Rc<Cell<usize>>,
    on_reset: Callback<()>,
}

#[component]
fn Framed(FramedProps { game, told, on_reset }: &FramedProps) -> Html {
    let told = told.clone();
    let table = use_table(game, move |game, _| calls::report(game, &told));
    let controller = game.read();
    let screen = Screen::new(&table, &controller);
    let (state, lang) = (screen.state, screen.lang);
    let is_readonly = state.permissions() == Permissions::Readonly;
    if is_readonly && state.session().undo_target().is_none() && state.ending().is_none() {
        let (picture, words) =
            (board::still_picture(&screen.view.drawing().scene(None)), screen.view.words().in_words());
        return html! { <main class="still"><div role="img" aria-label={words.join(" ")}>{ picture }</div></main> };
    }
    let mut panel = screen.panel();
    if matches!(state.mode(), Mode::Over) && !is_readonly {
        panel.actions = Action::list([(lang.new_game(), on_reset.clone())]);
    }
    let menu = || Action::tool("menu", lang.menu(), Some(controls::set(&table.sheet, Some(Topic::Menu))));
    panel.actions.extend(
        (!is_readonly && !matches!(state.mode(), Mode::Asking(_) | Mode::EnteringDice { .. })).then(menu),
    );
    screen.whole_table(
        html! { <header class="unseen"><h1>{ catalogue::title(screen.rules(), lang) }</h1></header> },
        panel,
    )
}
