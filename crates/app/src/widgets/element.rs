//! Elements that are built without `html!`: those whose tag or attributes are only known at run time, and the many of a board.

use std::cell::RefCell;

use yew::{
    AttrValue, Html,
    virtual_dom::{AttributeOrProperty, Attributes, VTag},
};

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

/// An element that may still be given a key.
pub fn tag(
    name: &'static str,
    class: &str,
    attributes: &[(&'static str, String)],
    children: Vec<Html>,
) -> VTag {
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

/// A drawing of `web/art/`.
pub fn symbol(id: &str) -> Html {
    element("use", "", &[("href", format!("#{id}"))], Vec::new())
}
