//! A sitting on the screen.

use tavl_rules::Seat;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    clock,
    command::{Command, Question},
    desk::Desk,
    keys, move_list,
    panel::Panel,
    sitting::Sitting,
};
use crate::{
    board::{Surface, art},
    computer::Fault,
    forms,
    game::Effect,
    kept::later,
    pages,
    settings::Switch,
};

/// Further buttons for a game that is over.
type Afterwards = fn(&Desk) -> Vec<(String, Command)>;

/// The whole table.
pub fn table(desk: &Desk, header: fn(&Desk) -> Html, afterwards: Afterwards) -> Html {
    let (above, below) = (!desk.is_hurried).then(|| around_the_board(desk, afterwards)).unzip();
    html! {
        <div class={classes!("play", desk.sitting.save.setup.rules.game().name())} data-hurried={desk.is_hurried.then_some("")}>
            { later((!desk.is_hurried).then(|| header(desk))) }
            <main>{ later(above) }{ stage(desk) }{ later(below) }</main>
        </div>
    }
}

/// What stands above the board, and what below.
fn around_the_board(desk: &Desk, afterwards: Afterwards) -> (Html, Html) {
    let (sitting, lang) = (&desk.sitting, desk.sitting.lang());
    let mut panel = Panel::of(sitting, desk.opponent.fault.as_ref());
    let is_over = sitting.outcome().is_some() && sitting.looking_at.is_none();
    panel.buttons.extend(afterwards(desk));
    // A stronger opponent is the first thing to offer.
    if let Some(index) = panel.buttons.iter().position(|(_, command)| *command == Command::Rematch(1)) {
        panel.buttons[..=index].rotate_right(1);
    }
    // Only people need a panel at the far side, and it has the buttons when it is their turn.
    let people = sitting.seats().filter(|&seat| sitting.level(seat).is_none()).count();
    let is_facing = sitting.settings().has(Switch::FaceToFace) && people > 1;
    let acts_far = sitting.acts_far();
    let far = is_facing.then(|| {
        let is_theirs = acts_far && !is_over && sitting.looking_at.is_none();
        let theirs = if is_theirs { std::mem::take(&mut panel.buttons) } else { Vec::new() };
        html! { <div class="far"><div class="talk" aria-hidden="true">{ words(desk, &panel.status, is_over) }</div>{ buttons(desk, theirs) }</div> }
    });
    let is_unsaved = desk.slot.as_ref().is_some_and(|slot| !slot.is_saved());
    let above = [
        if is_unsaved { pages::unsaved_warning(lang) } else { Html::default() },
        players(sitting, &|seat| sitting.read(|input| input.standing(seat))),
        far.unwrap_or_default(),
    ];
    let below = [
        talk(desk, &panel.status, is_over),
        buttons(desk, panel.buttons),
        move_list::list(&sitting.rows, sitting.shown(), lang, &desk.on_command),
        if sitting.readonly { Html::default() } else { toolbar(sitting, &desk.on_command) },
    ];
    (above.into_iter().collect(), below.into_iter().collect())
}

/// The board, with whatever lies over it.
pub fn stage(desk: &Desk) -> Html {
    let (sitting, lang) = (&desk.sitting, desk.sitting.lang());
    let marks = sitting.marks();
    let looked_at =
        sitting.inspected.as_ref().filter(|&spot| marks.selected.is_none() && !marks.movable.contains(spot));
    let (scene, labels, close_up) = sitting.read(|input| {
        let mut scene = input.scene(marks.selected.as_deref());
        for (class, token) in sitting.advice().iter().flat_map(|advice| &advice.arrows) {
            scene.advice.extend(input.arrows(token).iter().map(|way| art::arrow(class, way)));
        }
        let labels = (!desk.is_hurried).then(|| input.labels(&scene));
        (scene, labels, looked_at.and_then(|spot| input.close_up(spot)))
    });
    let is_won = sitting.outcome().is_some_and(|outcome| outcome.winner.is_some())
        && sitting.looking_at.is_none()
        && sitting.motion.is_some();
    let on_command = desk.on_command.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let field = event.target_unchecked_into::<HtmlInputElement>();
        if event.key() == "Enter" && !field.value().trim().is_empty() {
            // Or else the same Enter would press the button that gets the focus next.
            event.prevent_default();
            on_command.emit(Command::Type(field.value()));
            field.set_value("");
        }
    };
    html! {
        <div class={classes!("stage", sitting.readonly.then_some("readonly"))}>
            <Surface {scene} {marks} {labels} {lang} motion={sitting.motion} walks={!sitting.dropped} on_intent={&desk.on_intent} />
            { close_up.map(|picture| html! { <div class="close-up" aria-hidden="true">{ picture }</div> }) }
            { is_won.then(|| html! { <div class="confetti" aria-hidden="true">{ for (0..24).map(|_| html! { <i /> }) }</div> }) }
            if !sitting.readonly {
                <input id={keys::TYPING} type="text" autocomplete="off" autocapitalize="none" spellcheck="false"
                    aria-label={lang.type_a_move()} placeholder={lang.type_a_move()} {onkeydown} />
            }
        </div>
    }
}

/// The status and the note, which a screen reader hears together with the latest turn.
pub fn talk(desk: &Desk, status: &str, is_over: bool) -> Html {
    let sitting = &desk.sitting;
    let latest = sitting.rows[..sitting.rows.partition_point(|row| row.end <= sitting.shown())].last();
    html! {
        <div class="talk" aria-live="polite" tabindex="0" role="group" aria-label={sitting.lang().status()}>
            <p class="unseen">{ latest.map(|row| row.spoken(&sitting.names(), sitting.lang())) }</p>
            { words(desk, status, is_over) }
        </div>
    }
}

