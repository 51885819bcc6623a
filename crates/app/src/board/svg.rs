//! SVG shapes. Their colours come from CSS classes, and shared drawings from `web/art.svg`.

use yew::{AttrValue, Html, virtual_dom::VTag};

use super::{Point, Rect};

pub fn element(
    tag: &'static str,
    class: &str,
    attributes: &[(&'static str, String)],
    children: Vec<Html>,
) -> Html {
    let mut element = VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class.to_owned());
    }
    for (name, value) in attributes {
        element.add_attribute(name, AttrValue::from(value.clone()));
    }
    element.add_children(children);
    element.into()
}

pub fn group(class: &str, children: Vec<Html>) -> Html {
    element("g", class, &[], children)
}

/// Moves a drawing from the origin to `at`, at `percent` of its size.
pub fn placed(at: Point, percent: i32, drawing: Html) -> Html {
    let transform = format!("translate({} {}) scale({}.{:02})", at.x, at.y, percent / 100, percent % 100);
    element("g", "", &[("transform", transform)], vec![drawing])
}

pub fn symbol(id: &str) -> Html {
    element("use", "", &[("href", format!("#{id}"))], Vec::new())
}

pub fn rect_attributes(rect: Rect) -> Vec<(&'static str, String)> {
    let sides = [("x", rect.x), ("y", rect.y), ("width", rect.width), ("height", rect.height)];
    sides.map(|(name, value)| (name, value.to_string())).into()
}

pub fn rect(class: &str, rect: Rect, corner: i32) -> Html {
    let mut attributes = rect_attributes(rect);
    attributes.push(("rx", corner.to_string()));
    element("rect", class, &attributes, Vec::new())
}

pub fn circle(class: &str, centre: Point, radius: i32) -> Html {
    let attributes = [("cx", centre.x), ("cy", centre.y), ("r", radius)];
    element("circle", class, &attributes.map(|(name, value)| (name, value.to_string())), Vec::new())
}

pub fn line(class: &str, points: &[Point]) -> Html {
    let points: String = points.iter().map(|point| format!("{},{} ", point.x, point.y)).collect();
    element("polyline", class, &[("points", points)], Vec::new())
}

pub fn path(class: &str, outline: String) -> Html {
    element("path", class, &[("d", outline)], Vec::new())
}

/// Text centred on a point.
pub fn text(class: &str, centre: Point, text: impl ToString) -> Html {
    element(
        "text",
        class,
        &[("x", centre.x.to_string()), ("y", centre.y.to_string())],
        vec![text.to_string().into()],
    )
}
