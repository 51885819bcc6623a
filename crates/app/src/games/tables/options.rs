use std::num::NonZeroU16;

use tavl_rules::tables::{Length, Options, Variant};
use yew::prelude::*;

use crate::{text::Lang, widgets::controls};

pub fn length_name(length: Length, lang: Lang) -> String {
    match length {
        Length::Single => lang.one_game(),
        Length::Match(points) => lang.match_to(points.get()),
        _ => lang.unlimited(),
    }
}

pub fn form(variant: Variant, options: Options, lang: Lang, on_change: &Callback<Options>) -> Html {
    let matches = (2..=25).filter_map(NonZeroU16::new).map(Length::Match);
    let lengths: Vec<Length> =
        [Length::Single].into_iter().chain(matches).chain([Length::Unlimited]).collect();
    let name = |&length: &Length| length_name(length, lang);
    let (names, chosen) =
        (lengths.iter().map(name).collect(), lengths.iter().position(|&length| length == options.length));
    let on_length =
        controls::edit(on_change, options, move |options, index: usize| options.length = lengths[index]);
    html! {
        <>
            { controls::select(lang.length(), names, chosen.unwrap_or(0), on_length) }
            if variant.has_cube() {
                { controls::checkbox(lang.with_cube(), options.cube, controls::edit(on_change, options, |options, on| options.cube = on)) }
                if options.cube && options.length == Length::Unlimited {
                    { controls::checkbox(lang.jacoby(), options.jacoby, controls::edit(on_change, options, |options, on| options.jacoby = on)) }
                }
            }
        </>
    }
}
