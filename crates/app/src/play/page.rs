use tavl_formats::{Save, SaveError};
use yew::prelude::*;

use super::{
    command::{Command, Topic},
    desk::{Desk, Message},
    sheets,
    sitting::Sitting,
    view,
};
use crate::{forms, host, pages, results, route::Route, settings::Shell, storage::Slot};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
    pub shell: Shell,
    /// Whether to begin by showing the start.
    pub replay: bool,
}

/// The page of a saved game.
pub enum Play {
    Open(Box<Desk>),
    Unreadable(SaveError, String),
    Missing,
}

impl Component for Play {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { id, shell, replay } = context.props();
        let slot = Slot::open(id);
        let Some(text) = slot.text() else { return Self::Missing };
        match Save::parse(&text).and_then(|save| Sitting::open(save, shell.settings)) {
            Ok(mut sitting) => {
                sitting.looking_at = (*replay && sitting.cursor() > 0).then_some(0);
                sitting.notice = super::greeting(id, &sitting);
                Self::Open(Box::new(Desk::new(
                    sitting,
                    Some(slot),
                    context.link().callback(|message| message),
                )))
            }
            Err(error) => Self::Unreadable(error, text),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let Self::Open(desk) = self else { return false };
        let id = |desk: &Desk| desk.slot.as_ref().map(|slot| slot.id().to_owned());
        let before = id(desk);
        match desk.update(message) {
            Some(Command::Rematch(harder)) => super::start(super::rematch(&desk.sitting.save.setup, harder)),
            Some(Command::NewGame) => Route::NewGame(desk.sitting.save.setup.rules.game()).replace(),
            _ => {}
        }
        if let Some(id) = id(desk).filter(|id| Some(id) != before.as_ref()) {
            Route::Play(id).rename();
        }
        true
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        if let Self::Open(desk) = self {
            desk.set_settings(context.props().shell.settings);
        }
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        host::keep_focus();
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (shell, lang) = (&context.props().shell, context.props().shell.lang());
        let desk = match self {
            Self::Open(desk) => desk,
            Self::Unreadable(error, text) => return pages::unreadable(error, text, lang),
            Self::Missing => return pages::apology(lang.no_such_game(), Html::default(), lang),
        };
        let save = &desk.sitting.save;
        let open = |symbol, label, topic| {
            forms::icon_button(
                symbol,
                label,
                Some(desk.on_command.reform(move |()| Command::Show(Some(topic)))),
            )
        };
        let tools = [
            open("help", lang.rules(), Topic::Rules),
            open("send", lang.send(), Topic::Send),
            open("menu", lang.menu(), Topic::Menu),
        ];
        let header = pages::header(pages::title(save.setup.rules, lang), lang, tools.into_iter().collect());
        let next_level = save.finished.then(|| results::next_level_after(save)).flatten();
        html! {
            <>
                { view::table(desk, header, next_level) }
                { sheets::sheet(desk, shell) }
            </>
        }
    }
}
