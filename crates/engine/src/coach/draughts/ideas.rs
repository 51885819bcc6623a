//! The ideas of draughts that have names.

use tavl_protocol::coach::{Idea, Reason};
use tavl_rules::{
    Side,
    draughts::{Position, squares},
};

use crate::{
    coach::{
        material::{Course, is_forced},
        small,
    },
    draughts::passed,
};

/// The most moves within which a breakthrough is claimed.
const BREAKTHROUGH_MOVES: usize = 4;
/// With more pieces a side, the opposition seldom decides.
const OPPOSED_PIECES: u32 = 3;

fn kings(position: &Position, side: Side) -> u32 {
    (position.kings() & position.pieces(side)).count_ones()
}

pub(super) fn of_gain(positions: &[Position]) -> Option<Idea> {
    let [before, after, .., _] = positions else { return None };
    let enemy = !before.turn();
    let is_trapped = || {
        positions.len() > 3
            && kings(before, enemy) == 1
            && kings(&positions[positions.len() - 1], enemy) == 0
            && is_forced(after, false, positions.len() - 2, &|end, _| kings(end, enemy) == 0)
    };
    if is_trapped() {
        Some(Idea::TrappedKing)
    } else if before.can_capture() {
        None
    } else if after.can_capture() {
        Some(Idea::Shot)
    } else {
        let threats = passed(after).moves();
        let are_apart = |one: u64| threats.iter().any(|other| one != 0 && one & other.captured() == 0);
        threats.iter().any(|mv| are_apart(mv.captured())).then_some(Idea::Fork)
    }
}

/// The moves within which the side that moves after `first` plies gets a first king, whatever the defence.
fn breakthrough(course: &Course<Position>, first: usize) -> Option<u8> {
    let side = course.0[first].turn();
    let has_king = |position: &Position, _| kings(position, side) > 0;
    let mut own_moves = (first + 1..course.0.len()).step_by(2).take(BREAKTHROUGH_MOVES);
    let plies = own_moves.find(|&plies| has_king(&course.0[plies], true))?;
    (!has_king(&course.0[0], true) && is_forced(&course.0[1], first == 1, plies - 1, &has_king))
        .then(|| small((plies - first).div_ceil(2)))
}

/// The line's own breakthrough, and the opponent's that only the rival allows.
pub(super) fn breakthroughs(
    course: &Course<Position>,
    rival: Option<&Course<Position>>,
) -> impl Iterator<Item = Reason> {
    let own = breakthrough(course, 0).filter(|&moves| moves > 1);
    let enemy = !course.0[0].turn();
    let is_kept_out = course.0.iter().all(|position| kings(position, enemy) == 0);
    let allowed = rival.filter(|_| is_kept_out).and_then(|rival| breakthrough(rival, 1));
    let own = own.map(|moves| Reason::BreaksThrough { moves });
    own.into_iter().chain(allowed.map(|moves| Reason::StopsBreakthrough { moves }))
}

/// Only an exchange changes who has it. Flying kings can lose a move, so with them nobody has.
pub(super) fn opposition(course: &Course<Position>, rival: Option<&Course<Position>>) -> Option<Reason> {
    let has_it = |course: &Course<Position>| {
        let (position, is_to_move) = course.settled()?;
        let [own, enemy] = [position.own(), position.enemy()].map(u64::count_ones);
        let rows: u32 =
            squares(position.own() | position.enemy()).map(|square| u32::from(square.row())).sum();
        let applies = own == enemy && (position.kings() == 0 || !position.variant().kings_fly());
        // Two men with one row between them: the side to move must give way.
        applies.then_some((own, is_to_move != rows.is_multiple_of(2)))
    };
    let ((pieces, is_ours), (_, is_rivals)) = (has_it(course)?, has_it(rival?)?);
    (pieces <= OPPOSED_PIECES && is_ours && !is_rivals).then_some(Reason::Opposition)
}
