use tavl_rules::myretuen::{Options, Parts, Players, Variant};
use yew::prelude::*;

use crate::{text::Lang, widgets::controls};

/// An assumed pace for people at one device.
const TURNS_A_MINUTE: u32 = 6;

/// The same players in a game of about ten minutes. `docs/rules/myretuen.md` has the figures.
pub fn quick(variant: Variant, mut options: Options) -> Options {
    options.parts = Parts::try_from(if variant == Variant::Box { 4 } else { 5 }).unwrap_or_default();
    options.one_queen = options.players == Players::Two;
    options
}

fn whole(mut options: Options) -> Options {
    options.one_queen &= options.parts == Parts::ALL && options.players == Players::Two;
    options.parts = Parts::ALL;
    options
}

/// From the median number of turns between simple greedy players, to the nearest five.
fn minutes(variant: Variant, options: Options) -> u32 {
    let [in_box, in_formica] = match options.players {
        _ if options.parts != Parts::ALL => [63, 53],
        Players::Two if options.one_queen => [200, 120],
        Players::Two => [300, 180],
        Players::Three => [140, 90],
        Players::Four => [150, 100],
    };
    (if variant == Variant::Box { in_box } else { in_formica } / TURNS_A_MINUTE + 2) / 5 * 5
}

pub fn form(variant: Variant, options: Options, lang: Lang, on_change: &Callback<Options>) -> Html {
    let lengths = [quick(variant, options), whole(options)];
    let length = |(name, options): (String, Options)| {
        html! { <span><b>{ name }</b><small>{ lang.parts_and_minutes(options.parts.count(), minutes(variant, options)) }</small></span> }
    };
    let names = [
        lang.quick_game(),
        if variant == Variant::Box { lang.rules_of_the_box() } else { lang.whole_queen() },
    ];
    let counts = Players::ALL.map(|players| lang.player_count(players.count()).into()).into();
    let on_players = controls::edit(on_change, options, |options, index: usize| {
        options.players = Players::ALL[index];
        options.one_queen &= options.players == Players::Two;
    });
    let is_whole = options.parts == Parts::ALL;
    html! {
        <>
            { controls::radios("lengths", names.into_iter().zip(lengths).map(length).collect(), is_whole.into(), on_change.reform(move |index: usize| lengths[index])) }
            { controls::radios("players-count", counts, options.players.count() - 2, on_players) }
            if is_whole && options.players == Players::Two {
                { controls::checkbox(lang.one_queen(), options.one_queen, controls::edit(on_change, options, |options, on| options.one_queen = on)) }
            }
        </>
    }
}
