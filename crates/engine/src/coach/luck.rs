//! What chance did to the players.

use tavl_protocol::coach::Judgement;

use super::{Coached, chances, is_stopped, played};
use crate::{Limits, dense::add_scaled};

/// Every outcome is estimated in the same way, so luck averages zero however the estimates err.
pub(super) fn judge<G: Coached>(
    engine: &mut G::Engine,
    before: &G,
    after: &G,
    limits: Limits,
) -> Option<Judgement> {
    let (mut luck, mut equity) = (chances(engine, after)?, G::equity(engine, after));
    for (probability, action) in before.odds() {
        if is_stopped(limits) {
            return None;
        }
        let other = played(before, &action)?;
        add_scaled(&mut luck, &chances(engine, &other)?, -probability);
        equity -= probability * G::equity(engine, &other);
    }
    let equity = match after.next().seat() {
        Some(0) => [equity, 0.0],
        Some(_) => [0.0, -equity],
        None => [0.0; 2],
    };
    Some(Judgement::Chance { luck: luck.into_iter().take(before.seats()).collect(), equity })
}
