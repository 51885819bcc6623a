use tavl_play::{Refusal, Spot, turn::morris::Turn};
use tavl_rules::{
    Seat, Side,
    morris::{self, Point, Position, points},
};

use crate::{
    games::shown::{Narration, Shown},
    text::Lang,
};

/// A spot, with what stands on it. The hand is `mover`'s.
pub fn describe(spot: &Spot, men: &Position, mover: Side, lang: Lang) -> String {
    let Some(point) = Point::parse(spot) else { return lang.in_hand(men.in_hand(mover)) };
    format!(
        "{spot}, {}",
        men.side_at(point).map_or_else(|| lang.empty(), |side| lang.piece_name(side, false))
    )
}

impl Narration for Shown<'_, Turn<'_>> {
    fn task(&self, selected: Option<&Spot>) -> String {
        let lang = self.context.lang;
        match selected {
            _ if self.closing().is_some() => lang.remove_task(),
            _ if self.is_placing() => lang.place_task(),
            Some(_) => lang.choose_destination(),
            None if self.position().flies(self.position().turn()) => lang.fly_task(),
            None => lang.slide_task(),
        }
    }

    fn refusal(&self, refusal: Refusal) -> String {
        let lang = self.context.lang;
        let Refusal::Morris(refusal) = refusal else { return lang.piece_blocked() };
        match refusal {
            morris::Refusal::MustPlace => lang.must_place(),
            morris::Refusal::HandEmpty => lang.hand_empty(),
            morris::Refusal::NotYourMan => lang.not_yours(),
            morris::Refusal::Occupied => lang.point_taken(),
            morris::Refusal::NotAdjacent => lang.not_adjacent(),
            morris::Refusal::NoEnemyThere => lang.no_enemy_there(),
            morris::Refusal::Protected => lang.protected(),
            _ => lang.not_allowed(),
        }
    }

    fn standing(&self, seat: Seat) -> String {
        let (side, lang) = (Side::BOTH[seat], self.context.lang);
        match self.board().in_hand(side) {
            0 => lang.count(self.position().total(side) as usize, Lang::man, Lang::men),
            in_hand => lang.in_hand(in_hand),
        }
    }

    fn news(&self) -> Option<String> {
        let (lang, (before, last)) =
            (self.context.lang, self.moment().last().filter(|_| self.closing().is_none())?);
        let (mover, other) = (before.position().turn(), self.position().turn());
        if self.position().flies(other) && !before.position().flies(other) {
            Some(lang.may_fly(self.context.name(other.seat())))
        } else {
            last.removes.map(|point| lang.mill_took(self.context.name(mover.seat()), &point.to_string()))
        }
    }

    fn describe(&self, spot: &Spot) -> String {
        describe(spot, &self.board(), self.position().turn(), self.context.lang)
    }

    fn in_words(&self) -> Vec<String> {
        let (lang, men) = (self.context.lang, self.board());
        let list = |side| {
            let places =
                points(men.men(side)).map(|point| point.to_string()).chain([lang.in_hand(men.in_hand(side))]);
            lang.listed(&lang.piece_name(side, false), &places.collect::<Vec<_>>().join(", "))
        };
        Side::BOTH.map(list).into()
    }
}