fn words(desk: &Desk, status: &str, is_over: bool) -> Html {
    let sitting = &desk.sitting;
    let cause = if let Some(Fault::Stopped(cause)) = &desk.opponent.fault { cause.as_ref() } else { None };
    let closer_look = sitting.inspected.as_ref().and_then(|spot| sitting.read(|input| input.inspect(spot)));
    let refusal = sitting.refusal.as_ref().or(cause);
    let advice = sitting.advice().map(|advice| advice.words.clone()).filter(|words| !words.is_empty());
    let said = sitting.wants_hint.then(|| sitting.lang().coach_looks()).or(advice).or(sitting.notice.clone());
    let news = || said.or_else(|| comment(sitting)).or_else(|| sitting.read(|input| input.news()));
    let news = (refusal.is_none() && closer_look.is_none() && !sitting.is_held).then(news).flatten();
    html! {
        <>
            <p class={classes!("status", is_over.then_some("over"))}>{ status }</p>
            <p class="note">
                if let Some(refusal) = refusal { <span class="refusal">{ refusal }{ " " }</span> }
                { closer_look }
                { news }
            </p>
        </>
    }
}

/// What an imported game's file says of the turn that led to the position on the screen.
fn comment(sitting: &Sitting) -> Option<String> {
    let (comments, shown) = (&sitting.save.source.as_ref()?.comments, sitting.shown());
    let first = sitting.rows.iter().rfind(|row| row.end < shown).map_or(shown.min(1), |row| row.end + 1);
    let texts = comments.iter().filter(|(after, _)| (first..=shown).contains(after)).map(|(_, text)| &**text);
    Some(texts.collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
}

pub fn buttons(desk: &Desk, buttons: Vec<(String, Command)>) -> Html {
    let is_choice = buttons.len() > 1;
    let button = |(index, (label, command)): (usize, (String, Command))| {
        let (class, face) = match command {
            Command::Dismiss if index == 0 && is_choice => ("primary", None),
            Command::Die(face) => ("face", Some(art::lone_die(face))),
            Command::TakeBack
            | Command::Dismiss
            | Command::NewGame
            | Command::Insist(_)
            | Command::Hint
            | Command::Apply(Effect::Select(_)) => ("", None),
            Command::LookAt(_) | Command::Rematch(_) | Command::Go(_) if index > 0 => ("", None),
            _ => ("primary", None),
        };
        // The second half of a double tap would hit the button that has just taken this one's place.
        let on_command = desk.on_command.clone();
        let onclick = move |event: MouseEvent| {
            if event.detail() < 2
                || matches!(command, Command::TakeBack | Command::Die(_) | Command::LookAt(_))
            {
                on_command.emit(command.clone());
            }
        };
        let spoken = face.is_some().then(|| label.clone());
        // The key keeps focus and a pressed look from passing to another button in the same place.
        html! { <button key={label.clone()} {class} aria-label={spoken} {onclick}>{ face.unwrap_or_else(|| label.into()) }</button> }
    };
    html! { <div class="buttons">{ for buttons.into_iter().enumerate().map(button) }</div> }
}

/// `standing` says a few words of each seat.
pub fn players(sitting: &Sitting, standing: &dyn Fn(Seat) -> String) -> Html {
    let active = sitting.table.next().seat().or(sitting.save.winner).filter(|_| sitting.looking_at.is_none());
    let player = |(seat, name)| {
        let time = clock::time_left(&sitting.save, seat).map(clock::time_text);
        html! {
            <li class={classes!((active == Some(seat)).then_some("active"))}>
                { forms::swatch(&sitting.table.seat_colours(seat)) }
                <b>{ name }</b>
                <small>{ standing(seat) }</small>
                { time.map(|time| html! { <span class="clock" role="timer">{ time }</span> }) }
            </li>
        }
    };
    html! { <ul class="players">{ for sitting.names().into_iter().enumerate().map(player) }</ul> }
}

fn toolbar(sitting: &Sitting, on_command: &Callback<Command>) -> Html {
    let (lang, traits, setup) = (sitting.lang(), sitting.table.traits(), &sitting.save.setup);
    let tool = |shown: bool, icon, label: String, command: Command, enabled: bool| {
        let onclick = on_command.reform(move |_| command.clone());
        shown.then(|| html! { <button disabled={!enabled} {onclick}>{ forms::icon(icon) }{ label }</button> })
    };
    let (may_speak, is_duel) = (sitting.speaker().is_some(), setup.players.len() == 2);
    // A game's own ways to give up are those of the side to act.
    let concessions = sitting.read(|input| input.concessions());
    let may_resign = may_speak
        && concessions
            .is_none_or(|ways| !ways.is_empty() && sitting.table.next().seat() == sitting.speaker());
    let agree = if traits.has_draws { lang.draw() } else { lang.stop() };
    html! {
        <nav class="toolbar" aria-label={lang.tools()}>
            { tool(setup.undo, "undo", lang.undo(), Command::Undo, sitting.can_undo()) }
            { tool(setup.undo, "redo", lang.redo(), Command::Redo, sitting.table.can_redo()) }
            { tool(sitting.has_hints(), "hint", lang.hint(), Command::Hint, sitting.may_hint()) }
            { tool(true, "flip", lang.flip(), Command::Flip, true) }
            { tool(traits.mirrors, "mirror", lang.mirror(), Command::Mirror, true) }
            { tool(traits.may_agree, "draw", agree, Command::Ask(Question::Draw), may_speak) }
            { tool(is_duel, "resign", lang.resign(), Command::Ask(Question::Resign), may_resign) }
            { tool(!is_duel, "leave", lang.leave(), Command::Ask(Question::Leave), sitting.is_persons_turn()) }
        </nav>
    }
}
