//! What the network sees of each colour: its queen, what it carries and at what risk, what it can
//! catch, and where its ants are.

use arrayvec::ArrayVec;
use tavl_rules::{
    Game,
    myretuen::{Ant, Colour, Field, FieldKind, Myretuen, Origin, Phase, Players, fields},
};

use super::{
    Atlas,
    loot::{Heap, Loot, Pool},
    routes::{CUT_OFF, Routes, Throws, chance, place},
};

/// The number of features of a colour.
pub const FEATURES: usize = 56;
/// The first seven features say whether the queen has at least one part, two, and so on.
/// In a quick game, those that she does not need count as found.
pub const PARTS: std::ops::Range<usize> = 0..7;
/// The features with the new parts that a colour's stacks carry, by thirds, and the same times the way home.
pub const CARRIED: [[usize; 2]; 2] = [[7, 8], [20, 21]];

/// The features of the colours in play. Those of a colour that stays out are zero.
pub type Features = [[f32; FEATURES]; 4];

/// A stack on the board, with the prisoners that it has a claim on.
struct Stack {
    field: Field,
    heap: Heap,
    owner: usize,
    /// What it would give its owner's queen.
    loot: Loot,
    /// By colour, the chance of catching it in one throw, and the part of that which is sure to attract.
    threats: [[f32; 2]; 4],
}

/// The ants that can attack: each with its place.
type Hunters = [ArrayVec<(usize, Ant), 15>; 4];

struct Survey<'a> {
    game: &'a Myretuen,
    routes: &'a Routes,
    pool: Pool,
    hunters: Hunters,
    stacks: ArrayVec<Stack, 56>,
    cells: [Heap; 4],
    /// The colour that throws next.
    next: usize,
}

/// The features of a game. In the middle of a turn they are those of ending it now.
pub fn of(game: &Myretuen, atlas: &mut Atlas) -> Features {
    let survey = Survey::new(game, atlas.routes(game.barricades()));
    let mut features = [[0.0; FEATURES]; 4];
    for &colour in game.players().colours() {
        let (all, index) = (&mut features[colour.index()], colour.index());
        let parts = 7 - usize::from(survey.pool.missing[index]);
        all[..parts].fill(1.0);
        all[7..26].copy_from_slice(&survey.cargo(colour));
        all[26..34].copy_from_slice(&survey.prospects(colour));
        all[34..46].copy_from_slice(&survey.forces(colour));
        all[46..].copy_from_slice(&survey.setting(colour));
    }
    features
}

