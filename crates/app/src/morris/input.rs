use tavl_rules::{
    Seat, Side,
    morris::{Morris, Move, Point, Position, Refusal, points},
};

use crate::{
    board::{self, Scene},
    game::{Cue, Effect, Input, Moment, Offer},
    text::Lang,
};

/// The spot of the men that the side to move has yet to place.
pub const HAND: &str = "hand";

/// A move being entered. Its one step is a move that closed a mill, waiting for its removal.
pub struct Turn<'a> {
    pub(super) moment: Moment<'a, Morris>,
    pub(super) position: &'a Position,
    pub(super) closing: Option<Move>,
}

fn without_removal(mv: Move) -> Move {
    Move { removes: None, ..mv }
}

impl<'a> Turn<'a> {
    pub fn new(moment: Moment<'a, Morris>) -> Option<Self> {
        let position = moment.game().position();
        let closing = match moment.context.steps {
            [] => None,
            [step] => Some(step.parse().ok().filter(|&mv| position.check(mv) == Err(Refusal::MustRemove))?),
            _ => return None,
        };
        Some(Self { moment, position, closing })
    }

    /// The board with the man that closed a mill in its place.
    pub(super) fn shown(&self) -> Position {
        self.closing.map_or(*self.position, |closing| self.position.after(closing))
    }

    pub(super) fn centre(&self, point: Point) -> board::Point {
        super::scene::centre(point, self.moment.context.view.flipped)
    }

    fn is_placing(&self) -> bool {
        self.position.in_hand(self.position.turn()) > 0
    }
}

impl Input for Turn<'_> {
    fn scene(&self, _: Option<&str>) -> Scene {
        super::scene::draw(self)
    }

    fn offers(&self) -> Vec<Offer> {
        let mut moves = self.position.moves().to_vec();
        if let Some(closing) = self.closing {
            let removal =
                |mv: &Move| Some(Offer::new(None, mv.removes?.to_string(), Effect::Play(mv.to_string())));
            return moves.iter().filter(|&&mv| without_removal(mv) == closing).filter_map(removal).collect();
        }
        moves.dedup_by_key(|mv| without_removal(*mv));
        let mut offers = Vec::new();
        for mv in moves {
            let text = without_removal(mv).to_string();
            let effect = if mv.removes.is_some() { Effect::Steps(vec![text]) } else { Effect::Play(text) };
            // A man is placed by one tap, or brought from the hand.
            let sources =
                mv.from.map_or(vec![None, Some(HAND.to_owned())], |from| vec![Some(from.to_string())]);
            offers
                .extend(sources.into_iter().map(|from| Offer::new(from, mv.to.to_string(), effect.clone())));
        }
        offers
    }

    fn task(&self, selected: Option<&str>) -> String {
        let lang = self.moment.context.lang;
        match selected {
            _ if self.closing.is_some() => lang.remove_task(),
            _ if self.is_placing() => lang.place_task(),
            Some(_) => lang.choose_destination(),
            None if self.position.flies(self.position.turn()) => lang.fly_task(),
            None => lang.slide_task(),
        }
    }

    fn refusal(&self, selected: Option<&str>, spot: &str) -> Option<String> {
        let (tapped, lang) = (Point::parse(spot)?, self.moment.context.lang);
        let is_own = self.position.own() & tapped.bit() != 0;
        let attempt = match (self.closing, selected.and_then(Point::parse)) {
            (Some(closing), _) => Move { removes: Some(tapped), ..closing },
            _ if self.is_placing() => Move { from: is_own.then_some(tapped), to: tapped, removes: None },
            _ if is_own => return Some(lang.piece_blocked()),
            (None, from @ Some(_)) => Move { from, to: tapped, removes: None },
            (None, None) => {
                Move { from: self.position.side_at(tapped).map(|_| tapped), to: tapped, removes: None }
            }
        };
        Some(match self.position.check(attempt).err()? {
            Refusal::MustPlace => lang.must_place(),
            Refusal::HandEmpty => lang.hand_empty(),
            Refusal::NotYourMan => lang.not_yours(),
            Refusal::Occupied => lang.point_taken(),
            Refusal::NotAdjacent => lang.not_adjacent(),
            Refusal::NoEnemyThere => lang.no_enemy_there(),
            Refusal::Protected => lang.protected(),
            _ => lang.not_allowed(),
        })
    }

    fn standing(&self, seat: Seat) -> String {
        let (side, lang) = (Side::BOTH[seat], self.moment.context.lang);
        match self.shown().in_hand(side) {
            0 => lang.count(self.position.total(side) as usize, Lang::man, Lang::men),
            in_hand => lang.in_hand(in_hand),
        }
    }

    fn news(&self) -> Option<String> {
        let (lang, (before, last)) =
            (self.moment.context.lang, self.moment.history().next().filter(|_| self.closing.is_none())?);
        let (mover, other) = (before.position().turn(), self.position.turn());
        let name = |side: Side| self.moment.context.names.get(side.seat()).map_or("", String::as_str);
        if self.position.flies(other) && !before.position().flies(other) {
            Some(lang.may_fly(name(other)))
        } else {
            last.removes.map(|point| lang.mill_took(name(mover), &point.to_string()))
        }
    }

    fn cue(&self) -> Cue {
        match self.moment.history().next() {
            _ if self.closing.is_some() => Cue::Chime,
            Some((_, Move { removes: Some(_), .. })) => Cue::Capture,
            _ => Cue::Move,
        }
    }

    fn describe(&self, spot: &str) -> String {
        let (lang, shown) = (self.moment.context.lang, self.shown());
        let Some(point) = Point::parse(spot) else {
            return lang.in_hand(shown.in_hand(self.position.turn()));
        };
        format!(
            "{spot}, {}",
            shown.side_at(point).map_or_else(|| lang.empty(), |side| lang.piece_name(side, false))
        )
    }

    fn in_words(&self) -> Vec<String> {
        let (lang, shown) = (self.moment.context.lang, self.shown());
        let list = |side| {
            let places = points(shown.men(side))
                .map(|point| point.to_string())
                .chain([lang.in_hand(shown.in_hand(side))]);
            lang.listed(&lang.piece_name(side, false), &places.collect::<Vec<_>>().join(", "))
        };
        Side::BOTH.map(list).into()
    }

    fn arrows(&self, token: &str) -> Vec<Vec<board::Point>> {
        let Ok(mv) = token.parse::<Move>() else { return Vec::new() };
        let way = mv.from.into_iter().chain([mv.to]).map(|point| self.centre(point)).collect();
        [way].into_iter().chain(mv.removes.map(|point| vec![self.centre(point)])).collect()
    }

    fn rehearsal(&self, token: &str) -> Vec<Vec<String>> {
        let removing =
            token.parse::<Move>().ok().filter(|&mv| mv.removes.is_some() && self.position.check(mv).is_ok());
        removing.map(|mv| vec![without_removal(mv).to_string()]).into_iter().collect()
    }
}
