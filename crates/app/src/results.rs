//! What the finished games add up to.

use tavl_formats::Save;
use tavl_rules::{RuleSet, Seat};

use crate::storage::Slot;

/// Wins in a row, without undo, hints or a head start, that earn the suggestion of the next level.
const STREAK: usize = 3;

/// One person's games of one rule set against one kind of opponent.
#[derive(Debug, PartialEq)]
pub struct Tally {
    pub name: String,
    pub rules: RuleSet,
    /// The strongest computer at the table, or `None` among people.
    pub level: Option<u8>,
    /// Wins, draws and losses.
    pub counts: [usize; 3],
    pub aided: usize,
    /// The latest games that were all won unaided, and whether an earlier one has ended that run.
    streak: (usize, bool),
}

impl Tally {
    pub fn next_level(&self) -> Option<u8> {
        self.level.filter(|&level| level < 6 && self.streak.0 >= STREAK).map(|level| level + 1)
    }
}

fn strongest(save: &Save) -> Option<u8> {
    save.setup.players.iter().filter_map(|player| player.level).max()
}

/// The people who can be followed from game to game: those with a name, and one alone against the computer.
fn known_people(save: &Save) -> impl Iterator<Item = (Seat, &str)> {
    let people = || save.setup.players.iter().enumerate().filter(|(_, player)| player.level.is_none());
    let is_alone = people().count() == 1;
    people()
        .map(|(seat, player)| (seat, player.name.as_str()))
        .filter(move |(_, name)| is_alone || !name.is_empty())
}

/// The tallies of these saves, which come latest first. Imported games are mostly other people's.
pub fn tallies<'a>(saves: impl Iterator<Item = &'a Save>) -> Vec<Tally> {
    let mut tallies: Vec<Tally> = Vec::new();
    for save in saves.filter(|save| save.finished && save.source.is_none()) {
        for (seat, name) in known_people(save) {
            let (rules, level) = (save.setup.rules, strongest(save));
            let known = tallies
                .iter()
                .position(|tally| (&*tally.name, tally.rules, tally.level) == (name, rules, level));
            let place = known.unwrap_or_else(|| {
                // A person's lines stay together.
                let place = tallies
                    .iter()
                    .rposition(|tally| tally.name == name)
                    .map_or(tallies.len(), |last| last + 1);
                let streak = (0, false);
                tallies.insert(
                    place,
                    Tally { name: name.to_owned(), rules, level, counts: [0; 3], aided: 0, streak },
                );
                place
            });
            let tally = &mut tallies[place];
            tally.counts[save.winner.map_or(1, |winner| if winner == seat { 0 } else { 2 })] += 1;
            tally.aided += usize::from(save.aided);
            tally.streak.1 |= save.winner != Some(seat) || save.aided || save.setup.start.is_some();
            tally.streak.0 += usize::from(!tally.streak.1);
        }
    }
    tallies
}

/// The level to suggest after a game that a person has just won.
pub fn next_level_after(save: &Save) -> Option<u8> {
    let (_, name) = known_people(save).find(|&(seat, _)| save.winner == Some(seat) && !save.aided)?;
    let (level, games) = (strongest(save)?, Slot::all_read());
    let tallies = tallies(games.iter().filter_map(|(_, save)| save.as_ref().ok()));
    tallies
        .iter()
        .find(|tally| (&*tally.name, tally.rules, tally.level) == (name, save.setup.rules, Some(level)))?
        .next_level()
}

#[test]
fn three_unaided_wins_in_a_row_earn_the_next_level() {
    use tavl_formats::{Player, Setup};
    let game = |(winner, aided)| {
        let players = vec![Player::default(), Player { level: Some(2), ..Player::default() }];
        let mut save =
            Save::new(Setup::new("morris".parse().unwrap(), players), tavl_rules::Seed::from_number(0));
        (save.finished, save.winner, save.aided) = (true, Some(winner), aided);
        save
    };
    let tally = |games: [(usize, bool); 4]| tallies(games.map(game).iter()).remove(0);
    let earned = tally([(0, false), (0, false), (0, false), (1, false)]);
    assert_eq!((earned.counts, earned.next_level()), ([3, 0, 1], Some(3)));
    let helped = tally([(0, false), (0, true), (0, false), (0, false)]);
    assert_eq!((helped.aided, helped.next_level()), (1, None));
}
