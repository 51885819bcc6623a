//! The XGID, and GNU Backgammon's Position and Match IDs.

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use tavl_rules::{
    Game, GameKind, RuleSet,
    tables::{Options, Phase, Tables, Variant},
};

use super::{Ending, FileGame, Imported, PositionId, check_count, text};
use crate::{
    Situation,
    cause::{Cause, Fault, Illegal},
};

pub(super) fn write(game: &Tables) -> Vec<PositionId> {
    let (situation, position_id) = (Situation::of(game), game.board(game.on_roll()).position_id());
    // Once a game is scored, its board and the score no longer belong together.
    let is_open = !matches!(game.phase(), Phase::Finished(_));
    let ids = [
        ("XGID", is_open.then(|| situation.xgid())),
        ("GNU ID", situation.gnu_id(&position_id).filter(|_| is_open)),
        ("Position ID", Some(position_id)),
    ];
    ids.into_iter().filter_map(|(label, text)| Some(PositionId { label, text: text? })).collect()
}

/// The rule set of tables that the caller asks for, if it does.
pub(super) fn asked_variant(rules: Option<RuleSet>, line: usize) -> Result<Option<Variant>, Fault> {
    match rules {
        None => Ok(None),
        Some(RuleSet::Tables(variant)) => Ok(Some(variant)),
        Some(other) => Err(Fault::new(line, Cause::other_game(GameKind::Tables, other))),
    }
}

/// A game for each line that holds an ID. Diagrams and analysis around them are passed over.
pub(super) fn read(text: &str, rules: Option<RuleSet>) -> Result<Vec<Result<Imported, Fault>>, Cause> {
    let mut games = Vec::new();
    let mut lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()).peekable();
    while let Some((line, line_number)) = lines.next() {
        let match_id = || labelled(lines.peek()?.0, "match id");
        let Some(position) = position_in(line, match_id) else { continue };
        let number = games.len() + 1;
        check_count(number)?;
        let position = position.map_err(|cause| Fault::new(line_number, cause));
        let game = position.and_then(|position| imported(&position, rules, number, line_number));
        games.push(game.map_err(|fault| fault.in_game(number)));
    }
    Ok(games)
}

fn imported(position: &str, rules: Option<RuleSet>, number: usize, line: usize) -> Result<Imported, Fault> {
    let variant = asked_variant(rules, line)?.unwrap_or(Variant::Backgammon);
    let game = Tables::from_position(variant, Options::default(), position);
    let game = game.map_err(|why| Fault::new(line, Cause::of_position(&why, position)))?;
    // Written anew, because the rules ignore an XGID's last field, whatever it holds.
    let start = match game.phase() {
        Phase::Finished(_) => return Err(Fault::new(line, Illegal::GameOver)),
        _ if position.contains(':') => Situation::of(&game).xgid(),
        _ => position.to_owned(),
    };
    Ok(Imported {
        number,
        game: FileGame { options: options_text(&game), start: Some(start), ..FileGame::new(game.rule_set()) },
        also_fits: Vec::new(),
        endings: vec![Ending { plies: 0, position: game.position_text() }],
        cut: None,
        warnings: Vec::new(),
    })
}

pub(super) fn options_text(game: &Tables) -> String {
    serde_json::to_string(&game.options()).expect("options are plain data with string keys")
}

/// The position that the rules of tables read, if `line` holds an XGID or a GNU ID.
pub fn tables_position(line: &str) -> Option<Result<String, Cause>> {
    position_in(line, || None)
}

/// The position text that the rules read, if the line has an ID.
fn position_in<'a>(
    line: &'a str,
    match_id_below: impl FnOnce() -> Option<&'a str>,
) -> Option<Result<String, Cause>> {
    let gnu = |position_id, match_id| Situation::from_gnu_id(position_id, match_id).map(|found| found.xgid());
    if let Some(xgid) = labelled(line, "xgid") {
        return Some(Ok(tidy_xgid(xgid)));
    }
    if let Some(position_id) = labelled(line, "position id") {
        let (position_id, joined) =
            position_id.split_once(':').map_or((position_id, None), |(a, b)| (a, Some(b)));
        let match_id = joined.or_else(|| labelled(line, "match id")).or_else(match_id_below);
        return Some(match_id.map_or(Ok(position_id.to_owned()), |match_id| gnu(position_id, match_id)));
    }
    let line = labelled(line, "gnubgid").or_else(|| labelled(line, "gnu id")).unwrap_or(line.trim());
    let words: Vec<&str> =
        line.split([':', ' ', '\t', '\u{a0}']).filter(|word| !word.is_empty()).take(11).collect();
    let is_position_id = |word: &str| word.len() == 14 && STANDARD_NO_PAD.decode(word).is_ok();
    match words[..] {
        [men, ..] if matches!(words.len(), 9 | 10) && men.chars().count() == 26 => Some(Ok(tidy_xgid(line))),
        [id] if is_position_id(id) => Some(Ok(id.to_owned())),
        [id, dice] if is_position_id(id) && dice.len() == 2 => Some(Ok(format!("{id} {dice}"))),
        [id, match_id] | [match_id, id]
            if is_position_id(id) && (match_id.len() == 12 || line.contains(':')) =>
        {
            Some(gnu(id, match_id))
        }
        _ => None,
    }
}

/// The word after `label` and a colon or an equals sign.
fn labelled<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let mut rests = line.char_indices().filter_map(|(at, _)| {
        label
            .split(' ')
            .try_fold(&line[at..], |rest, word| text::after_prefix(rest, word).map(str::trim_start))
    });
    rests.find_map(|rest| rest.strip_prefix([':', '=']))?.split_whitespace().next()
}

fn tidy_xgid(id: &str) -> String {
    let id = id.trim_end_matches(|last: char| !last.is_ascii_digit());
    let (men, fields) = id.split_once(':').unwrap_or((id, ""));
    // Word processors turn one hyphen into a dash, or two.
    let hyphens = if men.chars().count() < 26 { "--" } else { "-" };
    let men = men.replace(|letter| letter != '-' && text::plain_letter(letter) == '-', hyphens);
    format!("XGID={men}:{}", text::plain(fields).to_ascii_uppercase())
}
