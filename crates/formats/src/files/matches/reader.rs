//! Replays a match. It is one record for as long as Tavl's score agrees with the file's; after a
//! damaged game or a score that the rules cannot reach, another record takes over from an XGID.

use std::num::NonZeroU16;

use tavl_rules::{
    Game, RuleSet, Side,
    tables::{Action, Length, Options, Tables, Variant},
};

use super::{
    Kind, Match, Sheet,
    record::{MatchRecord, Verdict},
};
use crate::{
    Situation,
    cause::{Cause, Fault},
    files::{Comment, FileGame, Import, Imported, Standing, ids},
};

pub(in crate::files) fn read(matches: &[Match], rules: Option<RuleSet>) -> Import {
    let mut import = Import { games: Vec::new(), standing: None };
    let mut first_number = 1;
    for written in matches {
        match opening(written, rules) {
            Ok(opening) => {
                let reader = read_match(written, opening, first_number);
                import.standing = Some(Standing { length: reader.length(), score: reader.score });
                import.games.extend(reader.games);
            }
            Err(fault) => import.games.push(Err(fault.in_game(first_number))),
        }
        first_number += written.games.len();
    }
    import
}

/// The first position of a match with the header's rules and options.
fn opening(written: &Match, rules: Option<RuleSet>) -> Result<Tables, Fault> {
    let header = &written.header;
    let line = written.games[0].line;
    if let Some(cause) = &header.refusal {
        return Err(Fault::new(line, cause.clone()));
    }
    let variant = ids::asked_variant(rules.or(header.own.rules), line)?;
    let too_long = |_| Fault::new(line, Cause::NotPlayed(format!("\"{} point match\"", header.length)));
    let length = u16::try_from(header.length).map_err(too_long)?;
    let mut options = Options::default();
    options.length = match NonZeroU16::new(length) {
        Some(length) => Length::Match(length),
        None if header.own.is_single => Length::Single,
        None => Length::Unlimited,
    };
    options.cube = !header.lacks_cube;
    options.jacoby = header.jacoby == Some(true);
    Ok(Tables::new(variant.unwrap_or(Variant::Backgammon), options))
}

/// Money play without a word on the Jacoby rule has it if that explains the points.
fn read_match<'a>(written: &'a Match, opening: Tables, first_number: usize) -> Reader<'a> {
    let (variant, mut options) = (opening.variant(), opening.options());
    let plain = Reader::read(written, opening, first_number);
    if plain.disputes == 0 || options.length != Length::Unlimited || written.header.jacoby.is_some() {
        return plain;
    }
    options.jacoby = true;
    let with_jacoby = Reader::read(written, Tables::new(variant, options), first_number);
    if with_jacoby.disputes < plain.disputes { with_jacoby } else { plain }
}

