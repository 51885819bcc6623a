//! The coach's moves and reasons, in words and as arrows.

use tavl_formats::AnySession;
use tavl_play::{
    Hint, Mode, Question, Spot, Token,
    turn::{Act, AnyTurn},
};
use tavl_protocol::coach::Reason;

use super::screen::Screen;
use crate::games::catalogue;

/// A move that is drawn over the board.
pub enum Arrow {
    Best(Token),
    /// One of the next best.
    Other(Token),
    /// One that falls short.
    Played(Token),
}

impl Screen<'_> {
    /// An action after `count` entries, as its button or the move list names it.
    pub fn move_name(&self, count: usize, token: &Token) -> String {
        self.move_name_in(self.state.shown_session(), count, token)
    }

    /// The same in another line of this game.
    pub fn move_name_in(&self, session: &AnySession, count: usize, token: &Token) -> String {
        let buttons = AnyTurn::at(session, count).input().buttons();
        match buttons.into_iter().find(|(_, act)| *act == Act::Play(token.clone())) {
            Some((button, _)) => self.label(&button),
            None => catalogue::spell(session, count, &[token.to_string()], self.lang).concat(),
        }
    }

    /// A reason for an action after `count` entries. `rival` names the action that it is compared with.
    pub fn explain(&self, count: usize, reason: Reason, rival: &str) -> String {
        let view = self.view_at(count);
        self.lang.reason(reason, rival, &|place| view.words().spot_name(&Spot::new(place)))
    }

    /// Names the best action in the position on the board, and why it is.
    pub fn recommend(&self, Hint { token, reason }: &Hint) -> String {
        let count = self.state.shown();
        self.lang
            .hint_is(&self.move_name(count, token), &self.explain(count, *reason, &self.lang.next_best()))
    }

    /// Each seat's chances.
    pub fn chances(&self, chances: &[f32]) -> String {
        let share = |(name, &chance): (&String, &f32)| format!("{name} {}", self.lang.chance(chance));
        self.lang.listed(
            &self.lang.chances(),
            &self.names().iter().zip(chances).map(share).collect::<Vec<_>>().join(", "),
        )
    }

    /// The arrow of a hint or a warning.
    pub(super) fn own_arrow(&self) -> Option<Arrow> {
        match self.state.mode() {
            Mode::Asking(Question::Blunder(token)) => Some(Arrow::Played(token.clone())),
            _ => self.state.hint().map(|hint| Arrow::Best(hint.token.clone())),
        }
    }
}
