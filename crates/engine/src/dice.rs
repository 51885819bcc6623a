use tavl_rules::Dice;

/// The chance of one of the 21 different throws.
#[inline]
pub fn chance_of(dice: Dice) -> f32 {
    if dice.is_doublet() { 1.0 / 36.0 } else { 2.0 / 36.0 }
}

/// How many of the 36 throws pass `test`, which must not heed the order of the dice.
pub(crate) fn count_throws(test: impl Fn(&Dice) -> bool) -> u8 {
    Dice::distinct().filter(test).map(|dice| if dice.is_doublet() { 1 } else { 2 }).sum()
}
