use tavl_engine::{
    Endgames, Progress,
    morris::{Exact, Symmetry, Tables},
    sealed::{seal, unseal},
};
use tavl_rules::{
    Side,
    morris::{BOARD, Position, Variant, points},
};

use crate::{random, scattered, tables};

/// Every set of `count` of the `free` points.
fn sets(free: u32, count: usize) -> Vec<u32> {
    if count == 0 {
        return vec![0];
    }
    let with_highest = |bit: u32| sets(free & (bit - 1), count - 1).into_iter().map(move |set| set | bit);
    points(free).flat_map(|point| with_highest(point.bit())).collect()
}

/// The columns of the reference: results up to symmetry, raw results, the longest win and loss.
fn census(variant: Variant, movers: usize, waiters: usize) -> [usize; 8] {
    let (mut counts, tables, enemies) = ([0; 8], tables(variant), sets(BOARD, waiters));
    for own in sets(BOARD, movers) {
        if Symmetry::ALL.iter().any(|symmetry| symmetry.apply(own) < own) {
            continue;
        }
        let keeping: Vec<_> =
            Symmetry::ALL.into_iter().filter(|symmetry| symmetry.apply(own) == own).collect();
        for &enemy in enemies.iter().filter(|&&enemy| enemy & own == 0) {
            let position = Position::new_unchecked(variant, [own, enemy], [0; 2], Side::White);
            let (column, plies) = match tables.probe(&position).unwrap() {
                Exact::Win(plies) => (0, plies),
                Exact::Draw => (1, 0),
                Exact::Loss(plies) => (2, plies),
            };
            counts[column] += usize::from(keeping.iter().all(|symmetry| symmetry.apply(enemy) >= enemy));
            counts[3 + column] += Symmetry::ALL.len() / keeping.len();
            counts[6 + column / 2] = counts[6 + column / 2].max(plies.into());
        }
    }
    counts
}

#[test]
fn counts_and_longest_games_equal_the_reference() {
    let lines = include_str!("../data/morris-endgame-counts.tsv").lines();
    let rows: Vec<_> = lines.filter(|line| !line.starts_with('#')).skip(1).collect();
    assert_eq!(rows.len(), 8);
    for row in rows {
        let (name, numbers) = row.split_once('\t').unwrap();
        let variant = Variant::ALL.iter().copied().find(|variant| variant.name() == name).unwrap();
        let numbers: Vec<usize> = numbers.split('\t').map(|number| number.parse().unwrap()).collect();
        assert_eq!(census(variant, numbers[0], numbers[1]), numbers[2..], "{row}");
    }
}

#[test]
fn a_result_is_the_best_of_the_results_after_its_moves() {
    let mut random = random(1);
    for &variant in Variant::ALL {
        for men in [[3, 3], [3, 4], [4, 3], [4, 4]].into_iter().cycle().take(8_000) {
            let position = scattered(variant, men, &mut random);
            let after = |mv| tables(variant).probe(&position.after(mv)).unwrap().a_move_earlier();
            let best = position.moves().into_iter().map(after).max_by_key(|result| result.score());
            assert_eq!(tables(variant).probe(&position), best.or(Some(Exact::Loss(0))), "{position}");
        }
    }
}

#[test]
fn tables_know_nothing_of_other_positions() {
    let known = scattered(Variant::Box, [4, 4], &mut random(2));
    let men = Side::BOTH.map(|side| known.men(side));
    assert!(tables(Variant::Box).probe(&known).is_some());
    for other in [
        scattered(Variant::Box, [5, 4], &mut random(2)),
        scattered(Variant::Box, [3, 2], &mut random(2)),
        Position::new(Variant::Tournament, men, [0, 0], Side::White).unwrap(),
        Position::new(Variant::Box, men, [0, 1], Side::White).unwrap(),
    ] {
        assert_eq!(tables(Variant::Box).probe(&other), None, "{other}");
    }
}

#[test]
fn building_goes_on_around_imported_parts() {
    let (whole, mut partial) = (tables(Variant::Box), Tables::new(Variant::Box));
    let parts = partial.missing_parts();
    assert_eq!(parts, ["morris/box/3v3", "morris/box/4v3", "morris/box/4v4"]);
    assert_eq!(partial.build_slice(), Progress::Working);
    assert_eq!(partial.export(&parts[0]), None);
    partial.import(&parts[0], &whole.export(&parts[0]).unwrap()).unwrap();
    assert_eq!(partial.build_slice(), Progress::Working);
    partial.import(&parts[2], &whole.export(&parts[2]).unwrap()).unwrap();
    let finished = std::iter::repeat_with(|| partial.build_slice()).find(|step| *step != Progress::Working);
    assert_eq!(finished, Some(Progress::Built(parts[1].clone())));
    assert_eq!(partial.build_slice(), Progress::Complete);
    assert!(parts.iter().all(|part| partial.export(part) == whole.export(part)));
}

#[test]
fn damaged_and_mixed_up_parts_are_refused() {
    let (part, label) = ("morris/box/3v3", "morris/box/3v3 table v1");
    let good = tables(Variant::Box).export(part).unwrap();
    let cells = unseal(label, &good).unwrap();
    let mut flipped = good.clone();
    flipped[1000] ^= 1;
    let mut empty = Tables::new(Variant::Box);
    for bad in [
        Vec::new(),
        flipped,
        seal(label, &cells[1..]),
        seal(label, &[cells, &[0]].concat()),
        tables(Variant::Tournament).export("morris/tournament/3v3").unwrap(),
    ] {
        assert!(empty.import(part, &bad).is_err());
    }
    assert!(empty.import("morris/box/9v9", &good).is_err());
    assert_eq!(empty.missing_parts().len(), 3);
}
