use arrayvec::ArrayVec;

use super::{Field, FieldKind, Myretuen, Origin, Phase, Refusal, fields, ways::walk};
use crate::Dice;

/// One ant's run, by one die or by the sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leg {
    /// Where it begins.
    pub from: Origin,
    /// Where it ends.
    pub to: Field,
    /// The number of fields that it runs.
    pub steps: u8,
}

/// A throw, and how much of it has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    pub(super) dice: Dice,
    pub(super) spent: [bool; 2],
    pub(super) barricade_used: bool,
    /// The field of an ant that must turn back, and the field that it came from.
    pub(super) turn_back: Option<(Field, Field)>,
}

impl Throw {
    pub(super) fn new(dice: Dice) -> Self {
        Self { dice, spent: [false; 2], barricade_used: false, turn_back: None }
    }

    /// The dice as thrown.
    pub fn dice(self) -> Dice {
        self.dice
    }

    /// Which of the two dice have been played.
    pub fn spent(self) -> [bool; 2] {
        self.spent
    }

    /// The different lengths that the next leg can have.
    pub fn counts(self) -> ArrayVec<u8, 3> {
        let [first, second] = self.dice.faces();
        match self.spent {
            [false, false] if first == second => [first, first + second].into_iter().collect(),
            [false, false] => [first, second, first + second].into(),
            [false, true] => [first].into_iter().collect(),
            [true, false] => [second].into_iter().collect(),
            [true, true] => ArrayVec::new(),
        }
    }

    pub(super) fn spend(&mut self, steps: u8) {
        match (0..2).find(|&die| !self.spent[die] && self.dice.faces()[die] == steps) {
            Some(die) => self.spent[die] = true,
            None => self.spent = [true; 2],
        }
    }
}

impl Myretuen {
    /// The legs that may be played now.
    pub fn legs(&self) -> Vec<Leg> {
        let Phase::Move(throw) = self.phase else { return Vec::new() };
        let nest = self.ants.ready(self.colour).next().map(|_| Origin::Nest);
        let mut legs = Vec::new();
        for from in nest.into_iter().chain(fields(self.ants.holdings(self.colour)).map(Origin::Field)) {
            for steps in throw.counts() {
                let ends = self.ends(from, steps, self.barricades | closed_ahead(throw, from));
                let open = fields(ends).filter(|&to| self.check_landing(to).is_ok());
                legs.extend(open.map(|to| Leg { from, to, steps }));
            }
        }
        legs
    }

    /// The one legal leg between two places, or why there is none.
    ///
    /// # Errors
    ///
    /// If no legal leg has these ends, or both a die and the sum lead there.
    pub fn leg_between(&self, from: Origin, to: Field) -> Result<Leg, Refusal> {
        let Phase::Move(throw) = self.phase else { return Err(Refusal::NotNow) };
        let legs = throw.counts().into_iter().map(|steps| Leg { from, to, steps });
        let (legal, illegal): (Vec<Leg>, _) = legs.partition(|&leg| self.check_leg(throw, leg).is_ok());
        match legal[..] {
            [leg] => Ok(leg),
            [] => {
                let mut reasons = illegal.iter().filter_map(|&leg| self.check_leg(throw, leg).err());
                Err(reasons.find(|&reason| reason != Refusal::WrongCount).unwrap_or(Refusal::WrongCount))
            }
            _ => Err(Refusal::Ambiguous),
        }
    }

    /// Whether the colour to move has an ant at `from` that may leave.
    pub fn check_origin(&self, from: Origin) -> Result<(), Refusal> {
        match from {
            Origin::Nest if self.ants.in_nest(self.colour) == 0 => Err(Refusal::NestEmpty),
            Origin::Nest if self.ants.ready(self.colour).next().is_none() => Err(Refusal::Resting),
            Origin::Field(field) if self.ants.holdings(self.colour) & field.bit() == 0 => {
                Err(Refusal::NotYourAnt)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn check_leg(&self, throw: Throw, leg: Leg) -> Result<(), Refusal> {
        self.check_origin(leg.from)?;
        let arrives = |blocked| self.ends(leg.from, leg.steps, blocked) & leg.to.bit() != 0;
        let is_thrown = throw.counts().contains(&leg.steps);
        if is_thrown && arrives(self.barricades | closed_ahead(throw, leg.from)) {
            self.check_landing(leg.to)
        } else if !is_thrown || !arrives(0) {
            Err(Refusal::WrongCount)
        } else if !arrives(self.barricades) {
            Err(Refusal::Barricaded)
        } else {
            Err(Refusal::MustTurnBack)
        }
    }

    /// The fields that a legal leg steps on, by one of its ways. A single die leaves only one.
    pub fn route(&self, leg: Leg) -> Vec<Field> {
        let ahead = if let Phase::Move(throw) = self.phase { closed_ahead(throw, leg.from) } else { 0 };
        let (mut route, mut end, mut next) = (Vec::new(), leg.to, None);
        for steps in (1..=leg.steps).rev() {
            let mut before = None;
            walk(self.colour, leg.from, steps, self.barricades | ahead, &mut |at, previous| {
                before = before.or((at == end && Some(previous) != next).then_some(previous));
            });
            route.insert(0, end);
            next = Some(end);
            end = before.unwrap_or(end);
        }
        route
    }

    /// The field before a leg's end. A single die leaves only one way there.
    pub(super) fn approach(&self, leg: Leg) -> Option<Field> {
        let mut approach = None;
        walk(self.colour, leg.from, leg.steps, self.barricades, &mut |end, previous| {
            approach = approach.or((end == leg.to).then_some(previous));
        });
        approach
    }

    fn ends(&self, from: Origin, steps: u8, blocked: u64) -> u64 {
        let mut ends = 0;
        walk(self.colour, from, steps, blocked, &mut |end, _| ends |= end.bit());
        ends
    }

    fn check_landing(&self, to: Field) -> Result<(), Refusal> {
        if matches!(to.kind(), FieldKind::Goal(owner) if owner != self.colour) {
            Err(Refusal::ForeignGoal)
        } else if self.ants.top(to).is_some_and(|top| self.allied(top.colour(), self.colour)) {
            Err(Refusal::OwnSide)
        } else {
            Ok(())
        }
    }
}

/// The fields that an ant which must turn back cannot step to first.
fn closed_ahead(throw: Throw, from: Origin) -> u64 {
    match throw.turn_back {
        Some((field, came_from)) if from == Origin::Field(field) => field.neighbours() & !came_from.bit(),
        _ => 0,
    }
}
