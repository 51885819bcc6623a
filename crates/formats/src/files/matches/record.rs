//! The games of a match that make one record.

use std::collections::VecDeque;

use tavl_rules::{
    Dice, Game, Side,
    tables::{Action, Board, Margin, Phase, Tables, Variant},
};

use super::{Entry, Kind, Sheet, play::WrittenPlay};
use crate::{
    cause::{Cause, Fault, Illegal},
    files::{Comment, Ending, MOST_WARNINGS, replay::Replay, text},
};

/// How a file says that a game ended.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    /// `None` where the columns are lost.
    pub winner: Option<Side>,
    pub points: u32,
}

#[derive(Debug)]
pub(super) struct MatchRecord {
    /// The place in the file of its first game.
    pub number: usize,
    pub start: Option<String>,
    pub replay: Replay<Tables>,
    pub endings: Vec<Ending>,
    pub comments: Vec<Comment>,
    pub warnings: Vec<Fault>,
    /// The header's tokens that are still to come, each with its place in the record.
    pub unwritten: VecDeque<(usize, String)>,
}

/// A moment to go back to.
struct Mark {
    game: Tables,
    tokens: usize,
    comments: usize,
    warnings: usize,
}

impl MatchRecord {
    pub(super) fn new(number: usize, game: Tables, start: Option<String>) -> Self {
        Self {
            number,
            start,
            replay: Replay::new(game),
            endings: Vec::new(),
            comments: Vec::new(),
            warnings: Vec::new(),
            unwritten: VecDeque::new(),
        }
    }

    fn game(&self) -> &Tables {
        &self.replay.game
    }

    fn mark(&self) -> Mark {
        Mark {
            game: self.game().clone(),
            tokens: self.replay.tokens.len(),
            comments: self.comments.len(),
            warnings: self.warnings.len(),
        }
    }

    fn go_back(&mut self, mark: Mark) {
        self.replay.go_back(mark.game, mark.tokens);
        self.comments.truncate(mark.comments);
        self.warnings.truncate(mark.warnings);
    }

    /// Plays a game, and gives its winner and points if it has ended. After a fault, the game is kept
    /// up to there if it has a ply, and then has an ending like any other.
    pub(super) fn add(
        &mut self,
        sheet: &Sheet,
        verdict: Option<Verdict>,
    ) -> Result<Option<(Side, u32)>, Fault> {
        let before = self.mark();
        let won = self.play_sheet(sheet, verdict);
        let is_ply = |token: &&String| token.contains('/') || *token == "pass";
        let plies = self.replay.tokens[before.tokens..].iter().filter(is_ply).count();
        if won.is_err() && plies == 0 {
            self.go_back(before);
        } else {
            self.endings.push(Ending { plies, position: self.game().position_text() });
        }
        won
    }

    fn play_sheet(&mut self, sheet: &Sheet, verdict: Option<Verdict>) -> Result<Option<(Side, u32)>, Fault> {
        let in_sheet = |cause| Fault::new(sheet.line, cause);
        if self.endings.is_empty() { self.catch_up() } else { self.play(&Action::NextGame) }
            .map_err(in_sheet)?;
        let mut moves_left = sheet.moves().count();
        let mut is_void_double = false;
        for entry in &sheet.entries {
            moves_left -= usize::from(entry.is_move());
            let before = self.mark();
            let played = match &entry.kind {
                Kind::Throw => self.throw(entry, sheet, moves_left == 0),
                Kind::Double if self.game().phase() == Phase::Doubled => Err(Cause::Beaver),
                Kind::Double if self.is_cube_dead() => {
                    is_void_double = true;
                    Ok(())
                }
                Kind::Take | Kind::Drop if std::mem::take(&mut is_void_double) => Ok(()),
                Kind::Double => self.check_turn(entry).and_then(|()| self.play(&Action::Double)),
                Kind::Take => self.play(&Action::Take),
                Kind::Drop => self.play(&Action::Drop),
                Kind::Board(board) => self.check_board(board),
                Kind::Stop(cause) => Err(Cause::clone(cause)),
                Kind::Stray => {
                    self.warn(entry, &entry.text);
                    Ok(())
                }
                Kind::Comment => {
                    Comment::add(&mut self.comments, self.replay.tokens.len(), text::tidy(&entry.text));
                    Ok(())
                }
                Kind::Wins | Kind::Loses => Ok(()),
            };
            if let Err(cause) = played {
                self.go_back(before);
                return Err(entry.fault(cause));
            }
        }
        self.conclude(verdict).map_err(in_sheet)
    }

    fn warn(&mut self, entry: &Entry, stray: &str) {
        let game = self.number + self.endings.len();
        let in_this_game = self.warnings.iter().rev().take_while(|warning| warning.game == game);
        if in_this_game.count() < MOST_WARNINGS {
            self.warnings.push(Fault::new(entry.line, Cause::StrayText(text::excerpt(stray))).in_game(game));
        }
    }

