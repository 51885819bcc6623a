use tavl_rules::{Entry, Game, Outcome, Record, RecordError};

use super::FileGame;

/// A [`Record`] that keeps only its last position, so that a long file needs little memory.
#[derive(Debug)]
pub(super) struct Replay<G: Game> {
    pub game: G,
    pub tokens: Vec<String>,
    /// The outcome of a resignation or an agreement.
    stopped: Option<Outcome>,
}

impl<G: Game> Replay<G> {
    pub(super) fn new(game: G) -> Self {
        Self { game, tokens: Vec::new(), stopped: None }
    }

    /// Stands at the start of `file`'s game.
    pub(super) fn at_start(variant: G::Variant, file: &FileGame) -> Option<Self> {
        let options = serde_json::from_str(&file.options).ok()?;
        Some(Self::new(match &file.start {
            Some(position) => G::from_position(variant, options, position).ok()?,
            None => G::new(variant, options),
        }))
    }

    /// The game after all of `file`'s tokens.
    pub(super) fn to_end(variant: G::Variant, file: &FileGame) -> Option<G> {
        let mut replay = Self::at_start(variant, file)?;
        file.tokens.iter().try_for_each(|token| replay.play_text(token).map(drop)).ok()?;
        Some(replay.game)
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.stopped.or_else(|| self.game.next().outcome())
    }

    /// Returns to `game`, which stood after this many tokens.
    pub(super) fn go_back(&mut self, game: G, tokens: usize) {
        if tokens < self.tokens.len() {
            self.stopped = None;
        }
        self.game = game;
        self.tokens.truncate(tokens);
    }

    /// Plays an action that was read in this position.
    pub(super) fn play(&mut self, action: &G::Action) -> Result<(), RecordError<G::Refusal>> {
        if self.stopped.is_some() {
            return Err(RecordError::Over);
        }
        let token = self.game.action_text(action);
        self.game.play(action)?;
        self.tokens.push(token);
        Ok(())
    }

    /// Plays any token of a record, and tells what it was.
    pub(super) fn play_text(&mut self, token: &str) -> Result<Entry<G::Action>, RecordError<G::Refusal>> {
        if self.stopped.is_some() {
            return Err(RecordError::Over);
        }
        let mut record = Record::new(self.game.clone());
        record.play_text(token)?;
        let entry = record.entries()[0].clone();
        self.stopped = record.next().outcome().filter(|_| !matches!(entry, Entry::Action(_)));
        self.game = record.game().clone();
        self.tokens.extend_from_slice(record.tokens());
        Ok(entry)
    }
}
