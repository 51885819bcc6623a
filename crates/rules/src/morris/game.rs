use super::{Move, Position, Refusal, Variant};
use crate::{
    Game, InvalidPosition, Next, NoChance, NoOptions, Outcome, Reason, RuleSet, repetition::Repetitions,
};

/// A game of morris: a position and what the draw rules remember.
///
/// ```
/// use tavl_rules::{Game, NoOptions, morris::{Morris, Refusal, Variant}};
///
/// let mut game = Morris::new(Variant::Box, NoOptions {});
/// for token in ["a1", "b2", "a4", "b4"] {
///     game.play(&token.parse()?)?;
/// }
/// assert_eq!(game.play(&"a7".parse()?), Err(Refusal::MustRemove));
/// game.play(&"a7xb2".parse()?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Morris {
    position: Position,
    repetitions: Repetitions<Position>,
}

impl Morris {
    /// The moves each, without a placement or a removal, that draw a game.
    pub const MOVES_TO_DRAW: u8 = 50;

    /// The board.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The positions since the last placement or removal, oldest first.
    pub fn earlier_positions(&self) -> &[Position] {
        self.repetitions.earlier()
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Some(loser) = self.position.out_of_men() {
            Some(Outcome::win((!loser).seat(), Reason::TwoMen))
        } else if self.position.is_blocked() {
            Some(Outcome::win((!self.position.turn()).seat(), Reason::Blocked))
        } else if self.repetitions.is_third_time(&self.position) {
            Some(Outcome::draw(Reason::Repetition))
        } else {
            let stalled = self.earlier_positions().len() >= 2 * usize::from(Self::MOVES_TO_DRAW);
            stalled.then_some(Outcome::draw(Reason::NoProgress(Self::MOVES_TO_DRAW)))
        }
    }
}

impl From<Position> for Morris {
    fn from(position: Position) -> Self {
        Self { position, repetitions: Repetitions::new() }
    }
}

impl Game for Morris {
    type Variant = Variant;
    type Options = NoOptions;
    type Action = Move;
    type Refusal = Refusal;
    type Dealer = NoChance;

    fn new(variant: Variant, _: NoOptions) -> Self {
        Position::start(variant).into()
    }

    fn from_position(variant: Variant, _: NoOptions, text: &str) -> Result<Self, InvalidPosition> {
        Position::parse(variant, text).map(Self::from)
    }

    fn rule_set(&self) -> RuleSet {
        RuleSet::Morris(self.position.variant())
    }

    fn options(&self) -> NoOptions {
        NoOptions {}
    }

    fn position_text(&self) -> String {
        self.position.to_string()
    }

    fn next(&self) -> Next {
        self.outcome().map_or(Next::Choice(self.position.turn().seat()), Next::Over)
    }

    fn actions(&self) -> Vec<Move> {
        if self.outcome().is_some() { Vec::new() } else { self.position.moves().to_vec() }
    }

    fn play(&mut self, &mv: &Move) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Over);
        }
        self.position.check(mv)?;
        self.repetitions.leave(self.position, mv.is_reversible());
        self.position = self.position.after(mv);
        Ok(())
    }

    fn parse_action(&self, text: &str) -> Result<Move, Refusal> {
        text.parse()
    }

    fn action_text(&self, mv: &Move) -> String {
        mv.to_string()
    }

    fn perft(&self, depth: u32) -> u64 {
        self.position.perft(depth)
    }
}
