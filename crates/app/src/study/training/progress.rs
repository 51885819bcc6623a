//! The puzzles that have been solved, and the mistakes that wait for practice or are mastered. All are lists in the settings.

use serde_json::Value;
use tavl_formats::Save;

use crate::{
    route::Study,
    storage::{self, Slot},
};

/// The oldest mistakes make way beyond this.
const MOST_MISTAKES: usize = 200;

fn list(key: &str) -> Vec<String> {
    let settings = storage::settings();
    settings[key].as_array().into_iter().flatten().filter_map(Value::as_str).map(str::to_owned).collect()
}

/// Puzzles are known by their positions, which outlast a new order.
pub fn solved() -> Vec<String> {
    list("solved")
}

pub fn solve(position: &str) {
    let mut solved = solved();
    solved.retain(|other| other != position);
    solved.push(position.to_owned());
    storage::set_setting("solved", solved.into());
}

/// A token of a saved game.
#[derive(Clone, PartialEq)]
pub struct Mistake {
    pub game: String,
    pub index: usize,
    pub token: String,
}

impl Mistake {
    fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        Some(Self {
            game: words.next()?.to_owned(),
            index: words.next()?.parse().ok()?,
            token: words.next()?.to_owned(),
        })
    }

    fn text(&self) -> String {
        format!("{} {} {}", self.game, self.index, self.token)
    }

    pub fn page(&self) -> Study {
        Study::Practice(self.game.clone(), self.index)
    }
}

/// The mistakes to practise, the longest waiting first. A game may have been deleted since, or gone another way.
pub fn mistakes() -> Vec<Mistake> {
    let all: Vec<Mistake> = list("mistakes").iter().filter_map(|text| Mistake::parse(text)).collect();
    let standing = |of_game: &[Mistake]| {
        let save = Save::parse(&Slot::open(&of_game[0].game).text()?).ok()?;
        let stands = |mistake: &&Mistake| save.tokens().nth(mistake.index) == Some(&mistake.token);
        Some(of_game.iter().filter(stands).cloned().collect::<Vec<_>>())
    };
    all.chunk_by(|a, b| a.game == b.game).filter_map(standing).flatten().collect()
}

/// Takes `texts` off a list, and puts them at its end if they are `wanted`.
fn refile(key: &str, texts: &[String], wanted: bool) {
    let mut all = list(key);
    all.retain(|text| !texts.contains(text));
    all.extend(texts.iter().filter(|_| wanted).cloned());
    storage::set_setting(key, all[all.len().saturating_sub(MOST_MISTAKES)..].into());
}

/// Notes a review's mistakes, but for those that an earlier one has found.
pub fn found(mistakes: &[Mistake]) {
    let known = [list("mistakes"), list("mastered")].concat();
    let new: Vec<String> = mistakes.iter().map(Mistake::text).filter(|text| !known.contains(text)).collect();
    refile("mistakes", &new, true);
}

pub fn tried(mistake: &Mistake, stays_due: bool) {
    refile("mistakes", &[mistake.text()], stays_due);
    refile("mastered", &[mistake.text()], !stays_due);
}
