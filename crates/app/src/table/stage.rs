//! The board, with whatever lies over it.

use std::rc::Rc;

use tavl_play::{Event, Mode};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{advice::Arrow, game::Game, keys, screen::Screen};
use crate::{
    board::{Surface, art},
    games::{Context, TurnView},
    platform::focus,
    text::Lang,
    widgets::memo::memo,
};

const CONFETTI: usize = 24;

impl Screen<'_> {
    /// `arrows` are drawn over the pieces, the last on top.
    pub fn stage(&self, arrows: Vec<Arrow>) -> Html {
        let (state, drawing, marks) = (self.state, self.view.drawing(), self.marks.clone());
        let mut scene = drawing.scene(marks.selected.as_ref());
        for arrow in arrows.into_iter().chain(self.own_arrow()) {
            let (class, token) = match arrow {
                Arrow::Best(token) => ("", token),
                Arrow::Other(token) => ("other", token),
                Arrow::Played(token) => ("played", token),
            };
            scene.advice.extend(drawing.arrows(&token).iter().map(|way| art::arrow(class, way)));
        }
        let looked_at =
            state.inspected().filter(|&spot| marks.selected.is_none() && !marks.movable.contains(spot));
        let is_won =
            matches!(state.mode(), Mode::Over) && state.save().winner.is_some() && state.motion().is_some();
        let plays = state.permissions().plays() && !matches!(state.mode(), Mode::Solved { .. });
        let (labels, on_gesture) =
            (self.view.labels(&scene), self.table.game.on_event().reform(Event::Gesture));
        html! {
            <div class={classes!("stage", (!plays).then_some("readonly"))}>
                <Surface scene={Rc::new(scene)} {marks} {labels} lang={self.lang} motion={state.motion()} {on_gesture} />
                if let Some(picture) = looked_at.and_then(|spot| drawing.close_up(spot)) {
                    <div class="close-up" aria-hidden="true">{ picture }</div>
                }
                if is_won {
                    <div class="confetti" aria-hidden="true">{ for (0..CONFETTI).map(|_| html! { <i /> }) }</div>
                }
                { plays.then(|| memo((self.table.game.clone(), self.lang), move_field)) }
            </div>
        }
    }
}

/// It is out of sight until it has the focus.
fn move_field(&(ref game, lang): &(Game, Lang)) -> Html {
    let game = game.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let field = event.target_unchecked_into::<HtmlInputElement>();
        match event.key().as_str() {
            "Enter" if !field.value().trim().is_empty() => {
                let view = |turn| TurnView { turn, context: Context::plain(lang) };
                let token = view(game.read().state().turn()).words().token(&field.value());
                game.send(Event::Play(token));
            }
            "Escape" => focus::give_to_board(),
            _ => return,
        }
        // Or else the same Enter would press the button that gets the focus next.
        event.prevent_default();
        field.set_value("");
    };
    html! {
        <input id={keys::TYPING} type="text" autocomplete="off" autocapitalize="none" spellcheck="false"
            aria-label={lang.type_a_move()} placeholder={lang.type_a_move()} {onkeydown} />
    }
}
