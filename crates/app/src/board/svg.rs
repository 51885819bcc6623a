//! SVG shapes. Their colours come from CSS classes, and shared drawings from `web/art/`.

use std::cell::RefCell;

use yew::{
    AttrValue, Html,
    virtual_dom::{AttributeOrProperty, Attributes, VTag},
};

use super::{Point, Rect};

/// `class` and then these names, as the same slice each time. Yew then compares values by their place,
/// where it would otherwise hash every name of every shape.
fn names(attributes: &[(&'static str, String)]) -> &'static [&'static str] {
    thread_local! {
        static KNOWN: RefCell<Vec<&'static [&'static str]>> = const { RefCell::new(Vec::new()) };
    }
    let wanted = || attributes.iter().map(|&(name, _)| name);
    KNOWN.with_borrow_mut(|known| {
        let found = known
            .iter()
            .find(|names| names.len() == 1 + attributes.len() && wanted().eq(names[1..].iter().copied()));
        found.copied().unwrap_or_else(|| {
            known.push(["class"].into_iter().chain(wanted()).collect::<Vec<_>>().leak());
            known[known.len() - 1]
        })
    })
}

fn tag(name: &'static str, class: &str, attributes: &[(&'static str, String)], children: Vec<Html>) -> VTag {
    let value = |text: &str| AttributeOrProperty::Attribute(AttrValue::Rc(text.into()));
    let class = (!class.is_empty()).then(|| value(class));
    let values = [class].into_iter().chain(attributes.iter().map(|(_, text)| Some(value(text)))).collect();
    let mut element = VTag::new(name);
    element.set_attributes(Attributes::Dynamic { keys: names(attributes), values });
    if !children.is_empty() {
        element.add_children(children);
    }
    element
}

pub fn element(
    name: &'static str,
    class: &str,
    attributes: &[(&'static str, String)],
    children: Vec<Html>,
) -> Html {
    tag(name, class, attributes, children).into()
}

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

pub fn symbol(id: &str) -> Html {
    element("use", "", &[("href", format!("#{id}"))], Vec::new())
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
