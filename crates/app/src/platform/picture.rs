//! A drawing of the page as a file of its own, which needs neither the page's styles nor its shared drawings.

use gloo::{
    events::EventListener,
    utils::{document, window},
};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{
    Blob, CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, Url, XmlSerializer,
};
use yew::Callback;

use super::device;

const SVG: &str = "http://www.w3.org/2000/svg";
const INHERITED: [&str; 15] = [
    "fill",
    "fill-opacity",
    "fill-rule",
    "stroke",
    "stroke-width",
    "stroke-opacity",
    "stroke-linecap",
    "stroke-linejoin",
    "stroke-dasharray",
    "font-family",
    "font-size",
    "font-weight",
    "font-style",
    "text-anchor",
    "dominant-baseline",
];
/// With the values that need not be written.
const OWN: [(&str, &str); 4] =
    [("opacity", "1"), ("display", "inline"), ("stop-color", "rgb(0, 0, 0)"), ("stop-opacity", "1")];
/// The longer side of a PNG.
const PIXELS: f64 = 1200.0;

fn all(root: &Element, selector: &str) -> Result<Vec<Element>, JsValue> {
    let found = root.query_selector_all(selector)?;
    Ok((0..found.length()).filter_map(|index| Some(found.item(index)?.unchecked_into())).collect())
}

fn copy_of(id: &str) -> Result<Element, JsValue> {
    Ok(document().get_element_by_id(id).ok_or(JsValue::NULL)?.clone_node_with_deep(true)?.unchecked_into())
}

/// Puts each shared drawing in the place of its `use`, where it has that place's colours.
fn unfold(picture: &Element) -> Result<(), JsValue> {
    while let Some(used) = picture.query_selector("use")? {
        let (group, attribute) =
            (document().create_element_ns(Some(SVG), "g")?, |name| used.get_attribute(name));
        for name in used.get_attribute_names().iter().filter_map(|name| name.as_string()) {
            if !["href", "x", "y"].contains(&name.as_str()) {
                group.set_attribute(&name, &used.get_attribute(&name).unwrap_or_default())?;
            }
        }
        let [x, y] = ["x", "y"].map(|name| attribute(name).unwrap_or("0".to_owned()));
        group.set_attribute(
            "transform",
            &format!("{} translate({x} {y})", attribute("transform").unwrap_or_default()),
        )?;
        let drawing = copy_of(attribute("href").unwrap_or_default().trim_start_matches('#'))?;
        drawing.remove_attribute("id")?;
        group.append_child(&drawing)?;
        used.replace_with_with_node_1(&group)?;
    }
    Ok(())
}

/// What the styles make of an element, as attributes. Those that it has from its parent are left out.
fn look_of(element: &Element, is_root: bool) -> Result<Vec<(&'static str, Option<String>)>, JsValue> {
    let style = |element: &Element| window().get_computed_style(element)?.ok_or(JsValue::NULL);
    let (own, parents) = (style(element)?, style(&element.parent_element().ok_or(JsValue::NULL)?)?);
    let inherited = INHERITED.map(|name| (name, parents.get_property_value(name).ok().filter(|_| !is_root)));
    let usual = inherited.into_iter().chain(OWN.map(|(name, usual)| (name, Some(usual.to_owned()))));
    let differing = |(name, usual): (&'static str, Option<String>)| {
        let value = own.get_property_value(name).ok().filter(|value| Some(value) != usual.as_ref());
        (name, value.map(|value| value.replace('"', if name == "font-family" { "'" } else { "" })))
    };
    Ok(usual.map(differing).collect())
}

fn flatten(picture: &Element) -> Result<(), JsValue> {
    unfold(picture)?;
    let elements = [vec![picture.clone()], all(picture, "*")?].concat();
    let looks: Vec<_> =
        elements.iter().map(|element| look_of(element, element == picture)).collect::<Result<_, _>>()?;
    let mut paints = Vec::new();
    for (element, look) in elements.iter().zip(looks) {
        ["class", "style", "aria-hidden"].iter().try_for_each(|name| element.remove_attribute(name))?;
        for (name, value) in look {
            let paint = value.as_ref().and_then(|value| value.strip_suffix(')')?.rsplit_once('#'));
            paints.extend(paint.map(|(_, id)| id.to_owned()).filter(|id| !paints.contains(id)));
            value.map_or_else(
                || element.remove_attribute(name),
                |value| element.set_attribute(name, &value),
            )?;
        }
    }
    let definitions = document().create_element_ns(Some(SVG), "defs")?;
    paints.iter().try_for_each(|id| definitions.append_child(&copy_of(id)?.into()).map(drop))?;
    picture.prepend_with_node_1(&definitions)
}

/// The text of an SVG file, and its width and height in pixels. `words` describe it.
fn standalone(shown: &Element, words: &str) -> Result<(String, [f64; 2]), JsValue> {
    let picture: Element = shown.clone_node_with_deep(true)?.unchecked_into();
    // Styles apply only within the page.
    shown.after_with_node_1(&picture)?;
    let flattened = flatten(&picture);
    picture.remove();
    flattened?;
    let view = shown.get_attribute("viewBox").unwrap_or_default();
    let [_, _, width, height] =
        view.split(' ').filter_map(|number| number.parse().ok()).collect::<Vec<f64>>()[..]
    else {
        return Err(JsValue::NULL);
    };
    let size = [width, height].map(|side| (side * PIXELS / width.max(height)).round());
    ["width", "height"]
        .into_iter()
        .zip(size)
        .try_for_each(|(name, side)| picture.set_attribute(name, &(side as u32).to_string()))?;
    let description = document().create_element_ns(Some(SVG), "desc")?;
    description.set_text_content(Some(&words.replace(|letter: char| letter.is_control(), " ")));
    picture.prepend_with_node_1(&description)?;
    Ok((XmlSerializer::new()?.serialize_to_string(&picture)?, size))
}

/// Tells whether it worked.
pub fn download_svg(shown: &Element, words: &str, name: &str) -> bool {
    standalone(shown, words).map(|(text, _)| device::download(name, &text)).is_ok()
}

/// Tells `on_done` whether it worked. A Content-Security-Policy without `img-src blob:` forbids it.
pub fn download_png(shown: &Element, name: String, on_done: Callback<bool>) {
    let begin = || -> Result<(), JsValue> {
        let (text, [width, height]) = standalone(shown, "")?;
        let (image, address) = (
            HtmlImageElement::new()?,
            Url::create_object_url_with_blob(&device::typed_blob(&text, "image/svg+xml"))?,
        );
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        let (loaded, on_drawn, on_failed, used) =
            (image.clone(), on_done.clone(), on_done.clone(), address.clone());
        let draw = move || -> Result<(), JsValue> {
            Url::revoke_object_url(&used)?;
            let context: CanvasRenderingContext2d =
                canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
            context.draw_image_with_html_image_element(&loaded, 0.0, 0.0)?;
            let save = Closure::once_into_js(move |file: Option<Blob>| {
                file.iter().for_each(|file| device::download_blob(&name, file))
            });
            canvas.to_blob(save.unchecked_ref())
        };
        EventListener::once(&image, "load", move |_| on_drawn.emit(draw().is_ok())).forget();
        EventListener::once(&image, "error", move |_| on_failed.emit(false)).forget();
        image.set_src(&address);
        Ok(())
    };
    if begin().is_err() {
        on_done.emit(false);
    }
}
