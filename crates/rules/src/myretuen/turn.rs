//! What follows from an action that has been checked.

use super::{Ant, Colour, Field, FieldKind, Leg, Myretuen, Origin, Part, Phase, Throw, ants::Stack};
use crate::{Dice, Seat};

impl Myretuen {
    pub(super) fn throw_to_start(&mut self, mut sums: [Option<u8>; 4], dice: Dice) {
        sums[self.colour.index()] = Some(dice.sum());
        if !sums.contains(&Some(0)) {
            let highest = sums.into_iter().max().flatten();
            sums = sums.map(|sum| (sum == highest).then_some(0));
        }
        self.colour = Colour::ALL[sums.iter().position(|&sum| sum == Some(0)).unwrap_or(0)];
        self.phase = if sums.iter().flatten().count() == 1 { Phase::Throw } else { Phase::Opening(sums) };
    }

    pub(super) fn throw(&mut self, dice: Dice) {
        self.phase = Phase::Move(Throw::new(dice));
        if self.emergency(self.colour).is_none() {
            return;
        }
        let sums = &mut self.emergency_sums[self.colour.index()];
        let repeated = sums.contains(&dice.sum());
        if repeated || sums.try_push(dice.sum()).is_err() {
            self.free(self.colour);
            self.ants.wake();
        }
        if !repeated {
            self.end_turn(false);
        }
    }

    pub(super) fn run(&mut self, mut throw: Throw, leg: Leg) {
        if self.ants.top(leg.to).is_some() {
            self.phase = Phase::Attack(throw, leg);
            return;
        }
        throw.spend(leg.steps);
        let stack = self.depart(leg.from);
        match leg.to.kind() {
            FieldKind::Goal(_) => self.come_home(&stack),
            FieldKind::Prison(_) => {
                throw.turn_back = self.way_back(leg);
                self.land(leg.to, &stack);
            }
            _ => self.land(leg.to, &stack),
        }
        self.go_on(throw);
    }

    pub(super) fn resolve_attack(&mut self, mut throw: Throw, leg: Leg, attracted: bool) {
        throw.spend(leg.steps);
        if let Some((attacker, defender)) = self.opponents() {
            self.memory.learn_poles(attacker, defender, attracted);
            if !attracted && !self.variant.catches_repelled() && leg.from == Origin::Nest {
                self.memory.forget_pole(attacker);
            }
        }
        if attracted {
            let mut stack = self.depart(leg.from);
            stack.extend(self.ants.lift(leg.to));
            self.land(leg.to, &stack);
            throw.turn_back = self.way_back(leg);
        } else if self.variant.catches_repelled() {
            let mut stack = self.ants.lift(leg.to);
            stack.extend(self.depart(leg.from).into_iter().rev());
            self.land(leg.to, &stack);
        }
        self.go_on(throw);
    }

    pub(super) fn turn_over(&mut self, throw: Throw, part: Part) {
        if let Some(captive) = self.ants.take_captive() {
            self.memory.learn_part(captive, part, self.ants.captives().map(Ant::bit).sum());
            if self.ants.queen(self.colour)[part.index()].is_none() {
                self.ants.place(self.colour, part, captive);
            } else {
                self.memory.forget_pole(captive);
                self.ants.imprison(captive);
                self.free_if_guarded(captive.colour());
            }
        }
        match self.winner() {
            Some(seat) => self.phase = Phase::Won(seat),
            None => self.go_on(throw),
        }
    }

    pub(super) fn put_barricade(&mut self, mut throw: Throw, from: Option<Field>, to: Field) {
        self.barricades = self.barricades & !from.map_or(0, Field::bit) | to.bit();
        throw.barricade_used = true;
        // After one leg this is "after moving", so a die that the barricade frees stays lost.
        if throw.spent != [false; 2] {
            throw.spent = [true; 2];
        }
        self.go_on(throw);
    }

    pub(super) fn end_turn(&mut self, extra_turn: bool) {
        self.ants.wake();
        let first = if extra_turn { self.colour } else { self.colour.clockwise() };
        let mut order = std::iter::successors(Some(first), |colour| Some(colour.clockwise())).take(4);
        self.colour = order.find(|&colour| self.takes_turns(colour)).unwrap_or(first);
        self.phase = Phase::Throw;
    }

    pub(super) fn takes_turns(&self, colour: Colour) -> bool {
        self.ants.can_play(colour) || self.ants.in_prison(colour) > 0
    }

    pub(super) fn drop_ended_emergencies(&mut self) {
        for colour in Colour::ALL {
            if self.emergency(colour).is_none() {
                self.emergency_sums[colour.index()].clear();
            }
        }
    }

    /// How many more parts a colour's queen needs.
    pub fn parts_needed(&self, colour: Colour) -> usize {
        self.options.parts.count().saturating_sub(self.ants.queen(colour).iter().flatten().count())
    }

    pub(super) fn winner(&self) -> Option<Seat> {
        let complete = |colour| self.parts_needed(colour) == 0;
        (0..self.players().count()).find(|&seat| {
            let mut colours = self.players().colours_of(seat);
            if self.options.one_queen { colours.any(complete) } else { colours.all(complete) }
        })
    }

    /// Ends the turn if nothing is left of it.
    pub(super) fn go_on(&mut self, mut throw: Throw) {
        let all_spent = throw.spent == [true; 2];
        if all_spent {
            throw.turn_back = None;
        }
        if self.ants.captives().next().is_some() {
            self.phase = Phase::Turning(throw);
        } else if all_spent && (throw.barricade_used || !throw.dice.is_doublet()) {
            self.end_turn(throw.dice.is_doublet());
        } else {
            self.phase = Phase::Move(throw);
        }
    }

    /// Lifts the mover, with the prisoners that it has a claim on.
    fn depart(&mut self, from: Origin) -> Stack {
        let Origin::Field(field) = from else { return self.ants.draw(self.colour).into_iter().collect() };
        let mut stack = self.ants.lift(field);
        if let FieldKind::Prison(cell) = field.kind() {
            stack.extend(self.ants.empty_cell(cell));
        }
        stack
    }

    fn land(&mut self, field: Field, stack: &[Ant]) {
        self.ants.put(field, stack);
        if let FieldKind::Prison(cell) = field.kind() {
            self.free_if_guarded(cell);
        }
    }

    fn come_home(&mut self, stack: &[Ant]) {
        let (friends, captives): (Stack, Stack) =
            stack.iter().copied().partition(|ant| self.allied(ant.colour(), self.colour));
        friends.into_iter().for_each(|ant| self.send_home(ant));
        self.ants.hold_captives(&captives);
    }

    pub(super) fn free_if_guarded(&mut self, cell: Colour) {
        if self.ants.top(Field::prison(cell)).is_some_and(|guard| self.allied(guard.colour(), cell)) {
            self.free(cell);
        }
    }

    fn free(&mut self, cell: Colour) {
        self.ants.empty_cell(cell).for_each(|ant| self.send_home(ant));
    }

    fn send_home(&mut self, ant: Ant) {
        self.memory.forget_pole(ant);
        self.memory.forget_part(ant);
        self.ants.send_home(ant);
    }

    /// From a fork, an ant may go any way.
    fn way_back(&self, leg: Leg) -> Option<(Field, Field)> {
        let came_from = self.approach(leg).filter(|_| leg.to.neighbours().count_ones() < 3)?;
        Some((leg.to, came_from))
    }
}