    fn play(&mut self, action: &Action) -> Result<(), Cause> {
        self.replay.play(action)?;
        self.catch_up()
    }

    fn catch_up(&mut self) -> Result<(), Cause> {
        while let Some((_, token)) =
            self.unwritten.pop_front_if(|(place, _)| *place == self.replay.tokens.len())
        {
            self.replay.play_text(&token).map_err(|_| Cause::Damaged)?;
        }
        Ok(())
    }

    /// Some servers let a player double who cannot gain by it. Tavl's rules do not, so it is left out.
    fn is_cube_dead(&self) -> bool {
        let score = self.game().score();
        score
            .needs(self.game().on_roll())
            .zip(score.cube())
            .is_some_and(|(needed, cube)| needed <= cube.value)
    }

    fn check_turn(&self, entry: &Entry) -> Result<(), Cause> {
        let is_out_of_turn = entry.side.is_some_and(|side| side != self.game().on_roll());
        if is_out_of_turn { Err(Illegal::OutOfTurn.into()) } else { Ok(()) }
    }

    fn check_board(&self, board: &Board) -> Result<(), Cause> {
        if self.game().board(Side::White) == *board { Ok(()) } else { Err(Cause::Edited) }
    }

    fn throw(&mut self, entry: &Entry, sheet: &Sheet, is_last: bool) -> Result<(), Cause> {
        let (dice, written) = entry.text.split_once(':').unwrap_or_default();
        let mut dice = dice.parse::<Dice>().map_err(|_| Cause::Unreadable)?;
        let play = WrittenPlay::new(written);
        if play.is_marked_illegal() {
            return Err(Illegal::Other.into());
        }
        if !play.stray.is_empty() {
            self.warn(entry, &play.stray.join(" "));
        }
        match self.game().phase() {
            Phase::Opening if self.game().variant() == Variant::TouteTable => {
                self.play(&Action::Lot(sheet.starter()))?;
            }
            Phase::Opening if (dice.faces()[0] == dice.high()) != (sheet.starter() == Side::White) => {
                dice = Dice::new(dice.faces()[1], dice.faces()[0]).unwrap_or(dice);
            }
            Phase::MayDouble => self.play(&Action::Roll)?,
            Phase::Finished(_) if play.token.is_empty() => return Ok(()),
            Phase::Finished(_) => return Err(Illegal::GameOver.into()),
            _ => {}
        }
        // A start position can have its dice thrown already.
        let faces = |dice: Dice| (dice.high(), dice.low());
        if self.game().dice().map(faces) != Some(faces(dice)) {
            self.play(&Action::Throw(dice))?;
        }
        self.check_turn(entry)?;
        if !play.token.is_empty() {
            let play = play.read(&self.game().board(self.game().on_roll()), dice)?;
            return self.play(&Action::Play(play));
        }
        // A bare throw is a blocked turn, or the last thing that a player saw before resigning.
        let is_blocked = self.game().actions() == [Action::Pass];
        if is_last && (written.contains('?') || !is_blocked) {
            Ok(())
        } else if is_blocked {
            self.play(&Action::Pass)
        } else {
            Err(Cause::NoPlay)
        }
    }

    /// Ends a game that the board has not ended, if the file says that somebody won it.
    fn conclude(&mut self, verdict: Option<Verdict>) -> Result<Option<(Side, u32)>, Cause> {
        let on_roll = self.game().on_roll();
        let is_open = !matches!(self.game().phase(), Phase::Finished(_));
        if let Some(Verdict { winner, points }) = verdict.filter(|_| is_open) {
            let is_doubled = self.game().phase() == Phase::Doubled;
            let winner = winner.unwrap_or(if is_doubled { on_roll } else { !on_roll });
            let cube = self.game().score().cube().map_or(1, |cube| cube.value);
            let widest = self.game().variant().widest_margin();
            // Points may be capped at the match length, and so be no multiple of the cube.
            let margin =
                Margin::ALL.into_iter().find(|&margin| margin <= widest && margin as u32 * cube >= points);
            match margin {
                _ if self.replay.outcome().is_some() => return Ok(Some((winner, points))),
                Some(_) if is_doubled && winner == on_roll => self.play(&Action::Drop)?,
                Some(margin) if !is_doubled && winner == on_roll => self.play(&Action::Yield(margin))?,
                Some(margin) if !is_doubled => {
                    self.play(&Action::Concede(margin))?;
                    self.play(&Action::Accept)?;
                }
                // No game is worth that much: the match was forfeited.
                _ => {
                    let resignation = format!("resign:{}", (!winner).seat() + 1);
                    self.replay.play_text(&resignation)?;
                    return Ok(Some((winner, points)));
                }
            }
        }
        let Phase::Finished(result) = self.game().phase() else { return Ok(None) };
        Ok(Some((result.winner, result.points)))
    }
}
