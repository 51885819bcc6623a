//! The words that follow a throw.

use tavl_rules::{
    Dice,
    tables::{Board, OFF, Play, Refusal, Step},
};

use crate::files::text;

/// What programs and people write where no man moves.
const NO_PLAY: [&str; 9] = ["cannot", "can", "cant", "not", "no", "move", "play", "fans", "dances"];

#[derive(Debug, Default)]
pub(super) struct WrittenPlay<'a> {
    /// As one of Tavl's tokens. Empty where no man moved.
    pub token: String,
    /// The words that are no steps.
    pub stray: Vec<&'a str>,
}

impl<'a> WrittenPlay<'a> {
    pub(super) fn new(written: &'a str) -> Self {
        let mut play = Self::default();
        for word in written.split(',').flat_map(str::split_whitespace) {
            let plain = text::plain(word);
            let letters = plain.replace(|letter: char| !letter.is_alphabetic(), "");
            if plain.contains(|letter: char| letter.is_ascii_digit() || letter == '/') && is_steps(&plain) {
                play.add(&plain);
            } else if plain.contains(char::is_alphanumeric) && !NO_PLAY.contains(&letters.as_str()) {
                play.stray.push(word);
            }
        }
        play
    }

    fn add(&mut self, steps: &str) {
        if !self.token.is_empty() && !steps.starts_with('(') {
            self.token.push(',');
        }
        let places =
            steps.trim_end_matches(['!', '?', '.', ';']).split(['/', '-']).map(|place| match place {
                "b" => "bar",
                "o" => "off",
                _ => place,
            });
        self.token += &places.collect::<Vec<_>>().join("/");
    }

    /// Transcribers write `Illegal play` where the players broke the rules.
    pub(super) fn is_marked_illegal(&self) -> bool {
        self.stray.iter().any(|word| text::after_prefix(word, "illegal").is_some())
    }

    pub(super) fn read(&self, board: &Board, dice: Dice) -> Result<Play, Refusal> {
        board.parse_play(dice, &self.token).map_err(|refusal| {
            if refusal != Refusal::NoSuchDie {
                return refusal;
            }
            // The rules explain one die at a time, so they would blame the dice for a blocked `24/13`.
            let ways = [[dice.high(), dice.low()], [dice.low(), dice.high()]];
            let refusals = ways.map(|faces| board.parse_play(dice, &die_by_die(&self.token, faces)).err());
            let telling = refusals.into_iter().flatten().min_by_key(|&why| why == Refusal::PointClosed);
            telling.unwrap_or(refusal)
        })
    }
}

/// `8/5`, `8-5` and the `(2)` that repeats them, however damaged, but not a clock's `0:15`.
fn is_steps(word: &str) -> bool {
    let count = word.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    word.contains(['/', '-']) || count.is_some_and(|count| count.len() == 1)
}

/// Names the points on the way of each man that uses several dice.
fn die_by_die(token: &str, faces: [u8; 2]) -> String {
    let is_doublet = faces[0] == faces[1];
    let spelt_out = |part: &str| {
        let (stretch, times) = text::split_while(part, |letter| letter != '(');
        let Step { from, to } = stretch.parse().ok()?;
        let distance = from.checked_sub(to)?;
        let fits = if is_doublet { distance % faces[0] == 0 } else { distance == faces[0] + faces[1] };
        if !fits && to != OFF || distance <= faces[0].max(faces[1]) {
            return None;
        }
        let mut places = vec![from];
        for face in faces.into_iter().cycle() {
            match places[places.len() - 1].checked_sub(face) {
                Some(place) if place > to => places.push(place),
                _ => break,
            }
        }
        places.push(to);
        Some(places.iter().map(u8::to_string).collect::<Vec<_>>().join("/") + times)
    };
    token.split(',').map(|part| spelt_out(part).unwrap_or(part.to_owned())).collect::<Vec<_>>().join(",")
}

/// A throw and its steps, as a `.mat` writes them.
pub(in crate::files) fn steps_text(dice: Dice, steps: impl Iterator<Item = Step>) -> String {
    format!("{dice}:{}", steps.map(|step| format!(" {step}")).collect::<String>())
}
