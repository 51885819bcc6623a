use tavl_rules::myretuen::{Options, Players, Variant};
use yew::prelude::*;

use crate::{text::Lang, widgets::controls};

/// An assumed pace for people at one device.
const TURNS_A_MINUTE: u32 = 6;

/// The median length between simple greedy players, rounded. `docs/rules/myretuen.md` has the figures.
fn usual_turns(variant: Variant, options: Options) -> u32 {
    let [in_box, in_formica] = match options.players {
        Players::Two if options.one_queen => [200, 120],
        Players::Two => [300, 180],
        Players::Three => [140, 90],
        Players::Four => [150, 100],
    };
    if variant == Variant::Box { in_box } else { in_formica }
}

pub fn form(variant: Variant, options: Options, lang: Lang, on_change: &Callback<Options>) -> Html {
    let counts = Players::ALL.map(|players| lang.player_count(players.count()).into()).into();
    let on_players = controls::edit(on_change, options, |options, index: usize| {
        options.players = Players::ALL[index];
        options.one_queen &= options.players == Players::Two;
    });
    let turns = usual_turns(variant, options);
    html! {
        <>
            { controls::radios("players-count", counts, options.players.count() - 2, on_players) }
            if options.players == Players::Two {
                { controls::checkbox(lang.one_queen(), options.one_queen, controls::edit(on_change, options, |options, on| options.one_queen = on)) }
            }
            <p class="duration">{ lang.duration(turns, (turns / TURNS_A_MINUTE + 2) / 5 * 5) }</p>
        </>
    }
}
