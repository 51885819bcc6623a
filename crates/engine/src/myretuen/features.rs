//! What the network sees of each colour: its queen, what it carries and at what risk, what it can
//! catch, and where its ants are.

use tavl_rules::{
    Game,
    myretuen::{Colour, Field, Myretuen, Origin, Players},
};

use super::{
    Atlas,
    loot::Loot,
    routes::{CUT_OFF, chance, place},
    survey::{Survey, Threat},
};

/// The number of features of a colour.
pub const FEATURES: usize = 88;
/// The first seven features say whether the queen has at least one part, two, and so on.
/// In a quick game, those that she does not need count as found.
pub const PARTS: std::ops::Range<usize> = 0..7;
/// The features with the new parts that a colour's stacks carry, by thirds, and the same times the way home.
pub const CARRIED: [[usize; 2]; 2] = [[7, 8], [20, 21]];

/// The features of the colours in play. Those of a colour that stays out are zero.
pub type Features = [[f32; FEATURES]; 4];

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
        all[46..56].copy_from_slice(&survey.setting(colour));
        all[56..66].copy_from_slice(&survey.way_home(colour));
        all[66..75].copy_from_slice(&survey.hunt(colour));
        all[75..84].copy_from_slice(&survey.posts(colour));
        all[84..].copy_from_slice(&survey.rivals(colour));
    }
    features
}

impl Survey<'_> {
    /// Thirteen features of the colour's richest stack, and six summed over its others.
    fn cargo(&self, colour: Colour) -> [f32; 19] {
        let mut features = [0.0; 19];
        let richest = self.richest(colour).map(|stack| stack.field);
        for stack in self.loaded(colour) {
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
        for (stack, parts) in self.prey(colour) {
            let Threat { catch: threat, sure: certain, .. } = stack.threats[index];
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

    /// How far the colour's partner and its foremost enemy have come: the parts that they lack, and those that they carry.
    fn rivals(&self, colour: Colour) -> [f32; 4] {
        let standing = |other: &Colour| {
            let carried: f32 = self.loaded(*other).map(|stack| stack.loot.parts).sum();
            [f32::from(self.pool.missing[other.index()]), carried]
        };
        let is_enemy = |other: &&Colour| self.pool.is_enemy(other.index(), colour.index());
        let others = self.game.players().colours().iter().filter(|&&other| other != colour);
        let left = |[missing, carried]: &[f32; 2]| missing - carried / 2.0;
        let foremost =
            others.clone().filter(is_enemy).map(standing).min_by(|a, b| left(a).total_cmp(&left(b)));
        let [missing, carried] = foremost.unwrap_or_default();
        let [partner_lacks, partner_carries] =
            others.filter(|other| !is_enemy(other)).map(standing).next().unwrap_or([1.0, 0.0]);
        [missing / 7.0, carried / 3.0, partner_carries / 3.0, (partner_lacks == 0.0).into()]
    }
}
