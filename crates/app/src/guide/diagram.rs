//! A position on the real board, with a few moves that the reader can play through.

use tavl_rules::{Next, RuleSet};
use yew::prelude::*;

use super::data::Figure;
use crate::{
    board,
    games::{Context, TurnView, catalogue},
    widgets::{context::use_lang, controls},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: RuleSet,
    pub figure: Figure,
}

#[component]
pub fn Diagram(Props { rules, figure }: &Props) -> Html {
    let (lang, count) = (use_lang(), use_state(|| 0));
    let played = use_memo((), |()| figure.play(*rules));
    let Ok((save, session)) = &*played else { return Html::default() };
    let end = session.cursor();
    // The text beside it counts the points as the first mover does, also after the move.
    let numbered_for = (0..=end).find_map(|count| session.next_at(count).seat());
    let context = Context {
        names: catalogue::names(&save.setup, session, lang),
        numbered_for,
        is_happening: true,
        ..Context::plain(lang)
    };
    let view = TurnView::at(session, *count, context);
    let draw = if *count == 0 { board::still_picture } else { board::living_picture };

    // A move comes together with what chance then reveals.
    let next = (*count + 1..=end).find(|&next| next == end || session.next_at(next) != Next::Reveal);
    let (symbol, label) = if next.is_some() { ("play", lang.show_me()) } else { ("undo", lang.once_more()) };
    html! {
        <figure>
            <div key={*count} role="img" aria-label={view.words().in_words().join(" ")}>{ draw(&view.drawing().scene(None)) }</div>
            <div key="button">{ (end > 0).then(|| controls::button("", symbol, label, controls::set(&count, next.unwrap_or(0)))) }</div>
        </figure>
    }
}
