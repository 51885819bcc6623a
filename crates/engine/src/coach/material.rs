//! Facts about pieces and room to move, which draughts and morris share.

use std::ops::Deref;

use tavl_protocol::coach::Reason;
use tavl_rules::Game;

use super::{Line, Stake, small};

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
}

/// The positions along a line, the one before its action first.
pub(super) struct Course<P>(pub Vec<P>);

/// What one side gets and gives within some of its moves.
#[derive(Clone, Copy)]
struct Gain {
    won: u8,
    lost: u8,
    moves: u8,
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
        let wins = self.gain(0).map(|Gain { won, lost, moves }| Reason::WinsMen { won, lost, moves });
        let saves = rival.and_then(|rival| self.saved(rival));
        let saves = saves.map(|Gain { won, lost, moves }| Reason::SavesMen { lost: won, won: lost, moves });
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
        let ([own, enemy], mut nodes) = (self.0[0].counts().map(|count| count as i32), PROOF_NODES);
        let gains = |&mv: &P::Move| forces(&self.0[1].after_move(mv), false, 1, enemy - own + 1, &mut nodes);
        self.0[1].legal_moves().iter().copied().find(gains)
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
        let is_forced = |&plies: &usize| {
            let [own, enemy] = self.0[plies].counts().map(|count| count as i32);
            forces(&self.0[1], first == 1, plies - 1, own - enemy, &mut nodes)
        };
        let answered = (first + 2..self.0.len()).step_by(2).take(MOST_MOVES);
        let plies =
            answered.filter(|&plies| (1..=lasting).contains(&self.net(first, plies))).find(is_forced)?;
        let taken = self.taken(plies);
        Some(Gain { won: taken[first], lost: taken[1 - first], moves: small(plies / 2) })
    }
}

/// Whether one side can be sure to lead by `lead` pieces after `plies`, or to have won by then.
fn forces<P: Pieces>(position: &P, is_to_move: bool, plies: usize, lead: i32, nodes: &mut u32) -> bool {
    let Some(left) = nodes.checked_sub(1) else { return false };
    *nodes = left;
    if plies == 0 {
        let [own, enemy] = position.counts().map(|count| count as i32);
        return if is_to_move { own - enemy } else { enemy - own } >= lead;
    }
    let moves = position.legal_moves();
    let succeeds = |&mv: &P::Move| forces(&position.after_move(mv), !is_to_move, plies - 1, lead, nodes);
    if is_to_move { moves.iter().any(succeeds) } else { moves.iter().all(succeeds) }
}
