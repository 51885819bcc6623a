//! Hints, warnings and exercises: all that looks at a person's move before it stands.

use tavl_protocol::{
    Answer, Fault, Reply, Request, Task,
    coach::{Grade, Judgement, Reason},
};
use tavl_rules::{Next, Seat};

use super::{GameState, Occupant};
use crate::{Attempt, Cue, Effect, Event, Hint, Mode, Notice, Question, Solution, Token};

impl GameState {
    pub(super) fn set_coaching(&mut self, seat: Seat, hints: bool, warnings: bool) {
        if self.allows_coach() && self.seats().contains(&seat) && self.occupant(seat) == Occupant::Local {
            let player = &mut self.save.setup.players[seat];
            player.hints = hints;
            player.warnings = warnings;
        }
    }

    /// Whether the engine may help. Between devices it may not until the end, unless the invitation says so.
    pub fn allows_coach(&self) -> bool {
        self.save.finished || self.room().is_none_or(|view| view.has_coach)
    }

    /// Whether any person at this device may ask for hints.
    pub fn has_hints(&self) -> bool {
        self.people().any(|seat| self.save.setup.players[seat].hints)
    }

    /// Whether [`Event::Hint`] would do anything.
    pub fn can_hint(&self) -> bool {
        let Next::Choice(seat) = self.session.next() else { return false };
        let has_hints = match &self.exercise {
            Some((solution, _)) => !matches!(solution, Solution::Listed { .. }),
            None => self.save.setup.players[seat].hints,
        };
        let is_entering = matches!(
            self.mode,
            Mode::Entering { .. } | Mode::Asking(Question::Way(_) | Question::Blunder { .. })
        );
        self.permissions.allow(&Event::Hint) && has_hints && is_entering && !self.is_interval()
    }