struct Reader<'a> {
    written: &'a Match<'a>,
    opening: Tables,
    games: Vec<Result<Imported, Fault>>,
    /// The record under way.
    record: Option<MatchRecord>,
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
            record: None,
            score: [0; 2],
            had_crawford: false,
            disputes: 0,
        };
        for (index, sheet) in written.games.iter().enumerate() {
            reader.add(sheet, written.games.get(index + 1).and_then(|next| next.score), first_number + index);
        }
        reader.close(None);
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
        if !self.record.as_ref().is_some_and(|record| leads_to(record, sheet, score)) {
            self.close(None);
        }
        self.score = score;
        let won = self.play(sheet, verdict, number).unwrap_or_else(|fault| {
            self.fail(fault.in_game(number));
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
        let record = match self.record.take() {
            Some(record) => record,
            None => self.begin_record(sheet, number)?,
        };
        self.record.insert(record).add(sheet, verdict)
    }

    fn begin_record(&self, sheet: &Sheet, number: usize) -> Result<MatchRecord, Fault> {
        let own = &self.written.header.own;
        let is_first = std::ptr::eq(sheet, &self.written.games[0]);
        let unwritten = if is_first { &own.tokens[..] } else { &[] };
        let is_usual =
            self.score == [0; 2] && (opens_as_usual(&self.opening, sheet) || !unwritten.is_empty());
        let start = own.start.clone().filter(|_| is_first);
        let start = start.or_else(|| (!is_usual).then(|| self.resumed(sheet).xgid()));
        let game = match &start {
            Some(start) => Tables::from_position(self.opening.variant(), self.opening.options(), start)
                .map_err(|why| Fault::new(sheet.line, Cause::of_position(&why, start)))?,
            None => self.opening.clone(),
        };
        let mut record = MatchRecord::new(number, game, start);
        record.unwritten.extend(unwritten.iter().cloned());
        Ok(record)
    }

    /// An XGID cannot wait for the opening throw, so it holds that too.
    fn resumed(&self, sheet: &Sheet) -> Situation {
        let is_match_point = self.is_decided(self.score.map(|points| points.saturating_add(1)));
        let mut situation = Situation {
            on_roll: sheet.starter(),
            dice: sheet.first_dice(),
            points: self.score,
            crawford: is_match_point
                && sheet.is_crawford.unwrap_or(!self.had_crawford)
                && !sheet.has_double(),
            ..Situation::of(&self.opening)
        };
        if let Some(set_up) = sheet.set_up {
            situation.men = [*set_up.board.own(), *set_up.board.enemy()];
            situation.doublings = set_up.doublings;
            situation.cube_owner = set_up.cube_owner;
        }
        situation
    }

    /// Ends the record with as much of the game at fault as it could keep.
    fn fail(&mut self, fault: Fault) {
        if self.record.as_ref().is_some_and(|record| record.number + record.endings.len() > fault.game) {
            self.close(Some(fault));
        } else {
            self.close(None);
            self.games.push(Err(fault));
        }
    }

    fn close(&mut self, cut: Option<Fault>) {
        let Some(record) = self.record.take().filter(|record| !record.endings.is_empty()) else { return };
        let header = &self.written.header;
        let end = &record.replay.game;
        let mut comments = record.comments;
        if self.games.is_empty() && comments.is_empty() {
            let placed = header.own.comments.iter().filter(|(after, _)| *after <= record.replay.tokens.len());
            placed.for_each(|(after, text)| Comment::add(&mut comments, *after, text.clone()));
            comments.sort_by_key(|comment| comment.after);
        }
        let game = FileGame {
            options: ids::options_text(end),
            start: record.start,
            players: header.players.clone(),
            event: header.event.clone(),
            date: header.date.clone(),
            result: Side::BOTH.map(|side| end.score().points(side).to_string()).join("-"),
            comments,
            tokens: record.replay.tokens,
            ..FileGame::new(self.opening.rule_set())
        };
        self.games.push(Ok(Imported {
            number: record.number,
            game,
            also_fits: Vec::new(),
            endings: record.endings,
            cut,
            warnings: record.warnings,
        }));
    }
}

/// Backgammon's opening throw is never a doublet, and a game cannot be given up before it.
fn opens_as_usual(opening: &Tables, sheet: &Sheet) -> bool {
    match sheet.first_dice() {
        _ if sheet.set_up.is_some() => false,
        Some(dice) => !dice.is_doublet() || opening.variant() == Variant::TouteTable,
        None => sheet
            .entries
            .iter()
            .all(|entry| matches!(entry.kind, Kind::Comment | Kind::Stray | Kind::Board(_) | Kind::Stop(_))),
    }
}

fn leads_to(record: &MatchRecord, sheet: &Sheet, score: [u32; 2]) -> bool {
    let mut next = record.replay.game.clone();
    record.replay.outcome().is_none()
        && next.play(&Action::NextGame).is_ok()
        && Side::BOTH.map(|side| next.score().points(side)) == score
        && (opens_as_usual(&next, sheet) || !record.unwritten.is_empty())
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
