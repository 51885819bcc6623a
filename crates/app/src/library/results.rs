//! What the finished games add up to. The result of a deleted game is kept in the settings, and so in backups.

use serde::{Deserialize, Serialize};
use tavl_formats::{Player, Save};
use tavl_rules::{GameKind, RuleSet, Seat};

use super::saves::{self, Stored};
use crate::{
    games::catalogue,
    platform::{bin::Deleted, storage},
    widgets::profiles::{self, Profiles},
};

const KEY: &str = "results";

/// How one game ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct GameResult {
    id: String,
    updated: u64,
    rules: String,
    players: Vec<Player>,
    winner: Option<Seat>,
    aided: Vec<Seat>,
    head_start: bool,
    /// The colour of the queen that the winner completed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    queen: Option<String>,
}

/// One that an earlier release has kept says less of the same game.
impl PartialEq for GameResult {
    fn eq(&self, other: &Self) -> bool {
        (&self.id, self.updated, self.winner) == (&other.id, other.updated, other.winner)
    }
}

impl GameResult {
    /// Imported games are mostly other people's, and have none. Nor has one that was only watched.
    fn of(id: &str, save: &Save) -> Option<Self> {
        let player = |player: &Player| Player { hints: false, warnings: false, ..player.clone() };
        (save.finished && save.source.is_none() && save.away.len() < save.setup.players.len()).then(|| Self {
            id: id.to_owned(),
            updated: save.updated,
            rules: save.setup.rules.to_string(),
            players: profiles::players_here(save).iter().map(player).collect(),
            winner: save.winner,
            aided: (0..save.setup.players.len()).filter(|&seat| save.is_aided(seat)).collect(),
            head_start: save.setup.start.is_some(),
            queen: catalogue::queen_won(save).map(str::to_owned),
        })
    }

    fn strongest(&self) -> Option<u8> {
        self.players.iter().filter_map(|player| player.level).max()
    }

    fn is_won_by(&self, profile: &str) -> bool {
        self.winner.and_then(|seat| profiles::id_in(&self.players, seat)) == Some(profile)
    }
}

fn of_games(games: &[Stored]) -> Vec<GameResult> {
    games.iter().filter_map(|game| GameResult::of(game.slot.id(), game.save.as_ref().ok()?)).collect()
}

fn kept() -> Vec<GameResult> {
    storage::setting(KEY).unwrap_or_default()
}

pub(super) fn kept_players() -> impl Iterator<Item = Vec<Player>> {
    kept().into_iter().rev().map(|result| result.players)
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

/// One profile's games of one rule set against one kind of opponent.
#[derive(Debug, PartialEq)]
pub struct Tally {
    pub profile: String,
    pub rules: RuleSet,
    /// The strongest computer at the table, or `None` among people.
    pub level: Option<u8>,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub aided: usize,
}

impl Tally {
    fn count(&mut self, result: &GameResult, seat: Seat) {
        self.aided += usize::from(result.aided.contains(&seat));
        match result.winner {
            None => self.draws += 1,
            Some(winner) if winner == seat => self.wins += 1,
            Some(_) => self.losses += 1,
        }
    }
}

/// Every result, the latest first.
pub struct Results(Vec<GameResult>);

impl Results {
    /// Those of these games, and of the deleted ones.
    pub fn of(games: &[Stored], profiles: &Profiles) -> Self {
        let mut all = Self::joined(of_games(games), kept());
        for players in all.0.iter_mut().map(|result| &mut result.players) {
            for seat in 0..players.len() {
                players[seat].profile =
                    profiles::id_in(players, seat).map(|id| profiles.owner(id).to_owned());
            }
        }
        all
    }

    pub fn load(profiles: &Profiles) -> Self {
        Self::of(&saves::all(), profiles)
    }

    fn joined(mut results: Vec<GameResult>, kept: Vec<GameResult>) -> Self {
        // A backup may have brought a deleted game back.
        for result in kept {
            if !results.contains(&result) {
                results.push(result);
            }
        }
        results.sort_by_cached_key(|result| std::cmp::Reverse(result.updated));
        Self(results)
    }

    /// The levels that a profile has won against in a game, by any of its rules and with any help.
    pub fn beaten(&self, profile: &str, game: GameKind) -> Vec<u8> {
        let is_of_game =
            |result: &&GameResult| result.rules.parse::<RuleSet>().is_ok_and(|rules| rules.game() == game);
        let won = self.0.iter().filter(|result| result.is_won_by(profile)).filter(is_of_game);
        won.flat_map(|result| &result.players).filter_map(|player| player.level).collect()
    }

    /// The colours of a profile's queens, the first won first.
    pub fn queens(&self, profile: &str) -> Vec<&str> {
        self.0
            .iter()
            .rev()
            .filter(|result| result.is_won_by(profile))
            .filter_map(|result| result.queen.as_deref())
            .collect()
    }

    /// A profile's lines stay together.
    pub fn tallies(&self) -> Vec<Tally> {
        let mut tallies: Vec<Tally> = Vec::new();
        for result in &self.0 {
            let (Ok(rules), level) = (result.rules.parse(), result.strongest()) else { continue };
            for seat in 0..result.players.len() {
                let Some(id) = profiles::id_in(&result.players, seat) else { continue };
                let known = tallies
                    .iter()
                    .position(|tally| (&*tally.profile, tally.rules, tally.level) == (id, rules, level));
                let place = known.unwrap_or_else(|| {
                    let place = tallies
                        .iter()
                        .rposition(|tally| tally.profile == id)
                        .map_or(tallies.len(), |last| last + 1);
                    tallies.insert(
                        place,
                        Tally {
                            profile: id.to_owned(),
                            rules,
                            level,
                            wins: 0,
                            draws: 0,
                            losses: 0,
                            aided: 0,
                        },
                    );
                    place
                });
                tallies[place].count(result, seat);
            }
        }
        tallies
    }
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

    fn add_up(results: Vec<GameResult>, kept: Vec<GameResult>) -> Vec<Tally> {
        Results::joined(results, kept).tallies()
    }

    #[test]
    fn a_character_is_beaten_by_one_profile_in_one_game() {
        let against = |level, winner| {
            results(&Player { level: Some(level), ..Player::default() }, &[(winner, Some(0))])
        };
        let all = Results::joined([against(2, 0), against(3, 1)].concat(), Vec::new());
        assert_eq!(all.beaten("Ida", GameKind::Morris), [2]);
        assert!(
            all.beaten("", GameKind::Morris).is_empty() && all.beaten("Ida", GameKind::Tables).is_empty()
        );
    }

    #[test]
    fn one_seats_help_is_not_the_others() {
        let tallies =
            add_up(results(&Player { name: "Bo".into(), ..Player::default() }, &[(0, Some(1))]), Vec::new());
        assert_eq!(
            tallies.iter().map(|tally| (&*tally.profile, tally.aided)).collect::<Vec<_>>(),
            [("Ida", 0), ("Bo", 1)]
        );
    }

    #[test]
    fn a_deleted_game_counts_once() {
        let all = results(
            &Player { level: Some(2), ..Player::default() },
            &[(0, None), (1, None), (0, None), (0, None)],
        );
        let tally = add_up([&all[..1], &all[2..]].concat(), all[1..3].to_vec()).remove(0);
        assert_eq!((tally.wins, tally.losses), (3, 1));
    }
}
