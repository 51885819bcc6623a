//! A position as `key=value` words. `docs/notation.md` lists the keys.

use super::{
    Action, Ant, Colour, Field, FieldKind, Myretuen, Options, Part, Parts, Phase, Throw, Variant,
    ants::Stack, fields, notation::full_leg_text,
};
use crate::{Game, InvalidPosition, excerpt};

fn letters(ants: impl Iterator<Item = Ant>) -> String {
    ants.map(|ant| ant.colour().letter()).collect()
}

fn joined(items: impl Iterator<Item = String>, separator: &str) -> String {
    items.collect::<Vec<_>>().join(separator)
}

impl Myretuen {
    pub(super) fn write_position(&self) -> String {
        let colours = || Colour::ALL.into_iter();
        let repeated = |count: &dyn Fn(Colour) -> usize| -> String {
            colours().flat_map(|colour| std::iter::repeat_n(colour.letter(), count(colour))).collect()
        };
        let by_colour = |value: &dyn Fn(Colour) -> Option<String>| {
            joined(
                colours().filter_map(|colour| Some(format!("{}:{}", colour.letter(), value(colour)?))),
                ",",
            )
        };
        let queen = |colour| {
            let parts = self.ants.queen(colour);
            let text = parts.iter().map(|ant| ant.map_or('.', |ant| ant.colour().letter())).collect();
            parts.iter().any(Option::is_some).then_some(text)
        };
        let sums = |colour: Colour| {
            let sums = &self.emergency_sums[colour.index()];
            (!sums.is_empty()).then(|| joined(sums.iter().map(u8::to_string), "+"))
        };
        let stack = |field| format!("{field}:{}", letters(self.ants.stack(field)));
        let parts = self.options.parts;
        let mut words = vec![
            ("players", self.seats().to_string()),
            ("win", if self.options.one_queen { "one-queen" } else { "" }.to_owned()),
            ("parts", if parts == Parts::ALL { String::new() } else { parts.count().to_string() }),
            ("turn", self.colour.letter().to_string()),
            ("stacks", joined(self.ants.occupied().map(stack), ",")),
            ("resting", repeated(&|colour| self.ants.resting(colour))),
            ("prison", repeated(&|colour| self.ants.in_prison(colour))),
            ("queens", by_colour(&queen)),
            ("captives", letters(self.ants.captives())),
            ("barricades", joined(fields(self.barricades).map(|field| field.to_string()), ",")),
            ("emergency", by_colour(&sums)),
        ];
        match self.phase {
            Phase::Opening(sums) => {
                words.push(("opening", by_colour(&|colour| sums[colour.index()].map(|sum| sum.to_string()))));
            }
            Phase::Move(throw) | Phase::Turning(throw) => words.extend(throw_words(throw)),
            Phase::Attack(throw, leg) => {
                words.extend(throw_words(throw).chain([("attack", full_leg_text(leg))]))
            }
            Phase::Throw | Phase::Won(_) => {}
        }
        let said = words.into_iter().filter(|(_, value)| !value.is_empty());
        joined(said.map(|(key, value)| format!("{key}={value}")), " ")
    }

    pub(super) fn read_position(variant: Variant, text: &str) -> Result<Self, InvalidPosition> {
        let mut words = Words::split(text)?;
        let mut options = Options::default();
        words.read("players", "2, 3 or 4", |count| {
            options.players = count.parse::<usize>().ok()?.try_into().ok()?;
            Some(())
        })?;
        words.read("win", "one-queen", |value| (value == "one-queen").then(|| options.one_queen = true))?;
        words.read("parts", "a number from 1 to 7", |count| {
            options.parts = count.parse::<usize>().ok()?.try_into().ok()?;
            Some(())
        })?;
        let mut game = Self { phase: Phase::Throw, ..Self::new(variant, options) };
        game.read_pieces(&mut words)?;
        game.read_turn(&mut words)?;
        match words.0.first() {
            Some((key, _)) => {
                Err(InvalidPosition::new(format!("{:?} is unknown, repeated or out of place", excerpt(key))))
            }
            None => Ok(game),
        }
    }

