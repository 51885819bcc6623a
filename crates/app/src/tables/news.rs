//! The board and what happens on it, in words.

use tavl_rules::{
    Side,
    tables::{Action, BAR, OFF, Phase},
};

use super::{
    input::Turn,
    notation::{call, place_name},
};
use crate::text::Lang;

impl Turn<'_> {
    pub(super) fn latest_news(&self) -> Option<String> {
        let (lang, on_roll) = (self.moment.context.lang, self.name(self.game.on_roll()));
        let (last, board) = (self.moment.history().next(), self.game.board(self.game.on_roll()));
        let is_shut_out =
            board.own()[usize::from(BAR)] > 0 && board.enemy()[1..=6].iter().all(|&men| men > 1);
        Some(match (self.game.phase(), last) {
            (Phase::Finished(result), _) => {
                let points = lang.count(result.points as usize, Lang::point, Lang::points);
                lang.scores(
                    self.name(result.winner),
                    &points,
                    &self.margin_name(result.margin).to_ascii_lowercase(),
                )
            }
            _ if is_shut_out => lang.shut_out(on_roll),
            (Phase::Throw, Some((_, Action::Lot(_)))) => lang.won_the_lot(on_roll),
            (Phase::Move(dice), Some((before, _))) if before.phase() == Phase::Opening => {
                lang.won_the_opening(on_roll, dice.high(), dice.low())
            }
            (Phase::Move(dice), _) => call(dice, self.game.variant(), lang),
            (_, Some((before, Action::Pass))) => lang.throw_lost(self.name(before.on_roll())),
            (_, Some((before, Action::Play(play))))
                if before
                    .dice()
                    .is_some_and(|dice| play.steps().len() < if dice.is_doublet() { 4 } else { 2 }) =>
            {
                lang.die_lost(self.name(before.on_roll()))
            }
            (_, Some((before, Action::Decline))) => lang.draw_declined(self.name(!before.on_roll())),
            (_, Some((before, Action::Take))) => lang.took_double(self.name(!before.on_roll())),
            _ if self.game.score().is_crawford() => lang.crawford(),
            _ => return None,
        })
    }

    /// The men of `side` on a place of the side on roll.
    fn men_on(&self, side: Side, place: u8) -> u8 {
        let is_shared = side != self.game.on_roll() && place != OFF && place != BAR;
        self.board(side).own()[usize::from(if is_shared { BAR - place } else { place })]
    }

    pub(super) fn place_in_words(&self, place: u8) -> String {
        let lang = self.moment.context.lang;
        let pile = |side| {
            Some(self.men_on(side, place))
                .filter(|&men| men > 0)
                .map(|men| format!("{} {men}", lang.side(side)))
        };
        let piles: Vec<String> = Side::BOTH.into_iter().filter_map(pile).collect();
        format!(
            "{}, {}",
            place_name(self.game, place, lang),
            if piles.is_empty() { lang.empty() } else { piles.join(", ") }
        )
    }

    pub(super) fn board_in_words(&self) -> Vec<String> {
        let lang = self.moment.context.lang;
        let list = |side| {
            let pile = |place| {
                Some(self.men_on(side, place))
                    .filter(|&men| men > 0)
                    .map(|men| lang.men_on(men, &place_name(self.game, place, lang)))
            };
            lang.listed(&lang.side(side), &(OFF..=BAR).rev().filter_map(pile).collect::<Vec<_>>().join(", "))
        };
        let dice = self.game.dice().map(|dice| call(dice, self.game.variant(), lang));
        let cube = self.game.score().cube().map(|cube| {
            lang.cube_stands(
                cube.value,
                &cube.owner.map_or_else(|| lang.in_the_middle(), |owner| lang.side(owner)),
            )
        });
        Side::BOTH.map(list).into_iter().chain(dice).chain(cube).collect()
    }
}
