use tavl_rules::{
    Dice, Game, Record, Side,
    tables::{BAR, Board, Cube, Length, OFF, Phase, Tables, Variant},
};

use super::{input::Turn, notation::place_name, scene};
use crate::{
    board::Scene,
    draft::{Brush, Control, Draft},
    game::Moment,
    text::Lang,
};

/// The spots are White's places, and this one.
const BLACK_BAR: &str = "black-bar";
const LONGEST_MATCH: u32 = 25;

/// All that an XGID says.
#[derive(Clone)]
pub struct SetUp {
    variant: Variant,
    /// Each side's men, by its own places.
    men: [[u8; 26]; 2],
    on_roll: Side,
    dice: Option<Dice>,
    is_doubled: bool,
    cube: Cube,
    /// 0 in money play.
    length: u32,
    points: [u32; 2],
    /// Crawford in a match, and Jacoby in money play.
    has_flag: bool,
}

impl SetUp {
    pub fn of(game: &Tables) -> Self {
        let (score, options) = (game.score(), game.options());
        let length = if let Length::Match(length) = options.length { length.get().into() } else { 0 };
        Self {
            variant: game.variant(),
            men: Side::BOTH.map(|side| *game.board(side).own()),
            on_roll: game.on_roll(),
            dice: game.dice(),
            is_doubled: game.phase() == Phase::Doubled,
            cube: score.cube().unwrap_or(Cube { value: 1, owner: None }),
            length,
            points: Side::BOTH.map(|side| if length == 0 { 0 } else { score.points(side).min(length - 1) }),
            has_flag: if length == 0 {
                options.jacoby && options.length == Length::Unlimited
            } else {
                score.is_crawford()
            },
        }
    }

    /// The piles on a spot, as a side and its own place. A point has one for each side.
    fn piles(spot: &str) -> Vec<(Side, usize)> {
        match spot.parse::<u8>() {
            Err(_) => vec![(Side::Black, BAR.into())],
            Ok(place @ (OFF | BAR)) => vec![(Side::White, place.into())],
            Ok(place) => vec![(Side::White, place.into()), (Side::Black, (BAR - place).into())],
        }
    }

    fn count_borne_off(&mut self) {
        for men in &mut self.men {
            men[0] = men[1..].iter().fold(Board::MEN, |left, &count| left.saturating_sub(count));
        }
    }

    fn cubes(&self) -> Vec<Cube> {
        let owned = [2, 4, 8, 16]
            .into_iter()
            .flat_map(|value| Side::BOTH.map(|side| Cube { value, owner: Some(side) }));
        let mut cubes: Vec<Cube> = [Cube { value: 1, owner: None }].into_iter().chain(owned).collect();
        cubes.extend((!cubes.contains(&self.cube)).then_some(self.cube));
        cubes
    }

    fn throws() -> Vec<Option<Dice>> {
        [None].into_iter().chain(Dice::distinct().map(Some)).collect()
    }
}

impl Draft for SetUp {
    fn scene(&self, lang: Lang) -> (Scene, Vec<String>) {
        // The dice and the cube are drawn from a position that is sure to be possible.
        let usual =
            Self { men: [*Board::start().own(); 2], on_roll: Side::White, is_doubled: false, ..self.clone() };
        let game = Tables::from_position(self.variant, Default::default(), &usual.text());
        let record = Record::new(game.unwrap_or_else(|_| Tables::new(self.variant, Default::default())));
        let turn = Turn {
            moment: Moment::plain(&record, lang),
            game: record.game(),
            steps: Vec::new(),
            movement: None,
        };
        let scene = scene::draw_set_up(&turn, &self.men, BLACK_BAR);
        let label = |spot: &str| {
            let pile = |(side, place): (Side, usize)| {
                format!("{} {}", lang.side(side), self.men[side.seat()][place])
            };
            let piles: Vec<String> = Self::piles(spot).into_iter().map(pile).collect();
            lang.listed(&place_name(record.game(), spot.parse().unwrap_or(BAR), lang), &piles.join(", "))
        };
        let labels = scene.areas.iter().map(|area| label(&area.spot)).collect();
        (scene, labels)
    }

