//! A game in a frame of somebody else's page.

mod attributes;
mod calls;
mod content;

use std::{cell::Cell, rc::Rc};

use tavl_play::{Mode, Permissions};
use yew::prelude::*;

use self::{
    attributes::Attributes,
    calls::{Embedded, Shown},
    content::Annotated,
};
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
    let attributes = use_memo((), |()| Attributes::parse(query));
    let (model, content) =
        (use_model(|| Embedded::new((*attributes).clone())), content::use_content(&attributes));
    let (on_call, on_read) = (model.on(Embedded::answer), model.on(Embedded::open));
    use_while_shown(move || frame::hear_parent(move |call| on_call.emit(call)));
    use_effect_with(content.is_some(), move |_| content.into_iter().for_each(|read| on_read.emit(read)));
    let embedded = model.read();
    match &embedded.shown {
        Ok((shown, settings)) => html! {
            <ContextProvider<AppContext> context={AppContext::fixed(*settings)}>
                { match shown {
                    Shown::Nothing => Html::default(),
                    Shown::Game(game) => html! {
                        <Framed key={embedded.starts} game={game.clone()} told={embedded.told.clone()} on_reset={model.on(|embedded, ()| embedded.reset())} />
                    },
                    Shown::Study(studying, _) => html! {
                        <Annotated key={embedded.starts} studying={studying.clone()} on_table={model.on(Embedded::set_table)} />
                    },
                } }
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
