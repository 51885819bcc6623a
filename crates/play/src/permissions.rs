use crate::Event;

/// What a table is for, and so which events it takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Permissions {
    /// A game that is played, and the only kind that is stored.
    #[default]
    Game,
    /// An analysis board: play goes on from any position of any line.
    Study,
    /// A study that is only read: its lines are shown, and nobody moves.
    Reading,
    /// A lesson's task, or a second try at a mistake: one move to find.
    Exercise,
    /// A saved game that is looked through.
    Replay,
    /// A position or a record in somebody else's page.
    Readonly,
}

impl Permissions {
    /// Whether anybody moves at such a table: a person, the computer or a clock.
    pub fn plays(self) -> bool {
        matches!(self, Self::Game | Self::Study | Self::Exercise)
    }

    /// Whether such a table takes the event at all.
    pub fn allow(self, event: &Event) -> bool {
        use Event::*;
        match event {
            // Where nobody plays, a gesture only looks at a piece.
            Gesture(_) | Shown | Skip | Prefer(_) | Time(_) | Visible(_) => true,
            Press(_) | Play(_) | Beat | Opponent(_) | Coach(_) => self.plays(),
            Hint => matches!(self, Self::Game | Self::Exercise),
            Undo | Redo => matches!(self, Self::Game | Self::Study),
            AskToResign | OfferDraw | AskToLeave | AskToReplace | SitDown | Coaching { .. } | Room(_) => {
                self == Self::Game
            }
            SetLine { .. } => matches!(self, Self::Study | Self::Reading),
            LookAt(_) => self != Self::Exercise,
            Flip | Mirror => self != Self::Readonly,
            Share(_) => matches!(self, Self::Game | Self::Replay),
            OtherTab(_) => matches!(self, Self::Game | Self::Replay | Self::Readonly),
        }
    }
}
