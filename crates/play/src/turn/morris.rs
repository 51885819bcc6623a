//! A move of morris has at most one step: a move that has closed a mill, and waits for its removal.

use tavl_rules::morris::{self, Morris, Move, Point, Position};

use super::{Act, Audible, Input, Moment, Offer};
use crate::{Cue, Refusal, Spot, Token, Way};

/// The spot of the men that the side to move has yet to place.
pub const HAND: &str = "hand";

/// A move being entered.
#[derive(Clone, Debug)]
pub struct Turn<'a> {
    moment: Moment<'a, Morris>,
    closing: Option<Move>,
}

fn without_removal(mv: Move) -> Move {
    Move { removes: None, ..mv }
}

impl<'a> Turn<'a> {
    pub(super) fn new(moment: Moment<'a, Morris>) -> Self {
        Self { moment, closing: None }
    }

    pub(super) fn step(&mut self, step: &str) -> Option<()> {
        let mv = step.parse().ok().filter(|_| self.closing.is_none())?;
        self.closing = Some(mv);
        (self.position().check(mv) == Err(morris::Refusal::MustRemove)).then_some(())
    }

    /// Where in the game it is.
    pub fn moment(&self) -> Moment<'a, Morris> {
        self.moment
    }

    /// The position before the move.
    pub fn position(&self) -> &'a Position {
        self.moment.game().position()
    }

    /// The move that has closed a mill.
    pub fn closing(&self) -> Option<Move> {
        self.closing
    }

    /// The board with the man that closed a mill in its place.
    pub fn board(&self) -> Position {
        self.closing.map_or(*self.position(), |closing| self.position().after(closing))
    }

    /// Whether the side to move has men in hand.
    pub fn is_placing(&self) -> bool {
        self.position().in_hand(self.position().turn()) > 0
    }
}

impl Input for Turn<'_> {
    fn offers(&self) -> Vec<Offer> {
        let offer = |from, to: Point, act| Offer { from, to: Spot::new(to), act, way: Way::Via(Vec::new()) };
        let mut moves = self.position().moves().to_vec();
        if let Some(closing) = self.closing {
            let removal = |mv: Move| Some(offer(None, mv.removes?, Act::Play(Token::new(mv))));
            return moves
                .into_iter()
                .filter(|&mv| without_removal(mv) == closing)
                .filter_map(removal)
                .collect();
        }
        moves.dedup_by_key(|mv| without_removal(*mv));
        let mut offers = Vec::new();
        for mv in moves {
            let act = match mv.removes {
                Some(_) => Act::Steps(vec![without_removal(mv).to_string()]),
                None => Act::Play(Token::new(mv)),
            };
            // A man is placed by one tap, or brought from the hand.
            let sources = mv.from.map_or(vec![None, Some(HAND.into())], |from| vec![Some(Spot::new(from))]);
            offers.extend(sources.into_iter().map(|from| offer(from, mv.to, act.clone())));
        }
        offers
    }

    fn refusal(&self, selected: Option<&Spot>, spot: &Spot) -> Option<Refusal> {
        let (position, tapped) = (self.position(), Point::parse(spot)?);
        let is_own = position.own() & tapped.bit() != 0;
        let to_tapped = |from| Move { from, to: tapped, removes: None };
        let attempt = match (self.closing, selected.and_then(|spot| Point::parse(spot))) {
            (Some(closing), _) => Move { removes: Some(tapped), ..closing },
            _ if self.is_placing() => to_tapped(is_own.then_some(tapped)),
            _ if is_own => return Some(Refusal::Blocked),
            (None, Some(from)) => to_tapped(Some(from)),
            (None, None) => to_tapped(position.side_at(tapped).map(|_| tapped)),
        };
        position.check(attempt).err().map(Refusal::Morris)
    }

    fn rehearsal(&self, token: &Token) -> Vec<Vec<String>> {
        let is_removal = |mv: &Move| mv.removes.is_some() && self.position().check(*mv).is_ok();
        let removal = token.parse().ok().filter(is_removal);
        removal.map(|mv| vec![without_removal(mv).to_string()]).into_iter().collect()
    }
}

impl Audible for Turn<'_> {
    fn cue(&self, _: usize) -> Cue {
        match self.moment.last() {
            _ if self.closing.is_some() => Cue::Chime,
            Some((_, Move { removes: Some(_), .. })) => Cue::Capture,
            _ => Cue::Move,
        }
    }
}