    fn read_pieces(&mut self, words: &mut Words) -> Result<(), InvalidPosition> {
        let enough = "colour letters, for at most 14 ants of each colour in play";
        words.read_list("stacks", "a free field that is no goal, a colon and ants that exist", |item| {
            let (field, ants) = item.split_once(':')?;
            let field = Field::parse(field).filter(|field| !matches!(field.kind(), FieldKind::Goal(_)))?;
            let stack = self.draw_each(ants)?;
            self.ants.top(field).is_none().then(|| self.ants.put(field, &stack))
        })?;
        words.read("prison", enough, |ants| {
            self.draw_each(ants).map(|stack| stack.into_iter().for_each(|ant| self.ants.imprison(ant)))
        })?;
        words.read_list("queens", "a colour, a colon and seven dots or enemy ants that exist", |item| {
            let (queen, parts) = self.split_colour(item).filter(|(_, parts)| parts.len() == 7)?;
            for (part, letter) in
                Part::ALL.into_iter().zip(parts.chars()).filter(|&(_, letter)| letter != '.')
            {
                let colour = Colour::from_letter(letter).filter(|&colour| !self.allied(colour, queen))?;
                let free =
                    self.ants.queen(queen)[part.index()].is_none() && self.ants.still_out(colour, part) > 0;
                let ant = self.ants.draw(colour).filter(|_| free)?;
                self.ants.place(queen, part, ant);
            }
            Some(())
        })?;
        words.read("captives", enough, |ants| {
            self.draw_each(ants).map(|stack| self.ants.hold_captives(&stack))
        })?;
        words.read("resting", enough, |ants| {
            self.draw_each(ants).map(|stack| stack.into_iter().for_each(|ant| self.ants.send_home(ant)))
        })?;
        words.read_list("barricades", "one or two empty fields", |name| {
            self.barricades |= Field::parse(name).filter(|&field| self.ants.top(field).is_none())?.bit();
            (self.barricades.count_ones() <= Self::BARRICADES).then_some(())
        })?;
        Colour::ALL.into_iter().for_each(|cell| self.free_if_guarded(cell));
        words.read_list("emergency", "a colour in an emergency, a colon and one or two sums", |item| {
            let (colour, sums) =
                self.split_colour(item).filter(|&(colour, _)| self.emergency(colour).is_some())?;
            let mut sums = sums.split('+').map(|sum| sum.parse().ok().filter(|sum| (2..=12).contains(sum)));
            sums.try_for_each(|sum| self.emergency_sums[colour.index()].try_push(sum?).ok())
        })
    }

    fn read_turn(&mut self, words: &mut Words) -> Result<(), InvalidPosition> {
        words.read("turn", "a colour in play", |letter| {
            self.colour = self.split_colour(&format!("{letter}:"))?.0;
            Some(())
        })?;
        if let Some(seat) = self.winner() {
            self.phase = Phase::Won(seat);
            return Ok(());
        }
        let mut sums = [None; 4];
        words.read_list("opening", "a player's first colour, a colon and a sum or 0", |item| {
            let (colour, sum) =
                self.split_colour(item).filter(|(colour, _)| colour.index() < self.seats())?;
            sums[colour.index()] = Some(sum.parse().ok().filter(|&sum| sum <= 12)?);
            Some(())
        })?;
        let throw = read_throw(words)?;
        let captives: Stack = self.ants.captives().collect();
        let cause = if captives.iter().any(|ant| throw.is_none() || self.allied(ant.colour(), self.colour)) {
            "captives are enemy ants, brought home in the middle of a throw"
        } else if sums != [None; 4] {
            self.phase = Phase::Opening(sums);
            if throw.is_none()
                && sums[self.colour.index()] == Some(0)
                && self.ants == Self::new(self.variant, self.options).ants
            {
                return Ok(());
            }
            "in the opening every ant is in its nest, and the colour to move has yet to throw"
        } else if let Some(throw) = throw {
            self.go_on(throw);
            return words.read("attack", "a legal leg that ends on an enemy", |text| {
                let leg = self.parse_action(text).ok().filter(|action| matches!(action, Action::Leg(_)))?;
                self.play(&leg).ok().filter(|()| matches!(self.phase, Phase::Attack(..)))
            });
        } else if self.takes_turns(self.colour) {
            self.ants.wake();
            return Ok(());
        } else {
            "the colour to move has no ant to play or to free"
        };
        Err(InvalidPosition::new(cause))
    }

