use crate::{Dealer, Entry, Game, Next, Record, RecordError, Seed};

/// A [`Record`] together with the secrets that decide its dice and magnets.
///
/// Show the record to anybody; keep the session on the device.
///
/// ```
/// use tavl_rules::{Game, Next, Seed, Session, tables::{Options, Tables, Variant}};
///
/// let start = Tables::new(Variant::TouteTable, Options::default());
/// let mut session = Session::new(start, Seed::from_number(7));
/// session.reveal(); // The lot finds the starter,
/// assert!(session.deal()); // who throws,
/// assert!(matches!(session.record().next(), Next::Choice(_))); // and must choose a play.
/// ```
#[derive(Clone, Debug)]
pub struct Session<G: Game> {
    record: Record<G>,
    seed: Seed,
    /// One for each of the record's games, so that undo restores the secrets too.
    dealers: Vec<G::Dealer>,
}

impl<G: Game> Session<G> {
    /// A game that begins at `start`, with its chance decided by `seed`.
    pub fn new(start: G, seed: Seed) -> Self {
        let dealers = vec![G::Dealer::new(seed, &start)];
        Self { record: Record::new(start), seed, dealers }
    }

    /// The public history.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// The secret seed.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Plays an action at the cursor.
    ///
    /// # Errors
    ///
    /// As for [`append`](Self::append).
    pub fn play(&mut self, action: G::Action) -> Result<(), RecordError<G::Refusal>> {
        self.append(Entry::Action(action))
    }

    /// Reads one token and appends it.
    ///
    /// # Errors
    ///
    /// As for [`Record::parse`] and [`append`](Self::append).
    pub fn play_text(&mut self, token: &str) -> Result<(), RecordError<G::Refusal>> {
        self.append(self.record.parse(token)?)
    }

    /// As [`Record::append`], but also refuses what the secrets contradict.
    ///
    /// # Errors
    ///
    /// Those of [`Record::append`], and [`RecordError::ContradictsSecrets`] for a magnet or a part
    /// that the hidden ants would not show.
    pub fn append(&mut self, entry: Entry<G::Action>) -> Result<(), RecordError<G::Refusal>> {
        let dealer = &self.dealers[self.record.cursor()];
        match &entry {
            Entry::Action(action) if !dealer.agrees(self.record.game(), action) => {
                Err(RecordError::ContradictsSecrets)
            }
            _ => self.adopt(entry),
        }
    }

    /// Appends a token of a record that was made elsewhere. The secrets change to fit it.
    ///
    /// # Errors
    ///
    /// As for [`Record::play_text`].
    pub fn adopt_text(&mut self, token: &str) -> Result<(), RecordError<G::Refusal>> {
        self.adopt(self.record.parse(token)?)
    }

    fn adopt(&mut self, entry: Entry<G::Action>) -> Result<(), RecordError<G::Refusal>> {
        let before = self.record.cursor();
        let mut dealer = self.dealers[before].clone();
        let is_redo = self.record.entries().get(before) == Some(&entry);
        self.record.append(entry)?;
        if !is_redo {
            if let Entry::Action(action) = &self.record.entries()[before] {
                dealer.observe(&self.record.games()[before], action);
            }
            self.dealers.truncate(before + 1);
            self.dealers.push(dealer);
        }
        Ok(())
    }

    /// Lets chance act once, and tells whether it was chance's turn.
    ///
    /// After an undo, a throw comes out as the record has it.
    pub fn deal(&mut self) -> bool {
        let cursor = self.record.cursor();
        if !matches!(self.record.next(), Next::Throw(_) | Next::Reveal) {
            return false;
        }
        let action = match self.record.entries().get(cursor) {
            Some(Entry::Action(undone)) => Some(undone.clone()),
            _ => self.dealers[cursor].deal(self.record.game()),
        };
        action.is_some_and(|action| self.play(action).is_ok())
    }

    /// Lets chance act until a player must throw or choose.
    pub fn reveal(&mut self) {
        while self.record.next() == Next::Reveal && self.deal() {}
    }

    /// See [`Record::seek`].
    pub fn seek(&mut self, cursor: usize) {
        self.record.seek(cursor);
    }

    /// See [`Record::undo`].
    pub fn undo(&mut self) -> bool {
        self.record.undo()
    }

    /// See [`Record::redo`].
    pub fn redo(&mut self) -> bool {
        self.record.redo()
    }
}
