//! The pages that have a board. Their parts fill the areas of `web/styles/play.css`.

use tavl_play::Mode;
use tavl_rules::{GameKind, RuleSet};
use yew::prelude::*;

use super::{action::buttons, advice::Arrow, panel::Panel, screen::Screen};
use crate::{library::notices, widgets::settings::Switch};

pub fn board_page(class: &'static str, rules: RuleSet, header: Html, parts: Vec<Html>) -> Html {
    html! { <div class={classes!("play", class, rules.game().name())}>{ header }<main>{ for parts }</main></div> }
}

impl Screen<'_> {
    /// A page with these parts, and the sheet that is open over it.
    pub fn page(&self, class: &'static str, header: Html, parts: Vec<Html>) -> Html {
        html! { <>{ board_page(class, self.rules(), header, parts) }{ self.sheet() }</> }
    }

    /// The status, the note and the buttons.
    pub fn panel_parts(&self, panel: Panel) -> Html {
        html! { <>{ self.talk(&panel) }{ buttons(panel.actions) }</> }
    }

    /// A page with a move to find. In tables it has the players' bars, since the score and the race decide.
    pub fn exercise_page(&self, header: Html, arrows: Vec<Arrow>, panel: Panel) -> Html {
        let has_bars = self.rules().game() == GameKind::Tables;
        let [far, near] =
            if has_bars { self.players(|seat| self.player_bar(seat)) } else { Default::default() };
        self.page("exercise", header, vec![far, self.stage(arrows), near, self.panel_parts(panel)])
    }

    /// The whole table: the players, the board, the panel with a turn's tools, and the moves.
    pub fn whole_table(&self, header: Html, mut panel: Panel) -> Html {
        let unsaved = self.controller.slot().filter(|slot| !slot.is_saved());
        let [far_players, near_players] = self.players(|seat| self.player_bar(seat));
        if panel.is_result && self.state.suspense().is_some() {
            panel = Panel { status: String::new(), is_result: false, note: None, actions: Vec::new() };
        }
        self.add_turn_tools(&mut panel);
        let parts = vec![
            unsaved.map(|slot| notices::unsaved(slot.is_embedded(), self.lang)).unwrap_or_default(),
            self.far_panel(&mut panel).unwrap_or_default(),
            far_players,
            self.stage(Vec::new()),
            near_players,
            self.panel_parts(panel),
            self.move_list(),
        ];
        self.page("game", header, parts)
    }

    /// The words again, for a person across the table, who also gets the buttons in their turn.
    fn far_panel(&self, panel: &mut Panel) -> Option<Html> {
        let (state, session) = (self.state, self.state.session());
        if !self.table.app.settings.has(Switch::FaceToFace) || state.people().count() < 2 {
            return None;
        }
        let is_far = session.next().seat().is_some_and(|seat| self.is_far(seat));
        let is_theirs = is_far && !matches!(state.mode(), Mode::Browsing(_));
        let actions = if is_theirs { std::mem::take(&mut panel.actions) } else { Vec::new() };
        Some(html! {
            <div class={classes!("far", is_theirs.then_some("acts"))}>
                <div class="talk" aria-hidden="true">{ self.words(panel) }</div>
                { buttons(actions) }
            </div>
        })
    }
}
