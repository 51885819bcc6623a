//! The unseen buttons over a board, by which the keyboard and a screen reader reach each area.

use web_sys::Element;
use yew::prelude::*;

use super::{Area, Marks, Scene, drawing, svg};
use crate::text::Lang;

/// `focused` is the area that Tab leads to, if one has had the focus.
pub fn draw(scene: &Scene, marks: &Marks, labels: &[String], focused: Option<usize>, lang: Lang) -> Html {
    let first_marked = || scene.areas.iter().position(|area| !drawing::role(area, marks).is_empty());
    let entry = focused.filter(|&index| index < scene.areas.len()).or_else(first_marked).unwrap_or(0);
    let spot = |(index, (area, label)): (usize, (&Area, &String))| {
        let role = drawing::role(area, marks);
        let label = match role {
            "selected" => lang.picked_up(label),
            "target" => lang.is_target(label),
            "movable" => lang.is_movable(label),
            _ => label.clone(),
        };
        let mut attributes = svg::rect_attributes(area.rect);
        attributes.extend([
            ("data-spot", area.spot.clone()),
            ("data-index", index.to_string()),
            ("role", "button".to_owned()),
            ("aria-label", label),
            ("tabindex", if index == entry { "0" } else { "-1" }.to_owned()),
        ]);
        svg::element("rect", &format!("spot {role}"), &attributes, Vec::new())
    };
    let spots = scene.areas.iter().zip(labels).enumerate().map(spot).collect();
    svg::element(
        "svg",
        "spots",
        &[("viewBox", drawing::view_box(scene.bounds)), ("role", "none".to_owned())],
        spots,
    )
}

/// The index of the area that an event happened on.
pub fn area_of(event: &Event) -> Option<usize> {
    event.target_dyn_into::<Element>()?.get_attribute("data-index")?.parse().ok()
}
