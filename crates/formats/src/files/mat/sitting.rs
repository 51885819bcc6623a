//! The games of a match that make one record.

use std::collections::VecDeque;

use tavl_rules::{
    Dice, Game, Side,
    tables::{Action, Margin, Phase, Tables, Variant},
};

use super::{
    parser::Sheet,
    row::{self, Entry, Kind},
};
use crate::files::{Comment, Ending, error::Fault, replay::Replay, text};

/// How a file says that a game ended.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    /// `None` where the columns are lost.
    pub winner: Option<Side>,
    pub points: u32,
}

#[derive(Debug)]
pub(super) struct Sitting {
    pub start: Option<String>,
    pub replay: Replay<Tables>,
    pub endings: Vec<Ending>,
    pub comments: Vec<Comment>,
    /// The header's tokens that are still to come, each with its place in the record.
    pub unwritten: VecDeque<(usize, String)>,
}

impl Sitting {
    pub(super) fn new(game: Tables, start: Option<String>) -> Self {
        let replay = Replay::new(game);
        Self { start, replay, endings: Vec::new(), comments: Vec::new(), unwritten: VecDeque::new() }
    }

    fn game(&self) -> &Tables {
        &self.replay.game
    }

    /// Plays a game, and gives its winner and points if it has ended. A fault leaves the earlier games as they were.
    pub(super) fn add(
        &mut self,
        sheet: &Sheet,
        verdict: Option<Verdict>,
    ) -> Result<Option<(Side, u32)>, Fault> {
        let (game, tokens, comments) = (self.game().clone(), self.replay.tokens.len(), self.comments.len());
        let won = self.play_sheet(sheet, verdict);
        if won.is_err() {
            self.replay.game = game;
            self.replay.tokens.truncate(tokens);
            self.comments.truncate(comments);
        }
        won
    }

    fn play_sheet(&mut self, sheet: &Sheet, verdict: Option<Verdict>) -> Result<Option<(Side, u32)>, Fault> {
        let in_sheet = |cause| Fault::new(sheet.line, cause);
        if self.endings.is_empty() { self.catch_up() } else { self.play(&Action::NextGame) }
            .map_err(in_sheet)?;
        let (first_token, mut moves_left) = (self.replay.tokens.len(), sheet.moves().count());
        let mut is_void_double = false;
        for entry in &sheet.entries {
            moves_left -= usize::from(entry.is_move());
            let played = match entry.kind {
                Kind::Throw => self.throw(entry, sheet, moves_left == 0),
                Kind::Double if self.is_cube_dead() => {
                    is_void_double = true;
                    Ok(())
                }
                Kind::Take | Kind::Drop if std::mem::take(&mut is_void_double) => Ok(()),
                Kind::Double => self.check_turn(entry).and_then(|()| self.play(&Action::Double)),
                Kind::Take => self.play(&Action::Take),
                Kind::Drop => self.play(&Action::Drop),
                Kind::Beaver => Err("Tavl's rules have no beavers".to_owned()),
                Kind::Unreadable => Err("write dice and a play, such as 31: 8/5 6/5".to_owned()),
                Kind::Comment => {
                    Comment::add(&mut self.comments, self.replay.tokens.len(), text::tidy(entry.text));
                    Ok(())
                }
                Kind::Wins | Kind::Loses => Ok(()),
            };
            played.map_err(|cause| entry.fault(cause))?;
        }
        let won = self.conclude(verdict).map_err(in_sheet)?;
        let is_ply = |token: &&String| token.contains('/') || *token == "pass";
        let plies = self.replay.tokens[first_token..].iter().filter(is_ply).count();
        self.endings.push(Ending { plies, position: self.game().position_text() });
        Ok(won)
    }

    fn play(&mut self, action: &Action) -> Result<(), String> {
        self.replay.play(action).map_err(|why| why.to_string())?;
        self.catch_up()
    }

    fn catch_up(&mut self) -> Result<(), String> {
        while let Some((_, token)) =
            self.unwritten.pop_front_if(|(place, _)| *place == self.replay.tokens.len())
        {
            self.replay.play_text(&token).map_err(|why| format!("the header's token {token}: {why}"))?;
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

    fn check_turn(&self, entry: &Entry) -> Result<(), String> {
        let is_out_of_turn = entry.side.is_some_and(|side| side != self.game().on_roll());
        if is_out_of_turn { Err("it is the other player's turn".to_owned()) } else { Ok(()) }
    }

    fn throw(&mut self, entry: &Entry, sheet: &Sheet, is_last: bool) -> Result<(), String> {
        let (dice, written) = entry.text.split_once(':').unwrap_or_default();
        let mut dice = dice.parse::<Dice>().map_err(|why| why.to_string())?;
        let play = row::play_token(written);
        match self.game().phase() {
            Phase::Opening if self.game().variant() == Variant::TouteTable => {
                self.play(&Action::Lot(sheet.starter()))?;
            }
            Phase::Opening if (dice.faces()[0] == dice.high()) != (sheet.starter() == Side::White) => {
                dice = Dice::new(dice.faces()[1], dice.faces()[0]).unwrap_or(dice);
            }
            Phase::MayDouble => self.play(&Action::Roll)?,
            Phase::Finished(_) if play.is_empty() => return Ok(()),
            Phase::Finished(_) => return Err("the game is over".to_owned()),
            _ => {}
        }
        // A start position can have its dice thrown already.
        let faces = |dice: Dice| (dice.high(), dice.low());
        if self.game().dice().map(faces) != Some(faces(dice)) {
            self.play(&Action::Throw(dice))?;
        }
        self.check_turn(entry)?;
        if !play.is_empty() {
            let action = self.game().board(self.game().on_roll()).parse_play(dice, &play);
            return self.play(&Action::Play(action.map_err(|why| why.to_string())?));
        }
        // A bare throw is a blocked turn, or the last thing that a player saw before resigning.
        let is_unplayed = is_last && (written.contains('?') || self.game().actions() != [Action::Pass]);
        if is_unplayed { Ok(()) } else { self.play(&Action::Pass) }
    }

    /// Ends a game that the board has not ended, if the file says that somebody won it.
    fn conclude(&mut self, verdict: Option<Verdict>) -> Result<Option<(Side, u32)>, String> {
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
                    self.replay.play_text(&resignation).map_err(|why| why.to_string())?;
                    return Ok(Some((winner, points)));
                }
            }
        }
        let Phase::Finished(result) = self.game().phase() else { return Ok(None) };
        Ok(Some((result.winner, result.points)))
    }
}
