use wasm_bindgen::JsCast;
use web_sys::{Element, SvgElement};
use yew::prelude::*;

use super::{Piece, Point, Rect, Scene, drawing, spots, svg};
use crate::{host, kept::later, text::Lang};

/// A press that moves less than this is a tap.
const DRAG_START: f64 = 35.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub movable: Vec<String>,
    pub selected: Option<String>,
    pub targets: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// `None` is a tap beside every spot.
    Tap(Option<String>),
    /// A drag began here.
    Lift(String),
    /// The lifted piece was let go here.
    Drop(String),
}

#[derive(Properties)]
pub struct Props {
    pub scene: Scene,
    pub marks: Marks,
    /// For each of the scene's areas, what a screen reader says. `None` leaves the spots as they are.
    pub labels: Option<Vec<String>>,
    pub lang: Lang,
    /// Changes with the position, and so starts the motion. `None` shows the position at once.
    pub motion: Option<usize>,
    /// Whether the pieces are seen going their ways.
    pub walks: bool,
    pub on_intent: Callback<Intent>,
}

/// Comparing two scenes would cost as much as drawing one.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

struct Press {
    pointer: i32,
    start: Point,
    spot: Option<String>,
    dragged_to: Option<Point>,
}

pub enum Pointer {
    Down(PointerEvent),
    Move(PointerEvent),
    Up(PointerEvent),
    Cancel(PointerEvent),
}

pub enum Message {
    Pointer(Pointer),
    Key(KeyboardEvent),
    Focus(FocusEvent),
    Click(MouseEvent),
}

/// Draws a scene, and turns taps, drags and keys alike into intents.
#[derive(Default)]
pub struct Surface {
    board: NodeRef,
    press: Option<Press>,
    /// The area that Tab leads to.
    focused: Option<usize>,
    shown_motion: Option<usize>,
}

impl Surface {
    fn locate(&self, event: &PointerEvent, bounds: Rect) -> Point {
        let Some(frame) = self.board.cast::<Element>().map(|board| board.get_bounding_client_rect()) else {
            return Point::default();
        };
        // The scene is centred in its frame, as large as fits.
        let scale = (frame.width() / f64::from(bounds.width)).min(frame.height() / f64::from(bounds.height));
        let x = (f64::from(event.client_x()) - frame.x() - frame.width() / 2.0) / scale;
        let y = (f64::from(event.client_y()) - frame.y() - frame.height() / 2.0) / scale;
        let whole = |units: f64| units.clamp(-1e6, 1e6) as i32;
        Point::new(bounds.x + bounds.width / 2 + whole(x), bounds.y + bounds.height / 2 + whole(y))
    }

    fn press_key(&self, props: &Props, event: &KeyboardEvent) -> Option<()> {
        let (index, areas) = (spots::area_of(event)?, &props.scene.areas);
        let wanted = if props.marks.targets.is_empty() { "movable" } else { "target" };
        let is_wanted = |&next: &usize| drawing::role(&areas[next], &props.marks) == wanted;
        let next = match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return None,
            "ArrowLeft" => props.scene.beside(index, (-1, 0)),
            "ArrowRight" => props.scene.beside(index, (1, 0)),
            "ArrowUp" => props.scene.beside(index, (0, -1)),
            "ArrowDown" => props.scene.beside(index, (0, 1)),
            "n" => (index + 1..areas.len()).chain(0..index).find(is_wanted),
            key @ ("Enter" | " " | "Escape") => {
                props.on_intent.emit(Intent::Tap(
                    areas.get(index).filter(|_| key != "Escape").map(|area| area.spot.clone()),
                ));
                None
            }
            _ => return None,
        };
        event.prevent_default();
        let spot =
            self.board.cast::<Element>()?.query_selector(&format!("[data-index='{}']", next?)).ok()??;
        spot.unchecked_into::<SvgElement>().focus().ok()
    }

    fn follow_pointer(&mut self, context: &Context<Self>, message: Pointer) -> bool {
        let Props { scene, marks, on_intent, .. } = context.props();
        let (Pointer::Down(event) | Pointer::Move(event) | Pointer::Up(event) | Pointer::Cancel(event)) =
            &message;
        let is_down = matches!(message, Pointer::Down(_)) && event.is_primary() && event.button() == 0;
        if !is_down && self.press.as_ref().is_none_or(|press| press.pointer != event.pointer_id()) {
            return false;
        }
        if let (Pointer::Up(_), Some(Press { spot, dragged_to: None, .. })) = (&message, &mut self.press) {
            on_intent.emit(Intent::Tap(spot.take()));
            self.press = None;
            return false;
        }
        let point = self.locate(event, scene.bounds);
        match (&message, self.press.take()) {
            (Pointer::Down(_), _) => {
                if let Some(board) = self.board.cast::<Element>() {
                    let _ = board.set_pointer_capture(event.pointer_id());
                }
                let spot =
                    scene.spot_at(point, |spot| has(&marks.targets, spot) || has(&marks.movable, spot));
                let spot = spot.map(str::to_owned);
                self.press =
                    Some(Press { pointer: event.pointer_id(), start: point, spot, dragged_to: None });
            }
            (Pointer::Move(_), Some(mut press)) => {
                if press.dragged_to.is_some() {
                    press.dragged_to = Some(point);
                } else if let Some(spot) = press.spot.as_ref().filter(|spot| has(&marks.movable, spot))
                    && press.start.distance(point) > DRAG_START
                {
                    press.dragged_to = Some(point);
                    on_intent.emit(Intent::Lift(spot.clone()));
                }
                self.press = Some(press);
            }
            (Pointer::Up(_), Some(press)) => {
                let spot = scene.spot_at(point, |spot| has(&marks.targets, spot));
                if let Some(spot) = spot.filter(|&spot| Some(spot) != press.spot.as_deref()) {
                    on_intent.emit(Intent::Drop(spot.to_owned()));
                }
            }
            _ => {}
        }
        // A press that is not yet a drag changes nothing on the screen.
        !matches!(&self.press, Some(Press { dragged_to: None, .. }))
    }
}

