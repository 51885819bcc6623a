//! What the dice have done in a game, and the proof that they were fixed before it began.

use tavl_formats::seed;
use tavl_rules::{Dice, Next};
use yew::prelude::*;

use super::sitting::Sitting;
use crate::forms;

pub fn statistics(sitting: &Sitting) -> Html {
    let (lang, table) = (sitting.lang(), &sitting.table);
    let mut throws = vec![Vec::new(); sitting.seats().len()];
    for (count, token) in table.tokens().iter().enumerate() {
        if let (Next::Throw(seat), Ok(dice)) = (table.next_at(count), token.parse::<Dice>()) {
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
        lang.tenths(
            throws.iter().map(|dice| 10 * i32::from(dice.sum())).sum::<i32>() / throws.len().max(1) as i32,
        )
    };
    let doublets =
        |throws: &[Dice]| share(throws.iter().filter(|dice| dice.is_doublet()).count(), throws.len());
    let mut rows = vec![
        row(lang.throws(), &|throws| throws.len().to_string(), String::new()),
        row(lang.mean_sum(), &mean, lang.tenths(70)),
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
    let headings = [lang.dice()].into_iter().chain(sitting.names()).chain([lang.expected()]).collect();
    html! { <>{ forms::table(headings, rows) }{ seal(sitting) }</> }
}

fn seal(sitting: &Sitting) -> Html {
    let (lang, seed) = (sitting.lang(), sitting.table.seed());
    if sitting.save.setup.real_dice {
        return forms::paragraph("", lang.dice_are_real());
    }
    let mut parts = vec![
        forms::paragraph("", lang.fingerprint_explained()),
        forms::paragraph("code fingerprint", seed::fingerprint(seed)),
    ];
    if sitting.save.finished {
        parts.extend([
            forms::paragraph("", lang.seed_shown()),
            forms::paragraph("code seed", seed::text(seed)),
        ]);
    } else {
        parts.push(forms::paragraph("", lang.seed_at_the_end()));
    }
    parts.extend(sitting.save.shared.is_some().then(|| forms::paragraph("", lang.own_seed_only())));
    parts.into_iter().collect()
}
