//! The features that look beyond the next throw: who is near whom, and what is known of their magnets.

use tavl_rules::myretuen::{Colour, Field, FieldKind, Origin, fields};

use super::{
    routes::{chance, nearness, place},
    survey::{Survey, Threat},
};

impl Survey<'_> {
    /// What the colour's richest stack has ahead of it.
    pub(super) fn way_home(&self, colour: Colour) -> [f32; 10] {
        let Some(stack) = self.richest(colour) else { return [0.0; 10] };
        let (index, distances) = (colour.index(), &self.routes.distances[colour.index()]);
        let (mut waylaying, mut escort, mut avenging) = (0.0, 0.0, 0);
        for (other, hunters) in self.hunters.iter().enumerate() {
            for &(from, hunter) in hunters.iter().filter(|(from, _)| *from != stack.field.index()) {
                if self.pool.is_enemy(other, index) {
                    let attraction = self.game.same_pole(hunter, stack.top).map_or(0.5, f32::from);
                    waylaying += attraction * distances.get(from).map_or(0.0, |&steps| nearness(steps));
                } else {
                    escort += self.routes.nearness(from, stack.field);
                    avenging |= self.routes.arrivals[stack.field.index()][from];
                }
            }
        }
        let sum = |part: fn(&Threat) -> f32| stack.threats.iter().map(part).sum::<f32>();
        let (far, risk) = (f32::from(distances[stack.field.index()]) / 20.0, 1.0 - self.safety(stack)[0]);
        let per_part = [
            sum(Threat::chase),
            sum(Threat::chase) * far,
            sum(|threat| threat.attracting),
            sum(|threat| threat.repelling),
            waylaying,
            escort,
            chance(avenging),
            chance(avenging) * risk,
            far * far,
            chance(self.routes.home(colour, stack.field)),
        ];
        per_part.map(|feature| feature * stack.loot.parts / 3.0)
    }

    /// What the colour's ants are closing in on.
    pub(super) fn hunt(&self, colour: Colour) -> [f32; 9] {
        let (mut sums, mut best) = ([0.0; 8], 0.0_f32);
        for (stack, parts) in self.prey(colour) {
            let threat = &stack.threats[colour.index()];
            let Threat { attracting, repelling, unknown, .. } = *threat;
            let terms = [
                threat.chase() * parts,
                threat.chase() * stack.loot.parts,
                attracting,
                attracting * parts,
                repelling,
                repelling * parts,
                unknown / 4.0,
                threat.sure * stack.loot.parts,
            ];
            sums = std::array::from_fn(|term| sums[term] + terms[term] / 2.0);
            best = best.max(threat.catch * parts);
        }
        std::array::from_fn(|term| sums.get(term).copied().unwrap_or(best))
    }

    /// The kinds of field that the colour holds, and what they are near.
    pub(super) fn posts(&self, colour: Colour) -> [f32; 9] {
        let (index, holdings) = (colour.index(), self.game.ants().holdings(colour));
        let count =
            |is: &dyn Fn(Field) -> bool| fields(holdings).filter(|&field| is(field)).count() as f32 / 2.0;
        let is_door = |field: Field, is_enemys: bool| matches!(field.kind(), FieldKind::Prison(cell) if self.pool.is_enemy(cell.index(), index) == is_enemys);
        let (mut near_nests, mut near_loot, mut near_own) = (0.0, 0.0, 0.0);
        for &other in self.game.players().colours() {
            let (heap, door) = (&self.cells[other.index()], Field::prison(other));
            let nearest = self.hunters[index]
                .iter()
                .map(|&(from, _)| self.routes.nearness(from, door))
                .fold(0.0, f32::max);
            if self.pool.is_enemy(other.index(), index) {
                let nest = place(other, Origin::Nest);
                near_nests += fields(holdings).map(|field| self.routes.nearness(nest, field)).sum::<f32>();
                near_loot += nearest * f32::from(heap.size()) * self.pool.single[index][other.index()];
            } else {
                near_own += nearest * f32::from(heap.size());
            }
        }
        let near_home = |field: Field| nearness(self.routes.distances[index][field.index()]);
        [
            count(&|field| field.neighbours().count_ones() > 2),
            count(&|field| matches!(field.kind(), FieldKind::Start(_))),
            count(&|field| is_door(field, true)),
            count(&|field| is_door(field, false)),
            fields(holdings).map(near_home).sum::<f32>() / 2.0,
            near_nests / 3.0,
            near_loot / 3.0,
            near_own / 4.0,
            (holdings.count_ones() > 1).into(),
        ]
    }
}
