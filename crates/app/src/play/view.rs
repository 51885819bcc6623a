//! A sitting on the screen.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    move_list::MoveList,
    panel::Panel,
    sitting::{Command, Question, Sitting},
};
use crate::{
    board::{Intent, Surface},
    computer::Fault,
    forms,
    game::Effect,
};

pub fn table(
    sitting: &Sitting,
    fault: Option<&Fault>,
    on_intent: &Callback<Intent>,
    on_command: &Callback<Command>,
) -> Html {
    let (marks, rows) = (sitting.marks(), Rc::new(sitting.table.rows(sitting.lang)));
    let scene = Rc::new(sitting.read(|input| input.scene(marks.selected.as_deref())));
    let Panel { status, buttons } = Panel::of(sitting, &rows, fault);
    let button = |(label, command): (String, Command)| {
        let is_minor = matches!(
            command,
            Command::TakeBack | Command::Dismiss | Command::NewGame | Command::Apply(Effect::Select(_))
        );
        let class = classes!((!is_minor).then_some("primary"));
        // The second half of a double tap would hit the button that has just taken this one's place.
        let on_command = on_command.clone();
        let onclick = move |event: MouseEvent| {
            if event.detail() < 2 || command == Command::TakeBack {
                on_command.emit(command.clone());
            }
        };
        // The key keeps focus and a pressed look from passing to another button in the same place.
        html! { <button key={label.clone()} {class} {onclick}>{ label }</button> }
    };
    let shown = sitting.looking_at.unwrap_or(sitting.cursor());
    let is_over = sitting.table.next().outcome().is_some() && sitting.looking_at.is_none();
    html! {
        <>
            { players(sitting) }
            <main class="stage">
                <Surface {scene} {marks} label={status.clone()} motion={sitting.motion} {on_intent} />
            </main>
            <div class="talk" aria-live="polite">
                <p class={classes!("status", is_over.then_some("over"))}>{ status }</p>
                { note(sitting, fault) }
            </div>
            <div class="buttons">{ for buttons.into_iter().map(button) }</div>
            <MoveList {rows} {shown} lang={sitting.lang} {on_command} />
            { toolbar(sitting, on_command) }
        </>
    }
}

fn players(sitting: &Sitting) -> Html {
    let next = sitting.table.next();
    let active = next
        .seat()
        .or(next.outcome().and_then(|outcome| outcome.winner))
        .filter(|_| sitting.looking_at.is_none());
    let player = |(seat, name)| {
        html! {
            <li class={classes!((active == Some(seat)).then_some("active"))}>
                { forms::swatch(&sitting.table.seat_colours(seat)) }
                <b>{ name }</b>
                <small>{ sitting.read(|input| input.standing(seat)) }</small>
            </li>
        }
    };
    html! { <ul class="players">{ for sitting.names().into_iter().enumerate().map(player) }</ul> }
}

fn note(sitting: &Sitting, fault: Option<&Fault>) -> Html {
    let cause = if let Some(Fault::Stopped(cause)) = fault { cause.as_ref() } else { None };
    let closer_look = sitting.inspected.as_ref().and_then(|spot| sitting.read(|input| input.inspect(spot)));
    let refusal = sitting.refusal.as_ref().or(cause);
    let news =
        (refusal.is_none() && closer_look.is_none()).then(|| sitting.read(|input| input.news())).flatten();
    html! {
        <p class="note">
            if let Some(refusal) = refusal { <span class="refusal">{ refusal }{ " " }</span> }
            { closer_look }
            { news }
        </p>
    }
}

fn toolbar(sitting: &Sitting, on_command: &Callback<Command>) -> Html {
    let (lang, traits, setup) = (sitting.lang, sitting.table.traits(), &sitting.save().setup);
    let tool = |shown: bool, icon, label: String, command: Command, enabled: bool| {
        let onclick = on_command.reform(move |_| command.clone());
        shown.then(|| html! { <button disabled={!enabled} {onclick}>{ forms::icon(icon) }{ label }</button> })
    };
    let may_speak = sitting.speaker().is_some();
    let may_resign =
        may_speak && sitting.read(|input| input.concessions()).is_none_or(|ways| !ways.is_empty());
    let agree = if traits.has_draws { lang.draw() } else { lang.stop() };
    html! {
        <nav class="toolbar">
            { tool(setup.undo, "undo", lang.undo(), Command::Undo, sitting.can_undo()) }
            { tool(setup.undo, "redo", lang.redo(), Command::Redo, sitting.table.can_redo()) }
            { tool(true, "flip", lang.flip(), Command::Flip, true) }
            { tool(traits.mirrors, "mirror", lang.mirror(), Command::Mirror, true) }
            { tool(traits.may_agree, "draw", agree, Command::Ask(Question::Draw), may_speak) }
            { tool(setup.players.len() == 2, "resign", lang.resign(), Command::Ask(Question::Resign), may_resign) }
        </nav>
    }
}
