use tavl_play::{
    Refusal, Spot, Token,
    turn::{
        Tapping,
        tables::{DICE, Turn},
    },
};
use tavl_rules::{
    Game, Seat, Side,
    tables::{self, BAR, Length, Margin, OFF, Phase},
};

use super::{
    dice::CUBE,
    news,
    notation::{self, call, place_name},
};
use crate::{
    games::shown::{Narration, Shown},
    text::Lang,
};

/// The men of `side` on a place of the side on roll.
fn men_on(turn: &Turn, side: Side, place: u8) -> Option<u8> {
    let is_shared = side != turn.game().on_roll() && place != OFF && place != BAR;
    Some(turn.board(side).own()[usize::from(if is_shared { BAR - place } else { place })])
        .filter(|&men| men > 0)
}

/// Those that are left, in the order that taps play them.
fn dice_in_words(turn: &Shown<Turn>) -> String {
    let lang = turn.context.lang;
    let mut faces: Vec<String> =
        turn.movement().iter().flat_map(|movement| movement.dice_left()).map(u8::to_string).collect();
    if turn.context.tapping == Some(Tapping::LowerDie) {
        faces.reverse();
    }
    if faces.is_empty() { lang.dice() } else { lang.listed(&lang.dice(), &faces.join(", ")) }
}

fn cube_in_words(turn: &Shown<Turn>) -> Option<String> {
    let (lang, cube) = (turn.context.lang, turn.game().score().cube()?);
    Some(
        lang.cube_stands(
            cube.value,
            &cube.owner.map_or_else(|| lang.in_the_middle(), |owner| lang.side(owner)),
        ),
    )
}

impl Narration for Shown<'_, Turn<'_>> {
    fn task(&self, selected: Option<&Spot>) -> String {
        let (lang, stake) = (self.context.lang, self.game().score().cube().map_or(1, |cube| cube.value));
        let Some(movement) = self.movement() else {
            return match self.game().phase() {
                Phase::MayDouble => lang.throw_or_double_task(),
                Phase::Doubled => lang.doubled_task(2 * stake),
                Phase::Conceded(margin) => {
                    let points = self.game().score().counted(margin) as usize * stake as usize;
                    lang.conceded_task(
                        self.context.name(self.game().on_roll().seat()),
                        &lang.count(points, Lang::point, Lang::points),
                    )
                }
                Phase::Finished(_) => lang.next_game_task(),
                _ => lang.throw_task(),
            };
        };
        let next_steps = movement.next_steps();
        match selected {
            _ if next_steps.is_empty() && self.steps().is_empty() => lang.no_move_task(),
            _ if next_steps.is_empty()
                && !movement.dice_left().is_empty()
                && movement.board().margin().is_none() =>
            {
                lang.rest_lost_task()
            }
            _ if next_steps.is_empty() => lang.confirm_task(),
            Some(_) => lang.choose_destination(),
            None if next_steps[0].from == BAR => lang.enter_task(),
            None if next_steps.iter().any(|step| step.to == OFF) => lang.bear_off_task(),
            None if self.context.tapping == Some(Tapping::PicksUp) => lang.move_man_task(),
            None => lang.tap_man_task(),
        }
    }

    fn refusal(&self, refusal: Refusal) -> String {
        let lang = self.context.lang;
        let Refusal::Tables(refusal) = refusal else { return lang.throw_first() };
        match refusal {
            tables::Refusal::NoManThere => lang.no_man_there(),
            tables::Refusal::MustEnter => lang.must_enter(),
            tables::Refusal::PointClosed => lang.point_closed(),
            tables::Refusal::WrongWay => lang.wrong_way(),
            tables::Refusal::NoSuchDie => lang.no_such_die(),
            tables::Refusal::NotAllHome => lang.not_all_home(),
            tables::Refusal::HigherMenFirst => lang.higher_men_first(),
            tables::Refusal::MustPlayAll => lang.must_play_all(),
            tables::Refusal::MustPlayHigher => lang.must_play_higher(),
            tables::Refusal::ThrowUsed => lang.throw_used(),
            _ => lang.not_allowed(),
        }
    }

    fn standing(&self, seat: Seat) -> String {
        let (side, lang) = (Side::BOTH[seat], self.context.lang);
        lang.count(self.board(side).pips() as usize, Lang::pip, Lang::pips)
    }

    fn points(&self, seat: Seat) -> Option<u32> {
        (self.game().options().length != Length::Single).then(|| self.game().score().points(Side::BOTH[seat]))
    }

    fn news(&self) -> Option<String> {
        news::latest(self, self.context)
    }

    fn describe(&self, spot: &Spot) -> String {
        let (lang, place) = (self.context.lang, spot.parse().unwrap_or(OFF));
        match &**spot {
            DICE => return dice_in_words(self),
            CUBE => return cube_in_words(self).unwrap_or_default(),
            _ => {}
        }
        let pile = |side| men_on(self, side, place).map(|men| format!("{} {men}", lang.side(side)));
        let piles: Vec<String> = Side::BOTH.into_iter().filter_map(pile).collect();
        format!(
            "{}, {}",
            self.spot_name(spot),
            if piles.is_empty() { lang.empty() } else { piles.join(", ") }
        )
    }

    fn in_words(&self) -> Vec<String> {
        let (game, lang) = (self.game(), self.context.lang);
        let list = |side| {
            let pile =
                |place| men_on(self, side, place).map(|men| lang.men_on(men, &place_name(game, place, lang)));
            lang.listed(&lang.side(side), &(OFF..=BAR).rev().filter_map(pile).collect::<Vec<_>>().join(", "))
        };
        let dice = game.dice().map(|dice| call(dice, game.variant(), lang));
        Side::BOTH.map(list).into_iter().chain(dice).chain(cube_in_words(self)).collect()
    }

    fn spot_name(&self, spot: &Spot) -> String {
        place_name(self.game(), spot.parse().unwrap_or(OFF), self.context.lang)
    }

    fn phrase(&self, token: &Token) -> Option<String> {
        (self.game().parse_action(token) == Ok(tables::Action::Roll))
            .then(|| self.context.lang.not_doubling())
    }

    fn token(&self, typed: &str) -> Token {
        Token::new(notation::token(self.game(), typed, self.context.lang))
    }

    /// In backgammon's opening, each side throws one.
    fn thrower(&self, is_second: bool) -> Option<Seat> {
        (self.game().phase() == Phase::Opening).then_some(is_second.into())
    }

    fn margin_name(&self, margin: Margin) -> String {
        notation::margin_name(margin, self.game().variant(), self.context.lang)
    }
}
