//! Draws a scene, and turns taps, drags and keys alike into gestures.

use std::{cell::RefCell, rc::Rc};

use tavl_play::{Gesture, Marks, Motion, Spot};
use tavl_rules::tree::{Ink, Shape};
use web_sys::Element;
use yew::prelude::*;

use super::{
    Piece, Point, Scene,
    drawing::{self, Role},
    spots, svg,
};
use crate::{
    platform::{focus, taps},
    text::Lang,
    widgets::element::tag,
};

/// A press that moves less than this is a tap.
const DRAG_START: f64 = 35.0;

/// Draws arrows and rings. The right button of a mouse always does.
#[derive(Clone)]
pub struct Pen {
    pub ink: Ink,
    /// Whether a finger and the left button do too.
    pub is_down: bool,
    pub on_shape: Callback<Shape>,
}

#[derive(Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    #[prop_or_default]
    pub marks: Rc<Marks>,
    /// For each of the scene's areas, what a screen reader says.
    pub labels: Vec<String>,
    pub lang: Lang,
    #[prop_or_default]
    pub motion: Option<Motion>,
    /// The number of entries played. A double tap does not reach from one position into the next.
    #[prop_or_default]
    pub played: usize,
    #[prop_or_default]
    pub pen: Option<Pen>,
    pub on_gesture: Callback<Gesture>,
}

/// Comparing two scenes would cost as much as drawing one.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// What the surface knows of the player's hand.
#[derive(Default)]
struct Hand {
    press: Option<Press>,
    /// The marks that the last tap was aimed at.
    last_marks: Rc<Marks>,
    last_played: usize,
    /// The area that Tab leads to.
    focused: Option<usize>,
}

struct Press {
    pointer: i32,
    start: Point,
    spot: Option<Spot>,
    dragged_to: Option<Point>,
    /// Set if it draws.
    ink: Option<Ink>,
}

/// All that the handlers of one drawing need.
struct Board {
    node: NodeRef,
    scene: Rc<Scene>,
    marks: Rc<Marks>,
    played: usize,
    hand: Rc<RefCell<Hand>>,
    pen: Option<Pen>,
    on_gesture: Callback<Gesture>,
    redraw: UseForceUpdateHandle,
}

impl Board {
    fn locate(&self, event: &PointerEvent) -> Point {
        let Some(frame) = self.node.cast::<Element>().map(|board| board.get_bounding_client_rect()) else {
            return Point::default();
        };
        // The scene is centred in its frame, as large as fits.
        let bounds = self.scene.bounds;
        let scale = (frame.width() / f64::from(bounds.width)).min(frame.height() / f64::from(bounds.height));
        let x = (f64::from(event.client_x()) - frame.x() - frame.width() / 2.0) / scale;
        let y = (f64::from(event.client_y()) - frame.y() - frame.height() / 2.0) / scale;
        let whole = |units: f64| units.clamp(-1e6, 1e6) as i32;
        bounds.centre().shifted(whole(x), whole(y))
    }

    fn spot_at(&self, point: Point, marks: &Marks) -> Option<&Spot> {
        self.scene.spot_at(point, |spot| {
            [&marks.targets, &marks.movable, &marks.shortcuts].iter().any(|spots| spots.contains(spot))
        })
    }

    fn take_press(&self, event: &PointerEvent) -> Option<Press> {
        self.hand.borrow_mut().press.take_if(|press| press.pointer == event.pointer_id())
    }

    fn press(&self, event: PointerEvent) {
        let pen = self.pen.as_ref().filter(|pen| pen.is_down || event.button() == 2);
        let ink = pen.map(|pen| match (event.shift_key(), event.alt_key()) {
            (false, false) => pen.ink,
            (true, false) => Ink::Red,
            (false, true) => Ink::Blue,
            (true, true) => Ink::Yellow,
        });
        if !event.is_primary() || event.button() != 0 && ink.is_none() {
            return;
        }
        let _ = self.node.cast::<Element>().map(|board| board.set_pointer_capture(event.pointer_id()));
        let start = self.locate(&event);
        let spot = if ink.is_some() {
            self.scene.spot_at(start, |_| true)
        } else {
            self.spot_at(start, &self.marks)
        }
        .cloned();
        self.hand.borrow_mut().press =
            Some(Press { pointer: event.pointer_id(), start, spot, dragged_to: None, ink });
    }

