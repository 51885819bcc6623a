//! The sheets that open over a game.

use tavl_formats::Player;
use tavl_play::{Event, Permissions, SessionFacts};
use yew::prelude::*;

use super::{dice, keys, screen::Screen, send, topic::Topic};
use crate::{
    guide::Article,
    platform::route::Route,
    widgets::{
        controls,
        settings_form::{self, SettingsForm},
        sheet::Sheet,
    },
};

impl Screen<'_> {
    pub(super) fn sheet(&self) -> Option<Html> {
        let topic = (*self.table.sheet)?;
        let contents = match topic {
            Topic::Menu => self.menu(),
            Topic::Rules => html! { <Article rules={self.rules()} /> },
            Topic::Send => send::contents(self),
            Topic::Coach => self.coach(),
            Topic::Dice => dice::contents(self),
            Topic::Position => {
                self.view.words().in_words().into_iter().map(|line| controls::paragraph("", line)).collect()
            }
            Topic::Settings => html! { <SettingsForm /> },
            Topic::Keys => keys::help(self.lang),
        };
        Some(
            html! { <Sheet title={topic.title(self.lang)} on_close={controls::set(&self.table.sheet, None)}>{ contents }</Sheet> },
        )
    }

    fn menu(&self) -> Html {
        let (lang, id) =
            (self.lang, || self.controller.slot().map(|slot| slot.id().to_owned()).unwrap_or_default());
        let topics = [
            (self.state.permissions() == Permissions::Game).then_some(Topic::Coach),
            self.state.session().has_dice().then_some(Topic::Dice),
            Some(Topic::Position),
            Some(Topic::Keys),
            Some(Topic::Settings),
        ];
        let item = |topic: Topic| {
            controls::button(
                "",
                topic.icon(),
                topic.title(lang),
                controls::set(&self.table.sheet, Some(topic)),
            )
        };
        html! {
            <div class="menu">
                { controls::link(&Route::Review(id()), "review", lang.review()) }
                { controls::link(&Route::Analysis(id(), self.state.shown()), "analyse", lang.analysis_board()) }
                { controls::link(&Route::Export(id()), "install", lang.export()) }
                { for topics.into_iter().flatten().map(item) }
                { settings_form::update_offer(&self.table.app) }
            </div>
        }
    }

    fn coach(&self) -> Html {
        let person = |seat: usize| {
            let (name, player) = (&self.names()[seat], &self.state.save().setup.players[seat]);
            let on_change = self
                .table
                .game
                .on_event()
                .reform(move |Player { hints, warnings, .. }| Event::Coaching { seat, hints, warnings });
            [
                controls::paragraph("status", name.clone()),
                settings_form::coaching(player, name, self.lang, &on_change),
            ]
        };
        self.state
            .people()
            .flat_map(person)
            .chain([controls::paragraph("quiet", self.lang.coach_explained())])
            .collect()
    }
}
