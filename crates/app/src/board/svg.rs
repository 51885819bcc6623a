//! SVG shapes. Their colours come from CSS classes, and shared drawings from `web/art/`.

use yew::Html;

use super::{Point, Rect};
use crate::widgets::element::tag;
pub use crate::widgets::element::{element, symbol};

/// Moves a drawing from the origin to `at`, where it keeps its elements while others come and go around it.
pub fn group_at(at: Point, class: &str, child: Html) -> Html {
    let mut group = tag("g", class, &[("transform", format!("translate({} {})", at.x, at.y))], vec![child]);
    group.key = Some(((at.x << 16) + at.y).into());
    group.into()
}

pub fn group(class: &str, children: Vec<Html>) -> Html {
    element("g", class, &[], children)
}

/// Moves a drawing from the origin to `at`, at `percent` of its size.
pub fn placed(at: Point, percent: i32, drawing: Html) -> Html {
    let transform = format!("translate({} {}) scale({percent}e-2)", at.x, at.y);
    element("g", "", &[("transform", transform)], vec![drawing])
}

/// A symbol at `percent` of its size, as a single element.
pub fn scaled_symbol(id: &str, class: &str, percent: i32) -> Html {
    element(
        "use",
        class,
        &[("href", format!("#{id}")), ("transform", format!("scale({percent}e-2)"))],
        Vec::new(),
    )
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

/// Circles as one element, which is quicker to change than many that come and go.
pub fn circles(class: &str, centres: &[Point], radius: i32) -> Html {
    let half = |across: i32| format!("a{radius} {radius} 0 0 1 {across} 0");
    let round = half(2 * radius) + &half(-2 * radius);
    path(class, centres.iter().map(|centre| format!("M{} {}{round}z", centre.x - radius, centre.y)).collect())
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
