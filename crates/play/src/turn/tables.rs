//! The steps of a turn of tables are the men moved so far, such as `8/5`.
//! Spots are places in the numbering of the side on roll.

use tavl_rules::{
    Game, Side,
    tables::{Action, BAR, Board, Length, Margin, Movement, OFF, Phase, Step, Tables},
};

use super::{Act, Audible, Input, Moment, Offer, Tapping, one_tap};
use crate::{Button, Cue, Refusal, Spot, Token, Way};

/// The spot of the dice, which takes in all that lies between the two rows of points.
pub const DICE: &str = "dice";

/// A turn being entered.
#[derive(Clone, Debug)]
pub struct Turn<'a> {
    moment: Moment<'a, Tables>,
    steps: Vec<Step>,
    movement: Option<Movement>,
}

impl<'a> Turn<'a> {
    /// The turn at a moment, with no man moved.
    pub fn new(moment: Moment<'a, Tables>) -> Self {
        let game = moment.game();
        let movement = match game.phase() {
            Phase::Move(dice) => Some(Movement::new(game.board(game.on_roll()), dice)),
            _ => None,
        };
        Self { moment, steps: Vec::new(), movement }
    }

    pub(super) fn step(&mut self, step: &str) -> Option<()> {
        let step = step.parse().ok()?;
        self.steps.push(step);
        self.movement.as_mut()?.step(step).ok()
    }

    /// Where in the game it is.
    pub fn moment(&self) -> Moment<'a, Tables> {
        self.moment
    }

    /// The game before any man was moved.
    pub fn game(&self) -> &'a Tables {
        self.moment.game()
    }

    /// The men moved so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// What is left of the throw, if there is one to play.
    pub fn movement(&self) -> Option<&Movement> {
        self.movement.as_ref()
    }

    /// The men as `side` sees them, after the steps so far.
    pub fn board(&self, side: Side) -> Board {
        match &self.movement {
            Some(movement) if side == self.game().on_roll() => *movement.board(),
            Some(movement) => movement.board().flipped(),
            None => self.game().board(side),
        }
    }

    /// The steps of a play from this position.
    pub fn steps_of(&self, token: &Token) -> Vec<Step> {
        match self.game().parse_action(token) {
            Ok(Action::Play(play)) => play.steps().to_vec(),
            _ => Vec::new(),
        }
    }

    /// The places of the men that make a play with a tap each, if it can be made so.
    pub fn men_to_tap(&self, token: &Token) -> Option<Vec<u8>> {
        let Ok(Action::Play(play)) = self.game().parse_action(token) else { return None };
        one_tap::men_to_tap(self.movement.as_ref()?, play.board())
    }

    /// The gesture that adds these steps, by a tap on `to`.
    fn offer(&self, steps: &[Step], to: u8) -> Offer {
        Offer {
            from: Some(Spot::new(steps[0].from)),
            to: Spot::new(to),
            act: Act::Steps(self.steps.iter().chain(steps).map(Step::to_string).collect()),
            way: Way::Via(vec![Spot::new(steps[0].to)]),
        }
    }

    fn token(&self, action: &Action) -> Token {
        Token::new(self.game().action_text(action))
    }
}

/// Each way to move one man on by one or more dice, shortest first.
pub(super) fn runs(movement: &Movement) -> Vec<Vec<Step>> {
    let mut runs = vec![(Vec::<Step>::new(), movement.clone())];
    let mut index = 0;
    while let Some((run, movement)) = runs.get(index).cloned() {
        // The higher die goes first, as players count.
        let goes_on = |step: &Step| run.last().is_none_or(|last| last.to == step.from);
        for step in movement.next_steps().into_iter().filter(goes_on) {
            let mut further = movement.clone();
            if further.step(step).is_ok() && !runs.iter().any(|(_, known)| known.board() == further.board()) {
                runs.push(([&run[..], &[step]].concat(), further));
            }
        }
        index += 1;
    }
    runs.into_iter().skip(1).map(|(run, _)| run).collect()
}

