//! The tools under the board. A game has those that its rules, its set-up and its permissions give a use for.

use tavl_play::Event;
use yew::prelude::*;

use super::screen::Screen;
use crate::{
    games::catalogue,
    text::Lang,
    widgets::{controls, memo::memo},
};

#[derive(PartialEq)]
struct Tool {
    icon: &'static str,
    label: String,
    event: Event,
    is_enabled: bool,
}

impl Screen<'_> {
    pub(super) fn toolbar(&self) -> Html {
        let (state, lang, rules) = (self.state, self.lang, self.rules());
        let (setup, is_duel) = (&state.save().setup, state.seats().len() == 2);
        let tool = |is_shown: bool, icon, label, event, is_enabled| {
            (is_shown && state.permissions().allow(&event)).then_some(Tool { icon, label, event, is_enabled })
        };
        let agree = if catalogue::has_draws(rules) { lang.draw() } else { lang.stop() };
        let tools = [
            tool(setup.undo || setup.real_dice, "undo", lang.undo(), Event::Undo, state.can_undo()),
            tool(setup.undo, "redo", lang.redo(), Event::Redo, state.can_redo()),
            tool(state.has_hints(), "hint", lang.hint(), Event::Hint, state.can_hint()),
            tool(true, "flip", lang.flip(), Event::Flip, true),
            tool(catalogue::mirrors(rules), "mirror", lang.mirror(), Event::Mirror, true),
            tool(state.session().may_agree(), "draw", agree, Event::OfferDraw, state.can_offer_draw()),
            tool(is_duel, "resign", lang.resign(), Event::AskToResign, state.can_resign()),
            tool(!is_duel, "leave", lang.leave(), Event::AskToLeave, state.can_leave()),
        ];
        memo((tools.into_iter().flatten().collect(), lang, self.table.game.on_event().clone()), draw)
    }
}

fn draw((tools, lang, on_event): &(Vec<Tool>, Lang, Callback<Event>)) -> Html {
    let button = |Tool { icon, label, event, is_enabled }: &Tool| {
        let event = event.clone();
        html! { <button disabled={!is_enabled} onclick={on_event.reform(move |_| event.clone())}>{ controls::icon(icon) }{ label }</button> }
    };
    html! { if !tools.is_empty() { <nav class="toolbar" aria-label={lang.tools()}>{ for tools.iter().map(button) }</nav> } }
}
