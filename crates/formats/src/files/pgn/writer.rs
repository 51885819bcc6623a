use tavl_rules::{Entry, GameKind, Side};

use super::{Notated, comment, pass_draw, result};
use crate::files::{FileGame, replay::Replay, tags};

const LINE_WIDTH: usize = 79;

pub(in crate::files) fn write<G: Notated>(variant: G::Variant, file: &FileGame) -> Option<String> {
    let mut replay = Replay::<G>::at_start(variant, file)?;
    let start = replay.game.clone();
    let words = move_text(&mut replay, file)?;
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

/// The numbered moves and the comments, in the pieces that a line may break between.
fn move_text<G: Notated>(replay: &mut Replay<G>, file: &FileGame) -> Option<Vec<String>> {
    let mut comments = file.comments.iter().peekable();
    let mut words = Vec::new();
    // From a set-up, readers expect `1...` for Black even where Black starts the ordinary game.
    let first_ply = usize::from(file.start.is_some() && replay.game.turn() == Side::Black);
    for (index, token) in file.tokens.iter().chain(&file.after_draw).enumerate() {
        while let Some(comment) = comments.next_if(|comment| comment.after <= index) {
            words.push(comment::write(&comment.text));
        }
        if index >= file.tokens.len() {
            pass_draw(replay);
        }
        let before = replay.game.clone();
        let Entry::Action(action) = replay.play_text(token).ok()? else { continue };
        let (ply, written) = (first_ply + index, before.written(&action));
        words.push(match ply % 2 {
            0 => format!("{}. {written}", ply / 2 + 1),
            _ if index == 0 => format!("1... {written}"),
            _ => written,
        });
    }
    words.extend(comments.map(|comment| comment::write(&comment.text)));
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