impl<'a> Survey<'a> {
    fn new(game: &'a Myretuen, routes: &'a Routes) -> Self {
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
            let (mut sure, mut possible): (Throws, Throws) = (0, 0);
            for &(from, hunter) in &self.hunters[colour] {
                let (throws, same) =
                    (self.routes.arrivals[field.index()][from], self.game.same_pole(hunter, top));
                sure |= if same == Some(true) { throws } else { 0 };
                possible |= if same == Some(false) { 0 } else { throws };
            }
            [(chance(sure) + chance(possible)) / 2.0, chance(sure)]
        };
        Stack {
            field,
            heap,
            owner,
            loot: if heap.size() > 1 { self.pool.loot(owner, &heap) } else { Loot::default() },
            threats: std::array::from_fn(|colour| {
                if self.pool.is_enemy(colour, owner) { threat(colour) } else { [0.0; 2] }
            }),
        }
    }

    /// The chances that a stack is not caught before its owner's next throw, and in a whole round.
    fn safety(&self, stack: &Stack) -> [f32; 2] {
        let wait = |colour: usize| (colour + 4 - self.next) % 4;
        stack.threats.iter().enumerate().fold([1.0; 2], |[soon, round], (colour, [threat, _])| {
            [
                if wait(colour) < wait(stack.owner) { soon * (1.0 - threat) } else { soon },
                round * (1.0 - threat),
            ]
        })
    }

    /// Thirteen features of the colour's richest stack, and six summed over its others.
    fn cargo(&self, colour: Colour) -> [f32; 19] {
        let mut features = [0.0; 19];
        let loaded =
            || self.stacks.iter().filter(|stack| stack.owner == colour.index() && stack.heap.size() > 1);
        let richest = loaded().max_by(|a, b| a.loot.parts.total_cmp(&b.loot.parts)).map(|stack| stack.field);
        for stack in loaded() {
            let ([soon, round], Loot { parts, completes }) = (self.safety(stack), stack.loot);
            let steps = self.routes.distances[colour.index()][stack.field.index()];
            let (far, home) = (f32::from(steps) / 20.0, chance(self.routes.home(colour, stack.field)));
            let (gain, share) = (parts / 3.0, parts / f32::from(self.pool.missing[colour.index()].max(1)));
            let common =
                [gain, gain * far, gain * soon, gain * round, gain * soon * home, completes * soon * home];
            if Some(stack.field) == richest {
                let size = f32::from(stack.heap.size()) / 10.0;
                features[..6].copy_from_slice(&common);
                let is_cut_off = f32::from(steps == CUT_OFF);
                let more = [
                    share,
                    share * round,
                    completes,
                    completes * round,
                    completes * far,
                    size,
                    gain * is_cut_off,
                ];
                features[6..13].copy_from_slice(&more);
            } else {
                features[13..].iter_mut().zip(common).for_each(|(sum, term)| *sum += term);
            }
        }
        features
    }

    /// What the colour can catch or claim.
    fn prospects(&self, colour: Colour) -> [f32; 8] {
        let index = colour.index();
        let (mut catches, mut sure, mut spoils, mut spoilt, mut near) = (0.0, 0.0, 0.0, 0.0, 0.0);
        for stack in self.stacks.iter().filter(|stack| self.pool.is_enemy(stack.owner, index)) {
            let [threat, certain] = stack.threats[index];
            let is_lone = stack.heap.size() == 1;
            let parts = if is_lone {
                self.pool.single[index][stack.owner]
            } else {
                self.pool.loot(index, &stack.heap).parts
            };
            let distance = f32::from(self.routes.distances[index][stack.field.index()]);
            catches += threat;
            sure += certain * parts;
            spoils += threat * parts;
            spoilt += threat * stack.loot.parts;
            near += parts * (1.0 - distance / f32::from(CUT_OFF));
        }
        let (mut waiting, mut claims, mut rescues) = (0.0, 0.0, 0.0);
        for (cell, heap) in Colour::ALL.into_iter().zip(&self.cells).filter(|(_, heap)| heap.size() > 0) {
            let (door, parts) = (Field::prison(cell), self.pool.loot(index, heap).parts);
            let arrivals = &self.routes.arrivals[door.index()];
            let reach =
                chance(self.hunters[index].iter().fold(0, |throws, &(from, _)| throws | arrivals[from]));
            let is_free = f32::from(self.game.ants().top(door).is_none());
            waiting += is_free * parts;
            claims += is_free * reach * parts;
            rescues += reach * f32::from(heap.size()) * f32::from(!self.pool.is_enemy(cell.index(), index));
        }
        [
            catches / 2.0,
            sure,
            spoils / 2.0,
            spoilt / 2.0,
            near / 6.0,
            waiting / 4.0,
            claims / 2.0,
            rescues / 4.0,
        ]
    }

    /// Where the colour's ants are.
    fn forces(&self, colour: Colour) -> [f32; 12] {
        let (index, ants) = (colour.index(), self.game.ants());
        let (mut stacks, mut exposed, mut caught, mut carried, mut spread) = (0.0_f32, 0.0, 0.0, 0.0, 0.0);
        for stack in &self.stacks {
            let own = f32::from(stack.heap.ants[index]);
            if stack.owner == index {
                stacks += 1.0;
                carried += own - 1.0;
                exposed += own * (1.0 - self.safety(stack)[1]);
                spread += f32::from(self.routes.distances[index][stack.field.index()]);
            } else if self.pool.is_enemy(stack.owner, index) {
                caught += own;
            }
        }
        let (nest, exits) = (ants.in_nest(colour) as f32, self.routes.ends[place(colour, Origin::Nest)][5]);
        let open_goals = (Field::goals(colour) & !self.game.barricades()).count_ones() as f32;
        let way_in = self.routes.distances[index].into_iter();
        [
            nest / 10.0,
            nest.min(2.0) / 2.0,
            stacks / 4.0,
            stacks.min(1.0),
            carried / 5.0,
            exposed / 2.0,
            caught / 5.0,
            spread / 40.0,
            ants.in_prison(colour) as f32 / 5.0,
            exits.count_ones() as f32 / 4.0,
            open_goals / 2.0,
            way_in.map(u32::from).sum::<u32>() as f32 / 1000.0,
        ]
    }

    /// The rules, the order of play, and how easily the missing parts are found.
    fn setting(&self, colour: Colour) -> [f32; 10] {
        let (index, players, options) = (colour.index(), self.game.players(), self.game.options());
        let (count, is_pair) = (players.colours().len(), players == Players::Two);
        let wait = (index + count - self.next) % count;
        let partner_lacks = f32::from(self.pool.missing[(index + 2) % 4]) / 7.0;
        [
            self.game.variant().catches_repelled().into(),
            (players == Players::Three).into(),
            (is_pair && options.one_queen).into(),
            (is_pair && !options.one_queen).into(),
            if is_pair && options.one_queen { partner_lacks } else { 0.0 },
            if is_pair && !options.one_queen { partner_lacks } else { 0.0 },
            (wait == 0).into(),
            (wait == 1).into(),
            (wait == 2).into(),
            self.pool.single[index].iter().sum::<f32>() / 2.0,
        ]
    }
}
