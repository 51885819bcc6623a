//! Replays a match. It is one record for as long as Tavl's score agrees with the file's; after a
//! damaged game or a score that the rules cannot reach, another record takes over from an XGID.

use std::num::NonZeroU16;

use tavl_rules::{
    Game, RuleSet, Side,
    tables::{Action, Length, Options, Tables, Variant},
};

use super::{
    PLAYER_TAGS, column_name, own_tag,
    parser::{self, Match, Sheet},
    row::Kind,
    sitting::{Sitting, Verdict},
};
use crate::Situation;
use crate::files::{
    Comment, FileError, FileGame, GameError, Import, Imported, Standing, error::Fault, ids, tags::Tags, text,
};

pub(in crate::files) fn read(text: &str, rules: Option<RuleSet>) -> Result<Import, FileError> {
    let mut import = Import { games: Vec::new(), standing: None };
    let mut first_number = 1;
    for written in parser::matches(text)? {
        match opening(&written, rules) {
            Ok(opening) => {
                let reader = read_match(&written, opening, first_number);
                import.standing = Some(Standing { length: reader.length(), score: reader.score });
                import.games.extend(reader.games);
            }
            Err(fault) => import.games.push(Err(fault.in_game(first_number))),
        }
        first_number += written.games.len();
    }
    Ok(import)
}

/// The first position of a match with the header's rules and options.
fn opening(written: &Match, rules: Option<RuleSet>) -> Result<Tables, Fault> {
    let (tags, line) = (&written.tags, written.games[0].line);
    if !matches!(tags.word("Variation").as_str(), "" | "backgammon" | "standard") {
        return Err(Fault::new(
            line,
            format!("Tavl does not play the variation {:?}", tags.get("Variation")),
        ));
    }
    let variant = ids::asked_variant(rules.or(tags.word(own_tag::RULES).parse().ok()), line)?;
    let length = written.length.unwrap_or("0").parse();
    let length = length.map_err(|_| Fault::new(line, format!("a match has at most {} points", u16::MAX)))?;
    let mut options = Options::default();
    options.length = match NonZeroU16::new(length) {
        Some(length) => Length::Match(length),
        None if tags.word(own_tag::SESSION) == "single" => Length::Single,
        None => Length::Unlimited,
    };
    options.cube = tags.word("CubeLimit") != "1";
    options.jacoby = tags.word("Jacoby") == "on";
    Ok(Tables::new(variant.unwrap_or(Variant::Backgammon), options))
}

/// Money play without a word on the Jacoby rule has it if that explains the points.
fn read_match<'a>(written: &'a Match, opening: Tables, first_number: usize) -> Reader<'a> {
    let (variant, mut options) = (opening.variant(), opening.options());
    let plain = Reader::read(written, opening, first_number);
    if plain.disputes == 0 || options.length != Length::Unlimited || !written.tags.get("Jacoby").is_empty() {
        return plain;
    }
    options.jacoby = true;
    let with_jacoby = Reader::read(written, Tables::new(variant, options), first_number);
    if with_jacoby.disputes < plain.disputes { with_jacoby } else { plain }
}

struct Reader<'a> {
    written: &'a Match<'a>,
    opening: Tables,
    games: Vec<Result<Imported, GameError>>,
    /// The record under way, and the number of its first game.
    sitting: Option<(Sitting, usize)>,
    score: [u32; 2],
    had_crawford: bool,
    /// The games whose points the rules count otherwise than the file.
    disputes: usize,
}

impl<'a> Reader<'a> {
    fn read(written: &'a Match, opening: Tables, first_number: usize) -> Self {
        let mut reader = Self {
            written,
            opening,
            games: Vec::new(),
            sitting: None,
            score: [0; 2],
            had_crawford: false,
            disputes: 0,
        };
        for (index, sheet) in written.games.iter().enumerate() {
            reader.add(sheet, written.games.get(index + 1).and_then(|next| next.score), first_number + index);
        }
        reader.close();
        reader
    }

    fn length(&self) -> u16 {
        if let Length::Match(length) = self.opening.options().length { length.get() } else { 0 }
    }

    fn is_decided(&self, score: [u32; 2]) -> bool {
        self.length() > 0 && score.iter().any(|&points| points >= self.length().into())
    }

    fn add(&mut self, sheet: &Sheet, next_score: Option<[u32; 2]>, number: usize) {
        if self.is_decided(self.score) && sheet.entries.is_empty() {
            return;
        }
        // Some programs keep no running score in money play.
        let score = sheet.score.filter(|&score| self.length() > 0 || score != [0; 2]).unwrap_or(self.score);
        let verdict = verdict(sheet, score, next_score);
        if !self.sitting.as_ref().is_some_and(|(sitting, _)| leads_to(sitting, sheet, score)) {
            self.close();
        }
        self.score = score;
        let won = self.play(sheet, verdict, number).unwrap_or_else(|fault| {
            self.close();
            self.games.push(Err(fault.in_game(number)));
            verdict.and_then(|verdict| Some((verdict.winner?, verdict.points)))
        });
        self.had_crawford |= self.is_decided(score.map(|points| points.saturating_add(1)));
        let Some((winner, points)) = won else { return };
        let after = |points: u32| {
            Side::BOTH.map(|side| score[side.seat()].saturating_add(points * u32::from(side == winner)))
        };
        let stated = verdict.map_or(points, |verdict| verdict.points);
        // Points beyond the match length are left out by some programs, and that is no dispute.
        let is_disputed =
            stated != points && !(self.is_decided(after(stated)) && self.is_decided(after(points)));
        self.disputes += usize::from(is_disputed);
        self.score = after(if is_disputed { stated } else { points });
    }

