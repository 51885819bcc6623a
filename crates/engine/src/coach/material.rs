//! Facts about pieces and room to move, which draughts and morris share.

use std::ops::Deref;

use tavl_protocol::coach::{Idea, Measure, Reason};
use tavl_rules::Game;

use super::{Line, SHOWN, Stake, small};

/// The positions that the proof of one gain may visit. A gain that takes more is not claimed.
const PROOF_NODES: u32 = 30_000;
/// The most moves within which a gain is claimed.
const MOST_MOVES: usize = 5;

/// A position of a game in which the sides take turns, and take pieces.
pub(super) trait Pieces: Copy {
    type Move: Copy;

    fn legal_moves(&self) -> impl Deref<Target = [Self::Move]>;
    fn after_move(&self, mv: Self::Move) -> Self;
    /// The pieces of the side to move, and of the other.
    fn counts(&self) -> [u32; 2];
    /// Whether no capture is under way.
    fn is_quiet(&self) -> bool;
    /// The name of the way in which the side to move in the first of these positions gains pieces by the last.
    fn idea(positions: &[Self]) -> Option<Idea>;
}

/// Something to count for the side to move if `is_to_move`, and else for the other. `None` where it means nothing.
pub(super) type Count<P> = fn(position: &P, is_to_move: bool) -> Option<u32>;

/// The positions along a line, the one before its action first.
pub(super) struct Course<P>(pub Vec<P>);

/// What one side gets and gives within some of its moves.
#[derive(Clone, Copy)]
struct Gain {
    won: u8,
    lost: u8,
    moves: u8,
    idea: Idea,
}

impl<P: Pieces> Course<P> {
    pub fn of<G: Game<Action = P::Move>>(start: P, line: &Line<G>) -> Self {
        let later = line.actions().scan(start, |position, &mv| {
            *position = position.after_move(mv);
            Some(*position)
        });
        Self([start].into_iter().chain(later).collect())
    }

    /// The pieces that the first mover has taken after `plies`, and those that it has lost.
    pub fn taken(&self, plies: usize) -> [u8; 2] {
        let ([own, enemy], now) = (self.0[0].counts(), self.0[plies].counts());
        [small(enemy - now[(plies + 1) % 2]), small(own - now[plies % 2])]
    }

    /// The facts about pieces, and whether the line keeps its own. If not, lesser facts would mislead.
    pub fn material_facts(&self, rival: Option<&Self>) -> (Vec<Reason>, bool) {
        let wins =
            self.gain(0).map(|Gain { won, lost, moves, idea }| Reason::WinsMen { won, lost, moves, idea });
        let saves = rival.and_then(|rival| self.saved(rival).or_else(|| self.not_hanging(rival)));
        let saves = saves.map(|Gain { won, lost, moves, idea }| Reason::SavesMen {
            lost: won,
            won: lost,
            moves,
            idea,
        });
        (wins.into_iter().chain(saves).collect(), self.gain(1).is_none())
    }

    /// What `played` gives away or passes up, and `best` does not.
    pub fn stake<G: Game<Action = P::Move>>(
        start: P,
        best: &Line<G>,
        played: &Line<G>,
    ) -> Option<Stake<P::Move>> {
        let (sound, course) = (Self::of(start, best), Self::of(start, played));
        // The opponent's line may put off taking what it can have at once.
        let at_once = course.free_capture().filter(|_| sound.free_capture().is_none()).map(|mv| vec![mv]);
        let later = || Some(played.sequel[..2 * usize::from(sound.saved(&course)?.moves) - 1].to_vec());
        let is_missed = |gain: &Gain| course.lasting_net(0) < i32::from(gain.won - gain.lost);
        at_once
            .or_else(later)
            .map(Stake::Lost)
            .or_else(|| sound.gain(0).filter(is_missed).map(|_| Stake::Missed))
    }

