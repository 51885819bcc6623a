use super::{DrawCounts, Move, Position, Refusal, Variant};
use crate::{
    Game, InvalidPosition, Next, NoChance, NoOptions, Outcome, Reason, RuleSet, repetition::Repetitions,
};

/// A game of draughts: a position and what the draw rules remember.
///
/// ```
/// use tavl_rules::{Game, NoOptions, draughts::{Draughts, Variant}};
///
/// let mut game = Draughts::from_position(Variant::Dam, NoOptions {}, "W:Wc3:Bd4,b8")?;
/// game.play(&game.parse_action("c3xe5")?)?;
/// assert_eq!(game.position_text(), "B:W15:B1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draughts {
    position: Position,
    repetitions: Repetitions<Position>,
    counts: DrawCounts,
}

impl Draughts {
    /// The board.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The earlier positions that could still come again, oldest first.
    pub fn earlier_positions(&self) -> &[Position] {
        self.repetitions.earlier()
    }

    /// How far the draw counts have run.
    pub fn draw_counts(&self) -> DrawCounts {
        self.counts
    }

    fn outcome(&self) -> Option<Outcome> {
        if !self.position.can_move() {
            let reason = if self.position.own() == 0 { Reason::NoPieces } else { Reason::Blocked };
            return Some(Outcome::win((!self.position.turn()).seat(), reason));
        }
        let repetition = self.repetitions.is_third_time(&self.position).then_some(Reason::Repetition);
        repetition.or(self.counts.reached(&self.position)).map(Outcome::draw)
    }
}

impl From<Position> for Draughts {
    fn from(position: Position) -> Self {
        Self { position, repetitions: Repetitions::new(), counts: DrawCounts::default() }
    }
}

impl Game for Draughts {
    type Variant = Variant;
    type Options = NoOptions;
    type Action = Move;
    type Refusal = Refusal;
    type Dealer = NoChance;

    fn new(variant: Variant, _: NoOptions) -> Self {
        Position::start(variant).into()
    }

    fn from_position(variant: Variant, _: NoOptions, text: &str) -> Result<Self, InvalidPosition> {
        Position::from_fen(variant, text).map(Self::from)
    }

    fn rule_set(&self) -> RuleSet {
        RuleSet::Draughts(self.position.variant())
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
        if !self.position.moves().contains(&mv) {
            return Err(self.position.explain(&[mv.from(), mv.to()]));
        }
        let after = self.position.after(mv);
        self.counts = self.counts.after(&self.position, mv, &after);
        self.repetitions.leave(self.position, self.position.is_reversible(mv));
        self.position = after;
        Ok(())
    }

    fn parse_action(&self, text: &str) -> Result<Move, Refusal> {
        self.position.parse_move(text)
    }

    fn action_text(&self, &mv: &Move) -> String {
        self.position.move_text(mv)
    }

    fn perft(&self, depth: u32) -> u64 {
        self.position.perft(depth)
    }
}
