use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::{Piece, Point, Rect, Scene, svg};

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

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub marks: Marks,
    pub label: String,
    /// Changes with the position, and so starts the pieces' slides. `None` moves them at once.
    pub motion: Option<usize>,
    pub on_intent: Callback<Intent>,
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

/// Draws a scene, and turns taps and drags alike into intents.
#[derive(Default)]
pub struct Surface {
    svg: NodeRef,
    press: Option<Press>,
}

impl Surface {
    fn locate(&self, event: &PointerEvent, bounds: Rect) -> Point {
        let Some(frame) = self.svg.cast::<Element>().map(|svg| svg.get_bounding_client_rect()) else {
            return Point::default();
        };
        // The scene is centred in its frame, as large as fits.
        let scale = (frame.width() / f64::from(bounds.width)).min(frame.height() / f64::from(bounds.height));
        let x = (f64::from(event.client_x()) - frame.x() - frame.width() / 2.0) / scale;
        let y = (f64::from(event.client_y()) - frame.y() - frame.height() / 2.0) / scale;
        let whole = |units: f64| units.clamp(-1e6, 1e6) as i32;
        Point::new(bounds.x + bounds.width / 2 + whole(x), bounds.y + bounds.height / 2 + whole(y))
    }
}

fn has(spots: &[String], spot: &str) -> bool {
    spots.iter().any(|other| other == spot)
}

impl Component for Surface {
    type Message = Pointer;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Pointer) -> bool {
        let Props { scene, marks, on_intent, .. } = context.props();
        let (Pointer::Down(event) | Pointer::Move(event) | Pointer::Up(event) | Pointer::Cancel(event)) =
            &message;
        let is_down = matches!(message, Pointer::Down(_)) && event.is_primary() && event.button() == 0;
        if !is_down && self.press.as_ref().is_none_or(|press| press.pointer != event.pointer_id()) {
            return false;
        }
        let point = self.locate(event, scene.bounds);
        match (&message, self.press.take()) {
            (Pointer::Down(_), _) => {
                if let Some(svg) = self.svg.cast::<Element>() {
                    let _ = svg.set_pointer_capture(event.pointer_id());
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
            (Pointer::Up(_), Some(Press { spot, dragged_to: None, .. })) => on_intent.emit(Intent::Tap(spot)),
            (Pointer::Up(_), Some(press)) => {
                let spot = scene.spot_at(point, |spot| has(&marks.targets, spot));
                if let Some(spot) = spot.filter(|&spot| Some(spot) != press.spot.as_deref()) {
                    on_intent.emit(Intent::Drop(spot.to_owned()));
                }
            }
            _ => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { scene, marks, label, motion, .. } = context.props();
        let drag = self.press.as_ref().and_then(|press| press.spot.as_deref().zip(press.dragged_to));
        let is_dragged = |piece: &Piece| drag.is_some_and(|(spot, _)| piece.spot.as_deref() == Some(spot));
        let (sliding, resting): (Vec<&Piece>, _) =
            scene.pieces.iter().partition(|piece| piece.from.is_some());
        let draw = |piece: &Piece, motion: Option<usize>| {
            svg::group(
                if is_dragged(piece) { "lifted" } else { "" },
                vec![draw_piece(piece, motion.is_some())],
            )
        };
        let in_hand = scene.pieces.iter().find(|piece| is_dragged(piece)).zip(drag);
        let link = context.link();
        html! {
            <svg ref={&self.svg} class="board" viewBox={view_box(scene.bounds)} role="img" aria-label={label.clone()}
                onpointerdown={link.callback(Pointer::Down)} onpointermove={link.callback(Pointer::Move)}
                onpointerup={link.callback(Pointer::Up)} onpointercancel={link.callback(Pointer::Cancel)}>
                { scene.background.clone() }
                { svg::group("", resting.into_iter().map(|piece| draw(piece, None)).collect()) }
                <g>
                    <g key={motion.unwrap_or(usize::MAX)}>{ for sliding.into_iter().map(|piece| draw(piece, *motion)) }</g>
                </g>
                { draw_marks(scene, marks) }
                { in_hand.map(|(piece, (_, at))| svg::placed(at, 120, svg::group("dragged", vec![piece.art.clone()]))) }
            </svg>
        }
    }
}

fn view_box(bounds: Rect) -> String {
    format!("{} {} {} {}", bounds.x, bounds.y, bounds.width, bounds.height)
}

fn draw_piece(piece: &Piece, slides: bool) -> Html {
    let art = match piece.from.filter(|_| slides) {
        Some(from) => {
            let style = format!("--from-x:{}px;--from-y:{}px", from.x - piece.at.x, from.y - piece.at.y);
            svg::element("g", "slides", &[("style", style)], vec![piece.art.clone()])
        }
        None => piece.art.clone(),
    };
    svg::placed(piece.at, 100, art)
}

fn draw_marks(scene: &Scene, marks: &Marks) -> Html {
    let mut shapes = Vec::new();
    for area in &scene.areas {
        let piece = scene.pieces.iter().find(|piece| piece.spot.as_ref() == Some(&area.spot));
        let ring = |class, at| svg::circle(class, at, scene.radius + 4);
        let role = if marks.selected.as_ref() == Some(&area.spot) {
            shapes.extend(piece.map(|piece| ring("mark-selected", piece.at)));
            "selected"
        } else if has(&marks.targets, &area.spot) {
            shapes.push(if area.hostile {
                ring("mark-attack", area.landing)
            } else {
                svg::circle("mark-target", area.landing, scene.radius * 2 / 5)
            });
            "target"
        } else if has(&marks.movable, &area.spot) {
            shapes.extend(
                piece.filter(|_| marks.selected.is_none()).map(|piece| ring("mark-movable", piece.at)),
            );
            "movable"
        } else {
            ""
        };
        let mut attributes = svg::rect_attributes(area.rect);
        attributes.push(("data-spot", area.spot.clone()));
        shapes.push(svg::element("rect", &format!("spot {role}"), &attributes, Vec::new()));
    }
    svg::group("", shapes)
}

/// A scene that is only looked at.
pub fn picture(scene: &Scene) -> Html {
    html! {
        <svg class="board picture" viewBox={view_box(scene.bounds)} aria-hidden="true">
            { scene.background.clone() }
            { for scene.pieces.iter().map(|piece| draw_piece(piece, false)) }
        </svg>
    }
}