    fn drag(&self, event: PointerEvent) {
        let Some(mut press) = self.take_press(&event) else { return };
        let point = self.locate(&event);
        let is_far =
            press.ink.is_none() && press.dragged_to.is_none() && press.start.distance(point) > DRAG_START;
        let lifted = press.spot.clone().filter(|spot| is_far && self.marks.movable.contains(spot));
        if press.dragged_to.is_some() || lifted.is_some() {
            press.dragged_to = Some(point);
            self.redraw.force_update();
        }
        self.hand.borrow_mut().press = Some(press);
        if let Some(spot) = lifted {
            self.on_gesture.emit(Gesture::Lift(spot));
        }
    }

    fn release(&self, event: PointerEvent) {
        let Some(press) = self.take_press(&event) else { return };
        if let Some(ink) = press.ink {
            return self.draw(ink, press.spot.as_ref(), self.scene.spot_at(self.locate(&event), |_| true));
        }
        if press.dragged_to.is_none() {
            return self.tap(press, &event);
        }
        self.redraw.force_update();
        let spot = self.scene.spot_at(self.locate(&event), |spot| self.marks.targets.contains(spot));
        if let Some(spot) = spot.filter(|&spot| Some(spot) != press.spot.as_ref()) {
            self.on_gesture.emit(Gesture::Drop(spot.clone()));
        }
    }

    fn tap(&self, press: Press, event: &PointerEvent) {
        // A near miss snaps to what is marked, and the last tap has changed that.
        let has_new_meaning = self.spot_at(press.start, &self.hand.borrow().last_marks)
            != press.spot.as_ref()
            || self.hand.borrow().last_played != self.played;
        if taps::admit(event, has_new_meaning) {
            self.hand.borrow_mut().last_marks = self.marks.clone();
            self.hand.borrow_mut().last_played = self.played;
            self.on_gesture.emit(press.spot.map_or(Gesture::LetGo, Gesture::Tap));
        }
    }

    fn draw(&self, ink: Ink, from: Option<&Spot>, to: Option<&Spot>) {
        if let (Some(pen), Some(from), Some(to)) = (&self.pen, from, to) {
            pen.on_shape.emit(Shape::new(ink, from, to));
        }
    }

    fn context_menu(&self, event: MouseEvent) {
        if self.pen.is_some() {
            event.prevent_default();
        }
    }

    fn cancel(&self, event: PointerEvent) {
        self.take_press(&event);
        self.redraw.force_update();
    }

    /// A screen reader may click without any pointer.
    fn click(&self, event: MouseEvent) {
        if let Some(index) = spots::area_of(&event).filter(|_| event.detail() == 0) {
            self.tap_area(index);
        }
    }

    fn tap_area(&self, index: usize) {
        let spot = self.scene.areas.get(index).map(|area| &area.spot);
        match self.pen.as_ref().filter(|pen| pen.is_down) {
            Some(pen) => self.draw(pen.ink, spot, spot),
            None => spot.into_iter().for_each(|spot| self.on_gesture.emit(Gesture::Tap(spot.clone()))),
        }
    }

    fn key(&self, event: KeyboardEvent) {
        let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
        let Some(index) = spots::area_of(&event).filter(|_| !has_modifier) else { return };
        match event.key().as_str() {
            "ArrowLeft" => self.focus(self.scene.beside(index, (-1, 0))),
            "ArrowRight" => self.focus(self.scene.beside(index, (1, 0))),
            "ArrowUp" => self.focus(self.scene.beside(index, (0, -1))),
            "ArrowDown" => self.focus(self.scene.beside(index, (0, 1))),
            "n" => self.focus(self.next_marked(index)),
            "Enter" | " " => self.tap_area(index),
            "Escape" => self.on_gesture.emit(Gesture::LetGo),
            _ => return,
        }
        event.prevent_default();
    }

