//! What stands between braces: prose, and commands such as `[%clock 0:10:00]` and `[%cal G3228]`.

use tavl_rules::tree::{Ink, Notes, Shape};

use crate::files::text;

/// A comment has no escapes, so full-width twins stand in for what would end it or make it a command.
const DISGUISES: [(&str, &str); 3] = [("{", "｛"), ("}", "｝"), ("[%", "[％")];
const ARROWS: &str = "cal";
const RINGS: &str = "csl";

/// The prose of a comment, and its commands.
fn split(written: &str) -> (String, Vec<&str>) {
    let mut parts = written.split("[%");
    let (mut prose, mut commands) = (parts.next().unwrap_or_default().to_owned(), Vec::new());
    for part in parts {
        let ended = part.split_once(']');
        prose.extend(ended.map_or(["[%", part], |(_, after)| [" ", after]));
        commands.extend(ended.map(|(command, _)| command));
    }
    (revealed(&prose), commands)
}

fn revealed(written: &str) -> String {
    DISGUISES.iter().fold(text::tidy(written), |prose, (plain, twin)| prose.replace(twin, plain))
}

fn disguised(prose: &str) -> String {
    DISGUISES.iter().fold(text::tidy(prose), |prose, (plain, twin)| prose.replace(plain, twin))
}

/// The prose alone.
pub(super) fn read(written: &str) -> String {
    split(written).0
}

pub(super) fn read_into(notes: &mut Notes, written: &str) {
    let (prose, commands) = split(written);
    notes.add_comment(&prose);
    for command in commands {
        match shapes(command) {
            Some(shapes) => notes.shapes.extend(shapes),
            None => notes.commands.push(revealed(command)),
        }
    }
}

fn letter(ink: Ink) -> String {
    ink.name()[..1].to_ascii_uppercase()
}

/// Each is a colour's letter and one or two spots of two characters, as lidraughts writes them.
fn shapes(command: &str) -> Option<Vec<Shape>> {
    let (name, list) = command.trim().split_once(' ')?;
    let length = [(RINGS, 2), (ARROWS, 4)].into_iter().find(|(known, _)| *known == name)?.1;
    let shape = |written: &str| {
        let (ink, spots) =
            Ink::ALL.iter().find_map(|&ink| Some((ink, written.trim().strip_prefix(&letter(ink))?)))?;
        let is_sound = spots.len() == length && spots.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let spot = |at: usize| spots[at..at + 2].strip_prefix('0').unwrap_or(&spots[at..at + 2]);
        is_sound.then(|| Shape::new(ink, spot(0), spot(length - 2)))
    };
    list.split(',').map(shape).collect()
}

pub(super) fn write_prose(prose: &str) -> Option<String> {
    Some(format!("{{{}}}", disguised(prose))).filter(|braces| braces.len() > 2)
}

/// All but the preface and the marks.
pub(super) fn write(notes: &Notes) -> Option<String> {
    let shapes = |name: &str| {
        let written = |shape: &Shape| match (name == RINGS, shape.from == shape.to) {
            (true, true) => Some(format!("{}{:0>2}", letter(shape.ink), shape.from)),
            (false, false) => Some(format!("{}{:0>2}{:0>2}", letter(shape.ink), shape.from, shape.to)),
            _ => None,
        };
        let list: Vec<String> = notes.shapes.iter().filter_map(written).collect();
        (!list.is_empty()).then(|| format!("{name} {}", list.join(",")))
    };
    let commands =
        [shapes(RINGS), shapes(ARROWS)].into_iter().flatten().chain(notes.commands.iter().cloned());
    let commands = commands.map(|command| format!("[%{}]", disguised(&command).replace(']', " ")));
    let parts: Vec<String> =
        [disguised(&notes.comment)].into_iter().chain(commands).filter(|part| !part.is_empty()).collect();
    (!parts.is_empty()).then(|| format!("{{{}}}", parts.join(" ")))
}
