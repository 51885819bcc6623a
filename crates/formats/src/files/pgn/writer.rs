use std::collections::HashMap;

use tavl_rules::{
    GameKind, Side, Tree,
    tree::{Item, Mark},
};

use super::{Notated, comment, pass_draw, result, spelling};
use crate::files::{FileGame, replay::Replay, tags};

const LINE_WIDTH: usize = 79;

pub(in crate::files) fn write<G: Notated>(variant: G::Variant, file: &FileGame) -> Option<String> {
    let mut replay = Replay::<G>::at_start(variant, file)?;
    let start = replay.game.clone();
    for (index, token) in file.tokens.iter().chain(&file.after_draw).enumerate() {
        if index >= file.tokens.len() {
            pass_draw(&mut replay);
        }
        replay.play_text(token).ok()?;
    }
    // From a set-up, readers expect `1...` for Black even where Black starts the ordinary game.
    let first_ply = usize::from(file.start.is_some() && start.turn() == Side::Black);
    let words = move_text(&file.tree(), start.clone(), first_ply)?;
    let result = result_text(&replay, file);
    let colours = result::order(file.rules).map(|side| ["White", "Black"][side.seat()]);
    let mut text = String::new();
    let facts = [("Event", file.event.as_str()), ("Date", &file.date)];
    for (name, value) in facts.into_iter().chain(colours.into_iter().zip(file.players_by_result())) {
        let unknown = if name == "Date" { "????.??.??" } else { "?" };
        text += &tags::line(name, if value.is_empty() { unknown } else { value });
    }
    text += &tags::line("Result", result);
    text.extend(start.rule_tags().iter().map(|(name, value)| tags::line(name, value)));
    if file.start.is_some() {
        text.extend([tags::line("SetUp", "1"), tags::line("FEN", &start.fen())]);
    }
    text.extend(file.tags.iter().map(|(name, value)| tags::line(&tags::identifier(name), value)));
    if file.start.is_some() && !file.tags.is_empty() && result::order(file.rules)[0] == Side::Black {
        text += &tags::line(spelling::UPRIGHT, "1");
    }
    // PDN 3.0 ends every game with an asterisk, whereas PGN repeats the result.
    let repeats_result = file.rules.game() == GameKind::Morris && result::is_result(result);
    let mut width = LINE_WIDTH;
    for word in words.iter().map(String::as_str).chain([if repeats_result { result } else { "*" }]) {
        let fits = width + 1 + word.len() <= LINE_WIDTH;
        width = if fits { width + 1 + word.len() } else { word.len() };
        text.extend([if fits { " " } else { "\n" }, word]);
    }
    Some(text + "\n")
}

/// The numbered moves, the comments and the brackets, in the pieces that a line may break between.
fn move_text<G: Notated>(tree: &Tree, start: G, first_ply: usize) -> Option<Vec<String>> {
    let mut words = Vec::from_iter(comment::write(tree.notes(Tree::ROOT)));
    let mut games = HashMap::from([(Tree::ROOT, (start, first_ply))]);
    let (mut needs_number, mut opening) = (true, "");
    for item in tree.items() {
        let node = match item {
            Item::Move(node) => node,
            Item::Open => {
                (needs_number, opening) = (true, "(");
                continue;
            }
            Item::Close => {
                words.last_mut()?.push(')');
                needs_number = true;
                continue;
            }
        };
        let ((before, ply), notes) = (games.get(&tree.parent(node)?)?, tree.notes(node));
        let (mut game, ply) = (before.undrawn(), *ply);
        let action = game.parse_action(tree.token(node)).ok()?;
        let number = match ply % 2 {
            0 => format!("{}. ", ply / 2 + 1),
            _ if needs_number || !notes.preface.is_empty() => format!("{}... ", ply / 2 + 1),
            _ => String::new(),
        };
        // A move takes one sign, which comes first. Other marks are numbers.
        let sign = notes.marks.first().filter(|mark| Mark::OF_MOVE.contains(mark));
        let written =
            format!("{number}{}{}", game.written(&action), sign.map(Mark::to_string).unwrap_or_default());
        let marks = notes.marks[usize::from(sign.is_some())..].iter().map(|mark| format!("${}", mark.0));
        let (first, comment) = (words.len(), comment::write(notes));
        needs_number = comment.is_some();
        words.extend(
            comment::write_prose(&notes.preface).into_iter().chain([written]).chain(marks).chain(comment),
        );
        words[first].insert_str(0, std::mem::take(&mut opening));
        game.play(&action).ok()?;
        games.insert(node, (game, ply + 1));
    }
    Some(words)
}

/// The file's own result where the moves bear it out, and otherwise what they say.
fn result_text<'a, G: Notated>(replay: &Replay<G>, file: &'a FileGame) -> &'a str {
    let stated = result::winner(file.rules, &file.result);
    let outcome = replay.outcome().map(|outcome| outcome.winner.map(|seat| Side::BOTH[seat]));
    let is_beyond_moves = !file.after_draw.is_empty() || file.tokens.is_empty() && file.start.is_some();
    match outcome {
        Some(winner) if outcome != stated => result::text(file.rules, winner),
        None if file.result.is_empty() || stated.is_some() && !is_beyond_moves => "*",
        _ => &file.result,
    }
}
