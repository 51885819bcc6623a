//! Groups lines into matches and games.

use tavl_rules::Side;

use super::{PLAYER_TAGS, column_name, own_tag, row};
use crate::{
    cause::Cause,
    files::{
        check_count,
        matches::{Entry, Header, Kind, Match, OwnTags, Sheet},
        tags::{self, Tag, Tags},
        text,
    },
};

/// What is known of a match while it is read.
#[derive(Default)]
struct Draft<'a> {
    tags: Tags<'a>,
    own: OwnTags,
    /// As written. Money play has 0, or nothing.
    length: Option<&'a str>,
    /// Each with the names above its columns.
    games: Vec<(Sheet<'a>, [&'a str; 2])>,
}

impl<'a> Draft<'a> {
    fn add_tag(&mut self, tag: Tag<'a>) {
        let list = match tag.name {
            own_tag::TOKEN => &mut self.own.tokens,
            own_tag::COMMENT => &mut self.own.comments,
            _ => return self.tags.push(tag),
        };
        let placed = tag.value.split_once(' ').and_then(|(place, text)| Some((place.parse().ok()?, text)));
        list.extend(placed.map(|(place, text)| (place, tags::unescaped(text))));
    }

    fn finish(mut self) -> Option<Match<'a>> {
        self.games.retain(|(sheet, _)| sheet.score.is_some() || !sheet.entries.is_empty());
        let [left, right] = self.games.first()?.1;
        for (sheet, _) in self.games.iter_mut().filter(|(_, names)| left != right && *names == [right, left])
        {
            swap_columns(sheet);
        }
        let tags = &self.tags;
        let is_backgammon = matches!(tags.word("Variation").as_str(), "" | "backgammon" | "standard");
        let header = Header {
            players: [player(tags, left, Side::White), player(tags, right, Side::Black)],
            event: tags.first_of(["Event", "Site"]),
            date: tags.first_of(["EventDate", "Date"]),
            length: self.length.map_or(0, |length| length.parse().unwrap_or(u32::MAX)),
            lacks_cube: tags.word("CubeLimit") == "1",
            jacoby: Some(tags.word("Jacoby")).filter(|word| !word.is_empty()).map(|word| word == "on"),
            refusal: (!is_backgammon).then(|| Cause::not_played("Variation", &tags.get("Variation"))),
            own: OwnTags {
                rules: tags.word(own_tag::RULES).parse().ok(),
                is_single: tags.word(own_tag::SESSION) == "single",
                start: Some(tags.get(own_tag::START)).filter(|start| !start.is_empty()),
                ..self.own
            },
        };
        Some(Match { header, games: self.games.into_iter().map(|(sheet, _)| sheet).collect() })
    }
}

/// Puts each player back in the column that the match began with.
fn swap_columns(sheet: &mut Sheet) {
    sheet.score = sheet.score.map(|[left, right]| [right, left]);
    for entry in &mut sheet.entries {
        entry.side = entry.side.map(|side| !side);
        entry.column = !entry.column;
    }
}

/// The score line shows who has which column, and the header may have the name in full.
fn player(tags: &Tags, in_column: &str, side: Side) -> String {
    let tagged = tags.get(PLAYER_TAGS[side.seat()]);
    let in_column = text::name(in_column);
    if in_column.is_empty() || in_column == column_name(&tagged, side) {
        text::name(&tagged)
    } else {
        in_column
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

/// The names above the columns of a `.gam`, which has no score.
fn names_line(line: &str) -> Option<[&str; 2]> {
    let line = line.trim();
    let gap = ["\t", "  ", "\u{a0}\u{a0}"].iter().find_map(|gap| line.split_once(gap));
    let (left, right) = gap.or(line.split_once(' ').filter(|(_, right)| !right.contains(' ')))?;
    Some([left.trim(), right.trim()])
}

fn header_tag(line: &str) -> Option<Tag<'_>> {
    let (name, quoted) = tags::opening(line.trim_start().trim_start_matches([';', '#']).trim_start())?;
    Some(Tag { name, value: tags::closing(quoted).0? })
}

pub(in crate::files) fn is_match(text: &str) -> bool {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let mut below_headings =
        lines.clone().zip(lines.clone().skip(1)).filter(|(line, _)| is_game_heading(line));
    let is_row = |line| row::numbered(line).is_some() && line.contains(':') && line.contains('/');
    below_headings.any(|(_, below)| score_line(below).is_some() || is_row(below))
        || lines.any(|line| row::is_first(line) && line.contains('/'))
}

#[derive(Default)]
struct Parser<'a> {
    matches: Vec<Draft<'a>>,
    /// Tags come above the line that shows whether they open another match.
    next: Draft<'a>,
    games: usize,
    /// The line above, unless it was understood.
    prose: &'a str,
}

