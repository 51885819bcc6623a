//! The plain player of the two lowest levels. It remembers nothing and looks at one leg at a time.

use tavl_rules::{
    Game,
    myretuen::{Action, Field, FieldKind, Leg, Myretuen, Origin, fields},
};

use super::{Atlas, routes::CUT_OFF};
use crate::noise::Noise;

/// The best leg by [`worth`], give or take the noise, or else what is left to do.
pub(super) fn action(game: &Myretuen, atlas: &mut Atlas, noise: &mut Noise) -> Action {
    let distances = atlas.routes(game.barricades()).distances[game.colour().index()];
    let judged = game.legs().into_iter().map(|leg| (worth(game, &distances, leg) as f32 + noise.next(), leg));
    match judged.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((_, leg)) => Action::Leg(leg),
        None => unblocking(game, atlas, noise).unwrap_or(Action::Pass),
    }
}

/// Hurries home when loaded, and otherwise attacks or goes to a cell with ants in it.
fn worth(game: &Myretuen, distances: &[u8; 64], leg: Leg) -> i32 {
    let (ants, steps_home) = (game.ants(), |field: Field| i32::from(distances[field.index()]));
    let attack = if ants.top(leg.to).is_some() { 40 } else { 0 };
    match (leg.from, leg.to.kind()) {
        (Origin::Field(from), kind) if ants.stack(from).count() > 1 => match kind {
            FieldKind::Goal(_) => 100,
            _ => attack + 5 * (steps_home(from) - steps_home(leg.to)),
        },
        (_, FieldKind::Prison(cell)) if ants.in_prison(cell) > 0 => attack + 30,
        _ => attack,
    }
}

/// Moves a barricade anywhere else, if one cuts the colour's way home.
fn unblocking(game: &Myretuen, atlas: &mut Atlas, noise: &mut Noise) -> Option<Action> {
    let colour = game.colour();
    let mut cut_off = |barricades: u64| {
        let distances = &atlas.routes(barricades).distances[colour.index()];
        fields(game.ants().holdings(colour) | Field::prison(colour).bit() & !game.barricades())
            .filter(|field| distances[field.index()] == CUT_OFF)
            .count()
    };
    let now = cut_off(game.barricades());
    let obstacle = fields(game.barricades()).find(|field| cut_off(game.barricades() ^ field.bit()) < now)?;
    let mut moves = game.actions();
    moves.retain(|action| matches!(action, Action::Barricade { from, .. } if *from == Some(obstacle)));
    noise.pick(&moves).copied()
}
