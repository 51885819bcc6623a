use tavl_formats::Situation;
use tavl_play::{
    Spot,
    turn::{Moment, tables::Turn},
};
use tavl_rules::{
    Dice, Game, Record, Side,
    tables::{BAR, Board, Cube, OFF, Tables, Variant},
};

use super::{notation::place_name, scene};
use crate::{
    board::Scene,
    games::{
        draft::{Brush, Control, Draft},
        shown::{Context, Shown},
    },
    text::Lang,
};

/// The spots are White's places, and this one.
const BLACK_BAR: &str = "black-bar";
const LONGEST_MATCH: u32 = 25;

pub struct SetUp {
    variant: Variant,
    situation: Situation,
}

impl SetUp {
    /// The score of money play changes nothing, and a match that is won begins again.
    pub fn of(game: &Tables) -> Self {
        let mut situation = Situation::of(game);
        if situation.points.iter().any(|&points| points >= situation.length) {
            situation.points = [0; 2];
        }
        Self { variant: game.variant(), situation }
    }

    /// A game with White on roll, by whose places the spots are named.
    fn opening(&self) -> Tables {
        Tables::new(self.variant, Default::default())
    }

    fn cube(&self) -> Cube {
        Cube { value: 1 << self.situation.doublings, owner: self.situation.cube_owner }
    }

    /// The piles on a spot, as a side and its own place. A point has one for each side.
    fn piles(spot: &Spot) -> Vec<(Side, usize)> {
        match spot.parse::<u8>() {
            Err(_) => vec![(Side::Black, BAR.into())],
            Ok(place @ (OFF | BAR)) => vec![(Side::White, place.into())],
            Ok(place) => vec![(Side::White, place.into()), (Side::Black, (BAR - place).into())],
        }
    }

    fn count_borne_off(&mut self) {
        for men in &mut self.situation.men {
            men[0] = men[1..].iter().fold(Board::MEN, |left, &count| left.saturating_sub(count));
        }
    }

    fn cubes(&self) -> Vec<Cube> {
        let owned = [2, 4, 8, 16]
            .into_iter()
            .flat_map(|value| Side::BOTH.map(|side| Cube { value, owner: Some(side) }));
        let mut cubes: Vec<Cube> = [Cube { value: 1, owner: None }].into_iter().chain(owned).collect();
        cubes.extend((!cubes.contains(&self.cube())).then_some(self.cube()));
        cubes
    }

    fn throws() -> Vec<Option<Dice>> {
        [None].into_iter().chain(Dice::distinct().map(Some)).collect()
    }
}

impl Draft for SetUp {
    fn scene(&self) -> Scene {
        // The dice and the cube are drawn from a position that is sure to be possible.
        let usual = Situation {
            men: [*Board::start().own(); 2],
            on_roll: Side::White,
            is_doubled: false,
            ..self.situation
        };
        let game = Tables::from_position(self.variant, Default::default(), &usual.xgid());
        let record = Record::new(game.unwrap_or_else(|_| self.opening()));
        let (turn, context) = (Turn::new(Moment::new(&record, 0)), Context::plain(Lang::English));
        scene::set_up(&Shown { turn: &turn, context: &context }, &self.situation.men, BLACK_BAR.into())
    }

    fn describe(&self, spot: &Spot, lang: Lang) -> String {
        let pile = |(side, place): (Side, usize)| {
            format!("{} {}", lang.side(side), self.situation.men[side.seat()][place])
        };
        let piles: Vec<String> = Self::piles(spot).into_iter().map(pile).collect();
        lang.listed(&place_name(&self.opening(), spot.parse().unwrap_or(BAR), lang), &piles.join(", "))
    }

    fn is_decided(&self) -> bool {
        self.situation.men.iter().any(|men| men[usize::from(OFF)] == Board::MEN)
    }

    /// A man joins its own, and drives the other side's away. The eraser takes one man.
    fn paint(&mut self, spot: &Spot, brush: Brush) {
        let is_bar = Self::piles(spot)[0].1 == usize::from(BAR);
        let piles = brush.filter(|_| is_bar).map_or(Self::piles(spot), |(side, _)| vec![(side, BAR.into())]);
        for (side, place) in piles {
            let pile = &mut self.situation.men[side.seat()][place];
            *pile = match brush {
                Some((painted, _)) if painted == side => Board::MEN.min(*pile + 1),
                Some(_) => 0,
                None => pile.saturating_sub(1),
            };
        }
        self.count_borne_off();
    }

    fn clear(&mut self) {
        self.situation.men = [[0; 26]; 2];
        self.count_borne_off();
    }

    fn controls(&self, lang: Lang) -> Vec<Control> {
        let control =
            |label, items, chosen: Option<usize>| Control { label, items, chosen: chosen.unwrap_or(0) };
        // The score of a longer match can only be typed.
        let is_usual = self.situation.length <= LONGEST_MATCH;
        let faces = |dice: Option<Dice>| dice.map(|dice| (dice.high(), dice.low()));
        let throw = |dice| faces(dice).map_or(lang.not_thrown(), |(high, low)| format!("{high}-{low}"));
        let cube = |cube: Cube| {
            lang.cube_stands(cube.value, &cube.owner.map_or(lang.in_the_middle(), |owner| lang.side(owner)))
        };
        let length = |length| match length {
            0 => lang.unlimited(),
            1 => lang.one_game(),
            _ => lang.match_to(length as u16),
        };
        let score = |side: Side| {
            let points = |points| {
                lang.addressed(&lang.side(side), &lang.count(points as usize, Lang::point, Lang::points))
            };
            let chosen = Some(self.situation.points[side.seat()] as usize);
            control(
                lang.score_of(&lang.side(side)),
                (0..self.situation.length).filter(|_| is_usual).map(points).collect(),
                chosen,
            )
        };
        let (throws, cubes) = (Self::throws(), self.cubes());
        let thrown = throws.iter().position(|&dice| faces(dice) == faces(self.situation.dice));
        let cube_items = cubes.iter().copied().map(cube).filter(|_| self.variant.has_cube()).collect();
        let lengths = (0..=LONGEST_MATCH).filter(|_| is_usual).map(length).collect();
        vec![
            Control::turn(self.situation.on_roll, lang),
            control(lang.dice(), throws.into_iter().map(throw).collect(), thrown),
            control(lang.with_cube(), cube_items, cubes.iter().position(|&cube| cube == self.cube())),
            control(lang.length(), lengths, Some(self.situation.length as usize)),
            score(Side::White),
            score(Side::Black),
        ]
    }

    fn choose(&mut self, control: usize, item: usize) {
        let (cubes, situation) = (self.cubes(), &mut self.situation);
        situation.is_doubled = false;
        match control {
            0 => situation.on_roll = Side::BOTH[item],
            1 => situation.dice = Self::throws()[item],
            2 => (situation.doublings, situation.cube_owner) = (cubes[item].value.ilog2(), cubes[item].owner),
            3 => (situation.length, situation.points) = (item as u32, [0; 2]),
            _ => situation.points[control - 4] = item as u32,
        }
        // With one side a point short, a cube that has been turned shows that the Crawford game is past.
        if control >= 2 {
            let short = situation.points.iter().filter(|&&points| points + 1 == situation.length).count();
            situation.crawford = short == 1 && situation.cube_owner.is_none();
        }
    }

    fn text(&self) -> String {
        self.situation.xgid()
    }
}
