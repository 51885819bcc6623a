//! What taps and drags on the board do.

use super::GameState;
use crate::{
    Gesture, Mode, Notice, Question, Spot,
    turn::{Offer, Tapping},
};

impl GameState {
    /// Whether the board takes a move. A question about a move is answered by making another.
    fn takes_gestures(&self) -> bool {
        matches!(self.mode, Mode::Entering { .. } | Mode::Asking(Question::Way(_) | Question::Blunder { .. }))
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        if self.takes_gestures() { self.turn().input().offers() } else { Vec::new() }
    }

    pub(super) fn shortcuts(&self) -> Vec<Offer> {
        if self.takes_gestures() { self.turn().input().shortcuts(self.tapping()) } else { Vec::new() }
    }

    /// What a tap on a man of tables means just now.
    pub fn tapping(&self) -> Tapping {
        match (self.preferences.tap_then_target, self.are_dice_swapped) {
            (true, _) => Tapping::PicksUp,
            (false, false) => Tapping::HigherDie,
            (false, true) => Tapping::LowerDie,
        }
    }

    /// The piece in the player's hand.
    pub fn selected(&self) -> Option<Spot> {
        let picked = match &self.mode {
            Mode::Entering { selected, .. } => selected.clone(),
            Mode::Asking(Question::Way(ways)) => ways[0].from.clone(),
            _ => return None,
        };
        self.turn().input().held().or(picked)
    }

    fn select(&mut self, spot: Option<Spot>) {
        if self.takes_gestures() {
            let wants_hint = matches!(self.mode, Mode::Entering { wants_hint: true, .. });
            self.mode = Mode::Entering { selected: spot, wants_hint };
        }
    }

    pub(super) fn gesture(&mut self, gesture: Gesture) {
        self.skip();
        match gesture {
            Gesture::LetGo => {
                self.select(None);
                self.inspected = None;
            }
            Gesture::Lift(spot) => {
                self.select(self.is_movable(&spot).then(|| spot.clone()));
                self.inspected = Some(spot);
            }
            Gesture::Tap(spot) => self.tap(spot),
            Gesture::Drop(spot) => {
                let motions = self.motions;
                if !self.move_to(&spot) {
                    self.explain(&spot);
                }
                // The piece has been dragged there already.
                if let Some(motion) = self.motion.as_mut().filter(|_| self.motions > motions) {
                    motion.walks = false;
                }
            }
        }
    }

    fn tap(&mut self, spot: Spot) {
        if self.move_to(&spot) || self.follow(self.shortcuts(), &spot) {
            return;
        }
        if self.is_movable(&spot) {
            let was_selected = self.selected().as_ref() == Some(&spot);
            self.select((!was_selected).then(|| spot.clone()));
        } else {
            self.explain(&spot);
        }
        // A second tap puts a close-up away.
        let is_second = self.inspected.as_ref() == Some(&spot) && self.notice.is_none();
        self.inspected = (!is_second).then_some(spot);
    }

    fn is_movable(&self, spot: &Spot) -> bool {
        self.offers().iter().any(|offer| offer.from.as_ref() == Some(spot))
    }

    /// Tells whether the piece in hand, or a single tap, can go to the spot.
    fn move_to(&mut self, spot: &Spot) -> bool {
        let (selected, mut ways) = (self.selected(), self.offers());
        ways.retain(|offer| offer.from == selected);
        self.follow(ways, spot)
    }

    /// Takes the one of these ways that ends on the spot, or asks which. Tells whether there is any.
    fn follow(&mut self, mut ways: Vec<Offer>, spot: &Spot) -> bool {
        ways.retain(|offer| offer.to == *spot);
        match ways.len() {
            0 => return false,
            1 => self.act(ways.remove(0).act),
            _ => self.mode = Mode::Asking(Question::Way(ways)),
        }
        true
    }

    fn explain(&mut self, spot: &Spot) {
        if !self.takes_gestures() {
            return;
        }
        let selected = self.selected();
        let refusal = self.turn().input().refusal(selected.as_ref(), spot);
        self.select(selected);
        if let Some(refusal) = refusal {
            self.refuse(Notice::Refused(refusal));
        }
    }
}