    /// A man joins its own, and drives the other side's away. The eraser takes one man.
    fn paint(&mut self, spot: &str, brush: Brush) {
        let is_bar = Self::piles(spot)[0].1 == usize::from(BAR);
        let piles = brush.filter(|_| is_bar).map_or(Self::piles(spot), |(side, _)| vec![(side, BAR.into())]);
        for (side, place) in piles {
            let pile = &mut self.men[side.seat()][place];
            *pile = match brush {
                Some((painted, _)) if painted == side => Board::MEN.min(*pile + 1),
                Some(_) => 0,
                None => pile.saturating_sub(1),
            };
        }
        self.count_borne_off();
    }

    fn clear(&mut self) {
        self.men = [[0; 26]; 2];
        self.count_borne_off();
    }

    fn controls(&self, lang: Lang) -> Vec<Control> {
        let control =
            |label, items, chosen: Option<usize>| Control { label, items, chosen: chosen.unwrap_or(0) };
        let faces = |dice: Option<Dice>| dice.map(|dice| (dice.high(), dice.low()));
        let throw = |dice| faces(dice).map_or(lang.not_thrown(), |(high, low)| format!("{high}-{low}"));
        let cube = |cube: Cube| {
            lang.cube_stands(cube.value, &cube.owner.map_or(lang.in_the_middle(), |owner| lang.side(owner)))
        };
        let length = |length| if length == 0 { lang.unlimited() } else { lang.match_to(length as u16) };
        let score = |side: Side| {
            let points = |points| {
                lang.addressed(&lang.side(side), &lang.count(points as usize, Lang::point, Lang::points))
            };
            let chosen = Some(self.points[side.seat()] as usize);
            control(lang.score_of(&lang.side(side)), (0..self.length).map(points).collect(), chosen)
        };
        let (throws, cubes) = (Self::throws(), self.cubes());
        let thrown = throws.iter().position(|&dice| faces(dice) == faces(self.dice));
        let cube_items =
            cubes.iter().copied().map(cube).filter(|_| self.variant == Variant::Backgammon).collect();
        let lengths = (0..=self.length.max(LONGEST_MATCH)).map(length).collect();
        vec![
            Control::turn(self.on_roll, lang),
            control(lang.dice(), throws.into_iter().map(throw).collect(), thrown),
            control(lang.with_cube(), cube_items, cubes.iter().position(|&cube| cube == self.cube)),
            control(lang.length(), lengths, Some(self.length as usize)),
            score(Side::White),
            score(Side::Black),
        ]
    }

    fn choose(&mut self, control: usize, item: usize) {
        self.is_doubled = false;
        match control {
            0 => self.on_roll = Side::BOTH[item],
            1 => self.dice = Self::throws()[item],
            2 => self.cube = self.cubes()[item],
            3 => (self.length, self.points, self.has_flag) = (item as u32, [0; 2], false),
            // A side that has just come within a point of the match makes it the Crawford game.
            _ => (self.points[control - 4], self.has_flag) = (item as u32, true),
        }
    }

    fn text(&self) -> String {
        let [white, black] = &self.men;
        let letter = |place: usize| match (white[place], black[usize::from(BAR) - place]) {
            (men @ 1.., _) if place > 0 => char::from(b'A' + men - 1),
            (_, men @ 1..) if place < BAR.into() => char::from(b'a' + men - 1),
            _ => '-',
        };
        let men: String = (0..=BAR.into()).map(letter).collect();
        let sign = |side| if side == Side::White { 1 } else { -1 };
        let (doublings, owner, turn) =
            (self.cube.value.ilog2(), self.cube.owner.map_or(0, sign), sign(self.on_roll));
        let dice =
            self.dice.map_or((if self.is_doubled { "D" } else { "00" }).to_owned(), |dice| dice.to_string());
        let Self { points: [white, black], length, has_flag, .. } = *self;
        format!(
            "XGID={men}:{doublings}:{owner}:{turn}:{dice}:{white}:{black}:{}:{length}:10",
            u8::from(has_flag)
        )
    }
}
