//! The board, with whatever lies over it.

use std::rc::Rc;

use tavl_play::{Event, Mode};
use tavl_rules::tree::Shape;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{advice::Arrow, game::Game, keys, screen::Screen};
use crate::{
    board::{self, Pen, Point, Room, Surface, art},
    games::{Context, TurnView},
    platform::{focus, size},
    text::Lang,
    widgets::{hooks::use_while_shown, memo::memo, move_list::grade_look},
};

impl Screen<'_> {
    /// `arrows` are drawn over the pieces, the last on top.
    pub fn stage(&self, arrows: Vec<Arrow>) -> Html {
        self.stage_with(arrows, &[], None)
    }

    /// The same with an annotator's shapes, and perhaps a pen for more.
    pub fn stage_with(&self, arrows: Vec<Arrow>, shapes: &[Shape], pen: Option<Pen>) -> Html {
        let (state, drawing, marks) = (self.state, self.view.drawing(), self.marks.clone());
        let mut scene = drawing.scene(marks.selected.as_ref());
        for arrow in arrows.into_iter().chain(self.own_arrow()) {
            let (class, token) = match &arrow {
                Arrow::Best(token) => ("", token),
                Arrow::Other(token) | Arrow::Shown(token) => ("other", token),
                Arrow::Played(token) => ("played", token),
                Arrow::Threat(token) => ("threat", token),
                &Arrow::OnCube(grade) => {
                    let (class, sign) = grade_look(grade);
                    scene.advice.extend(drawing.cube().map(|cube| art::verdict(class, cube, sign)));
                    continue;
                }
            };
            let ways = drawing.arrows(token);
            scene.advice.extend(ways.iter().map(|way| art::arrow(class, way)));
            scene.advice.extend(
                matches!(arrow, Arrow::Shown(_))
                    .then(|| board::pointing_hand(&drawing.taps(token).unwrap_or_else(|| ends(&ways)))),
            );
        }
        scene.advice.extend(self.threats().iter().map(|way| art::arrow("threat", way)));
        scene.advice.extend(scene.drawn(shapes));
        let looked_at =
            state.inspected().filter(|&spot| marks.selected.is_none() && !marks.movable.contains(spot));
        let plays = state.permissions().plays() && !matches!(state.mode(), Mode::Solved { .. });
        let labels = self.view.labels(&scene);
        let on_gesture = if self.is_touchable {
            self.table.game.on_event().reform(Event::Gesture)
        } else {
            Callback::noop()
        };
        html! {
            <Stage is_readonly={!plays} room={self.table.room.setter()}>
                <Surface scene={Rc::new(scene)} {marks} {labels} lang={self.lang} motion={state.motion()}
                    played={state.session().cursor()} {pen} {on_gesture} />
                if let Some(picture) = looked_at.and_then(|spot| drawing.close_up(spot)) {
                    <div class="close-up" aria-hidden="true">{ picture }</div>
                }
                { self.playback() }
                { plays.then(|| memo((self.table.game.clone(), self.lang), move_field)) }
            </Stage>
        }
    }
}

/// Where each of these ways begins and ends.
fn ends(ways: &[Vec<Point>]) -> Vec<Point> {
    let mut taps: Vec<Point> =
        ways.iter().flat_map(|way| way.first().into_iter().chain(way.last())).copied().collect();
    taps.dedup();
    taps
}

#[derive(PartialEq, Properties)]
struct StageProps {
    is_readonly: bool,
    room: UseStateSetter<Option<Room>>,
    children: Html,
}

/// The place of the board, which tells how much room there is.
#[component]
fn Stage(StageProps { is_readonly, room, children }: &StageProps) -> Html {
    let node = use_node_ref();
    let (measured, room) = (node.clone(), room.clone());
    use_while_shown(move || {
        size::watch(&measured.cast()?, move |width, height| room.set(Some(Room::of(width, height))))
    });
    html! { <div ref={node} class={classes!("stage", is_readonly.then_some("readonly"))}>{ children.clone() }</div> }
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