    /// The hint that has been given for the position on the screen.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref().filter(|_| self.shown() == self.session.cursor())
    }

    /// How the exercise has gone, if this is one.
    pub fn attempt(&self) -> Option<Attempt> {
        self.exercise.as_ref().map(|&(_, attempt)| attempt)
    }

    /// A hint is for the whole move, so the steps so far go back.
    pub(super) fn ask_for_hint(&mut self) {
        if self.can_hint() {
            self.withdraw();
            self.mode = Mode::Entering { selected: None, wants_hint: true };
        }
    }

    fn give_hint(&mut self, hint: Hint) {
        self.hint = Some(hint);
        self.inspected = None;
        self.mark_aided();
        if let Some((_, attempt)) = &mut self.exercise {
            attempt.has_peeked = true;
        }
    }

    fn mark_aided(&mut self) {
        if let Some(seat) = self.actor() {
            self.save.mark_aided(seat);
        }
    }

    /// Puts the board back as it was before the person's move.
    fn withdraw(&mut self) {
        self.save.pending.clear();
        self.motion = None;
        self.mode = Mode::entering(None);
    }

    /// Plays a person's move, or has it looked at first.
    pub(super) fn propose(&mut self, token: Token) {
        match self.exercise.as_ref().map(|(solution, _)| solution.accepts(&self.session, &token)) {
            Some(Some(true)) => self.solve(&token, None),
            Some(Some(false)) => self.reject(token),
            Some(None) => self.judge(token),
            None if self.is_watched() => self.judge(token),
            None => _ = self.commit(&token),
        }
    }

    fn is_watched(&self) -> bool {
        matches!(self.session.next(), Next::Choice(seat) if self.save.setup.players[seat].warnings)
            && self.session.choices().len() > 1
    }

    fn judge(&mut self, token: Token) {
        let mut trial = Box::new(self.session.clone());
        if trial.adopt(&token).is_err() {
            return;
        }
        // An attack is shown together with what its magnets do.
        let is_news = !self.is_move_shown() && trial.next() != Next::Reveal;
        let seen = self.steps().len();
        self.mode = Mode::Judging { token, trial };
        self.motion = None;
        self.inspected = None;
        if is_news {
            self.show_move(seen);
        }
    }

    pub(super) fn coach_request(&self) -> Option<Request> {
        match self.mode {
            Mode::Judging { .. } => Some(self.request(Task::Review { from: self.session.cursor() })),
            Mode::Entering { wants_hint: true, .. } => Some(self.request(Task::Analyse { lines: 1 })),
            _ => None,
        }
    }

    pub(super) fn hear_coach(&mut self, answer: Answer) {
        let fault = answer.as_ref().err().cloned();
        match (&mut self.mode, answer) {
            (Mode::Entering { wants_hint: wants @ true, .. }, answer) => {
                *wants = false;
                if let Ok(Reply::Analysis(analysis)) = answer
                    && let Some(best) = analysis.candidates.first()
                {
                    self.give_hint(Hint::from(best));
                }
            }
            (Mode::Judging { token, .. }, answer) => {
                let token = token.clone();
                self.hear_verdict(token, assessment_in(answer));
            }
            _ => return,
        }
        if let Some(fault) = fault {
            self.notice = Some(Notice::Fault(fault));
        }
    }

    fn hear_verdict(&mut self, token: Token, verdict: Option<Assessment>) {
        match (verdict, self.exercise.is_some()) {
            (Some(Assessment { grade: Grade::Blunder, punishment, best }), false) => {
                self.warn(token, punishment, best.reason)
            }
            (_, false) => _ = self.commit(&token),
            (Some(Assessment { grade: Grade::Forced | Grade::Fine, best, .. }), true) => {
                self.solve(&token, Some(best))
            }
            (Some(_), true) => self.reject(token),
            (None, true) => self.withdraw(),
        }
    }

    fn warn(&mut self, token: Token, punishment: Vec<Token>, reason: Reason) {
        self.withdraw();
        self.mark_aided();
        self.mode = Mode::Asking(Question::Blunder { token, punishment, reason });
        self.outbox.push(Effect::Sound(Cue::Refusal));
    }

    fn reject(&mut self, token: Token) {
        self.withdraw();
        self.hint = None;
        self.refuse(Notice::NotTheAnswer(token));
        if let Some((_, attempt)) = &mut self.exercise {
            attempt.has_missed = true;
        }
    }

    /// `judged` is the coach's best move, if it was asked.
    fn solve(&mut self, token: &Token, judged: Option<Hint>) {
        let Some((solution, attempt)) = self.exercise.clone() else { return };
        let (then, best) = match solution {
            Solution::Listed { then, .. } => (then, None),
            Solution::Good => (Vec::new(), judged),
        };
        if then.is_empty() {
            self.enter(token);
        } else {
            // The lesson, not the seed, says what the magnets do.
            let _ = [token].into_iter().chain(&then).try_for_each(|token| self.session.adopt(token));
            self.go_on();
            self.show_move(0);
        }
        if best.is_some() {
            self.outbox.retain(|effect| !matches!(effect, Effect::Sound(_)));
            self.outbox.push(Effect::Sound(Cue::Chime));
        }
        self.mode = Mode::Solved { best };
        self.outbox.push(Effect::Solved(attempt));
    }
}

/// What the coach says of the one move that was asked about.
struct Assessment {
    grade: Grade,
    best: Hint,
    punishment: Vec<Token>,
}

fn assessment_in(answer: Result<Reply, Fault>) -> Option<Assessment> {
    let Ok(Reply::Review(mut verdicts)) = answer else { return None };
    let Judgement::Choice { grade, best, reason, line, punishment, proven, .. } = verdicts.pop()?.judgement
    else {
        return None;
    };
    let best = Hint { token: Token::new(best), reason, line, proven: proven.map(|[best, _]| best) };
    Some(Assessment { grade, best, punishment: punishment.iter().map(Token::new).collect() })
}
