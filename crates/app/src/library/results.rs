//! What the finished games add up to. The result of a deleted game is kept in the settings, and so in backups.

use serde::{Deserialize, Serialize};
use tavl_formats::{Player, Save};
use tavl_rules::{RuleSet, Seat};

use super::saves::{self, Stored};
use crate::platform::{bin::Deleted, storage};

const KEY: &str = "results";
/// Wins in a row, without undo, hints or a head start, that earn the suggestion of the next level.
const STREAK: usize = 3;

/// How one game ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct GameResult {
    id: String,
    updated: u64,
    rules: String,
    players: Vec<Player>,
    winner: Option<Seat>,
    aided: Vec<Seat>,
    head_start: bool,
}

impl GameResult {
    /// Imported games are mostly other people's, and have none.
    fn of(id: &str, save: &Save) -> Option<Self> {
        let player =
            |player: &Player| Player { name: player.name.clone(), level: player.level, ..Player::default() };
        (save.finished && save.source.is_none()).then(|| Self {
            id: id.to_owned(),
            updated: save.updated,
            rules: save.setup.rules.to_string(),
            players: save.setup.players.iter().map(player).collect(),
            winner: save.winner,
            aided: (0..save.setup.players.len()).filter(|&seat| save.is_aided(seat)).collect(),
            head_start: save.setup.start.is_some(),
        })
    }

    fn strongest(&self) -> Option<u8> {
        self.players.iter().filter_map(|player| player.level).max()
    }

    /// The people who can be followed from game to game: those with a name, and one alone against the computer.
    fn known_people(&self) -> impl Iterator<Item = (Seat, &str)> {
        let people = || self.players.iter().enumerate().filter(|(_, player)| player.level.is_none());
        let is_alone = people().count() == 1;
        people()
            .map(|(seat, player)| (seat, player.name.as_str()))
            .filter(move |(_, name)| is_alone || !name.is_empty())
    }
}

fn of_games(games: &[Stored]) -> Vec<GameResult> {
    games.iter().filter_map(|game| GameResult::of(game.slot.id(), game.save.as_ref().ok()?)).collect()
}

fn kept() -> Vec<GameResult> {
    storage::setting(KEY).unwrap_or_default()
}

pub fn has_kept() -> bool {
    !kept().is_empty()
}

/// Keeps the results of games that are being deleted.
pub fn keep(games: &[Stored]) {
    let (mut all, mut new) = (kept(), of_games(games));
    new.retain(|result| !all.contains(result));
    if !new.is_empty() {
        all.extend(new);
        storage::set_setting(KEY, all);
    }
}

/// Games that come back hold their own results again, and may need all the room that they had.
pub fn release(games: &[Deleted]) {
    let back: Vec<GameResult> =
        games.iter().filter_map(|game| GameResult::of(&game.id, &Save::parse(&game.text).ok()?)).collect();
    let (released, rest): (Vec<_>, Vec<_>) = kept().into_iter().partition(|result| back.contains(result));
    match (released.is_empty(), rest.is_empty()) {
        (true, _) => {}
        (false, true) => forget_kept(),
        (false, false) => storage::set_setting(KEY, rest),
    }
}

pub fn forget_kept() {
    storage::remove_setting(KEY);
}

/// One person's games of one rule set against one kind of opponent.
#[derive(Debug, PartialEq)]
pub struct Tally {
    pub name: String,
    pub rules: RuleSet,
    /// The strongest computer at the table, or `None` among people.
    pub level: Option<u8>,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub aided: usize,
    /// How many of the latest games were all won unaided.
    streak: usize,
}

impl Tally {
    pub fn next_level(&self) -> Option<u8> {
        self.level.filter(|&level| level < 6 && self.streak >= STREAK).map(|level| level + 1)
    }

    /// Counts a game that was played before all those counted so far.
    fn count(&mut self, result: &GameResult, seat: Seat) {
        let (is_unbroken, is_aided) =
            (self.streak == self.wins + self.draws + self.losses, result.aided.contains(&seat));
        self.streak +=
            usize::from(is_unbroken && result.winner == Some(seat) && !is_aided && !result.head_start);
        self.aided += usize::from(is_aided);
        match result.winner {
            None => self.draws += 1,
            Some(winner) if winner == seat => self.wins += 1,
            Some(_) => self.losses += 1,
        }
    }
}