    /// An answer to the line's action that gains a piece, which no reply wins back.
    fn free_capture(&self) -> Option<P::Move> {
        let mut nodes = PROOF_NODES;
        self.0[1]
            .legal_moves()
            .iter()
            .copied()
            .find(|&mv| is_free(&self.0[1], mv, lead(&self.0[0], false), &mut nodes))
    }

    /// What the opponent can take at once after the rival, and not after this line, whatever comes later.
    fn not_hanging(&self, rival: &Self) -> Option<Gain> {
        let taken = rival.0[1].after_move(rival.free_capture().filter(|_| self.free_capture().is_none())?);
        let answered =
            taken.legal_moves().iter().map(|&mv| taken.after_move(mv)).max_by_key(|end| lead(end, false))?;
        let [lost, won] = Self(vec![rival.0[0], rival.0[1], taken, answered]).taken(3);
        Some(Gain { won, lost, moves: 1, idea: if lost == 0 { Idea::Hanging } else { Idea::Plain } })
    }

    /// The opponent's gain after the rival, unless this line only puts it off.
    fn saved(&self, rival: &Self) -> Option<Gain> {
        rival.gain(1).filter(|gain| {
            let by_then = (2 * usize::from(gain.moves) + 1).min(self.0.len() - 1);
            self.net(1, by_then).max(self.lasting_net(1)) < i32::from(gain.won - gain.lost)
        })
    }

    /// Whether the opponent is left clearly fewer moves than by the rival. Forced captures do not count.
    pub fn cramps(&self, rival: Option<&Self>) -> Option<Reason> {
        let count = |course: &Self| course.0[1].is_quiet().then(|| small(course.0[1].legal_moves().len()));
        let (replies, instead_of) = (count(self)?, count(rival?)?);
        (4 * u32::from(replies) <= 3 * u32::from(instead_of))
            .then_some(Reason::Cramps { replies, instead_of })
    }

    /// Whether the mover keeps clearly more `room` than by the rival.
    pub fn more_room(&self, rival: Option<&Self>, room: fn(&P) -> Option<usize>) -> Option<Reason> {
        let (moves, instead_of) = (small(room(&self.0[1])?), small(room(&rival?.0[1])?));
        (moves.saturating_sub(instead_of) >= 2).then_some(Reason::MoreRoom { moves, instead_of })
    }

    /// That the line ends with more pieces than the rival's, where that is too far off to prove.
    pub fn expected_gain(&self, rival: Option<&Self>) -> Option<Reason> {
        let (own, other) = (self.lasting_net(0), rival?.lasting_net(0));
        // The move by which a side first has what it keeps, after the answer to it.
        let moves = |course: &Self, first: usize, net: i32| {
            let mut answered = (first + 2..course.0.len()).step_by(2);
            answered.find(|&plies| course.net(first, plies) == net).map(|plies| small(plies / 2))
        };
        if other < 0 && own >= 0 {
            Some(Reason::LineLoses { men: small(-other), moves: moves(rival?, 1, -other)? })
        } else if own > 0 && other <= 0 {
            Some(Reason::LineWins { men: small(own), moves: moves(self, 0, own)? })
        } else {
            None
        }
    }

    /// The first quiet position of those that are shown, and whether the first mover is to move there.
    pub fn settled(&self) -> Option<(&P, bool)> {
        let plies = (1..self.0.len()).take(1 + SHOWN).find(|&plies| self.0[plies].is_quiet())?;
        Some((&self.0[plies], plies % 2 == 0))
    }

    /// The measures by which the line is better than the rival, each by at least its margin.
    /// A line that loses pieces is compared only with one that does so too.
    pub fn comparisons(&self, rival: Option<&Self>, measures: &[(Measure, Count<P>, u32)]) -> Vec<Reason> {
        let rival = rival.filter(|rival| self.gain(1).is_none() || rival.gain(1).is_some());
        let compare = |&(measure, count, margin): &(Measure, Count<P>, u32)| {
            let of = |course: &Self| {
                course.settled().and_then(|(position, is_to_move)| count(position, is_to_move))
            };
            let (own, other) = (of(self)?, of(rival?)?);
            let (less, more) = if measure.is_wanted() { (other, own) } else { (own, other) };
            (less + margin <= more).then(|| Reason::Compares {
                measure,
                count: small(own),
                instead_of: small(other),
            })
        };
        measures.iter().filter_map(compare).collect()
    }