    fn draw_each(&mut self, letters: &str) -> Option<Stack> {
        letters.chars().map(|letter| self.ants.draw(Colour::from_letter(letter)?)).collect()
    }

    fn split_colour<'a>(&self, item: &'a str) -> Option<(Colour, &'a str)> {
        let (letter, rest) = item.split_once(':')?;
        let colour = Colour::from_letter(letter.parse().ok()?)?;
        self.players().colours().contains(&colour).then_some((colour, rest))
    }
}

fn throw_words(throw: Throw) -> impl Iterator<Item = (&'static str, String)> {
    let spent = throw.dice.faces().into_iter().zip(throw.spent).filter(|&(_, spent)| spent);
    [
        ("dice", throw.dice.to_string()),
        ("spent", spent.map(|(face, _)| face.to_string()).collect()),
        ("barricade", if throw.barricade_used { "used" } else { "" }.to_owned()),
        ("back", throw.turn_back.map(|(field, toward)| format!("{field}-{toward}")).unwrap_or_default()),
    ]
    .into_iter()
}

fn read_throw(words: &mut Words) -> Result<Option<Throw>, InvalidPosition> {
    let mut dice = None;
    words
        .read("dice", "two digits from 1 to 6", |text| text.parse().ok().map(|thrown| dice = Some(thrown)))?;
    let Some(mut throw) = dice.map(Throw::new) else { return Ok(None) };
    words.read("spent", "one or both of the dice", |faces| {
        faces.bytes().map(|face| face.wrapping_sub(b'0')).try_for_each(|face| {
            (throw.dice.faces().contains(&face) && throw.counts().contains(&face)).then(|| throw.spend(face))
        })
    })?;
    words.read("barricade", "used", |value| (value == "used").then(|| throw.barricade_used = true))?;
    words.read("back", "two neighbouring fields, such as d10-e10", |text| {
        let (field, toward) = text.split_once('-')?;
        let (field, toward) = Field::parse(field).zip(Field::parse(toward))?;
        (field.neighbours() & toward.bit() != 0).then(|| throw.turn_back = Some((field, toward)))
    })?;
    Ok(Some(throw))
}

/// The words that have not been read yet.
struct Words<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Words<'a> {
    fn split(text: &'a str) -> Result<Self, InvalidPosition> {
        let pairs: Option<Vec<_>> = text.split_whitespace().map(|word| word.split_once('=')).collect();
        let pairs = pairs.filter(|pairs| !pairs.is_empty());
        pairs.map(Self).ok_or_else(|| InvalidPosition::new("expected words such as players=2 turn=r dice=35"))
    }

    /// Passes the value of `key`, if it is there, to `take`, which gives `None` for a bad one.
    fn read(
        &mut self,
        key: &str,
        expected: &str,
        take: impl FnOnce(&str) -> Option<()>,
    ) -> Result<(), InvalidPosition> {
        let Some(index) = self.0.iter().position(|&(other, _)| other == key) else { return Ok(()) };
        let (_, value) = self.0.remove(index);
        take(value)
            .ok_or_else(|| InvalidPosition::new(format!("{key}={}: expected {expected}", excerpt(value))))
    }

    fn read_list(
        &mut self,
        key: &str,
        expected: &str,
        take: impl FnMut(&str) -> Option<()>,
    ) -> Result<(), InvalidPosition> {
        self.read(key, expected, |list| list.split(',').try_for_each(take))
    }
}
