//! The Smart Game Format, as GNU Backgammon saves matches and positions in it.

mod lexer;
mod moves;

use tavl_rules::Side;

use super::{
    check_count,
    matches::{Header, Kind, Match, Sheet},
    text,
};
use crate::cause::Cause;
use lexer::{Property, Tree, Trees};

const BACKGAMMON: &str = "6";

/// Where the first game is, below any letter or title.
pub(super) fn first_game(text: &str) -> Option<usize> {
    let mut starts = text.lines().map(|line| text::offset(text, line.trim_start()));
    starts.find(|&start| lexer::opens_game(&text[start..]))
}

pub(super) fn matches(text: &str, start: usize) -> Result<Vec<Match<'static>>, Cause> {
    let mut matches: Vec<Match> = Vec::new();
    for (tree, number) in Trees::new(text, start).zip(1..) {
        check_count(number)?;
        let header = header(&tree);
        let is_same = |last: &&mut Match| {
            let other = &last.header;
            (&other.players, other.length, &other.refusal)
                == (&header.players, header.length, &header.refusal)
        };
        match matches.last_mut().filter(is_same).filter(|_| tree.match_fact("game") > Some(0)) {
            Some(last) => last.games.push(sheet(&tree)),
            None => matches.push(Match { header, games: vec![sheet(&tree)] }),
        }
    }
    Ok(matches)
}

impl Tree<'_> {
    fn find(&self, name: &str) -> Option<Property<'_>> {
        self.properties.iter().copied().find(|property| property.name.eq_ignore_ascii_case(name))
    }

    fn text(&self, name: &str) -> String {
        self.find(name)
            .map_or(String::new(), |property| text::cut(&property.text(), 500).trim_end().to_owned())
    }

    /// A number in `MI[length:7][game:0][ws:0][bs:0]`.
    fn match_fact(&self, name: &str) -> Option<u32> {
        let mut facts = self.find("MI")?.values().filter_map(|fact| fact.split_once(':'));
        facts.find(|(other, _)| other.trim().eq_ignore_ascii_case(name))?.1.trim().parse().ok()
    }

    /// Whether `RU[Crawford:CrawfordGame]` lists a rule that starts this way.
    fn has_rule(&self, name: &str) -> bool {
        self.text("RU").split(':').any(|rule| text::after_prefix(rule.trim(), name).is_some())
    }
}

fn header(tree: &Tree) -> Header {
    let refusal = if tree.text("GM") != BACKGAMMON {
        Some(Cause::not_played("SGF GM", &tree.text("GM")))
    } else {
        let is_other = tree.has_rule("Nackgammon") || tree.has_rule("Hypergammon");
        is_other.then(|| Cause::not_played("RU", &tree.text("RU")))
    };
    Header {
        players: ["PW", "PB"].map(|name| text::name(&tree.text(name))),
        event: Some(tree.text("EV")).filter(|event| !event.is_empty()).unwrap_or_else(|| tree.text("PC")),
        date: tree.text("DT"),
        length: tree.match_fact("length").unwrap_or(0),
        lacks_cube: tree.has_rule("NoCube"),
        jacoby: Some(tree.has_rule("Jacoby")),
        refusal,
        ..Header::default()
    }
}

fn sheet(tree: &Tree) -> Sheet<'static> {
    let mut sheet = moves::read(tree);
    sheet.score = tree.match_fact("ws").zip(tree.match_fact("bs")).map(Into::into);
    sheet.is_crawford = Some(tree.has_rule("CrawfordGame"));
    if let Some(line) = tree.broken_at {
        sheet.push(Kind::stop(Cause::Damaged), "", Side::White, line);
    }
    // `W+2R` is two points for White, by resignation.
    if let Some((winner, points)) = tree.text("RE").split_once('+')
        && let Some(winner) = moves::side(winner)
    {
        sheet.push(Kind::Wins, points.to_owned(), winner, tree.line);
    }
    sheet
}