impl<'a> Parser<'a> {
    /// The game under way.
    fn game(&mut self) -> Option<&mut (Sheet<'a>, [&'a str; 2])> {
        self.matches.last_mut()?.games.last_mut().filter(|_| self.next.length.is_none())
    }

    fn add(&mut self, text: &'a str, line: usize) {
        let above = std::mem::take(&mut self.prose);
        let awaits_score = |(sheet, _): &&mut (Sheet, _)| sheet.score.is_none() && sheet.entries.is_empty();
        if let Some(tag) = header_tag(text) {
            self.next.add_tag(tag);
        } else if let Some((sheet, names)) = self.game().filter(awaits_score)
            && let Some((stated_names, points)) = score_line(text)
        {
            *names = stated_names;
            sheet.score = Some(points);
            sheet.has_columns |= has_columns(text);
        } else if let Some(length) = match_length(text) {
            self.next.length = Some(length);
        } else if is_game_heading(text) {
            self.begin_game(line, false);
        } else {
            if row::is_first(text) {
                self.begin_columns(above, line);
            }
            if !self.game().is_some_and(|(sheet, _)| add_line(sheet, text, line)) {
                self.prose = text;
            }
        }
    }

    fn begin_game(&mut self, line: usize, stands_alone: bool) {
        self.games += 1;
        let game = (Sheet { line, ..Sheet::default() }, [""; 2]);
        let next = std::mem::take(&mut self.next);
        match self.matches.last_mut().filter(|_| next.length.is_none() && !stands_alone) {
            Some(last) => last.games.push(game),
            None => self.matches.push(Draft { games: vec![game], ..next }),
        }
    }

    /// A first row begins a game even without a heading, as in a `.gam`.
    fn begin_columns(&mut self, above: &'a str, line: usize) {
        let stated = score_line(above);
        if self.game().is_none_or(|(sheet, _)| {
            sheet.entries.last().is_some_and(|last| last.row > 1 || last.kind == Kind::Wins)
        }) {
            let is_in_match = self.matches.last().is_some_and(|last| last.length.is_some());
            self.begin_game(line, stated.is_none() && !is_in_match);
        }
        if let Some((sheet, names)) = self.game().filter(|(sheet, _)| sheet.score.is_none()) {
            *names = stated.map(|(names, _)| names).or(names_line(above)).unwrap_or_default();
            sheet.score = stated.map(|(_, points)| points);
        }
    }
}

pub(in crate::files) fn matches(text: &str) -> Result<Vec<Match<'_>>, Cause> {
    let mut parser = Parser::default();
    for (text, line) in text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty()) {
        parser.add(text, line);
        check_count(parser.games)?;
    }
    Ok(parser.matches.into_iter().filter_map(Draft::finish).collect())
}

fn has_columns(text: &str) -> bool {
    text.contains("    ") || text.contains("\t\t") || text.contains("\u{a0}\u{a0}")
}

/// Tells whether the line had any entry.
fn add_line<'a>(sheet: &mut Sheet<'a>, text: &'a str, line: usize) -> bool {
    let count = sheet.entries.len();
    let last_row = |sheet: &Sheet| sheet.entries.last().map_or(1, |last| last.row);
    sheet.has_columns |= has_columns(text);
    if let Some(comment) = text.trim_start().strip_prefix([';', '#']) {
        let row = last_row(sheet);
        let text = comment.into();
        sheet.entries.push(Entry { kind: Kind::Comment, text, line, row, side: None, column: Side::White });
    } else {
        for part in row::split(text) {
            sheet.entries.extend(row::entries(part, line, last_row(sheet)));
        }
    }
    sheet.entries.len() > count
}