impl Input for Turn<'_> {
    fn offers(&self) -> Vec<Offer> {
        self.movement.iter().flat_map(runs).map(|run| self.offer(&run, run[run.len() - 1].to)).collect()
    }

    fn shortcuts(&self, tapping: Tapping) -> Vec<Offer> {
        let tap = |to: Spot, act: Act| Offer { from: None, to, act, way: Way::Via(Vec::new()) };
        match (self.buttons().into_iter().next(), &self.movement) {
            (Some((Button::Throw, act)), _) => {
                let spots = (OFF..=BAR).map(Spot::new).chain([DICE.into()]);
                spots.map(|spot| tap(spot, act.clone())).collect()
            }
            (Some((Button::EndTurn, act)), _) => vec![tap(DICE.into(), act)],
            (None, Some(movement)) if tapping != Tapping::PicksUp => {
                let moves =
                    one_tap::all(movement, tapping).into_iter().map(|(to, steps)| self.offer(&steps, to));
                let can_swap = matches!(movement.dice_left(), [first, second] if first != second);
                moves.chain(can_swap.then(|| tap(DICE.into(), Act::SwapDice))).collect()
            }
            _ => Vec::new(),
        }
    }

    fn refusal(&self, selected: Option<&Spot>, spot: &Spot) -> Option<Refusal> {
        let tapped = spot.parse().ok()?;
        let Some(movement) = &self.movement else {
            return matches!(self.game().phase(), Phase::Throw | Phase::MayDouble)
                .then_some(Refusal::ThrowFirst);
        };
        Some(Refusal::Tables(match selected.and_then(|from| from.parse().ok()) {
            Some(from) => movement.clone().step(Step { from, to: tapped }).err()?,
            None => movement.explain_man(tapped),
        }))
    }

    fn buttons(&self) -> Vec<(Button, Act)> {
        let actions = match (self.game().phase(), &self.movement) {
            (_, Some(movement)) if !movement.next_steps().is_empty() => Vec::new(),
            (_, Some(movement)) => {
                vec![(Button::EndTurn, movement.finished().cloned().map_or(Action::Pass, Action::Play))]
            }
            (Phase::MayDouble, _) => vec![(Button::Throw, Action::Roll), (Button::Double, Action::Double)],
            (Phase::Doubled, _) => vec![(Button::Take, Action::Take), (Button::Drop, Action::Drop)],
            (Phase::Conceded(_), _) => {
                vec![(Button::Accept, Action::Accept), (Button::Decline, Action::Decline)]
            }
            (Phase::Finished(_), _) => vec![(Button::NextGame, Action::NextGame)],
            _ => return vec![(Button::Throw, Act::Throw)],
        };
        actions.into_iter().map(|(button, action)| (button, Act::Play(self.token(&action)))).collect()
    }

    fn concessions(&self) -> Option<Vec<(Button, Token)>> {
        let game = self.game();
        let is_open = |&margin: &Margin| {
            game.score().counted(margin) == margin && game.clone().play(&Action::Concede(margin)).is_ok()
        };
        let margins = Margin::ALL.into_iter().filter(is_open);
        let mut ways: Vec<_> =
            margins.map(|margin| (Button::Concede(margin), self.token(&Action::Concede(margin)))).collect();
        if let (Length::Match(_), Some(seat)) = (game.options().length, game.next().seat()) {
            ways.push((Button::ResignMatch, Token::resignation(seat)));
        }
        Some(ways)
    }

    fn rehearsal(&self, token: &Token) -> Vec<Vec<String>> {
        let steps: Vec<String> = self.steps_of(token).iter().map(Step::to_string).collect();
        (1..=steps.len()).map(|count| steps[..count].to_vec()).collect()
    }
}

impl Audible for Turn<'_> {
    fn cue(&self, steps_seen: usize) -> Cue {
        let on_bar = |board: &Board| board.enemy()[usize::from(BAR)];
        let has_hit = |step: &Step| self.game().board(self.game().on_roll()).is_hit(*step);
        match self.moment.last() {
            _ if self.steps.iter().skip(steps_seen).any(has_hit) => Cue::Capture,
            Some((_, Action::Throw(_))) if self.steps.is_empty() => Cue::Dice,
            Some((game, Action::Play(play)))
                if on_bar(play.board()) > on_bar(&game.board(game.on_roll())) =>
            {
                Cue::Capture
            }
            Some((_, Action::Double)) => Cue::Chime,
            _ => Cue::Move,
        }
    }
}