/// The tallies of these games and of the deleted ones. A person's lines stay together.
pub fn tallies(games: &[Stored]) -> Vec<Tally> {
    add_up(of_games(games), kept())
}

fn add_up(mut results: Vec<GameResult>, mut kept: Vec<GameResult>) -> Vec<Tally> {
    // A backup may have brought a deleted game back.
    kept.retain(|result| !results.contains(result));
    results.extend(kept);
    results.sort_by_cached_key(|result| std::cmp::Reverse(result.updated));
    let mut tallies: Vec<Tally> = Vec::new();
    for result in &results {
        let (Ok(rules), level) = (result.rules.parse(), result.strongest()) else { continue };
        for (seat, name) in result.known_people() {
            let known = tallies
                .iter()
                .position(|tally| (&*tally.name, tally.rules, tally.level) == (name, rules, level));
            let place = known.unwrap_or_else(|| {
                let place = tallies
                    .iter()
                    .rposition(|tally| tally.name == name)
                    .map_or(tallies.len(), |last| last + 1);
                let name = name.to_owned();
                tallies.insert(
                    place,
                    Tally { name, rules, level, wins: 0, draws: 0, losses: 0, aided: 0, streak: 0 },
                );
                place
            });
            tallies[place].count(result, seat);
        }
    }
    tallies
}

/// The level to suggest after a game that a person has just won.
pub fn next_level_after(save: &Save) -> Option<u8> {
    let result = GameResult::of("", save)?;
    let (_, name) =
        result.known_people().find(|&(seat, _)| save.winner == Some(seat) && !save.is_aided(seat))?;
    let wanted = (name, save.setup.rules, Some(result.strongest()?));
    tallies(&saves::all())
        .iter()
        .find(|tally| (&*tally.name, tally.rules, tally.level) == wanted)?
        .next_level()
}

#[cfg(test)]
mod tests {
    use tavl_formats::Setup;

    use super::*;

    /// Ida has the first seat. The latest game comes first.
    fn results(other: &Player, games: &[(Seat, Option<Seat>)]) -> Vec<GameResult> {
        let result = |(age, &(winner, aided)): (usize, &(Seat, Option<Seat>))| {
            let players = vec![Player { name: "Ida".into(), ..Player::default() }, other.clone()];
            let mut save =
                Save::new(Setup::new("morris".parse().unwrap(), players), tavl_rules::Seed::from_number(0));
            save.finished = true;
            save.winner = Some(winner);
            save.updated = 100 - age as u64;
            aided.into_iter().for_each(|seat| save.mark_aided(seat));
            GameResult::of("id", &save).unwrap()
        };
        games.iter().enumerate().map(result).collect()
    }

    #[test]
    fn three_unaided_wins_in_a_row_earn_the_next_level() {
        let computer = Player { level: Some(2), ..Player::default() };
        let tally = |games| add_up(results(&computer, games), Vec::new()).remove(0);
        let earned = tally(&[(0, None), (0, None), (0, None), (1, None)]);
        assert_eq!((earned.wins, earned.losses, earned.next_level()), (3, 1, Some(3)));
        let helped = tally(&[(0, None), (0, Some(0)), (0, None), (0, None)]);
        assert_eq!((helped.aided, helped.next_level()), (1, None));
    }

    #[test]
    fn one_seats_help_is_not_the_others() {
        let tallies =
            add_up(results(&Player { name: "Bo".into(), ..Player::default() }, &[(0, Some(1))]), Vec::new());
        assert_eq!(
            tallies.iter().map(|tally| (&*tally.name, tally.aided)).collect::<Vec<_>>(),
            [("Ida", 0), ("Bo", 1)]
        );
    }

    #[test]
    fn a_deleted_game_counts_once_and_in_its_turn() {
        let all = results(
            &Player { level: Some(2), ..Player::default() },
            &[(0, None), (1, None), (0, None), (0, None)],
        );
        let tally = add_up([&all[..1], &all[2..]].concat(), all[1..3].to_vec()).remove(0);
        assert_eq!((tally.wins, tally.losses, tally.streak), (3, 1, 1));
    }
}
