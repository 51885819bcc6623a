//! The unseen buttons over a board, by which the keyboard and a screen reader reach each area.

use tavl_play::{Marks, Spot};
use web_sys::Element;
use yew::prelude::*;

use super::{
    Area, Rect, Scene,
    drawing::{self, Role},
    svg,
};
use crate::{text::Lang, widgets::memo::memo};

#[derive(PartialEq)]
struct SpotButton {
    index: usize,
    spot: Spot,
    rect: Rect,
    label: String,
    role: Role,
    /// Whether Tab leads to it.
    is_entry: bool,
    lang: Lang,
}

/// `focused` is the area that Tab leads to, if one has had the focus.
pub fn draw(scene: &Scene, marks: &Marks, labels: &[String], focused: Option<usize>, lang: Lang) -> Html {
    let first_marked = || scene.areas.iter().position(|area| Role::of(area, marks) != Role::Plain);
    let entry = focused.filter(|&index| index < scene.areas.len()).or_else(first_marked).unwrap_or(0);
    let spot = |(index, (area, label)): (usize, (&Area, &String))| {
        let (spot, label, role) = (area.spot.clone(), label.clone(), Role::of(area, marks));
        memo(SpotButton { index, spot, rect: area.rect, label, role, is_entry: index == entry, lang }, button)
    };
    let spots = scene.areas.iter().zip(labels).enumerate().map(spot).collect();
    svg::element(
        "svg",
        "spots",
        &[("viewBox", drawing::view_box(scene.bounds)), ("role", "none".to_owned())],
        spots,
    )
}

fn button(&SpotButton { index, ref spot, rect, ref label, role, is_entry, lang }: &SpotButton) -> Html {
    let (class, label) = match role {
        Role::Plain => ("spot", label.clone()),
        Role::Movable => ("spot movable", lang.is_movable(label)),
        Role::Selected => ("spot selected", lang.picked_up(label)),
        Role::Target => ("spot target", lang.is_target(label)),
    };
    let mut attributes = svg::rect_attributes(rect);
    attributes.extend([
        ("data-spot", spot.to_string()),
        ("data-index", index.to_string()),
        ("role", "button".to_owned()),
        ("aria-label", label),
        ("tabindex", if is_entry { "0" } else { "-1" }.to_owned()),
    ]);
    svg::element("rect", class, &attributes, Vec::new())
}

/// The index of the area that an event happened on.
pub fn area_of(event: &Event) -> Option<usize> {
    event.target_dyn_into::<Element>()?.get_attribute("data-index")?.parse().ok()
}
