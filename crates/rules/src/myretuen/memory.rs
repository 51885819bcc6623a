//! What a player with a perfect memory knows. All of it follows from the public record.

use super::{Ant, Colour, Myretuen, Part};

/// What the attacks and the captives have shown so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Memory {
    /// Ants whose poles are known relative to each other share a group. A label is twice the
    /// group, plus one for one of the two poles.
    poles: [u8; Ant::COUNT],
    /// For each part, the ants that have shown it and have not been in a nest since.
    parts: [u64; 7],
}

impl Memory {
    pub(super) fn new() -> Self {
        Self { poles: std::array::from_fn(|ant| 2 * ant as u8), parts: [0; 7] }
    }

    pub(super) fn learn_poles(&mut self, a: Ant, b: Ant, same: bool) {
        let (joining, wanted) = (self.poles[b.index()], self.poles[a.index()] ^ u8::from(!same));
        for label in &mut self.poles {
            *label ^= if *label ^ joining < 2 { joining ^ wanted } else { 0 };
        }
    }

    /// The ant is lost from sight, in a nest or a cell.
    pub(super) fn forget_pole(&mut self, ant: Ant) {
        let groups = self.poles.iter().fold(0u64, |groups, label| groups | 1 << (label / 2));
        self.poles[ant.index()] = 2 * groups.trailing_ones() as u8;
    }

    pub(super) fn forget_part(&mut self, ant: Ant) {
        self.parts = self.parts.map(|ants| ants & !ant.bit());
    }

    /// Ants from one cell were mixed, so another of those `waiting` may have been given this part.
    pub(super) fn learn_part(&mut self, ant: Ant, part: Part, waiting: u64) {
        let supposed = self.part(ant).filter(|&supposed| supposed != part);
        let twin = Ant::each(self.parts[part.index()] & waiting & ant.colour().ants()).next();
        if let Some((supposed, twin)) = supposed.zip(twin) {
            self.forget_part(twin);
            self.parts[supposed.index()] |= twin.bit();
        }
        self.forget_part(ant);
        self.parts[part.index()] |= ant.bit();
    }

    fn part(&self, ant: Ant) -> Option<Part> {
        Part::ALL.into_iter().find(|part| self.parts[part.index()] & ant.bit() != 0)
    }

    fn with_label(&self, label: u8) -> u64 {
        self.poles.iter().zip(0..).map(|(&other, ant)| u64::from(other == label) << ant).sum()
    }
}

impl Myretuen {
    /// Whether two ants have the same pole up, if the attacks since they last left a nest or a cell show it.
    #[inline]
    pub fn same_pole(&self, a: Ant, b: Ant) -> Option<bool> {
        let difference = self.memory.poles[a.index()] ^ self.memory.poles[b.index()];
        (difference < 2).then_some(difference == 0)
    }

    /// The chance that two ants attract. Where no attack has shown it, it follows from each colour
    /// having seven ants of either pole, and from the ants known to be like or unlike these two.
    pub fn attraction(&self, a: Ant, b: Ant) -> f32 {
        if let Some(same) = self.same_pole(a, b) {
            return same.into();
        }
        let group =
            |ant: Ant| [0, 1].map(|flip| self.memory.with_label(self.memory.poles[ant.index()] ^ flip));
        let ([like_a, unlike_a], [like_b, unlike_b]) = (group(a), group(b));
        let ways = |north: u64, south: u64| {
            let of_colour = |colour: &Colour| {
                let [north, south] = [north, south].map(|ants| (ants & colour.ants()).count_ones());
                let drawn =
                    |count: u32| (0..count).map(|gone| 7u32.saturating_sub(gone) as f32).product::<f32>();
                f64::from(drawn(north) * drawn(south))
            };
            Colour::ALL.iter().map(of_colour).product::<f64>()
        };
        let (same, opposite) =
            (ways(like_a | like_b, unlike_a | unlike_b), ways(like_a | unlike_b, unlike_a | like_b));
        if same + opposite > 0.0 { (same / (same + opposite)) as f32 } else { 0.5 }
    }

    /// The part that an ant has shown, if it has not been in a nest since.
    ///
    /// The ants of a cell are mixed, and stay together when they are carried off. So the parts of
    /// a cell or a stack are right as a whole, but may be on the wrong ants.
    #[inline]
    pub fn seen_part(&self, ant: Ant) -> Option<Part> {
        self.memory.part(ant)
    }

    /// How many of a colour's two ants with this part are in no known place.
    #[inline]
    pub fn unseen(&self, colour: Colour, part: Part) -> usize {
        2usize.saturating_sub((self.memory.parts[part.index()] & colour.ants()).count_ones() as usize)
    }

    /// The same position for a player who remembers nothing, and sees only the queens.
    #[must_use]
    pub fn forgotten(&self) -> Self {
        let mut memory = Memory::new();
        for queen in Colour::ALL.map(|colour| self.ants.queen(colour)) {
            for (ants, ant) in memory.parts.iter_mut().zip(queen) {
                *ants |= ant.map_or(0, Ant::bit);
            }
        }
        Self { memory, ..self.clone() }
    }
}
