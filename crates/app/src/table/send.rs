//! A game as a link: to copy, to share or to scan.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use tavl_formats::link::Link;
use tavl_play::{Event, SessionFacts};
use yew::prelude::*;

use super::screen::Screen;
use crate::{
    board::svg,
    platform::{device, entropy, route::Route},
    text::Lang,
    widgets::{context::use_lang, controls},
};

/// A denser code cannot be scanned from a phone's screen.
const LONGEST_CODE: usize = 1200;

pub fn contents(screen: &Screen) -> Html {
    let (state, lang) = (screen.state, screen.lang);
    let on_share = screen.table.game.on_event().reform(|()| Event::Share(entropy::game_id()));
    match state.save().shared.clone() {
        Some(game) => {
            let link =
                Link { game, setup: state.save().setup.clone(), tokens: state.session().tokens().to_vec() };
            html! { <Send {link} has_dice={state.session().has_dice()} /> }
        }
        // Nobody can tell whether a code has been scanned, so the clocks stop before one is shown.
        None if state.is_timed() => html! {
            <>
                <p>{ lang.sending_stops_clocks() }</p>
                { controls::button("primary", "send", lang.stop_clocks_and_send(), on_share) }
            </>
        },
        None => html! { <AtOnce on_shown={on_share} /> },
    }
}

#[derive(PartialEq, Properties)]
struct AtOnceProps {
    on_shown: Callback<()>,
}

/// Stands in for a button that there is no need to press.
#[component]
fn AtOnce(AtOnceProps { on_shown }: &AtOnceProps) -> Html {
    let on_shown = on_shown.clone();
    use_effect_with((), move |()| on_shown.emit(()));
    Html::default()
}

#[derive(PartialEq, Properties)]
struct Props {
    link: Link,
    has_dice: bool,
}

#[component]
fn Send(Props { link, has_dice }: &Props) -> Html {
    let (lang, copied) = (use_lang(), use_state(|| None));
    let address = Route::Link(link.to_text().unwrap_or_default()).absolute();
    let (shared, set_copied) = (address.clone(), copied.setter());
    html! {
        <>
            <p>{ lang.send_explained() }</p>
            <div class="row">
                { controls::copy_button("primary", lang.copy_link(), address.clone(), (move |worked| set_copied.set(Some(worked))).into()) }
                { device::can_share().then(|| controls::button("", "send", lang.share(), (move |()| device::share(&shared)).into())) }
            </div>
            { controls::copy_report(*copied, lang) }
            <input type="text" class="address" readonly=true aria-label={lang.link()} value={address.clone()} />
            { code(&address, lang).unwrap_or_else(|| controls::paragraph("quiet", lang.too_long_for_code())) }
            { has_dice.then(|| controls::paragraph("quiet", lang.on_trust())) }
        </>
    }
}

fn code(address: &str, lang: Lang) -> Option<Html> {
    const MARGIN: i32 = 4;
    let code = (address.len() <= LONGEST_CODE)
        .then(|| QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Low))?
        .ok()?;
    let (mut outline, size) = (String::new(), code.size());
    for (x, y) in
        (0..size * size).map(|cell| (cell % size, cell / size)).filter(|&(x, y)| code.get_module(x, y))
    {
        let _ = write!(outline, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
    }
    let view = format!("0 0 {0} {0}", size + 2 * MARGIN);
    let attributes = [("viewBox", view), ("role", "img".to_owned()), ("aria-label", lang.qr_code())];
    Some(svg::element("svg", "qr", &attributes, vec![svg::path("", outline)]))
}
