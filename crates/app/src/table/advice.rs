//! The coach's moves and reasons, in words and as arrows.

use tavl_formats::AnySession;
use tavl_play::{
    Hint, Mode, Question, SessionFacts, Spot, Token,
    turn::{Act, AnyTurn},
};
use tavl_protocol::coach::{Grade, Reason};

use super::{action::Action, screen::Screen};
use crate::{
    board::Point,
    games::{TurnView, catalogue},
};

/// A move that is drawn over the board.
pub enum Arrow {
    Best(Token),
    /// One of the next best.
    Other(Token),
    /// One that falls short.
    Played(Token),
    /// One that punishes a mistake.
    Threat(Token),
    /// One that a pointing hand demonstrates.
    Shown(Token),
    /// The sign of a flaw in doubling or in answering a double.
    OnCube(Grade),
}

impl Screen<'_> {
    /// An action after `count` entries, as its button or the move list names it.
    pub fn move_name(&self, count: usize, token: &Token) -> String {
        let session = self.state.shown_session();
        let buttons = AnyTurn::at(session, count).input().buttons();
        match buttons.into_iter().find(|(_, act)| *act == Act::Play(token.clone())) {
            Some((button, _)) => self.label(&button),
            None => catalogue::spell(session, count, &[token.to_string()], self.lang).concat(),
        }
    }

    /// The same as part of a sentence.
    pub fn move_phrase(&self, count: usize, token: &Token) -> String {
        self.view_at(count).words().phrase(token).unwrap_or_else(|| self.move_name(count, token))
    }

    /// A reason for an action after `count` entries. `rival` names the action that it is compared with.
    pub fn explain(&self, count: usize, reason: Reason, rival: &str) -> String {
        let view = self.view_at(count);
        self.lang.reason(reason, rival, &|place| view.words().spot_name(&Spot::new(place)))
    }

    /// What a flawed move after `count` entries loses, if that can be said without giving the better one away.
    pub fn blame(&self, count: usize, reason: Reason) -> Option<String> {
        reason.blames_rival().then(|| self.explain(count, reason, &self.lang.your_move()))
    }

    /// What to say of a good move that was found after `count` entries, unless the best one's `reason` says it.
    pub fn praise(&self, count: usize, best: &Token, reason: Reason) -> Option<String> {
        if self.state.session().tokens().get(count).is_some_and(|own| **best != *own) {
            Some(self.lang.as_good_as(&self.move_phrase(count, best)))
        } else {
            (reason == Reason::Judgement).then(|| self.lang.best_move())
        }
    }

    /// Names the best action in the position on the board, and why it is.
    pub fn recommend(&self, Hint { token, reason, proven, .. }: &Hint) -> String {
        let count = self.state.shown();
        let why = self.explain(count, *reason, &self.lang.next_best());
        self.lang.hint_is(&self.move_phrase(count, token), &self.lang.with_proof(why, *proven, None))
    }

    /// Each seat's chances.
    pub fn chances(&self, chances: &[f32]) -> String {
        let share = |(name, &chance): (&String, &f32)| format!("{name} {}", self.lang.chance(chance));
        self.lang.listed(
            &self.lang.chances(),
            &self.names().iter().zip(chances).map(share).collect::<Vec<_>>().join(", "),
        )
    }

    /// The game through the blunder that is being warned of and its punishment, and the opponents' entries in that.
    fn punished(&self) -> Option<(AnySession, Vec<usize>)> {
        let Mode::Asking(Question::Blunder { token, punishment, .. }) = self.state.mode() else {
            return None;
        };
        let (mut trial, start) = (self.state.session().clone(), self.state.session().cursor());
        [token].into_iter().chain(punishment).try_for_each(|token| trial.adopt(token)).ok()?;
        let is_theirs = |&count: &usize| trial.next_at(count).seat() != trial.next_at(start).seat();
        // More than two moves at once would only hide the board. A throw's moves belong together.
        let most = if trial.has_dice() { usize::MAX } else { 2 };
        let theirs = (start..trial.cursor()).filter(is_theirs).take(most).collect();
        Some((trial, theirs))
    }

    /// The ways that the opponent's pieces would go.
    pub(super) fn threats(&self) -> Vec<Vec<Point>> {
        let Some((trial, theirs)) = self.punished() else { return Vec::new() };
        let ways = |count: usize| {
            TurnView::at(&trial, count, self.view.context.clone())
                .drawing()
                .arrows(&Token::new(&trial.tokens()[count]))
        };
        theirs.into_iter().flat_map(ways).collect()
    }

    pub(super) fn threat_in_words(&self) -> Option<String> {
        let (trial, theirs) = self.punished()?;
        let (&first, &last) = theirs.first().zip(theirs.last())?;
        let moves = catalogue::turn_text(&trial, first..last + 1, self.lang);
        let answer = self.lang.could_answer(&self.names()[trial.next_at(first).seat()?], &moves);
        let &Mode::Asking(Question::Blunder { reason, .. }) = self.state.mode() else { return None };
        Some(
            [Some(answer), self.blame(self.state.shown(), reason)]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" "),
        )
    }

    /// The button that plays out what a hint promises, or a warning fears.
    pub(super) fn demonstration(&self) -> Option<Action> {
        let count = self.state.shown();
        match (self.state.mode(), self.state.hint()) {
            (Mode::Asking(Question::Blunder { token, punishment, .. }), _) => {
                self.show_why(count, Some(token), punishment)
            }
            (Mode::Entering { .. }, Some(hint)) if hint.reason.looks_ahead() => {
                self.show_why(count, Some(&hint.token), &hint.line)
            }
            _ => None,
        }
    }

    /// The arrow of a hint or a warning.
    pub(super) fn own_arrow(&self) -> Option<Arrow> {
        match self.state.mode() {
            Mode::Asking(Question::Blunder { token, .. }) => Some(Arrow::Played(token.clone())),
            _ => self.state.hint().map(|hint| Arrow::Best(hint.token.clone())),
        }
    }
}
