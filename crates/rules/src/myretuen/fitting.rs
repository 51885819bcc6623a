//! Hidden ants that agree with a record made under another deal.

use super::{Ant, Colour, Myretuen, Part, deal::Secret};
use crate::Random;

/// The search for poles gives up after this many tries. Only a forged record needs so many.
const MOST_TRIES: u32 = 20_000;

/// Secrets that agree with all that is remembered in `game`, and are otherwise random.
pub(super) fn secrets(game: &Myretuen, random: &mut Random) -> [Secret; Ant::COUNT] {
    let (mut groups, mut left) = (Vec::<[u64; 2]>::new(), (1_u64 << Ant::COUNT) - 1);
    while let Some(first) = Ant::each(left).next() {
        let with = |same| {
            Ant::each(left).filter(|&ant| game.same_pole(first, ant) == Some(same)).map(Ant::bit).sum()
        };
        let mut group: [u64; 2] = [with(true), with(false)];
        left &= !(group[0] | group[1]);
        random.shuffle(&mut group);
        groups.push(group);
    }
    random.shuffle(&mut groups);
    // The groups that can go wrong in the most ways come first.
    let is_seen = |ants: u64| Ant::each(ants).any(|ant| game.seen_part(ant).is_some());
    groups.sort_by_key(|&[a, b]| (64 - (a | b).count_ones(), !is_seen(a | b)));
    let north =
        orient(game, &groups, [0, 0], &mut 0).unwrap_or_else(|| groups.iter().map(|group| group[0]).sum());

    let mut secrets =
        std::array::from_fn(|ant| Secret { part: Part::ALL[0], north_up: north >> ant & 1 != 0 });
    for colour in Colour::ALL {
        let mut spare: Vec<Secret> = Part::ALL
            .iter()
            .flat_map(|&part| [true, false].map(|north_up| Secret { part, north_up }))
            .collect();
        random.shuffle(&mut spare);
        let mut ants: Vec<Ant> = Ant::each(colour.ants()).collect();
        ants.sort_by_key(|&ant| game.seen_part(ant).is_none());
        for ant in ants {
            let (secret, seen): (&mut Secret, _) = (&mut secrets[ant.index()], game.seen_part(ant));
            let fit = |other: &Secret| (seen == Some(other.part), other.north_up == secret.north_up);
            let best = (0..spare.len()).max_by_key(|&place| fit(&spare[place])).unwrap_or(0);
            secret.part = spare.remove(best).part;
        }
    }
    secrets
}

/// The ants with north up, after each group is turned so that the box could hold them.
fn orient(game: &Myretuen, groups: &[[u64; 2]], [north, south]: [u64; 2], tries: &mut u32) -> Option<u64> {
    let fits = |ants: u64| {
        let mut seen = [0_u8; 4];
        let is_first = |ant: Ant| {
            let (parts, bit) =
                (&mut seen[ant.colour().index()], game.seen_part(ant).map_or(0, |part| 1 << part.index()));
            std::mem::replace(parts, *parts | bit) & bit == 0
        };
        Colour::ALL.iter().all(|colour| (ants & colour.ants()).count_ones() <= 7)
            && Ant::each(ants).all(is_first)
    };
    *tries += 1;
    if *tries > MOST_TRIES || !fits(north) || !fits(south) {
        return None;
    }
    let [[a, b], rest @ ..] = groups else { return Some(north) };
    orient(game, rest, [north | a, south | b], tries)
        .or_else(|| orient(game, rest, [north | b, south | a], tries))
}
