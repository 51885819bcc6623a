//! An address for somebody else to open: to copy, to share or to scan.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::{context::use_lang, controls, element::element, memo::memo};
use crate::{platform::device, text::Lang};

/// A denser code cannot be scanned from a phone's screen.
const LONGEST_CODE: usize = 1200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub address: String,
}

#[component]
pub fn Address(Props { address }: &Props) -> Html {
    let (lang, copied) = (use_lang(), use_state(|| None));
    let (shared, set_copied) = (address.clone(), copied.setter());
    html! {
        <>
            <div class="row">
                { controls::copy_button("primary", lang.copy_link(), address.clone(), (move |worked| set_copied.set(Some(worked))).into()) }
                { device::can_share().then(|| controls::button("", "send", lang.share(), (move |()| device::share(&shared)).into())) }
            </div>
            { controls::copy_report(*copied, lang) }
            <input type="text" class="address" readonly=true aria-label={lang.link()} value={address.clone()} />
            { memo((address.clone(), lang), |(address, lang)| code(address, *lang).unwrap_or_else(|| controls::paragraph("quiet", lang.too_long_for_code()))) }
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
    Some(element("svg", "qr", &attributes, vec![element("path", "", &[("d", outline)], Vec::new())]))
}
