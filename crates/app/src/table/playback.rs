//! A line that the coach plays on the board, move by move. The game itself stays where it is.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use tavl_formats::AnySession;
use yew::prelude::*;

use super::{action::Action, screen::Screen};
use crate::{
    board,
    games::{Context, TurnView},
};

/// For each move.
const STEP_MS: u32 = 1100;
/// For the position that it all comes to.
const END_MS: u32 = 2200;

#[derive(Clone)]
pub struct Playback {
    line: Rc<AnySession>,
    /// The number of its entries that have been shown.
    shown: usize,
}

/// It ends by itself, or when the table's `place` changes.
#[hook]
pub fn use_playback(place: (usize, usize)) -> UseStateHandle<Option<Playback>> {
    let playback = use_state(|| None::<Playback>);
    let ended = playback.clone();
    use_effect_with(place, move |_| _ = ended.is_some().then(|| ended.set(None)));
    let (now, set) = ((*playback).clone(), playback.setter());
    use_effect_with(now.as_ref().map(|now| (Rc::as_ptr(&now.line), now.shown)), move |_| {
        let step = now.map(|now| {
            let next = (now.shown < now.line.cursor()).then(|| Playback { shown: now.shown + 1, ..now });
            Timeout::new(if next.is_some() { STEP_MS } else { END_MS }, move || set.set(next))
        });
        || drop(step)
    });
    playback
}

impl Screen<'_> {
    /// A callback that plays `tokens` from the position after `count` entries, as far as they are allowed.
    pub fn player_of(&self, count: usize, tokens: Vec<String>) -> Callback<()> {
        let (game, set) = (self.table.game.clone(), self.table.playback.setter());
        Callback::from(move |()| {
            let mut line = game.read().state().session().clone();
            line.seek(count);
            let _ = tokens.iter().try_for_each(|token| line.adopt(token));
            set.set((line.cursor() > count).then(|| Playback { line: Rc::new(line), shown: count + 1 }));
        })
    }

    /// The same as a button, for a `sequel` and the move that may lead to it. A move alone is not worth one.
    pub fn show_why(&self, count: usize, first: Option<&str>, sequel: &[impl ToString]) -> Option<Action> {
        let tokens = first.map(str::to_owned).into_iter().chain(sequel.iter().map(ToString::to_string));
        (!sequel.is_empty())
            .then(|| Action::plain(self.lang.show_why(), self.player_of(count, tokens.collect())))
    }

    /// What lies over the board meanwhile. A tap ends it.
    pub(super) fn playback(&self) -> Option<Html> {
        let Playback { line, shown } = self.table.playback.as_ref()?;
        let context = Context { steps_seen: 0, tapping: None, ..self.view.context.clone() };
        let picture = board::living_picture(&TurnView::at(line, *shown, context).drawing().scene(None));
        let set = self.table.playback.setter();
        Some(
            html! { <div class="playback" onclick={move |_| set.set(None)}><>{ html! { <div key={*shown}>{ picture }</div> } }</></div> },
        )
    }
}
