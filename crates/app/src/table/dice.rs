//! What the dice have done in a game, and the proof that they were fixed before it began.

use tavl_formats::seed;
use tavl_live::Pace;
use tavl_rules::{Dice, Next};
use yew::prelude::*;

use super::screen::Screen;
use crate::{games::catalogue, widgets::controls};

pub fn contents(screen: &Screen) -> Html {
    html! { <>{ statistics(screen) }{ seal(screen) }</> }
}

fn statistics(screen: &Screen) -> Html {
    let (lang, session) = (screen.lang, screen.state.session());
    let mut throws = vec![Vec::new(); screen.state.seats().len()];
    for (count, token) in session.tokens().iter().enumerate() {
        if let (Next::Throw(seat), Ok(dice)) = (session.next_at(count), token.parse::<Dice>()) {
            throws[seat].push(dice);
        }
    }
    // Each row has a figure for every player, and last what fair dice give in the long run.
    let row = |label: String, figure: &dyn Fn(&[Dice]) -> String, expected: String| {
        [label]
            .into_iter()
            .chain(throws.iter().map(|throws| figure(throws)))
            .chain([expected])
            .collect::<Vec<_>>()
    };
    let share = |count: usize, all: usize| {
        format!("{count} ({})", lang.percent((100 * count + all / 2) / all.max(1)))
    };
    let mean = |throws: &[Dice]| {
        lang.decimal(
            throws.iter().map(|dice| f32::from(dice.sum())).sum::<f32>() / throws.len().max(1) as f32,
            1,
        )
    };
    let doublets =
        |throws: &[Dice]| share(throws.iter().filter(|dice| dice.is_doublet()).count(), throws.len());
    let mut rows = vec![
        row(lang.throws(), &|throws| throws.len().to_string(), String::new()),
        row(lang.mean_sum(), &mean, lang.decimal(7.0, 1)),
        row(lang.doublets(), &doublets, lang.percent(17)),
    ];
    for face in 1..=6 {
        let shown = |throws: &[Dice]| {
            share(
                throws.iter().flat_map(|dice| dice.faces()).filter(|&other| other == face).count(),
                2 * throws.len(),
            )
        };
        rows.push(row(face.to_string(), &shown, lang.percent(17)));
    }
    let headings =
        [lang.dice()].into_iter().chain(screen.names().to_vec()).chain([lang.expected()]).collect();
    controls::table(headings, rows)
}

fn seal(screen: &Screen) -> Html {
    let (lang, save, seed) = (screen.lang, screen.state.save(), screen.state.session().seed());
    if save.room().is_some() {
        let pace =
            screen.controller.connection().map(|connection| connection.room().invitation().terms().pace);
        let leak = (pace == Some(Pace::Turns)).then(|| controls::paragraph("", lang.by_turns_leak()));
        return html! { <><p>{ lang.joint_dice() }</p>{ leak }</> };
    }
    if !screen.state.has_sealed_dice() {
        return controls::paragraph("", lang.dice_are_real());
    }
    html! {
        <>
            <p>{ lang.fingerprint_explained() }</p>
            <p class="code fingerprint">{ seed::fingerprint(seed) }</p>
            if save.finished {
                <p>{ lang.seed_shown() }</p>
                <p class="code seed">{ seed::text(seed) }</p>
            } else {
                <p>{ lang.seed_at_the_end() }</p>
            }
            { catalogue::seed_note(screen.state.session(), lang).map(|note| controls::paragraph("", note)) }
            { save.shared.is_some().then(|| controls::paragraph("", lang.own_seed_only())) }
        </>
    }
}
