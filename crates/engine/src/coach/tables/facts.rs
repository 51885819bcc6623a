//! What a play does to the board.

use tavl_protocol::coach::Reason;
use tavl_rules::{
    Dice,
    tables::{BAR, Board, OFF, places_with},
};

use crate::{coach::small, dice::count_throws, tables::inputs::Kind};

/// The shortest row of points that is called a prime.
const PRIME: u8 = 4;
/// The points that are worth making, the most valued first: home and bar points, anchors, then blocks.
const GOOD_POINTS: [u8; 15] = [5, 4, 6, 20, 7, 21, 18, 3, 22, 8, 9, 10, 11, 2, 23];
/// The last place of the mover's home.
const HOME: usize = 6;
/// The first place of the opponent's home.
const FAR_HOME: usize = 19;
/// A difference of fewer shots seldom decides.
const TELLING_SHOTS: u8 = 3;

/// The facts about a play. All three boards are as the mover sees them.
pub(super) fn of(before: &Board, after: &Board, rival: Option<&Board>) -> Vec<Reason> {
    let mut facts = Vec::new();
    let hit = on_bar(after) - on_bar(before);
    facts.extend((hit > 0).then_some(Reason::Hits { men: hit }));
    if Kind::of(after) == Kind::Contact {
        let points = prime(after);
        facts.extend((points >= PRIME && points > prime(before)).then_some(Reason::Primes { points }));
        let made = places_with(after.own(), 2) & !places_with(before.own(), 2);
        // A point behind all the enemy's men does nothing.
        let rearmost = places_with(after.enemy(), 1).checked_ilog2().unwrap_or(0);
        let is_made = |&point: &u8| made >> point & 1 != 0 && u32::from(BAR - point) < rearmost;
        facts.extend(GOOD_POINTS.into_iter().filter(is_made).map(|point| Reason::MakesPoint { point }));
    } else if Kind::of(before) == Kind::Contact && after.pips() < after.flipped().pips() {
        facts.push(Reason::Races { lead: (after.flipped().pips() - after.pips()) as u16 });
    }
    if let Some(rival) = rival {
        let (shots, instead_of) = (shots(after), shots(rival));
        let is_telling = shots + TELLING_SHOTS <= instead_of || shots == 0 && instead_of > 0;
        facts.extend(is_telling.then_some(Reason::FewerShots { shots, instead_of }));
    }
    let [back_before, back_after] = [before, after].map(|board| board.own()[FAR_HOME..].iter().sum::<u8>());
    facts.extend((back_after < back_before).then(|| Reason::Escapes { men: back_before - back_after }));
    let off = after.own()[usize::from(OFF)] - before.own()[usize::from(OFF)];
    facts.extend((off > 0).then_some(Reason::BearsOff { men: off }));
    let held = |board: &Board| board.own()[FAR_HOME..usize::from(BAR)].iter().filter(|&&men| men > 0).count();
    let splits = before.own()[usize::from(BAR)] == 0 && held(before) == 1 && held(after) > 1;
    facts.extend(splits.then_some(Reason::Splits));
    let [home_before, home_after] = [before, after].map(|board| board.own()[..=HOME].iter().sum::<u8>());
    facts.extend((home_after > home_before).then(|| Reason::ComesHome { men: home_after - home_before }));
    facts
}

/// The other side's men on the bar.
fn on_bar(board: &Board) -> u8 {
    board.enemy()[usize::from(BAR)]
}

/// The longest row of the mover's points that an enemy man has yet to pass.
fn prime(board: &Board) -> u8 {
    let rearmost = places_with(board.enemy(), 1).checked_ilog2().unwrap_or(0);
    let ahead = (1 << BAR) - (2 << (u32::from(BAR) - rearmost).min(u32::from(BAR) - 1));
    let rows = std::iter::successors(Some(places_with(board.own(), 2) & ahead), |row| Some(row & row >> 1));
    small(rows.take_while(|&row| row != 0).count())
}

/// The throws of 36 with which the other side has a legal play that hits.
fn shots(board: &Board) -> u8 {
    let theirs = board.flipped();
    let hits = |&dice: &Dice| theirs.plays(dice).iter().any(|play| on_bar(play.board()) > on_bar(&theirs));
    count_throws(hits)
}
