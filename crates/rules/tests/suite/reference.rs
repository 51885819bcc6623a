//! Answers from other programs. `tests/data/README.md` says where each table comes from.

use std::collections::BTreeSet;

use tavl_rules::{
    Game, RuleSet,
    myretuen::{self, Colour, Field, FieldKind, Myretuen, Origin},
    tables::{Board, Movement},
    with_game,
};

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

#[test]
fn tables_plays_match() {
    let rows = rows(include_str!("../data/tables-moves.tsv"));
    assert_eq!(rows.len(), 1000);
    for [id, dice, expected] in rows {
        for rules in ["tables/toute-table", "tables/backgammon"] {
            let found = successors_under(rules, &format!("{id} {dice}"));
            let plays = found.into_iter().filter(|(token, _)| token != "pass");
            assert_eq!(sorted(plays.map(|(_, after)| after).collect()), expected, "{id} {dice}");
        }
    }
}

#[test]
fn tables_men_moved_one_at_a_time_reach_the_same_plays() {
    fn explore(movement: &Movement, seen: &mut BTreeSet<(Board, Vec<u8>)>, results: &mut BTreeSet<String>) {
        if !seen.insert((*movement.board(), movement.dice_left().to_vec())) {
            return;
        }
        for step in movement.next_steps() {
            let mut further = movement.clone();
            further.step(step).unwrap();
            if further.next_steps().is_empty() {
                results.insert(further.finished().expect("no dead ends").board().flipped().position_id());
            }
            explore(&further, seen, results);
        }
    }
    for [id, dice, expected] in rows(include_str!("../data/tables-moves.tsv")) {
        let movement = Movement::new(Board::from_position_id(id).unwrap(), dice.parse().unwrap());
        let mut results = BTreeSet::new();
        explore(&movement, &mut BTreeSet::new(), &mut results);
        assert_eq!(sorted(results.into_iter().collect()), expected, "{id} {dice}");
    }
}

fn names(set: u64) -> String {
    sorted(myretuen::fields(set).map(|field| field.to_string()).collect())
}

fn colour(name: &str) -> Colour {
    Colour::ALL.into_iter().find(|colour| name.starts_with(colour.letter())).unwrap()
}

#[test]
fn myretuen_board_matches() {
    let rows = rows(include_str!("../data/myretuen-board.tsv"));
    assert_eq!(rows.len(), Field::all().count());
    for [name, x, y, kind, owner, neighbours] in rows {
        let field = Field::parse(name).unwrap();
        let kind = match kind {
            "path" => FieldKind::Path,
            "start" => FieldKind::Start(colour(owner)),
            "goal" => FieldKind::Goal(colour(owner)),
            _ => FieldKind::Prison(colour(owner)),
        };
        assert_eq!((field.grid(), field.kind()), ((x.parse().unwrap(), y.parse().unwrap()), kind), "{name}");
        assert_eq!(names(field.neighbours()), neighbours, "{name}");
    }
}

#[test]
fn myretuen_reach_matches() {
    let rows = rows(include_str!("../data/myretuen-reach.tsv"));
    assert!(rows.len() > 200);
    for [mover, from, steps, barricades, ends] in rows {
        let (mover, steps) = (colour(mover), steps.parse().unwrap());
        let origin = Field::parse(from).map_or(Origin::Nest, Origin::Field);
        let blocked = barricades.split_whitespace().map(|name| Field::parse(name).unwrap().bit()).sum();
        assert_eq!(names(myretuen::reach(mover, origin, steps, blocked)), ends, "{mover:?} {from} {steps}");

        let mut position = format!("players=4 turn={0} dice=", mover.letter());
        position += &if steps == 1 { "12".to_owned() } else { format!("{}{}", steps / 2, steps - steps / 2) };
        if origin != Origin::Nest {
            position += &format!(" stacks={from}:{}", mover.letter());
        }
        if blocked != 0 {
            position += &format!(" barricades={}", barricades.replace(' ', ","));
        }
        let game = Myretuen::from_position(myretuen::Variant::Box, Default::default(), &position).unwrap();
        let legs = game.legs().into_iter().filter(|leg| (leg.from, leg.steps) == (origin, steps));
        assert_eq!(names(legs.map(|leg| leg.to.bit()).sum()), ends, "{position}");
    }
}
