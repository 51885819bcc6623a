//! The reasons that draughts and morris share.

use std::cell::Cell;

use tavl_protocol::coach::Reason;
use tavl_rules::{Game, Seat};

use crate::after;

/// The positions that trying every defence against one claim may visit.
const PROOF_NODES: u32 = 100_000;
/// A win within this many plies must be proven, like every gain of pieces.
const SHORT_WIN: u8 = 4;

/// A search for what `seat` can be sure of.
struct Proof<'a, G> {
    seat: Seat,
    goal: &'a dyn Fn(&G) -> bool,
    nodes_left: u32,
}

impl<'a, G: Game> Proof<'a, G> {
    fn new(seat: Seat, goal: &'a dyn Fn(&G) -> bool) -> Self {
        Self { seat, goal, nodes_left: PROOF_NODES }
    }

    /// Whether the seat wins within `plies`, or reaches the goal after them. `None` if the nodes run out.
    fn holds(&mut self, game: &G, plies: u8) -> Option<bool> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let next = game.next();
        if plies == 0 || next.outcome().is_some() {
            let has_won = next.outcome().is_some_and(|outcome| outcome.winner == Some(self.seat));
            return Some(has_won || (self.goal)(game));
        }
        // One good move is enough for the seat, and one good defence for its opponent.
        let is_own_turn = next.seat() == Some(self.seat);
        for action in game.actions() {
            if self.holds(&after(game, &action), plies - 1)? == is_own_turn {
                return Some(is_own_turn);
            }
        }
        Some(!is_own_turn)
    }
}

/// Checks claims of forced wins and gains, and counts them, since some wins are too long to prove.
#[derive(Default)]
pub struct Claims {
    proven: Cell<u32>,
    too_long: Cell<u32>,
}

impl Claims {
    pub fn check<G: Game>(&self, reason: Reason, own: &[G], rival: &[G], pieces: fn(&G, Seat) -> u32) {
        let mover = own[0].next().seat().unwrap();
        let gone = |game: &G, seat| (pieces(&own[0], seat) - pieces(game, seat)) as u8;
        let check_gain = |game: &G, seat: Seat, plies, net| {
            let goal = |game: &G| gone(game, 1 - seat) >= gone(game, seat) + net;
            assert_eq!(Proof::new(seat, &goal).holds(game, plies), Some(true));
            self.proven.update(|count| count + 1);
        };
        match reason {
            Reason::Wins { moves } => self.check_win(&own[1], mover, 2 * moves - 2),
            Reason::AvoidsDefeat { moves } => self.check_win(&rival[1], 1 - mover, 2 * moves - 1),
            Reason::WinsMen { won, lost, moves } => {
                let end = &own[2 * usize::from(moves)];
                assert!(won > lost && [gone(end, 1 - mover), gone(end, mover)] == [won, lost]);
                check_gain(&own[1], mover, 2 * moves - 1, won - lost);
            }
            Reason::SavesMen { lost, won, moves } => {
                assert!(lost > won);
                check_gain(&rival[1], 1 - mover, 2 * moves, lost - won);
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

    fn check_win<G: Game>(&self, game: &G, seat: Seat, plies: u8) {
        let proof = Proof::new(seat, &|_| false).holds(game, plies);
        assert!(proof.unwrap_or(plies > SHORT_WIN), "no win in {plies} plies: {proof:?}");
        let count = if proof.is_some() { &self.proven } else { &self.too_long };
        count.update(|count| count + 1);
    }

    /// At most one claim in twenty may have gone unproven.
    pub fn assert_mostly_proven(&self) {
        let (proven, too_long) = (self.proven.get(), self.too_long.get());
        println!("{proven} claims were proven, and {too_long} were too long");
        assert!(proven >= 50 && proven >= 19 * too_long);
    }
}
