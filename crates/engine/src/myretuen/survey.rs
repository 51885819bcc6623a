//! The stacks on the board, and who can get at each.

use arrayvec::ArrayVec;
use tavl_rules::myretuen::{Ant, Colour, Field, FieldKind, Myretuen, Origin, Phase, fields};

use super::{
    loot::{Heap, Loot, Pool},
    routes::{Routes, Throws, chance, place},
};

/// A stack on the board, with the prisoners that it has a claim on.
pub(super) struct Stack {
    pub field: Field,
    pub top: Ant,
    pub heap: Heap,
    pub owner: usize,
    /// What it would give its owner's queen.
    pub loot: Loot,
    /// From each colour.
    pub threats: [Threat; 4],
}

/// What the ants of one colour can do to a stack.
#[derive(Clone, Copy, Default)]
pub(super) struct Threat {
    /// The chance of catching it in one throw, and the part of that which is sure to attract.
    pub catch: f32,
    pub sure: f32,
    /// The nearness of the ants that are known to attract it, of those known to repel it, and of the others.
    pub attracting: f32,
    pub repelling: f32,
    pub unknown: f32,
}

impl Threat {
    /// How hard the stack will be chased in later throws, from 0 to 1.
    pub fn chase(&self) -> f32 {
        let nearness = self.attracting + self.unknown / 2.0;
        nearness / (1.0 + nearness)
    }
}

/// The ants that can attack: each with its place.
type Hunters = [ArrayVec<(usize, Ant), 15>; 4];

pub(super) struct Survey<'a> {
    pub game: &'a Myretuen,
    pub routes: &'a Routes,
    pub pool: Pool,
    pub hunters: Hunters,
    pub stacks: ArrayVec<Stack, 56>,
    pub cells: [Heap; 4],
    /// The colour that throws next.
    pub next: usize,
}

impl<'a> Survey<'a> {
    pub fn new(game: &'a Myretuen, routes: &'a Routes) -> Self {
        let (ants, mut hunters) = (game.ants(), Hunters::default());
        for &colour in game.players().colours() {
            let tops =
                fields(ants.holdings(colour)).filter_map(|field| Some((field.index(), ants.top(field)?)));
            hunters[colour.index()].extend(tops);
            hunters[colour.index()]
                .extend(game.next_out(colour).map(|ant| (place(colour, Origin::Nest), ant)));
        }
        let passes_on = matches!(game.phase(), Phase::Move(throw) if !throw.dice().is_doublet());
        let next = (game.colour().index() + usize::from(passes_on)) % game.players().colours().len();
        let cells = Colour::ALL.map(|colour| Heap::of(game, ants.cell(colour)));
        let mut survey =
            Self { game, routes, pool: Pool::of(game), hunters, stacks: ArrayVec::new(), cells, next };
        for field in fields(Colour::ALL.iter().map(|&colour| ants.holdings(colour)).sum()) {
            if let Some(top) = ants.top(field) {
                let stack = survey.stack(field, top);
                survey.stacks.push(stack);
            }
        }
        survey
    }

    fn stack(&self, field: Field, top: Ant) -> Stack {
        let (ants, owner) = (self.game.ants(), top.colour().index());
        let heap = match field.kind() {
            FieldKind::Prison(cell) => Heap::of(self.game, ants.stack(field).chain(ants.cell(cell))),
            _ => Heap::of(self.game, ants.stack(field)),
        };
        let threat = |colour: usize| {
            let (mut threat, [mut sure, mut possible]) = (Threat::default(), [Throws::MIN; 2]);
            for &(from, hunter) in &self.hunters[colour] {
                let (throws, same) =
                    (self.routes.arrivals[field.index()][from], self.game.same_pole(hunter, top));
                sure |= if same == Some(true) { throws } else { 0 };
                possible |= if same == Some(false) { 0 } else { throws };
                let nearness = self.routes.nearness(from, field);
                threat.attracting += nearness * f32::from(same == Some(true));
                threat.repelling += nearness * f32::from(same == Some(false));
                threat.unknown += nearness * f32::from(same.is_none());
            }
            Threat { catch: (chance(sure) + chance(possible)) / 2.0, sure: chance(sure), ..threat }
        };
        Stack {
            field,
            top,
            heap,
            owner,
            loot: if heap.size() > 1 { self.pool.loot(owner, &heap) } else { Loot::default() },
            threats: std::array::from_fn(|colour| {
                if self.pool.is_enemy(colour, owner) { threat(colour) } else { Threat::default() }
            }),
        }
    }

    /// The chances that a stack is not caught before its owner's next throw, and in a whole round.
    pub fn safety(&self, stack: &Stack) -> [f32; 2] {
        let wait = |colour: usize| (colour + 4 - self.next) % 4;
        stack.threats.iter().enumerate().fold([1.0; 2], |[soon, round], (colour, threat)| {
            [
                if wait(colour) < wait(stack.owner) { soon * (1.0 - threat.catch) } else { soon },
                round * (1.0 - threat.catch),
            ]
        })
    }

    /// The colour's stacks that carry something.
    pub fn loaded(&self, colour: Colour) -> impl Iterator<Item = &Stack> {
        self.stacks.iter().filter(move |stack| stack.owner == colour.index() && stack.heap.size() > 1)
    }

    pub fn richest(&self, colour: Colour) -> Option<&Stack> {
        self.loaded(colour).max_by(|a, b| a.loot.parts.total_cmp(&b.loot.parts))
    }

    /// The enemies' stacks, each with the new parts that it would give the colour's queen.
    pub fn prey(&self, colour: Colour) -> impl Iterator<Item = (&Stack, f32)> {
        let index = colour.index();
        self.stacks.iter().filter(move |stack| self.pool.is_enemy(stack.owner, index)).map(move |stack| {
            match stack.heap.size() {
                1 => (stack, self.pool.single[index][stack.owner]),
                _ => (stack, self.pool.loot(index, &stack.heap).parts),
            }
        })
    }
}
