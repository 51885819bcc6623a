use tavl_rules::{Entry, Game, Record};

/// A point in a game's history.
#[derive(Debug)]
pub struct Moment<'a, G: Game> {
    record: &'a Record<G>,
    count: usize,
}

impl<G: Game> Clone for Moment<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Moment<'_, G> {}

impl<'a, G: Game> Moment<'a, G> {
    /// The record after `count` entries.
    pub fn new(record: &'a Record<G>, count: usize) -> Self {
        Self { record, count }
    }

    /// The game as it then stood.
    pub fn game(self) -> &'a G {
        &self.record.games()[self.count]
    }

    /// The actions so far, latest first, each with the game that it was played in.
    pub fn history(self) -> impl Iterator<Item = (&'a G, &'a G::Action)> {
        let played = self.record.games().iter().zip(&self.record.entries()[..self.count]);
        played.rev().filter_map(|(game, entry)| match entry {
            Entry::Action(action) => Some((game, action)),
            _ => None,
        })
    }

    /// The latest of those.
    pub fn last(self) -> Option<(&'a G, &'a G::Action)> {
        self.history().next()
    }
}
