use tavl_formats::{Save, SaveError};
use yew::prelude::*;

use super::{
    command::{Command, Topic},
    desk::{Desk, Message},
    sheets,
    sitting::Sitting,
    view,
};
use crate::{
    forms, host, pages, results,
    route::{Route, Study},
    settings::{Settings, Shell},
    storage::Slot,
    text::Lang,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
    pub shell: Shell,
    /// Whether to begin by showing the start.
    pub replay: bool,
}

/// Why a saved game cannot be shown.
pub enum Unopened {
    Unreadable(SaveError, String),
    Missing,
}

impl Unopened {
    pub fn view(&self, lang: Lang) -> Html {
        match self {
            Self::Unreadable(error, text) => pages::unreadable(error, text, lang),
            Self::Missing => pages::apology(lang.no_such_game(), Html::default(), lang),
        }
    }
}

pub fn load(id: &str, settings: Settings) -> Result<(Slot, Sitting), Unopened> {
    let slot = Slot::open(id);
    let text = slot.text().ok_or(Unopened::Missing)?;
    let sitting = Save::parse(&text).and_then(|save| Sitting::open(save, settings));
    Ok((slot, sitting.map_err(|error| Unopened::Unreadable(error, text))?))
}

/// The page of a saved game.
pub struct Play(Result<Desk, Unopened>);

impl Component for Play {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { id, shell, replay } = context.props();
        Self(load(id, shell.settings).map(|(slot, mut sitting)| {
            sitting.looking_at = (*replay && sitting.cursor() > 0).then_some(0);
            sitting.notice = super::greeting(id, &sitting);
            Desk::of_table(sitting, Some(slot), context.link().callback(|message| message))
        }))
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let Ok(desk) = &mut self.0 else { return false };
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
        if let Ok(desk) = &mut self.0 {
            desk.set_settings(context.props().shell.settings);
        }
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        host::keep_focus();
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (shell, lang) = (&context.props().shell, context.props().shell.lang());
        let desk = match &self.0 {
            Ok(desk) => desk,
            Err(unopened) => return unopened.view(lang),
        };
        html! {
            <>
                { view::table(desk, header, afterwards) }
                { sheets::sheet(desk, shell) }
            </>
        }
    }
}

fn header(desk: &Desk) -> Html {
    let lang = desk.sitting.lang();
    let open = |symbol, label, topic| {
        forms::icon_button(symbol, label, Some(desk.on_command.reform(move |()| Command::Show(Some(topic)))))
    };
    let tools = [
        open("help", lang.rules(), Topic::Rules),
        open("send", lang.send(), Topic::Send),
        open("menu", lang.menu(), Topic::Menu),
    ];
    pages::header(pages::title(desk.sitting.save.setup.rules, lang), lang, tools.into_iter().collect())
}

fn afterwards(Desk { sitting, slot, .. }: &Desk) -> Vec<(String, Command)> {
    let (Some(_), Some(slot), lang) = (sitting.outcome(), slot, sitting.lang()) else { return Vec::new() };
    let review = (lang.review(), Command::Go(Study::Review(slot.id().to_owned()).route()));
    let level = sitting.looking_at.is_none().then(|| results::next_level_after(&sitting.save)).flatten();
    [review].into_iter().chain(level.map(|level| (lang.try_level(level), Command::Rematch(1)))).collect()
}
