use std::{fmt, str::FromStr};

use super::{BAR, Board, Movement, OFF, Play, Refusal, Step};
use crate::Dice;

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = |place| match place {
            BAR => "bar".to_owned(),
            OFF => "off".to_owned(),
            point => point.to_string(),
        };
        write!(f, "{}/{}", name(self.from), name(self.to))
    }
}

impl FromStr for Step {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (from, to) = text.split_once('/').ok_or(Refusal::Unreadable)?;
        Ok(Step { from: parse_place(from)?, to: parse_place(to)? })
    }
}

fn parse_place(text: &str) -> Result<u8, Refusal> {
    match text.trim_end_matches('*').to_ascii_lowercase().as_str() {
        "bar" => Ok(BAR),
        "off" => Ok(OFF),
        number => number.parse().ok().filter(|&place| place <= BAR).ok_or(Refusal::Unreadable),
    }
}

/// The stretches of a play as written. One may span several dice, as `24/13` does.
fn parse_stretches(text: &str) -> Result<Vec<Step>, Refusal> {
    let mut stretches = Vec::new();
    for part in text.split(',') {
        let (places, times) = match part.strip_suffix(')').and_then(|rest| rest.split_once('(')) {
            Some((places, times)) => (places, times.parse().ok().filter(|times| (1..=4).contains(times))),
            None => (part, Some(1)),
        };
        let places = places.split('/').map(parse_place).collect::<Result<Vec<_>, _>>()?;
        for _ in 0..times.filter(|_| places.len() >= 2).ok_or(Refusal::Unreadable)? {
            stretches.extend(places.windows(2).map(|pair| Step { from: pair[0], to: pair[1] }));
        }
    }
    // Rearmost first, so that the bar is cleared and every man has arrived before it goes on.
    stretches.sort_unstable_by(|a, b| b.cmp(a));
    Ok(stretches)
}

impl Board {
    /// A play as its steps joined by commas, with a star on each hit: `bar/22,8/5*`.
    pub fn play_text(&self, play: &Play) -> String {
        let mut board = *self;
        let mut describe = |&step: &Step| {
            let star = if board.is_hit(step) { "*" } else { "" };
            board = board.after(step);
            format!("{step}{star}")
        };
        play.steps().iter().map(&mut describe).collect::<Vec<_>>().join(",")
    }

    /// Reads a legal play. Steps come in any order, and `24/13`, `24/18*/13` and `8/5(2)` are understood.
    /// A man that could go either way hits only on the points named.
    ///
    /// # Errors
    ///
    /// If the text is unreadable, breaks a rule, or leaves open whether a man hits on its way.
    pub fn parse_play(&self, dice: Dice, text: &str) -> Result<Play, Refusal> {
        let stretches = parse_stretches(text)?;
        let written = stretches.iter().try_fold(*self, |board, &stretch| {
            let possible = stretch.to < stretch.from && board.own()[usize::from(stretch.from)] > 0;
            let closed = stretch.to != OFF && board.enemy()[usize::from(BAR - stretch.to)] > 1;
            (possible && !closed).then(|| board.after(stretch))
        });
        let mut fitting = self.plays(dice);
        fitting.retain(|play| {
            written.is_some_and(|written| {
                let hits_as_named =
                    (1..25).all(|point| play.board().enemy()[point] <= written.enemy()[point]);
                play.board().own() == written.own() && hits_as_named
            })
        });
        match (fitting.iter().find(|play| Some(*play.board()) == written), &fitting[..]) {
            (Some(play), _) | (None, [play]) => Ok(play.clone()),
            (None, []) => Err(self.explain(dice, stretches)),
            (None, _) => Err(Refusal::Ambiguous),
        }
    }

    /// The first thing wrong with steps that make no legal play.
    pub(super) fn explain(&self, dice: Dice, steps: impl IntoIterator<Item = Step>) -> Refusal {
        let mut movement = Movement::new(*self, dice);
        steps.into_iter().find_map(|step| movement.step(step).err()).unwrap_or(Refusal::MustPlayAll)
    }
}
