use super::{
    Action, Board, GameResult, Length, Margin, Options, Play, Refusal, Score, TablesDealer, Variant,
    action::WORDS, xgid::Xgid,
};
use crate::{Dice, Game, InvalidPosition, Next, Outcome, Reason, RuleSet, Side};

/// The stage of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// The starter is being found.
    Opening,
    /// The side on roll may double, or throw.
    MayDouble,
    /// The side on roll throws.
    Throw,
    /// The side on roll plays these dice.
    Move(Dice),
    /// The other side takes or drops.
    Doubled,
    /// The other side accepts or declines a win of this size.
    Conceded(Margin),
    /// A game has ended, and perhaps the match with it.
    Finished(GameResult),
}

/// A game or a match of tables.
///
/// ```
/// use tavl_rules::{Game, Side, tables::{Options, Tables, Variant}};
///
/// let mut game = Tables::new(Variant::Backgammon, Options::default());
/// for token in ["31", "8/5,6/5", "double", "drop"] {
///     game.play(&game.parse_action(token)?)?;
/// }
/// assert_eq!(game.score().points(Side::Black), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tables {
    board: Board,
    on_roll: Side,
    phase: Phase,
    /// An offer to concede interrupts the phase without ending it.
    conceded: Option<Margin>,
    /// Whether the side on roll has thrown, or chosen to, since the other side last spoke.
    under_way: bool,
    score: Score,
}

impl Tables {
    /// The rules being played.
    pub fn variant(&self) -> Variant {
        self.score.variant
    }

    /// The men as `side` sees them.
    pub fn board(&self, side: Side) -> Board {
        if side == self.on_roll { self.board } else { self.board.flipped() }
    }

    /// The side whose throw it is, even while the other answers an offer.
    pub fn on_roll(&self) -> Side {
        self.on_roll
    }

    /// The stage of the turn.
    pub fn phase(&self) -> Phase {
        self.conceded.map_or(self.phase, Phase::Conceded)
    }

    /// The points and the cube.
    pub fn score(&self) -> &Score {
        &self.score
    }

    /// The dice thrown and not yet played.
    pub fn dice(&self) -> Option<Dice> {
        if let Phase::Move(dice) = self.phase { Some(dice) } else { None }
    }

    fn begin_turn(&mut self, side: Side) {
        self.board = self.board(side);
        self.on_roll = side;
        self.phase = if self.score.may_double(side) { Phase::MayDouble } else { Phase::Throw };
        self.under_way = false;
        for winner in Side::BOTH {
            if let Some(margin) = self.board(winner).margin() {
                self.finish(winner, margin, Reason::BorneOff);
            }
        }
    }

    /// Enters a later phase of the same turn.
    fn go_on(&mut self, phase: Phase) {
        self.phase = phase;
        self.under_way = true;
    }

    fn finish(&mut self, winner: Side, margin: Margin, reason: Reason) {
        self.conceded = None;
        self.phase = Phase::Finished(self.score.award(winner, margin, reason));
    }

    fn open_with(&mut self, dice: Dice) {
        let [white, black] = dice.faces();
        if white != black {
            self.on_roll = if white > black { Side::White } else { Side::Black };
            self.go_on(Phase::Move(dice));
        }
    }

    fn move_men(&mut self, dice: Dice, play: Option<&Play>) -> Result<(), Refusal> {
        let plays = self.board.plays(dice);
        if !play.map_or(plays.is_empty(), |play| plays.contains(play)) {
            return Err(self.board.explain(dice, play.into_iter().flat_map(Play::steps).copied()));
        }
        self.board = play.map_or(self.board, |play| *play.board());
        self.begin_turn(!self.on_roll);
        Ok(())
    }
}

impl Game for Tables {
    type Variant = Variant;
    type Options = Options;
    type Action = Action;
    type Refusal = Refusal;
    type Dealer = TablesDealer;

    fn new(variant: Variant, options: Options) -> Self {
        let (board, score) = (Board::start(), Score::new(variant, options));
        Self { board, on_roll: Side::White, phase: Phase::Opening, conceded: None, under_way: false, score }
    }

    /// Reads a Position ID, optionally followed by a space and the dice. White is on roll.
    /// An ID says nothing of the cube, so a single game from one is played without it.
    ///
    /// Also reads an XGID, whose cube, score and match length replace `options`.
    fn from_position(variant: Variant, mut options: Options, text: &str) -> Result<Self, InvalidPosition> {
        let text = text.trim();
        let Xgid { board, on_roll, phase, score } = if text.contains(':') {
            Xgid::parse(variant, text.strip_prefix("XGID=").unwrap_or(text))?
        } else {
            let (id, dice) = text.split_once(' ').map_or((text, None), |(id, dice)| (id, Some(dice.trim())));
            options.cube &= options.length != Length::Single;
            let board = Board::from_position_id(id)?;
            let phase = dice.map(|dice| dice.parse::<Dice>().map(Phase::Move)).transpose();
            let phase = phase.map_err(|error| InvalidPosition::new(error.to_string()))?;
            Xgid { board, on_roll: Side::White, phase, score: Score::new(variant, options) }
        };
        let mut game = Self { board, on_roll, score, ..Self::new(variant, options) };
        game.begin_turn(on_roll);
        if !matches!(game.phase, Phase::Finished(_)) {
            game.phase = phase.unwrap_or(game.phase);
        }
        Ok(game)
    }

