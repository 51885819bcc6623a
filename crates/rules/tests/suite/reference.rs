//! Answers from other programs. `tests/data/README.md` says where each table comes from.

use tavl_rules::{Game, RuleSet, with_game};

/// Perft rows up to this size run in the quick suite.
const QUICK_NODES: u64 = 10_000_000;

fn rows<const N: usize>(table: &str) -> Vec<[&str; N]> {
    let cells = |line| str::split(line, '\t').collect::<Vec<_>>().try_into().unwrap();
    table.lines().skip(1).map(cells).collect()
}

fn sorted(mut items: Vec<String>) -> String {
    items.sort();
    items.join(" ")
}

/// Each legal action's token and the position after it. The token must read back as that action.
fn successors<G: Game>(variant: G::Variant, position: &str) -> Vec<(String, String)> {
    let game = G::from_position(variant, Default::default(), position).unwrap();
    assert_eq!(game.position_text(), position);
    let follow = |action| {
        let token = game.action_text(&action);
        assert_eq!(game.parse_action(&token).as_ref(), Ok(&action), "{token} in {position}");
        let mut after = game.clone();
        after.play(&action).unwrap();
        (token, after.position_text())
    };
    game.actions().into_iter().map(follow).collect()
}

fn successors_under(rules: &str, position: &str) -> Vec<(String, String)> {
    with_game!(rules.parse::<RuleSet>().unwrap(), |G, variant| successors::<G>(variant, position))
}

#[test]
fn draughts_moves_match() {
    let rows = rows(include_str!("../data/draughts-moves.tsv"));
    assert_eq!(rows.len(), 2000);
    for [rules, fen, expected] in rows {
        let found = successors_under(&format!("draughts/{rules}"), fen);
        assert_eq!(sorted(found.into_iter().map(|(_, after)| after).collect()), expected, "{rules} {fen}");
    }
}

#[test]
fn morris_moves_match() {
    let rows = rows(include_str!("../data/morris-moves.tsv"));
    assert_eq!(rows.len(), 1000);
    for [rules, position, expected] in rows {
        let found = successors_under(&format!("morris/{rules}"), position);
        assert_eq!(
            sorted(found.into_iter().map(|(token, _)| token).collect()),
            expected,
            "{rules} {position}"
        );
    }
}

fn check_perft(wanted: impl Fn(u64) -> bool) -> usize {
    let tables = [
        ("draughts", include_str!("../data/draughts-perft.tsv")),
        ("morris", include_str!("../data/morris-perft.tsv")),
    ];
    let mut checked = 0;
    for (game, table) in tables {
        for [rules, position, depth, nodes] in rows(table) {
            let (depth, nodes) = (depth.parse().unwrap(), nodes.parse().unwrap());
            if wanted(nodes) {
                let counted = with_game!(format!("{game}/{rules}").parse().unwrap(), |G, variant| {
                    G::from_position(variant, Default::default(), position).unwrap().perft(depth)
                });
                assert_eq!(counted, nodes, "{game}/{rules} {position} at depth {depth}");
                checked += 1;
            }
        }
    }
    checked
}

#[test]
fn shallow_perft_matches() {
    assert!(check_perft(|nodes| nodes <= QUICK_NODES) > 200);
}

#[test]
#[ignore = "takes minutes; run by `cargo xtask test --deep`"]
fn deep_perft_matches() {
    assert!(check_perft(|nodes| nodes > QUICK_NODES) > 20);
}
