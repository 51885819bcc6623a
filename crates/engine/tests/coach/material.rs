//! The reasons that draughts and morris share.

use tavl_protocol::coach::Reason;
use tavl_rules::{Game, Seat};

use crate::after;

/// Longer claims would take too long to try every defence against.
const SHORT: u8 = 2;

/// Whether `seat` wins within `plies`, or can be sure that `goal` holds after them.
fn can_force<G: Game>(game: &G, seat: Seat, plies: u8, goal: &impl Fn(&G) -> bool) -> bool {
    let succeeds = |action| can_force(&after(game, action), seat, plies - 1, goal);
    match game.next().outcome() {
        Some(outcome) => outcome.winner == Some(seat) || goal(game),
        None if plies == 0 => goal(game),
        None if game.next().seat() == Some(seat) => game.actions().iter().any(succeeds),
        None => game.actions().iter().all(succeeds),
    }
}

pub fn check<G: Game>(reason: Reason, own: &[G], rival: &[G], pieces: fn(&G, Seat) -> u32) {
    let mover = own[0].next().seat().unwrap();
    let gone = |game: &G, seat| (pieces(&own[0], seat) - pieces(game, seat)) as u8;
    let nets = |seat: Seat, net: u8| move |game: &G| gone(game, 1 - seat) >= gone(game, seat) + net;
    match reason {
        Reason::Wins { moves } => {
            assert!(moves > SHORT + 1 || can_force(&own[1], mover, 2 * moves - 2, &|_| false))
        }
        Reason::AvoidsDefeat { moves } => {
            assert!(moves > SHORT || can_force(&rival[1], 1 - mover, 2 * moves - 1, &|_| false));
        }
        Reason::WinsMen { won, lost, moves } => {
            let end = &own[2 * usize::from(moves)];
            assert!(won > lost && [gone(end, 1 - mover), gone(end, mover)] == [won, lost]);
            assert!(moves > SHORT || can_force(&own[1], mover, 2 * moves - 1, &nets(mover, won - lost)));
        }
        Reason::SavesMen { lost, won, moves } => {
            assert!(lost > won);
            assert!(
                moves > SHORT || can_force(&rival[1], 1 - mover, 2 * moves, &nets(1 - mover, lost - won))
            );
        }
        Reason::Cramps { replies, instead_of } => {
            assert!(replies < instead_of);
            for (game, count) in [(&own[1], replies), (&rival[1], instead_of)] {
                assert!(game.actions().len() == usize::from(count) || game.next().outcome().is_some());
            }
        }
        _ => panic!("{reason:?} is of another game"),
    }
}
