use tavl_rules::Dice;

/// The chance of one of the 21 different throws.
#[inline]
pub fn chance_of(dice: Dice) -> f32 {
    if dice.is_doublet() { 1.0 / 36.0 } else { 2.0 / 36.0 }
}
