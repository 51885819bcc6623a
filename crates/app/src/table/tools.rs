//! The tools of a game. It has those that its rules, its set-up and its permissions give a use for.

use tavl_play::{Button, Event, Mode};

use super::{action::Action, panel::Panel, screen::Screen};
use crate::games::catalogue;

pub struct Tool {
    pub icon: &'static str,
    pub label: String,
    pub event: Event,
    pub is_enabled: bool,
}

impl Screen<'_> {
    pub(super) fn tools(&self) -> Vec<Tool> {
        let (state, lang, rules) = (self.state, self.lang, self.rules());
        let (setup, is_duel) = (&state.save().setup, state.seats().len() == 2);
        let tool = |is_shown: bool, icon, label, event, is_enabled| {
            (is_shown && state.permissions().allow(&event)).then_some(Tool { icon, label, event, is_enabled })
        };
        let agree = if catalogue::has_draws(rules) { lang.draw() } else { lang.stop() };
        let tools = [
            tool(setup.undo || setup.real_dice, "undo", lang.undo(), Event::Undo, state.can_undo()),
            tool(setup.undo && state.room().is_none(), "redo", lang.redo(), Event::Redo, state.can_redo()),
            tool(state.has_hints(), "hint", lang.hint(), Event::Hint, state.can_hint()),
            tool(true, "flip", lang.flip(), Event::Flip, true),
            tool(catalogue::mirrors(rules), "mirror", lang.mirror(), Event::Mirror, true),
            tool(state.session().may_agree(), "draw", agree, Event::OfferDraw, state.can_offer_draw()),
            tool(is_duel, "resign", lang.resign(), Event::AskToResign, state.can_resign()),
            tool(!is_duel, "leave", lang.leave(), Event::AskToLeave, state.can_leave()),
        ];
        tools.into_iter().flatten().collect()
    }

    /// Puts the tools that a turn needs beside its buttons. A question or the faces of a die take the whole bar.
    pub(super) fn add_turn_tools(&self, panel: &mut Panel) {
        if matches!(self.state.mode(), Mode::Asking(_) | Mode::EnteringDice { .. } | Mode::Browsing(_)) {
            return;
        }
        let is_over = matches!(self.state.mode(), Mode::Over);
        for Tool { icon, label, event, is_enabled } in self.tools() {
            match event {
                // It takes back a step too.
                Event::Undo => panel.actions.retain(|action| !action.presses(&Button::TakeBack)),
                Event::Redo if is_enabled => {}
                Event::Hint if !is_over => {}
                _ => continue,
            }
            panel.actions.push(Action::tool(icon, label, is_enabled.then(|| self.table.game.sender(event))));
        }
    }
}