    fn play(
        &mut self,
        sheet: &Sheet,
        verdict: Option<Verdict>,
        number: usize,
    ) -> Result<Option<(Side, u32)>, Fault> {
        let sitting = match self.sitting.take() {
            Some(sitting) => sitting,
            None => (self.sit_down(sheet)?, number),
        };
        self.sitting.insert(sitting).0.add(sheet, verdict)
    }

    fn sit_down(&self, sheet: &Sheet) -> Result<Sitting, Fault> {
        let is_first = sheet.line == self.written.games[0].line;
        let unwritten = if is_first { &self.written.unwritten_tokens[..] } else { &[] };
        let start = Some(self.written.tags.get(own_tag::START)).filter(|start| is_first && !start.is_empty());
        let is_usual =
            self.score == [0; 2] && (opens_as_usual(&self.opening, sheet) || !unwritten.is_empty());
        let start = start.or_else(|| (!is_usual).then(|| self.resumed(sheet).xgid()));
        let game = match &start {
            Some(start) => Tables::from_position(self.opening.variant(), self.opening.options(), start),
            None => Ok(self.opening.clone()),
        };
        let mut sitting = Sitting::new(game.map_err(|why| Fault::new(sheet.line, why))?, start);
        sitting.unwritten.extend(unwritten.iter().cloned());
        Ok(sitting)
    }

    /// An XGID cannot wait for the opening throw, so it holds that too.
    fn resumed(&self, sheet: &Sheet) -> Situation {
        let is_match_point = self.is_decided(self.score.map(|points| points.saturating_add(1)));
        Situation {
            on_roll: sheet.starter(),
            dice: sheet.first_dice(),
            points: self.score,
            crawford: is_match_point && !self.had_crawford && !sheet.has_double(),
            ..Situation::of(&self.opening)
        }
    }

    fn close(&mut self) {
        let Some((sitting, number)) = self.sitting.take().filter(|(sitting, _)| !sitting.endings.is_empty())
        else {
            return;
        };
        let (tags, game) = (&self.written.tags, &sitting.replay.game);
        let mut comments = sitting.comments;
        if self.games.is_empty() && comments.is_empty() {
            let placed =
                self.written.comments.iter().filter(|(after, _)| *after <= sitting.replay.tokens.len());
            placed.for_each(|(after, text)| Comment::add(&mut comments, *after, text.clone()));
            comments.sort_by_key(|comment| comment.after);
        }
        let game = FileGame {
            options: ids::options_text(game),
            start: sitting.start,
            players: Side::BOTH.map(|side| player(self.written, side)),
            event: tags.first_of(["Event", "Site"]),
            date: tags.first_of(["EventDate", "Date"]),
            result: Side::BOTH.map(|side| game.score().points(side).to_string()).join("-"),
            comments,
            tokens: sitting.replay.tokens,
            ..FileGame::new(self.opening.rule_set())
        };
        self.games.push(Ok(Imported { number, game, also_fits: Vec::new(), endings: sitting.endings }));
    }
}

/// The score line shows who has which column, and the header may have the name in full.
fn player(written: &Match, side: Side) -> String {
    let tagged = written.tags.get(PLAYER_TAGS[side.seat()]);
    let in_column = text::tidy(text::cut(written.games[0].names[side.seat()], Tags::LONGEST_VALUE));
    if in_column.is_empty() || in_column == column_name(&tagged, side) { tagged } else { in_column }
}

/// Backgammon's opening throw is never a doublet, and a game cannot be given up before it.
fn opens_as_usual(opening: &Tables, sheet: &Sheet) -> bool {
    match sheet.first_dice() {
        Some(dice) => !dice.is_doublet() || opening.variant() == Variant::TouteTable,
        None => sheet.entries.iter().all(|entry| entry.kind == Kind::Comment),
    }
}

fn leads_to(sitting: &Sitting, sheet: &Sheet, score: [u32; 2]) -> bool {
    let mut next = sitting.replay.game.clone();
    sitting.replay.outcome().is_none()
        && next.play(&Action::NextGame).is_ok()
        && Side::BOTH.map(|side| next.score().points(side)) == score
        && (opens_as_usual(&next, sheet) || !sitting.unwritten.is_empty())
        && !(next.score().is_crawford() && sheet.has_double())
}

/// The next score line is the surest word on who won, since it does not depend on an indent.
fn verdict(sheet: &Sheet, score: [u32; 2], next_score: Option<[u32; 2]>) -> Option<Verdict> {
    let gains = next_score.map(|next| [0, 1].map(|seat| next[seat].checked_sub(score[seat])));
    match gains {
        Some([Some(points @ 1..), Some(0)]) => return Some(Verdict { winner: Some(Side::White), points }),
        Some([Some(0), Some(points @ 1..)]) => return Some(Verdict { winner: Some(Side::Black), points }),
        _ => {}
    }
    let [wins, loses] =
        [Kind::Wins, Kind::Loses].map(|kind| sheet.entries.iter().find(|entry| entry.kind == kind));
    let paired = wins.and_then(|wins| wins.side).or(loses.and_then(|loses| loses.side).map(|side| !side));
    let indented = wins.map(|wins| wins.column).or(loses.map(|loses| !loses.column));
    let points = wins.into_iter().chain(loses).find_map(|entry| entry.points())?;
    Some(Verdict { winner: paired.or(indented.filter(|_| sheet.has_columns)), points })
}
