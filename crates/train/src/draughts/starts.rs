//! Where games of self-play begin.

use tavl_rules::{
    Game, Random, Side,
    draughts::{Draughts, Position, Variant, squares},
};

use crate::duel::random_opening;

/// A few random moves, or in `endings` percent of the games an ending, which few openings reach.
pub fn start(variant: Variant, endings: u8, random: &mut Random) -> Draughts {
    if random.below(100) < endings.into() {
        return ending(variant, random);
    }
    let plies = 2 + random.below(variant.size().into());
    random_opening(&Draughts::new(variant, Default::default()), plies, random)
}

/// Scattered pieces, mostly level or one apart, with any share of kings.
fn ending(variant: Variant, random: &mut Random) -> Draughts {
    loop {
        let fewer = 1 + random.below(usize::from(variant.size()) * 2 / 3);
        let counts = [fewer, fewer + [0, 0, 0, 1, 1, 1, 1, 2][random.below(8)]];
        // Flying kings are rare in crowds, and short ones are not.
        let kings_in_eight = random.below(if variant.kings_fly() { 4 } else { 9 });
        let mut free: Vec<u64> = squares(variant.board()).map(|square| square.bit()).collect();
        random.shuffle(&mut free);
        let (mut pieces, mut kings) = ([0; 2], 0);
        for side in Side::BOTH {
            for bit in free.drain(..counts[side.seat()]) {
                pieces[side.seat()] |= bit;
                if bit & variant.far_row(side) != 0 || random.below(8) < kings_in_eight {
                    kings |= bit;
                }
            }
        }
        let is_quiet = |turn| !Position::new_unchecked(variant, pieces, kings, turn).can_capture();
        let position = Position::new_unchecked(variant, pieces, kings, Side::BOTH[random.below(2)]);
        if Side::BOTH.into_iter().all(is_quiet)
            && position.can_move()
            && let Ok(game) = Draughts::from_position(variant, Default::default(), &position.to_string())
        {
            return game;
        }
    }
}
