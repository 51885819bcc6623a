//! The reasons that draughts and morris share.

use std::cell::Cell;

use tavl_protocol::coach::{Idea, Measure, Reason};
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
            self.check_forced(game, seat, plies, &|game| gone(game, 1 - seat) >= gone(game, seat) + net);
        };
        match reason {
            Reason::LineWins { men, moves } => {
                let end = &own[2 * usize::from(moves)];
                assert_eq!(gone(end, 1 - mover), gone(end, mover) + men);
            }
            // Only the start of a long line is given.
            Reason::LineLoses { men, moves } => {
                let end = rival.get(2 * usize::from(moves) + 1);
                assert!(end.is_none_or(|end| gone(end, mover) == gone(end, 1 - mover) + men));
            }
            Reason::Blockades { moves } => {
                let ending = own.last().unwrap().next().outcome().map(|outcome| outcome.reason);
                assert_eq!(ending, Some(tavl_rules::Reason::Blocked));
                self.check_win(&own[1], mover, 2 * moves - 2);
            }
            Reason::Wins { moves } => self.check_win(&own[1], mover, 2 * moves - 2),
            Reason::AvoidsDefeat { moves } => self.check_win(&rival[1], 1 - mover, 2 * moves - 1),
            Reason::WinsMen { won, lost, moves, idea } => {
                assert!(idea != Idea::Hanging || (lost, moves) == (0, 1));
                let end = &own[2 * usize::from(moves)];
                assert!(won > lost && [gone(end, 1 - mover), gone(end, mover)] == [won, lost]);
                check_gain(&own[1], mover, 2 * moves - 1, won - lost);
            }
            Reason::SavesMen { lost, won, moves, idea } => {
                assert!(lost > won && (idea != Idea::Hanging || (won, moves) == (0, 1)));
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

    pub fn check_forced<G: Game>(&self, game: &G, seat: Seat, plies: u8, goal: &dyn Fn(&G) -> bool) {
        assert_eq!(Proof::new(seat, goal).holds(game, plies), Some(true));
        self.proven.update(|count| count + 1);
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

/// The idea of a gain, and the course of the side that has it, from before its first move.
pub fn idea_of<'a, G>(reason: Reason, own: &'a [G], rival: &'a [G]) -> Option<(Idea, &'a [G])> {
    match reason {
        Reason::WinsMen { idea, .. } => Some((idea, own)),
        Reason::SavesMen { idea, .. } => Some((idea, &rival[1..])),
        _ => None,
    }
}

/// The moves after which the other side cannot take a piece more than it then loses.
pub fn safe_moves<G: Game>(game: &G, pieces: fn(&G, Seat) -> u32) -> usize {
    let Some(seat) = game.next().seat() else { return 0 };
    let lead = |game: &G| pieces(game, 1 - seat) as i32 - pieces(game, seat) as i32;
    let is_safe = |moved: &G| {
        let takes = moved
            .actions()
            .iter()
            .map(|action| after(moved, action))
            .filter(|it| pieces(it, seat) < pieces(moved, seat))
            .collect::<Vec<_>>();
        !takes
            .iter()
            .any(|taken| taken.actions().iter().all(|answer| lead(&after(taken, answer)) > lead(game)))
    };
    game.actions().iter().map(|action| after(game, action)).filter(is_safe).count()
}

/// Checks a comparison, by `count` in the first position of each course that `is_quiet`.
pub fn check_comparison<G>(
    reason: Reason,
    courses: [&[G]; 2],
    is_quiet: fn(&G) -> bool,
    count: impl Fn(Measure, &G) -> usize,
) {
    let Reason::Compares { measure, count: own, instead_of } = reason else { panic!("{reason:?}") };
    let counts =
        courses.map(|course| count(measure, course[1..].iter().find(|game| is_quiet(game)).unwrap()));
    assert_eq!(counts, [own, instead_of].map(usize::from));
    assert!(own != instead_of && (own > instead_of) == measure.is_wanted());
}
