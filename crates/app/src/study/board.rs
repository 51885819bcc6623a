//! The board of a study, with the text and the tools around it.

use std::cell::RefCell;

use gloo::events::EventListener;
use tavl_play::{Event, Mode, study::Step};
use tavl_rules::tree::Ink;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{Studying, annotate, engine, exercise, text::Text};
use crate::{
    board::Pen,
    library::notices,
    table::{Arrow, Game, Screen, Table, use_numbers, use_stepping, use_table},
    widgets::{
        controls,
        hooks::{Model, use_while_shown},
    },
};

/// What is open under the text.
#[derive(Clone, Copy, PartialEq)]
pub struct Tools {
    pub has_engine: bool,
    pub is_writing: bool,
    /// Whether a tap on the board draws, and does not move.
    pub is_drawing: bool,
    pub ink: Ink,
}

impl Default for Tools {
    fn default() -> Self {
        Self { has_engine: false, is_writing: false, is_drawing: false, ink: Ink::Green }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub model: Model<Studying>,
    pub header: Html,
    pub tools: UseStateHandle<Tools>,
    pub on_table: Callback<Game>,
    pub on_played: Callback<(Game, usize)>,
}

/// A table that follows the reader's place, and tells the study what is played at it.
#[hook]
pub fn use_study_table(model: &Model<Studying>, on_played: &Callback<(Game, usize)>) -> Table {
    let game =
        use_memo((), |()| Game::new(model.read().new_table().expect("the rules allow the reader's place")));
    let correction = model.read().correction(game.read().state().session());
    correction.into_iter().for_each(|event| game.prepare(event));
    let shown = use_mut_ref(Shown::default);
    shown.replace(Shown::of(&game));
    use_table(&game, observer(model, on_played, shown))
}

#[component]
pub fn Board(Props { model, header, tools, on_table, on_played }: &Props) -> Html {
    let table = use_study_table(model, on_played);
    let (game, made, on_table) = (&table.game, table.game.clone(), on_table.clone());
    use_effect_with((), move |()| on_table.emit(made));

    let (studying, controller) = (model.read(), game.read());
    let (screen, is_pupil) =
        (Screen::new(&table, &controller).at_rest(studying.is_at_rest()), studying.drill.is_some());
    let (lang, on_step) = (screen.lang, model.does(|studying, step| studying.open.step(step)));
    use_stepping((!is_pupil).then(|| on_step.clone()));
    let may_edit = !is_pupil && !studying.is_embedded();
    use_undo_key(model);
    let analysis = engine::use_analysis(&screen, tools.has_engine && !is_pupil);
    let (numbers, chosen) = use_numbers(&screen, analysis.decision(&screen));
    let refutation = exercise::use_refutation(model, &screen);

    let is_astray = studying
        .drill
        .as_ref()
        .is_some_and(|drill| matches!(drill.stage(), tavl_play::study::Stage::Wrong { .. }));
    let shapes = if is_astray { &[][..] } else { &studying.open.tree().notes(studying.open.at()).shapes };
    let pen = may_edit.then(|| Pen {
        ink: tools.ink,
        is_down: tools.is_drawing,
        on_shape: model.edits(tavl_play::study::Edit::Shape),
    });
    let mut parts = vec![
        html! { if !studying.is_saved() { { notices::unsaved(false, lang) } } },
        html! { if studying.is_full { { controls::warning(lang.study_too_large()) } } },
    ];
    if is_pupil {
        parts.push(screen.stage_with(refutation.arrows(), shapes, None));
        parts.extend(exercise::parts(model, &screen, &refutation));
        return screen.page("study pupil", header.clone(), parts);
    }
    let mut panel = analysis.panel(&screen);
    if tools.is_drawing {
        panel.status = lang.drawing_task();
    }
    if !screen.state.permissions().plays() {
        panel.actions.clear();
    }
    // Six faces under every move of a finished game would only be in the way of reading it.
    let is_at_end = studying.open.tree().children(studying.open.at()).is_empty();
    if studying.is_embedded() && !is_at_end && matches!(screen.state.mode(), Mode::EnteringDice { .. }) {
        panel.actions.clear();
    }
    panel.actions.extend(screen.numbers_switch().filter(|_| tools.has_engine));
    let arrows = chosen.map_or_else(|| analysis.arrows(&screen), |token| vec![Arrow::Other(token)]);
    parts.extend([
        screen.stage_with(arrows, shapes, pen),
        screen.panel_parts(panel),
        html! { <Text model={model.clone()} /> },
        html! {
            <div class="under">
                { (tools.has_engine && !tools.is_writing && !tools.is_drawing).then(|| numbers.unwrap_or_else(|| analysis.candidates(&screen))) }
                { tools.is_writing.then(|| annotate::notes(model, lang)) }
                { tools.is_drawing.then(|| annotate::inks(model, tools, lang)) }
            </div>
        },
        toolbar(model, &screen, tools, &on_step),
    ]);
    screen.page("study", header.clone(), parts)
}

/// What the table showed when it was last drawn.
#[derive(Default, PartialEq)]
struct Shown {
    tokens: Vec<String>,
    is_flipped: bool,
}

impl Shown {
    fn of(game: &Game) -> Self {
        let controller = game.read();
        Self {
            tokens: controller.state().session().tokens().to_vec(),
            is_flipped: controller.state().save().view.flipped,
        }
    }
}

/// Tells the study what somebody has changed at the table since.
fn observer(
    model: &Model<Studying>,
    on_played: &Callback<(Game, usize)>,
    shown: std::rc::Rc<RefCell<Shown>>,
) -> impl Fn(&Game, &[tavl_play::Effect]) + use<> {
    let on_move = model.does(|studying, game: Game| studying.hear(game.read().state()));
    let (on_flip, on_played) = (model.does(Studying::set_flipped), on_played.clone());
    move |game, _| {
        let before = shown.replace(Shown::of(game));
        let now = Shown::of(game);
        if now.is_flipped != before.is_flipped {
            on_flip.emit(now.is_flipped);
        }
        if now.tokens != before.tokens {
            on_played.emit((game.clone(), before.tokens.len()));
            on_move.emit(game.clone());
        }
    }
}

#[hook]
fn use_undo_key(model: &Model<Studying>) {
    let on_undo = model.does(|studying, ()| _ = studying.drill.is_none().then(|| studying.open.undo()));
    use_while_shown(move || {
        EventListener::new(&gloo::utils::document(), "keydown", move |event| {
            let is_typing = event
                .target_dyn_into::<web_sys::Element>()
                .is_some_and(|it| it.matches("input, textarea") == Ok(true));
            let is_undo = |key: &KeyboardEvent| key.key() == "z" && (key.ctrl_key() || key.meta_key());
            if !is_typing && event.dyn_ref().is_some_and(is_undo) {
                on_undo.emit(());
            }
        })
    });
}

fn toolbar(
    model: &Model<Studying>,
    screen: &Screen,
    tools: &UseStateHandle<Tools>,
    on_step: &Callback<Step>,
) -> Html {
    let (studying, lang, now) = (model.read(), screen.lang, **tools);
    let step = |icon, label, step| controls::icon_button(icon, label, Some(on_step.reform(move |()| step)));
    let switch = |icon: &'static str, label: String, is_on: bool, changed: Tools| {
        html! {
            <button class={classes!("plain", icon)} title={label.clone()} aria-label={label} aria-pressed={is_on.to_string()}
                onclick={controls::set(tools, changed).reform(drop)}>{ controls::icon(icon) }</button>
        }
    };
    html! {
        <div class="steps">
            { step("first", lang.to_start(), Step::Start) }
            { step("back", lang.step_back(), Step::Back) }
            { step("forward", lang.step_forward(), Step::Forward) }
            if studying.is_embedded() {
                { step("last", lang.to_end(), Step::End) }
                { controls::icon_button("flip", lang.flip(), Some(screen.table.game.sender(Event::Flip))) }
            } else {
                { switch("say", lang.annotate(), now.is_writing, Tools { is_writing: !now.is_writing, is_drawing: false, ..now }) }
                { switch("pen", lang.draw_shapes(), now.is_drawing, Tools { is_drawing: !now.is_drawing, is_writing: false, ..now }) }
                { switch("analyse", lang.engine(), now.has_engine, Tools { has_engine: !now.has_engine, ..now }) }
                { controls::icon_button("undo", lang.undo(), studying.open.can_undo().then(|| model.does(|it, ()| it.open.undo()))) }
            }
        </div>
    }
}
