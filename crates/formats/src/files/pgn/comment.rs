use crate::files::text;

/// A comment has no escapes, so full-width twins stand in for what would end it or make it a command.
const DISGUISES: [(&str, &str); 3] = [("{", "｛"), ("}", "｝"), ("[%", "[％")];

/// The prose of a comment, without commands such as `[%clock 0:10:00]`.
pub(super) fn read(written: &str) -> String {
    let mut parts = written.split("[%");
    let mut prose = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        prose.extend(part.split_once(']').map_or(["[%", part], |(_, after)| [" ", after]));
    }
    DISGUISES.iter().fold(text::tidy(&prose), |prose, (plain, twin)| prose.replace(twin, plain))
}

pub(super) fn write(prose: &str) -> String {
    let disguised =
        DISGUISES.iter().fold(text::tidy(prose), |prose, (plain, twin)| prose.replace(plain, twin));
    format!("{{{disguised}}}")
}
