//! Tables: the steps that a single tap on a place stands for.

use tavl_rules::tables::{BAR, Board, Movement, OFF, Step};

use super::{Tapping, tables::runs};

/// Each place that can be tapped, with its steps. A place comes twice where the player must choose a way.
pub(super) fn all(movement: &Movement, tapping: Tapping) -> Vec<(u8, Vec<Step>)> {
    let (runs, next_steps) = (runs(movement), movement.next_steps());
    let ways = |place: u8| match movement.board().own()[usize::from(place)] {
        men if men > 0 && place != OFF => {
            preferred(next_steps.iter().copied().filter(|step| step.from == place), tapping)
        }
        _ => bring_men(movement, &runs, place, tapping),
    };
    (OFF..=BAR).flat_map(|place| ways(place).into_iter().map(move |steps| (place, steps))).collect()
}

/// The men to tap, in order, so that the board becomes `goal` without a swap of the dice.
pub(super) fn men_to_tap(movement: &Movement, goal: &Board) -> Option<Vec<u8>> {
    if movement.board() == goal {
        return Some(Vec::new());
    }
    let next_steps = movement.next_steps();
    (1..=BAR).rev().find_map(|place| {
        let own = next_steps.iter().copied().filter(|step| step.from == place);
        let mut after = movement.clone();
        after.step(*preferred(own, Tapping::HigherDie).first()?.first()?).ok()?;
        Some([vec![place], men_to_tap(&after, goal)?].concat())
    })
}

fn preferred(steps: impl Iterator<Item = Step>, tapping: Tapping) -> Vec<Vec<Step>> {
    let pips = |step: &Step| step.from - step.to;
    let step = if tapping == Tapping::LowerDie { steps.min_by_key(pips) } else { steps.max_by_key(pips) };
    step.map(|step| vec![step]).into_iter().collect()
}

/// Two men if they can come, and otherwise one by the fewest dice.
fn bring_men(movement: &Movement, all_runs: &[Vec<Step>], to: u8, tapping: Tapping) -> Vec<Vec<Step>> {
    let arrives = |run: &Vec<Step>| run[run.len() - 1].to == to;
    let firsts: Vec<&Vec<Step>> = all_runs.iter().filter(|run| arrives(run)).collect();
    let with_second = |first: &&Vec<Step>| {
        let mut after = movement.clone();
        first.iter().try_for_each(|&step| after.step(step)).ok()?;
        Some([&first[..], &runs(&after).into_iter().find(arrives)?].concat())
    };
    let Some(shortest) = firsts.first().map(|run| run.len()) else { return Vec::new() };
    let lone = || firsts.iter().filter(|run| run.len() == shortest).map(|&run| run.clone());
    match firsts.iter().filter_map(with_second).min_by_key(Vec::len) {
        Some(pair) => vec![pair],
        None if shortest == 1 => preferred(lone().flatten(), tapping),
        // The ways differ in what they hit.
        None => lone().collect(),
    }
}