    fn rule_set(&self) -> RuleSet {
        RuleSet::Tables(self.variant())
    }

    fn options(&self) -> Options {
        self.score.options
    }

    fn position_text(&self) -> String {
        let id = self.board.position_id();
        self.dice().map_or(id.clone(), |dice| format!("{id} {dice}"))
    }

    fn next(&self) -> Next {
        match self.phase() {
            Phase::Opening => Next::Reveal,
            Phase::Throw => Next::Throw(self.on_roll.seat()),
            Phase::MayDouble | Phase::Move(_) => Next::Choice(self.on_roll.seat()),
            Phase::Doubled | Phase::Conceded(_) => Next::Choice((!self.on_roll).seat()),
            Phase::Finished(GameResult { winner, reason, .. }) => match self.options().length {
                Length::Single => Next::Over(Outcome::win(winner.seat(), reason)),
                _ if self.score.needs(winner) == Some(0) => {
                    Next::Over(Outcome::win(winner.seat(), Reason::MatchWon))
                }
                _ => Next::Choice((!winner).seat()),
            },
        }
    }

    fn actions(&self) -> Vec<Action> {
        match self.phase() {
            Phase::Opening if self.variant().starts_by_lot() => Side::BOTH.map(Action::Lot).to_vec(),
            Phase::Opening => Dice::all().map(Action::Throw).collect(),
            Phase::Throw => Dice::distinct().map(Action::Throw).collect(),
            Phase::MayDouble => vec![Action::Roll, Action::Double],
            Phase::Move(dice) => match self.board.plays(dice) {
                plays if plays.is_empty() => vec![Action::Pass],
                plays => plays.into_iter().map(Action::Play).collect(),
            },
            Phase::Doubled => vec![Action::Take, Action::Drop],
            Phase::Conceded(_) => vec![Action::Accept, Action::Decline],
            Phase::Finished(_) if self.next().outcome().is_some() => Vec::new(),
            Phase::Finished(_) => vec![Action::NextGame],
        }
    }

    fn play(&mut self, action: &Action) -> Result<(), Refusal> {
        let by_lot = self.variant().starts_by_lot();
        match (self.phase(), action) {
            _ if self.next().outcome().is_some() => return Err(Refusal::Over),
            (Phase::Opening, &Action::Lot(side)) if by_lot => self.begin_turn(side),
            (Phase::Opening, &Action::Throw(dice)) if !by_lot => self.open_with(dice),
            (Phase::MayDouble, Action::Roll) => self.go_on(Phase::Throw),
            (Phase::MayDouble, Action::Double) => self.phase = Phase::Doubled,
            (_, Action::Double) => return Err(Refusal::CannotDouble),
            (Phase::Doubled, Action::Take) => {
                self.score.take(!self.on_roll);
                self.phase = Phase::Throw;
            }
            (Phase::Doubled, Action::Drop) => {
                self.finish(self.on_roll, Margin::Single, Reason::DoubleRefused)
            }
            (Phase::Throw, &Action::Throw(dice)) => self.go_on(Phase::Move(dice)),
            (Phase::Move(dice), Action::Play(play)) => self.move_men(dice, Some(play))?,
            (Phase::Move(dice), Action::Pass) => self.move_men(dice, None)?,
            (_, &(Action::Concede(margin) | Action::Yield(margin)))
                if margin > self.variant().widest_margin() =>
            {
                return Err(Refusal::NoSuchMargin);
            }
            (Phase::MayDouble | Phase::Throw | Phase::Move(_), &Action::Concede(margin)) => {
                self.conceded = Some(margin);
            }
            (Phase::MayDouble | Phase::Throw | Phase::Move(_), &Action::Yield(margin)) => {
                self.finish(self.on_roll, margin, Reason::Resignation)
            }
            (Phase::Conceded(margin), Action::Accept) => {
                self.finish(!self.on_roll, margin, Reason::Resignation)
            }
            (Phase::Conceded(_), Action::Decline) => {
                self.conceded = None;
                self.under_way = false;
            }
            (Phase::Finished(_), Action::NextGame) => {
                self.score.begin_game();
                *self = Self { score: self.score, ..Self::new(self.variant(), self.options()) };
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn parse_action(&self, text: &str) -> Result<Action, Refusal> {
        if let Some((_, action)) = WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(text)) {
            return Ok(action.clone());
        }
        if !text.contains('/') {
            return text.parse().map(Action::Throw).map_err(|_| Refusal::Unreadable);
        }
        self.board.parse_play(self.dice().ok_or(Refusal::NotNow)?, text).map(Action::Play)
    }

    fn action_text(&self, action: &Action) -> String {
        match action {
            Action::Throw(dice) => dice.to_string(),
            Action::Play(play) => self.board.play_text(play),
            _ => WORDS.iter().filter(|(_, known)| known == action).map(|(word, _)| *word).collect(),
        }
    }

    fn at_turn_start(&self) -> bool {
        !(self.under_way && matches!(self.phase(), Phase::Throw | Phase::Move(_)))
    }

    /// Only unlimited play ends by agreement. The side with more points has won it.
    fn agreed_outcome(&self) -> Option<Outcome> {
        let leader = Side::BOTH.into_iter().find(|&side| self.score.points(side) > self.score.points(!side));
        let outcome = Outcome { winner: leader.map(Side::seat), reason: Reason::Agreement };
        (self.options().length == Length::Unlimited).then_some(outcome)
    }
}