fn has(spots: &[String], spot: &str) -> bool {
    spots.iter().any(|other| other == spot)
}

impl Component for Surface {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Pointer(pointer) => return self.follow_pointer(context, pointer),
            Message::Key(event) => _ = self.press_key(props, &event),
            Message::Focus(event) => {
                return std::mem::replace(&mut self.focused, spots::area_of(&event)) != self.focused;
            }
            // A screen reader may click without any pointer.
            Message::Click(event) => {
                let area = spots::area_of(&event)
                    .filter(|_| event.detail() == 0)
                    .and_then(|index| props.scene.areas.get(index));
                area.inspect(|area| props.on_intent.emit(Intent::Tap(Some(area.spot.clone()))));
            }
        }
        false
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let motion = context.props().motion;
        if std::mem::replace(&mut self.shown_motion, motion) != motion && motion.is_some() {
            self.board.cast::<Element>().inspect(host::walk);
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props @ Props { scene, marks, motion, walks, lang, .. }, link) =
            (context.props(), context.link());
        let drag = self.press.as_ref().and_then(|press| press.spot.as_deref().zip(press.dragged_to));
        let is_dragged = |piece: &Piece| drag.is_some_and(|(spot, _)| piece.spot.as_deref() == Some(spot));
        let draw = |piece: &Piece| {
            drawing::piece(piece, if is_dragged(piece) { "lifted" } else { "" }, *walks && motion.is_some())
        };
        let (resting, walking): (Vec<&Piece>, Vec<_>) =
            scene.pieces.iter().partition(|piece| piece.way.is_empty());
        let effects = motion.map(|_| svg::group("effects", scene.effects.clone()));
        let in_hand = scene.pieces.iter().find(|piece| is_dragged(piece)).zip(drag);
        let pointer =
            |kind: fn(PointerEvent) -> Pointer| link.callback(move |event| Message::Pointer(kind(event)));
        let held = in_hand
            .map(|(piece, (_, at))| svg::placed(at, 120, svg::group("dragged", vec![piece.art.clone()])));
        let moving = html! { <g key={motion.unwrap_or(usize::MAX)}>{ effects }{ svg::group("", walking.into_iter().map(draw).collect()) }</g> };
        let over = vec![
            svg::group("", vec![moving]),
            drawing::marks(scene, marks),
            svg::group("", scene.advice.clone()),
            held.unwrap_or_default(),
        ];
        // The browser paints a layer again only if it has changed, and a mark or a walk changes only the top one.
        let resting = resting.into_iter().map(draw).collect();
        let layers = [vec![scene.ground.clone()], scene.underlay.clone(), resting, over];
        html! {
            <div ref={&self.board} class="board" role="application" aria-label={lang.board()}
                onpointerdown={pointer(Pointer::Down)} onpointermove={pointer(Pointer::Move)}
                onpointerup={pointer(Pointer::Up)} onpointercancel={pointer(Pointer::Cancel)}
                onkeydown={link.callback(Message::Key)} onfocusin={link.callback(Message::Focus)} onclick={link.callback(Message::Click)}>
                { for layers.map(|layer| drawing::frame("layer", scene.bounds, layer)) }
                { later(props.labels.as_ref().map(|labels| spots::draw(scene, marks, labels, self.focused, *lang))) }
            </div>
        }
    }
}