    /// By how many pieces the side that moves after `first` plies has gained after `plies`.
    fn net(&self, first: usize, plies: usize) -> i32 {
        let taken = self.taken(plies);
        i32::from(taken[first]) - i32::from(taken[1 - first])
    }

    /// The same at the end of the line, short of any capture under way there.
    fn lasting_net(&self, first: usize) -> i32 {
        self.net(first, self.0.iter().rposition(P::is_quiet).unwrap_or(0))
    }

    /// That side's first lasting gain, if no defence concedes less.
    fn gain(&self, first: usize) -> Option<Gain> {
        let (lasting, mut nodes) = (self.lasting_net(first), PROOF_NODES);
        let is_sure = |&plies: &usize| {
            let least = lead(&self.0[plies], true);
            forces(
                &self.0[1],
                first == 1,
                plies - 1,
                &|end, is_to_move| lead(end, is_to_move) >= least,
                &mut nodes,
            )
        };
        let answered = (first + 2..self.0.len()).step_by(2).take(MOST_MOVES);
        let plies =
            answered.filter(|&plies| (1..=lasting).contains(&self.net(first, plies))).find(is_sure)?;
        let taken = self.taken(plies);
        let (won, lost, moves) = (taken[first], taken[1 - first], small(plies / 2));
        let plain = if moves == 1 && lost == 0 { Idea::Hanging } else { Idea::Plain };
        Some(Gain { won, lost, moves, idea: P::idea(&self.0[first..=plies]).unwrap_or(plain) })
    }
}

/// By how many pieces the side to move leads if `is_to_move`, and else the other.
fn lead<P: Pieces>(position: &P, is_to_move: bool) -> i32 {
    let [own, enemy] = position.counts().map(|count| count as i32);
    if is_to_move { own - enemy } else { enemy - own }
}

/// Whether a move takes its side's lead above `before`, whatever the answer.
fn is_free<P: Pieces>(position: &P, mv: P::Move, before: i32, nodes: &mut u32) -> bool {
    forces(&position.after_move(mv), false, 1, &|end, is_to_move| lead(end, is_to_move) > before, nodes)
}

/// The moves of the opponent after which no piece can be won at once. `None` unless it is to move.
pub(super) fn safe_replies<P: Pieces>(position: &P, is_to_move: bool) -> Option<u32> {
    let (before, mut nodes) = (lead(position, false), u32::MAX);
    let is_safe = |&&reply: &&P::Move| {
        let after = position.after_move(reply);
        after.is_quiet() || !after.legal_moves().iter().any(|&mv| is_free(&after, mv, before, &mut nodes))
    };
    (!is_to_move).then(|| position.legal_moves().iter().filter(is_safe).count() as u32)
}

/// Whether one side can be sure to have reached `goal` after `plies`, or to have won by then.
pub(super) fn is_forced<P: Pieces>(
    position: &P,
    is_to_move: bool,
    plies: usize,
    goal: &dyn Fn(&P, bool) -> bool,
) -> bool {
    forces(position, is_to_move, plies, goal, &mut { PROOF_NODES })
}

fn forces<P: Pieces>(
    position: &P,
    is_to_move: bool,
    plies: usize,
    goal: &dyn Fn(&P, bool) -> bool,
    nodes: &mut u32,
) -> bool {
    let Some(left) = nodes.checked_sub(1) else { return false };
    *nodes = left;
    if plies == 0 {
        return goal(position, is_to_move);
    }
    let moves = position.legal_moves();
    let succeeds = |&mv: &P::Move| forces(&position.after_move(mv), !is_to_move, plies - 1, goal, nodes);
    if is_to_move { moves.iter().any(succeeds) } else { moves.iter().all(succeeds) }
}
