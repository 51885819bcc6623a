//! What shows that a solution is right: the rules' own moves, and counts to compare with other solvers'.

use anyhow::{Result, ensure};
use tavl_engine::morris::{Exact, Part, Value, sets::spread};
use tavl_rules::{Random, Seed, Side, morris::Position};

use super::Solution;

/// Compares up to `most` positions of each part with the best of their moves. Gives their number.
pub fn against_rules(solution: &Solution, most: usize) -> Result<usize> {
    let (mut random, mut checked) = (Random::new(&Seed::from_number(1)), 0);
    for part in solution.parts() {
        let index = part.index();
        // One position from each stretch of the table, so that no corner of it is left out.
        let stretch = index.slots().div_ceil(most.max(1));
        for start in (0..index.slots()).step_by(stretch) {
            let (mover, waiter) = index.men(start + random.below(stretch.min(index.slots() - start)));
            let hands = part.hands.map(|hand| hand as u8);
            check(
                solution,
                &Position::new_unchecked(solution.variant(), [mover, waiter], hands, Side::White),
            )?;
            checked += 1;
        }
    }
    Ok(checked)
}

fn check(solution: &Solution, position: &Position) -> Result<()> {
    let moves = position.moves();
    let afters = || moves.iter().map(|&mv| position.after(mv));
    let best = if Part::of(position).hands == [0, 0] {
        let results = afters().filter_map(|after| solution.exact(&after)).map(Exact::a_move_earlier);
        let best = results.max_by_key(|result| result.score()).unwrap_or(Exact::Loss(0));
        let stored = solution.exact(position);
        ensure!(stored == Some(best), "{position} is stored as {stored:?}, but its moves give {best:?}");
        best.value()
    } else {
        afters().map(|after| !solution.expect(&after)).max().unwrap_or(Value::Loss)
    };
    let stored = solution.expect(position);
    ensure!(stored == best, "{position} is stored as {stored:?}, but its moves give {best:?}");
    Ok(())
}

/// The wins, draws and losses of a part of the sliding phase up to symmetry, and its longest win and loss.
fn counts(solution: &Solution, part: Part) -> [usize; 5] {
    let (index, mut by_cell) = (part.index(), [0; 256]);
    for (row, cells) in index.rows().zip(solution.lengths(part).chunks(index.columns().len())) {
        let has_copies = index.row(row.waiter).1.count() > 1;
        for (&set, &cell) in index.columns().iter().zip(cells) {
            let is_counted = !has_copies || index.is_first_copy(spread(set, row.waiter), row.waiter);
            by_cell[usize::from(cell)] += usize::from(is_counted);
        }
    }
    let mut counts = [0; 5];
    for (cell, count) in (0..=u8::MAX).zip(by_cell).filter(|&(_, count)| count > 0) {
        let (column, longest) = match Exact::from_cell(cell) {
            Exact::Win(plies) => (0, Some((3, plies))),
            Exact::Draw => (1, None),
            Exact::Loss(plies) => (2, Some((4, plies))),
        };
        counts[column] += count;
        if let Some((column, plies)) = longest {
            counts[column] = plies.into();
        }
    }
    counts
}

pub fn print_counts(solution: &Solution) {
    println!("mover\twaiter\twins\tdraws\tlosses\tlongest_win\tlongest_loss");
    for part in solution.parts().filter(|part| part.hands == [0, 0]) {
        let numbers = part.men.into_iter().chain(counts(solution, part));
        println!("{}", numbers.map(|number| number.to_string()).collect::<Vec<_>>().join("\t"));
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tavl_rules::morris::Variant;

    use super::*;
    use crate::morris::solver::solve;

    #[test]
    fn the_small_parts_agree_with_the_rules_and_with_the_reference_counts() {
        let reference = include_str!("../../../../engine/tests/data/morris-endgame-counts.tsv");
        let folder = tempfile::tempdir().unwrap();
        for (solution, variant) in
            solve(Variant::ALL, folder.path(), 4).unwrap().into_iter().zip(Variant::ALL)
        {
            assert!(against_rules(&solution, 300_000).unwrap() > 1_000_000);
            let rows: Vec<_> =
                reference.lines().filter_map(|line| line.strip_prefix(variant.name())).collect();
            assert_eq!(rows.len(), 4);
            for row in rows {
                let numbers: Vec<usize> = row.split_whitespace().map(|text| text.parse().unwrap()).collect();
                let part = Part { hands: [0, 0], men: [numbers[0], numbers[1]] };
                assert_eq!(counts(&solution, part)[..], [&numbers[2..5], &numbers[8..]].concat(), "{row}");
            }
        }
    }

    #[test]
    fn a_run_resumes_with_the_parts_that_it_finds_and_the_check_notices_a_wrong_one() {
        let folder = tempfile::tempdir().unwrap();
        let solve = || solve(&[Variant::Tournament], folder.path(), 3).unwrap().remove(0);
        against_rules(&solve(), usize::MAX).unwrap();
        let path = |name: &str| folder.path().join("tournament").join(name);
        let (lost, spoilt) = (path("2+1v3+0.values"), path("2+1v2+1.values"));
        let [good, mut bad] = [&lost, &spoilt].map(|path| fs::read(path).unwrap());
        fs::remove_file(&lost).unwrap();
        bad[9] = if bad[9] == 0x55 { 0xff } else { 0x55 };
        fs::write(&spoilt, bad).unwrap();
        let resumed = solve();
        assert!(fs::read(&lost).unwrap() == good);
        assert!(against_rules(&resumed, usize::MAX).unwrap_err().to_string().contains("its moves give"));
    }
}
