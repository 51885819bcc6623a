use tavl_play::{Refusal, Spot, turn::draughts::Turn};
use tavl_rules::{
    Seat, Side,
    draughts::{self, Position, Square, squares},
};

use crate::{
    games::shown::{Narration, Shown},
    text::Lang,
};

/// A spot, with the piece that `position` has on `square`.
pub fn describe(spot: &Spot, position: &Position, square: Option<Square>, lang: Lang) -> String {
    let piece = square.and_then(|square| position.piece_at(square));
    format!("{spot}, {}", piece.map_or_else(|| lang.empty(), |piece| lang.piece_name(piece.side, piece.king)))
}

impl Narration for Shown<'_, Turn<'_>> {
    fn task(&self, selected: Option<&Spot>) -> String {
        let lang = self.context.lang;
        match selected {
            _ if !self.path().is_empty() => lang.jump_on_task(),
            Some(_) => lang.choose_destination(),
            None if self.position().can_capture() => lang.capture_task(),
            None => lang.move_piece_task(),
        }
    }

    fn refusal(&self, refusal: Refusal) -> String {
        let lang = self.context.lang;
        let Refusal::Draughts(refusal) = refusal else { return lang.piece_blocked() };
        match refusal {
            draughts::Refusal::NotYourPiece => lang.not_yours(),
            draughts::Refusal::Occupied => lang.square_taken(),
            draughts::Refusal::MustCapture => lang.must_capture(),
            draughts::Refusal::MustTakeMost(most) => lang.must_take_most(most),
            draughts::Refusal::MustContinue => lang.must_continue(),
            draughts::Refusal::Backward => lang.no_backward(),
            _ => lang.cannot_go_there(),
        }
    }

    fn standing(&self, seat: Seat) -> String {
        let pieces = self.position().pieces(Side::BOTH[seat]).count_ones() as usize;
        self.context.lang.count(pieces, Lang::piece, Lang::pieces)
    }

    fn news(&self) -> Option<String> {
        let (lang, (before, last), route) = (self.context.lang, self.moment().last()?, self.last_route()?);
        let reach = if last.captured() == 0 { 1 } else { 2 };
        let flew = route.path.windows(2).any(|hop| hop[0].row().abs_diff(hop[1].row()) > reach);
        let was_king = before.position().kings() & route.path[0].bit() != 0;
        Some(match (last.crowns(), self.position().variant().kings_fly()) {
            (true, true) => lang.crowned_to_fly(),
            (true, false) => lang.crowned(),
            _ if flew && was_king => lang.king_flew(),
            _ if self.position().can_capture() => lang.capture_is_forced(),
            _ => return None,
        })
    }

    fn describe(&self, spot: &Spot) -> String {
        let (square, path) = (self.position().variant().parse_square(spot), self.path());
        // The piece in mid-chain has left its square.
        let square = if square.as_ref() == path.last() {
            path.first().copied()
        } else {
            square.filter(|square| path.first() != Some(square))
        };
        describe(spot, self.position(), square, self.context.lang)
    }

    fn in_words(&self) -> Vec<String> {
        let (lang, position) = (self.context.lang, self.position());
        let list = |side, is_king| {
            let pieces = position.pieces(side) & if is_king { position.kings() } else { !position.kings() };
            let names: Vec<String> =
                squares(pieces).map(|square| position.variant().square_name(square)).collect();
            (pieces != 0).then(|| lang.listed(&lang.piece_name(side, is_king), &names.join(", ")))
        };
        Side::BOTH.into_iter().flat_map(|side| [list(side, false), list(side, true)]).flatten().collect()
    }
}
