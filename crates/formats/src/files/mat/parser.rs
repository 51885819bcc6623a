//! Groups lines into matches and games, without asking whether the moves are legal.

use tavl_rules::{Dice, Side};

use super::{
    own_tag,
    row::{self, Entry, Kind},
};
use crate::files::{
    FileError, MOST_GAMES,
    tags::{self, Tag, Tags},
    text,
};

#[derive(Debug, Default)]
pub(super) struct Match<'a> {
    pub tags: Tags<'a>,
    /// As written. Money play has 0, or nothing.
    pub length: Option<&'a str>,
    /// Each with its place in the record.
    pub unwritten_tokens: Vec<(usize, String)>,
    pub comments: Vec<(usize, String)>,
    pub games: Vec<Sheet<'a>>,
}

/// A game as its file has it.
#[derive(Debug, Default)]
pub(super) struct Sheet<'a> {
    pub line: usize,
    pub names: [&'a str; 2],
    /// Before the game.
    pub score: Option<[u32; 2]>,
    pub entries: Vec<Entry<'a>>,
    /// Whether runs of spaces have survived, so that an indent means something.
    pub has_columns: bool,
}

impl<'a> Sheet<'a> {
    pub(super) fn moves(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.iter().filter(|entry| entry.is_move())
    }

    pub(super) fn first_dice(&self) -> Option<Dice> {
        self.moves().next()?.text.split_once(':')?.0.parse().ok()
    }

    pub(super) fn has_double(&self) -> bool {
        self.entries.iter().any(|entry| entry.kind == Kind::Double)
    }

    /// A lone first entry that has an answer must be the right player's, whatever its indent.
    pub(super) fn starter(&self) -> Side {
        let mut moves = self.moves();
        match (moves.next(), moves.next()) {
            (Some(first), Some(second)) => first
                .side
                .or(second.side.map(|side| !side))
                .unwrap_or(if self.has_columns { first.column } else { Side::Black }),
            (Some(first), None) => first.side.unwrap_or(first.column),
            (None, _) => Side::White,
        }
    }

    /// Puts each player back in the column that the match began with.
    fn swap_columns(&mut self) {
        self.names.reverse();
        self.score = self.score.map(|[left, right]| [right, left]);
        for entry in &mut self.entries {
            (entry.side, entry.column) = (entry.side.map(|side| !side), !entry.column);
        }
    }
}

impl<'a> Match<'a> {
    fn add_tag(&mut self, tag: Tag<'a>) {
        let list = match tag.name {
            own_tag::TOKEN => &mut self.unwritten_tokens,
            own_tag::COMMENT => &mut self.comments,
            _ => return self.tags.push(tag),
        };
        let placed = tag.value.split_once(' ').and_then(|(place, text)| Some((place.parse().ok()?, text)));
        list.extend(placed.map(|(place, text)| (place, tags::unescaped(text))));
    }
}

fn is_game_heading(line: &str) -> bool {
    let number = text::after_prefix(line.trim(), "game");
    number.is_some_and(|number| text::is_number(number.trim_start().trim_end_matches(':')))
}

/// The number in `7 point match`.
fn match_length(line: &str) -> Option<&str> {
    let (length, rest) = text::split_while(line.trim_start(), |letter| letter.is_ascii_digit());
    let words = text::plain(text::cut(rest, 40)).replace('-', "");
    (!length.is_empty() && (words.starts_with("pointmatch") || words.starts_with("pointsmatch")))
        .then_some(length)
}

/// The names and points in `Ida : 0   Bo : 2`.
fn score_line(line: &str) -> Option<([&str; 2], [u32; 2])> {
    let (rest, right_points) = line.rsplit_once(':')?;
    let right_points = right_points.trim().parse().ok()?;
    rest.match_indices(':').find_map(|(colon, _)| {
        let (points, right) =
            text::split_while(rest[colon + 1..].trim_start(), |letter| letter.is_ascii_digit());
        let points = points.parse().ok().filter(|_| right.starts_with(char::is_whitespace))?;
        Some(([rest[..colon].trim(), right.trim()], [points, right_points]))
    })
}

fn header_tag(line: &str) -> Option<Tag<'_>> {
    let (name, quoted) = tags::opening(line.trim_start().trim_start_matches([';', '#']).trim_start())?;
    Some(Tag { name, value: tags::closing(quoted).0? })
}

pub(in crate::files) fn is_match(text: &str) -> bool {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let mut below_headings = lines.clone().zip(lines.skip(1)).filter(|(line, _)| is_game_heading(line));
    let is_row = |line| row::numbered(line).is_some() && line.contains(':') && line.contains('/');
    below_headings.any(|(_, below)| score_line(below).is_some() || is_row(below))
}

pub(super) fn matches(text: &str) -> Result<Vec<Match<'_>>, FileError> {
    let mut matches: Vec<Match> = Vec::new();
    // Tags come above the line that shows whether they open another match.
    let mut header = Match::default();
    let mut games = 0;
    for (line, line_number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        let sheet =
            matches.last_mut().and_then(|last| last.games.last_mut()).filter(|_| header.length.is_none());
        let awaits_score =
            sheet.as_ref().is_some_and(|sheet| sheet.score.is_none() && sheet.entries.is_empty());
        let score = awaits_score.then(|| score_line(line)).flatten();
        if let Some(tag) = header_tag(line) {
            header.add_tag(tag);
        } else if let Some(length) = match_length(line).filter(|_| score.is_none()) {
            header.length = Some(length);
        } else if is_game_heading(line) {
            games += 1;
            if games > MOST_GAMES {
                return Err(FileError::TooManyGames);
            }
            let sheet = Sheet { line: line_number, ..Sheet::default() };
            let header = std::mem::take(&mut header);
            match matches.last_mut().filter(|_| header.length.is_none()) {
                Some(last) => last.games.push(sheet),
                None => matches.push(Match { games: vec![sheet], ..header }),
            }
        } else if let Some(sheet) = sheet {
            sheet.has_columns |=
                line.contains("    ") || line.contains("\t\t") || line.contains("\u{a0}\u{a0}");
            match score {
                Some((names, points)) => (sheet.names, sheet.score) = (names, Some(points)),
                None => add_line(sheet, line, line_number),
            }
        }
    }
    for Match { games, .. } in &mut matches {
        games.retain(|sheet| sheet.score.is_some() || !sheet.entries.is_empty());
        let [left, right] = games.first().map_or([""; 2], |first| first.names);
        games
            .iter_mut()
            .filter(|sheet| left != right && sheet.names == [right, left])
            .for_each(Sheet::swap_columns);
    }
    matches.retain(|found| !found.games.is_empty());
    Ok(matches)
}

fn add_line<'a>(sheet: &mut Sheet<'a>, text: &'a str, line: usize) {
    let row = sheet.entries.last().map_or(1, |last| last.row);
    match text.trim_start().strip_prefix([';', '#']) {
        Some(text) => {
            sheet.entries.push(Entry {
                kind: Kind::Comment,
                text,
                line,
                row,
                side: None,
                column: Side::White,
            });
        }
        None => sheet.entries.extend(row::entries(text, line, row)),
    }
}