    fn next_marked(&self, index: usize) -> Option<usize> {
        let wanted = if self.marks.targets.is_empty() { Role::Movable } else { Role::Target };
        let areas = &self.scene.areas;
        (index + 1..areas.len())
            .chain(0..index.min(areas.len()))
            .find(|&next| Role::of(&areas[next], &self.marks) == wanted)
    }

    fn focus(&self, index: Option<usize>) {
        let find =
            |index| self.node.cast::<Element>()?.query_selector(&format!("[data-index='{index}']")).ok()?;
        focus::give(index.and_then(find));
    }

    fn focused(&self, event: FocusEvent) {
        let focused = spots::area_of(&event);
        if std::mem::replace(&mut self.hand.borrow_mut().focused, focused) != focused {
            self.redraw.force_update();
        }
    }
}

fn handler<E: 'static>(board: &Rc<Board>, handle: fn(&Board, E)) -> Callback<E> {
    let board = board.clone();
    Callback::from(move |event| handle(&board, event))
}

#[component]
pub fn Surface(Props { scene, marks, labels, lang, motion, played, pen, on_gesture }: &Props) -> Html {
    let board = Rc::new(Board {
        node: use_node_ref(),
        scene: scene.clone(),
        marks: marks.clone(),
        played: *played,
        hand: use_mut_ref(Hand::default),
        pen: pen.clone(),
        on_gesture: on_gesture.clone(),
        redraw: use_force_update(),
    });
    let hand = board.hand.borrow();
    let drag = hand.press.as_ref().and_then(|press| press.spot.as_ref().zip(press.dragged_to));
    html! {
        <div ref={&board.node} class="board" role="application" aria-label={lang.board()}
            onpointerdown={handler(&board, Board::press)} onpointermove={handler(&board, Board::drag)}
            onpointerup={handler(&board, Board::release)} onpointercancel={handler(&board, Board::cancel)}
            onkeydown={handler(&board, Board::key)} onfocusin={handler(&board, Board::focused)}
            onclick={handler(&board, Board::click)} oncontextmenu={handler(&board, Board::context_menu)}>
            { for layers(scene, marks, *motion, drag).map(|layer| drawing::frame("layer", scene.bounds, layer)) }
            { spots::draw(scene, marks, labels, hand.focused, *lang) }
        </div>
    }
}

/// The browser paints a layer again only if it has changed, and a mark or a walk changes only the top one.
fn layers(
    scene: &Scene,
    marks: &Marks,
    motion: Option<Motion>,
    drag: Option<(&Spot, Point)>,
) -> [Vec<Html>; 4] {
    let is_dragged = |piece: &Piece| drag.is_some_and(|(spot, _)| piece.spot.as_ref() == Some(spot));
    let walks = motion.is_some_and(|motion| motion.walks);
    let draw = |piece: &Piece| drawing::piece(piece, if is_dragged(piece) { "lifted" } else { "" }, walks);
    let (resting, walking): (Vec<&Piece>, Vec<&Piece>) =
        scene.pieces.iter().partition(|piece| piece.way.is_empty());

    let effects = |parts: &[Html]| svg::group("effects", motion.map(|_| parts.into()).unwrap_or_default());
    let (stride, happening) = motion.map_or((0, 0), |motion| (motion.stride, motion.happening));
    let parts = vec![effects(&scene.effects), svg::group("", walking.into_iter().map(draw).collect())];
    let happenings = effects(&scene.happenings);
    // A new key makes new elements, and so starts the motion.
    let [moving, happenings] =
        [drawing::in_motion(stride, happening, parts), tag("g", "", &[], vec![happenings])].map(
            |mut group| {
                group.key = Some(motion.map_or(0, |motion| motion.serial).into());
                svg::group("", vec![group.into()])
            },
        );
    let in_hand = scene.pieces.iter().find(|piece| is_dragged(piece)).zip(drag);
    let in_hand =
        in_hand.map(|(piece, (_, at))| svg::placed(at, 120, svg::group("dragged", vec![piece.art.clone()])));
    let top = vec![
        moving,
        drawing::marks(scene, marks),
        svg::group("", scene.advice.clone()),
        happenings,
        in_hand.unwrap_or_default(),
    ];
    [vec![scene.ground.clone()], scene.underlay.clone(), resting.into_iter().map(draw).collect(), top]
}
