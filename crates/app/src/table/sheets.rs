//! The sheets that open over a game.

use tavl_formats::Player;
use tavl_play::Event;
use yew::prelude::*;

use super::{dice, keys, menu, screen::Screen, send, topic::Topic};
use crate::{
    guide::Article,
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
            Topic::Menu => menu::contents(self),
            Topic::Rules => html! { <Article rules={self.rules()} /> },
            Topic::Send => send::contents(self),
            Topic::Share => return None,
            Topic::Say => self.emotes(),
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
