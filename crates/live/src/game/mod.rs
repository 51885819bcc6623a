//! The game that follows from the logs. Devices that hold the same logs have the same game.
//!
//! It goes a step at a time. Each step is decided by the device to act, or by chance. Only a resignation, a fallen flag
//! and the vote on somebody who has left can cut in, so little that has been seen is ever taken back.

mod chance;
mod proposals;
mod sampler;
mod seating;

use tavl_formats::AnySession;
use tavl_rules::{Next, Seat};

use self::chance::Chance;
pub use self::{
    chance::Round,
    sampler::Sampler,
    seating::{Index, Seating},
};
use crate::{Cause, Hash, Invitation, InvitationError, Member, Pace, THROW, entry::Deed, log::Log};

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wait {
    Guests,
    /// A seat, and the device that plays it.
    Deed(Seat, Index),
    Values(Round),
    Nothing,
}

#[derive(Clone, Debug)]
pub struct Game {
    id: Hash,
    pace: Pace,
    may_take_back: bool,
    /// Each seat's milliseconds, if there are clocks.
    pub time: Option<u32>,
    pub session: AnySession,
    pub seating: Seating,
    pub step: u32,
    /// Whether the seat to act has asked for its dice.
    pub is_throwing: bool,
    /// The milliseconds that each seat has said it has used.
    pub used: Vec<u32>,
    /// The device whose move could not be played.
    pub culprit: Option<Index>,
    pub chance: Chance,
}

impl Game {
    pub fn new(invitation: &Invitation) -> Result<Self, InvitationError> {
        let terms = invitation.terms();
        Ok(Self {
            id: invitation.id(),
            pace: terms.pace,
            may_take_back: terms.setup.undo,
            time: terms.setup.minutes.map(|minutes| u32::from(minutes) * 60_000),
            session: invitation.opening()?,
            seating: Seating::new(invitation),
            step: 0,
            is_throwing: false,
            used: vec![0; terms.setup.players.len()],
            culprit: None,
            chance: Chance::default(),
        })
    }

    pub fn wait(&self) -> Wait {
        let deed = |seat| self.seating.owner(seat).map_or(Wait::Nothing, |owner| Wait::Deed(seat, owner));
        match self.session.next() {
            _ if !self.seating.open.is_empty() => Wait::Guests,
            _ if self.culprit.is_some() => Wait::Nothing,
            Next::Over(_) => Wait::Nothing,
            Next::Choice(seat) => deed(seat),
            Next::Throw(seat) if self.session.at_turn_start() && !self.is_throwing => deed(seat),
            Next::Throw(_) | Next::Reveal => {
                Wait::Values(self.chance.round(self.pace, &self.session, &self.seating))
            }
        }
    }

    /// The device that holds the game up.
    pub fn awaited(&self, logs: &[Log]) -> Option<Index> {
        match self.wait() {
            Wait::Deed(_, member) => Some(member),
            Wait::Values(Round { number, mover, witness }) => {
                [mover, witness].into_iter().find(|&member| logs[member].value(number).is_none())
            }
            Wait::Guests | Wait::Nothing => None,
        }
    }

    /// The seat whose time is running. Its first move is free, since it may not have come to the table yet.
    pub fn running_clock(&self, logs: &[Log]) -> Option<Seat> {
        self.time?;
        let seat = *self.seating.seats_of(self.awaited(logs)?).first()?;
        let has_begun =
            (0..self.session.cursor()).any(|count| self.session.next_at(count) == Next::Choice(seat));
        let is_between_games = self.session.written("next").is_ok();
        (has_begun && !is_between_games).then_some(seat)
    }

    /// Seats those whom the host has admitted. Each needs a log before the game can [`advance`](Self::advance).
    pub fn seat_guests(&mut self, host: &Log) {
        for deed in host.deeds_at(0) {
            if let Deed::Admit(key, guest) = deed {
                self.seating.admit(*key, guest);
            }
        }
    }

    /// Goes as far as the logs reach. There is one for each member, in their order.
    pub fn advance(&mut self, logs: &[Log]) {
        while !matches!(self.wait(), Wait::Guests | Wait::Nothing)
            && (self.cut_in(logs) || self.take_step(logs))
        {}
    }

    fn cut_in(&mut self, logs: &[Log]) -> bool {
        if self.seating.players.len() > 2 {
            return self.hand_over_by_vote(logs);
        }
        let ending = |(member, log): (&Member, &Log)| {
            log.deeds_at(self.step).find_map(|deed| match *deed {
                Deed::Resign => Some((member.seats[0], None)),
                Deed::Flag(seat) => self.time.map(|time| (seat, Some(time))),
                _ => None,
            })
        };
        let Some((loser, used)) = self.seating.members.iter().zip(logs).find_map(ending) else {
            return false;
        };
        self.used[loser] = used.unwrap_or(self.used[loser]);
        self.step += 1;
        self.session.adopt(&format!("resign:{}", loser + 1)).is_ok()
    }

    fn take_step(&mut self, logs: &[Log]) -> bool {
        let has_stepped = match self.wait() {
            Wait::Deed(seat, member) => match logs[member].deeds_at(self.step).last() {
                Some(&Deed::Play(ref token, used)) => {
                    self.used[seat] = used.unwrap_or(0).min(self.time.unwrap_or(0)).max(self.used[seat]);
                    self.culprit = self.play(token).is_err().then_some(member);
                    self.culprit.is_none()
                }
                Some(&Deed::Enact(proposal)) if self.has_passed(proposal, logs) => self.enact(proposal),
                _ => false,
            },
            Wait::Values(round) => {
                let is_played = self.chance.play(self.id, round, logs, &mut self.session, &self.seating);
                self.is_throwing &= !is_played;
                is_played
            }
            Wait::Guests | Wait::Nothing => false,
        };
        self.step += u32::from(has_stepped);
        has_stepped
    }

    /// A token as a log has it, if the seat to act may play it.
    pub fn written(&self, token: &str) -> Result<String, String> {
        let is_throw_next = matches!(self.session.next(), Next::Throw(_));
        if token == THROW && is_throw_next {
            return Ok(token.to_owned());
        }
        let token = self.session.written(token).map_err(|why| why.to_string())?;
        let speaks_for_others =
            token == "agree" || token.starts_with("resign:") || token.starts_with("yield:");
        let picks_dice = is_throw_next && !token.starts_with("concede:");
        if speaks_for_others || picks_dice { Err("that cannot be played now".to_owned()) } else { Ok(token) }
    }

    fn play(&mut self, token: &str) -> Result<(), Cause> {
        match self.written(token).or(Err(Cause::IllegalMove))? {
            token if token == THROW => self.is_throwing = true,
            token => self.session.adopt(&token).or(Err(Cause::IllegalMove))?,
        }
        Ok(())
    }
}
