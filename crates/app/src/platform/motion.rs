//! Moves the pieces along their ways. A board is drawn as it ends, so input never waits for this.
//!
//! A drawing marks what should move with `data-motion`, which holds the milliseconds of an ant's stride and of a happening.
//! Each piece in it lists the places that it has passed in `data-way`.

use gloo::utils::document;
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Element, MutationObserver, MutationObserverInit, NodeList, SvgElement};

use super::device;

const HOP_MS: f64 = 260.0;
const LONGEST_HOPS_MS: f64 = 1000.0;
/// For a pointing hand to go from one place to the next, and rest there.
const POINTING_MS: f64 = 900.0;
/// How far an ant leans to each side as it runs, in degrees.
const WADDLE: f64 = 7.0;

#[wasm_bindgen]
extern "C" {
    /// web-sys has `animate` only among its unstable APIs.
    type Animatable;
    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &Array, milliseconds: f64);
}

type Place = (f64, f64);

/// Starts each motion as soon as it is drawn. An effect of Yew's could come a frame late, and show the piece at its end first.
pub fn watch(root: &Element) {
    let on_change = Closure::<dyn Fn()>::new(|| {
        for drawing in elements(document().query_selector_all("[data-motion]")) {
            start(&drawing);
        }
    });
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    let observer = MutationObserver::new(on_change.into_js_value().unchecked_ref());
    let _ = observer.and_then(|observer| observer.observe_with_options(root, &options));
}

fn elements(list: Result<NodeList, JsValue>) -> impl Iterator<Item = Element> {
    list.into_iter()
        .flat_map(|list| (0..list.length()).filter_map(move |index| Some(list.get(index)?.unchecked_into())))
}

fn start(drawing: &Element) {
    let times = drawing.get_attribute("data-motion").unwrap_or_default();
    let _ = drawing.remove_attribute("data-motion");
    let mut times = times.split(' ').map(|time| time.parse::<u32>().unwrap_or(0));
    let (stride, happening) = (times.next().unwrap_or(0), times.next().unwrap_or(0));
    let moves = !device::matches_media("(prefers-reduced-motion: reduce)");
    let pieces = elements(drawing.query_selector_all("[data-way]")).filter(|_| moves);
    let walk = pieces.map(|piece| follow(&piece, stride.into())).fold(0.0, f64::max);
    // What happens on the way and on arrival is timed by the style sheet, from these.
    let layer = drawing.closest("svg").ok().flatten();
    for effects in layer.into_iter().flat_map(|layer| elements(layer.query_selector_all(".effects"))) {
        let style = effects.unchecked_into::<SvgElement>().style();
        for (name, time) in [("--walk", walk as u32), ("--stride", stride), ("--happening", happening)] {
            let _ = style.set_property(name, &format!("{time}ms"));
        }
    }
}

/// Tells how long the piece takes.
fn follow(piece: &Element, stride: f64) -> f64 {
    let place = |text: &str| {
        let (x, y) = text.split_once(',')?;
        Some((x.parse::<i32>().ok()?.into(), y.parse::<i32>().ok()?.into()))
    };
    let passed = piece.get_attribute("data-way").unwrap_or_default();
    let way: Vec<Place> = passed.split(' ').filter_map(place).chain([(0.0, 0.0)]).collect();
    let legs = (way.len() - 1) as f64;
    if piece.query_selector(".hand").is_ok_and(|hand| hand.is_some()) {
        return animate(piece, pointing(&way), 2.0 * POINTING_MS * way.len() as f64);
    }
    let Ok(Some(ant)) = piece.query_selector(".facing") else {
        return animate(piece, hops(&way), LONGEST_HOPS_MS.min(HOP_MS * legs));
    };
    let duration = stride * legs;
    animate(&ant, turns(&way), duration);
    animate(piece, way.iter().map(|&place| at(place, 100)).collect(), duration)
}

fn animate(element: &Element, keyframes: Array, duration: f64) -> f64 {
    element.unchecked_ref::<Animatable>().animate(&keyframes, duration);
    duration
}

fn with(keyframe: JsValue, property: &str, value: impl Into<JsValue>) -> JsValue {
    let _ = Reflect::set(&keyframe, &property.into(), &value.into());
    keyframe
}

fn at((x, y): Place, percent: u8) -> JsValue {
    with(
        Object::new().into(),
        "transform",
        format!("translate({}px, {}px) scale({percent}e-2)", x as i32, y as i32),
    )
}

/// A piece is lifted between its stops.
fn hops(way: &[Place]) -> Array {
    let hop = |leg: &[Place]| {
        let middle = (leg[0].0.midpoint(leg[1].0), leg[0].1.midpoint(leg[1].1));
        [with(at(leg[0], 100), "easing", "ease-in"), with(at(middle, 116), "easing", "ease-out")]
    };
    way.windows(2).flat_map(hop).chain([at((0.0, 0.0), 100)]).collect()
}

/// A hand presses at each stop, and shows it all twice.
fn pointing(way: &[Place]) -> Array {
    let press = |&place: &Place| [115, 85, 115].map(|size| with(at(place, size), "easing", "ease-in-out"));
    way.iter().chain(way).flat_map(press).collect()
}

/// An ant faces the way that it runs, and turns the short way round.
fn turns(way: &[Place]) -> Array {
    let (keyframes, legs) = (Array::new(), (way.len() - 1) as f64);
    let mut heading = 0.0;
    for (index, leg) in way.windows(2).enumerate() {
        let wanted = js_sys::Math::atan2(leg[1].0 - leg[0].0, leg[0].1 - leg[1].1).to_degrees();
        heading += (wanted - heading + 180.0).rem_euclid(360.0) - 180.0;
        let lean = if index % 2 == 1 { WADDLE } else { -WADDLE };
        for share in (index == 0).then_some(0.0).into_iter().chain([0.2, 0.8]) {
            let keyframe =
                with(Object::new().into(), "transform", format!("rotate({}deg)", (heading + lean) as i32));
            keyframes.push(&with(keyframe, "offset", (index as f64 + share) / legs));
        }
    }
    keyframes
}
