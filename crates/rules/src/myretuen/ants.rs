use arrayvec::ArrayVec;

use super::{Ant, Colour, Field, Part, fields};

/// Ants from the top down.
pub(super) type Stack = ArrayVec<Ant, { Ant::COUNT }>;

/// Where every ant is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ants {
    tops: [Option<Ant>; 64],
    /// The next ant down, in a stack or among the captives.
    below: [Option<Ant>; Ant::COUNT],
    /// For each colour, the set of fields whose top ant has it.
    holdings: [u64; 4],
    nests: u64,
    /// Those in `nests` that came back in this turn.
    resting: u64,
    prison: u64,
    queens: [[Option<Ant>; 7]; 4],
    first_captive: Option<Ant>,
}

impl Ants {
    /// The stack on a field, from the top down.
    pub fn stack(&self, field: Field) -> impl Iterator<Item = Ant> {
        self.downward(self.top(field))
    }

    /// The ant that a field's stack belongs to.
    pub fn top(&self, field: Field) -> Option<Ant> {
        self.tops[field.index()]
    }

    /// The set of fields whose stacks belong to `colour`.
    pub fn holdings(&self, colour: Colour) -> u64 {
        self.holdings[colour.index()]
    }

    /// The number of ants in a nest.
    pub fn in_nest(&self, colour: Colour) -> usize {
        (self.nests & colour.ants()).count_ones() as usize
    }

    /// The number of ants in a nest that came back in this turn, and cannot leave in it.
    pub fn resting(&self, colour: Colour) -> usize {
        (self.resting & colour.ants()).count_ones() as usize
    }

    /// The number of ants in a colour's prison cell.
    pub fn in_prison(&self, colour: Colour) -> usize {
        (self.prison & colour.ants()).count_ones() as usize
    }

    /// For each part of a colour's queen, the ant that lies there.
    pub fn queen(&self, colour: Colour) -> [Option<Ant>; 7] {
        self.queens[colour.index()]
    }

    /// The ants brought home and not yet turned over, the next one first.
    pub fn captives(&self) -> impl Iterator<Item = Ant> {
        self.downward(self.first_captive)
    }

    /// Whether a colour has an ant in its nest or a stack of its own.
    pub fn can_play(&self, colour: Colour) -> bool {
        self.in_nest(colour) > 0 || self.holdings(colour) != 0
    }

    /// How many of a colour's two ants with this part are not yet in a queen.
    pub fn still_out(&self, colour: Colour, part: Part) -> usize {
        let placed = self.queens.iter().filter_map(|queen| queen[part.index()]);
        2usize.saturating_sub(placed.filter(|ant| ant.colour() == colour).count())
    }

    pub(super) fn new(colours: &[Colour]) -> Self {
        Self {
            tops: [None; 64],
            below: [None; Ant::COUNT],
            holdings: [0; 4],
            nests: colours.iter().map(|colour| colour.ants()).sum(),
            resting: 0,
            prison: 0,
            queens: [[None; 7]; 4],
            first_captive: None,
        }
    }

    pub(super) fn occupied(&self) -> impl Iterator<Item = Field> {
        fields(self.holdings.iter().sum())
    }

    /// The ants that may leave a nest. The first is the one that does.
    pub fn ready(&self, colour: Colour) -> impl Iterator<Item = Ant> + use<> {
        Ant::each(self.nests & !self.resting & colour.ants())
    }

    /// The ants in a colour's prison cell.
    pub fn cell(&self, colour: Colour) -> impl Iterator<Item = Ant> + use<> {
        Ant::each(self.prison & colour.ants())
    }

    pub(super) fn draw(&mut self, colour: Colour) -> Option<Ant> {
        self.ready(colour).next().inspect(|ant| self.nests &= !ant.bit())
    }

    pub(super) fn lift(&mut self, field: Field) -> Stack {
        let stack: Stack = self.stack(field).collect();
        self.tops[field.index()] = None;
        self.holdings = self.holdings.map(|set| set & !field.bit());
        stack
    }

    /// Puts a stack on an empty field.
    pub(super) fn put(&mut self, field: Field, stack: &[Ant]) {
        self.tops[field.index()] = self.link(stack);
        if let Some(top) = stack.first() {
            self.holdings[top.colour().index()] |= field.bit();
        }
    }

    pub(super) fn empty_cell(&mut self, colour: Colour) -> impl Iterator<Item = Ant> + use<> {
        let cell = self.cell(colour);
        self.prison &= !colour.ants();
        cell
    }

    pub(super) fn send_home(&mut self, ant: Ant) {
        self.nests |= ant.bit();
        self.resting |= ant.bit();
    }

    pub(super) fn imprison(&mut self, ant: Ant) {
        self.prison |= ant.bit();
    }

    pub(super) fn wake(&mut self) {
        self.resting = 0;
    }

    pub(super) fn hold_captives(&mut self, captives: &[Ant]) {
        self.first_captive = self.link(captives);
    }

    pub(super) fn take_captive(&mut self) -> Option<Ant> {
        self.first_captive.inspect(|ant| self.first_captive = self.below[ant.index()])
    }

    pub(super) fn place(&mut self, queen: Colour, part: Part, ant: Ant) {
        self.queens[queen.index()][part.index()] = Some(ant);
    }

    fn link(&mut self, stack: &[Ant]) -> Option<Ant> {
        stack.iter().rev().fold(None, |below, &ant| {
            self.below[ant.index()] = below;
            Some(ant)
        })
    }

    fn downward(&self, top: Option<Ant>) -> impl Iterator<Item = Ant> {
        std::iter::successors(top, |ant| self.below[ant.index()])
    }
}
