//! A game as a link: to copy, to share or to scan.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use tavl_formats::link::Link;
use yew::prelude::*;

use super::sitting::Sitting;
use crate::{board::svg, forms, host, route::Route, text::Lang};

/// A denser code cannot be scanned from a phone's screen.
const LONGEST_CODE: usize = 1200;

pub fn address(sitting: &Sitting) -> String {
    let (game, setup) = (sitting.save.shared.clone().unwrap_or_default(), sitting.save.setup.clone());
    let text = Link { game, setup, tokens: sitting.save.tokens().map(str::to_owned).collect() }.to_text();
    Route::Link(text.expect("the sitting has replayed these tokens")).absolute()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub address: String,
    pub has_dice: bool,
    pub lang: Lang,
}

/// Whether copying worked, once it has been tried.
pub struct Send(Option<bool>);

impl Component for Send {
    type Message = Option<String>;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self(None)
    }

    fn update(&mut self, _: &Context<Self>, copied: Option<String>) -> bool {
        self.0 = Some(copied.is_some());
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &Props { ref address, has_dice, lang } = context.props();
        let (copied, shared, on_copied) =
            (address.clone(), address.clone(), context.link().callback(|text| text));
        let on_copy = Callback::from(move |()| host::copy(&copied, &host::function(on_copied.clone())));
        let report = self.0.map(|worked| if worked { lang.copied() } else { lang.copy_by_hand() });
        html! {
            <>
                <p>{ lang.send_explained() }</p>
                <div class="row">
                    { forms::button("primary", "copy", lang.copy_link(), on_copy) }
                    { host::can_share().then(|| forms::button("", "send", lang.share(), (move |()| host::share(&shared)).into())) }
                </div>
                <p role="status">{ report }</p>
                <input type="text" class="address" readonly=true aria-label={lang.link()} value={address.clone()} />
                { code(address, lang).unwrap_or_else(|| forms::paragraph("quiet", lang.too_long_for_code())) }
                { has_dice.then(|| forms::paragraph("quiet", lang.on_trust())) }
            </>
        }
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
