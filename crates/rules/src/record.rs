use crate::{Game, Next, Outcome, Reason, Seat};

/// One item of a game's history.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry<A> {
    /// An action of the game.
    Action(A),
    /// This seat gave up the whole game or match. Written `resign:1` for the first seat.
    Resign(Seat),
    /// The players agreed to stop, which is mostly a draw. Written `agree`.
    Agree,
}

/// Why a record refused an entry.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError<R> {
    /// The game's rules forbid it.
    #[error(transparent)]
    Refused(#[from] R),
    /// Nothing follows the end.
    #[error("the game is over")]
    Over,
    /// There is no such seat, or more than two play.
    #[error("only one of two players can resign")]
    CannotResign,
    /// The game has no draws.
    #[error("this game cannot end by agreement")]
    CannotAgree,
    /// A [`Session`](crate::Session)'s hidden ants say otherwise.
    #[error("that is not what the hidden ants would show")]
    ContradictsSecrets,
}

/// What everybody saw of a game: a start, the entries, and a cursor for undo and redo.
///
/// ```
/// use tavl_rules::{Game, NoOptions, Record, morris::{Morris, Variant}};
///
/// let mut record = Record::new(Morris::new(Variant::Box, NoOptions {}));
/// record.play_text("d2")?;
/// record.play_text("d6")?;
/// assert!(record.undo());
/// assert_eq!(record.cursor(), 1);
/// assert_eq!(record.tokens(), ["d2", "d6"]); // The undone move waits for a redo.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Record<G: Game> {
    entries: Vec<Entry<G::Action>>,
    tokens: Vec<String>,
    /// The start, then the game after each entry.
    games: Vec<G>,
    cursor: usize,
}

impl<G: Game> Record<G> {
    /// An empty record of a game that begins at `start`.
    pub fn new(start: G) -> Self {
        Self { entries: Vec::new(), tokens: Vec::new(), games: vec![start], cursor: 0 }
    }

    /// Every entry, the undone ones too.
    pub fn entries(&self) -> &[Entry<G::Action>] {
        &self.entries
    }

    /// The text of every entry, as [`play_text`](Self::play_text) reads it.
    pub fn tokens(&self) -> &[String] {
        &self.tokens
    }

    /// The start, then the game after each entry.
    pub fn games(&self) -> &[G] {
        &self.games
    }

    /// The number of entries in force. Those after it are undone.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The game at the cursor.
    pub fn game(&self) -> &G {
        &self.games[self.cursor]
    }

    /// What the game waits for at the cursor, allowing for resignation and agreement.
    pub fn next(&self) -> Next {
        self.next_at(self.cursor)
    }

    /// What the game waited for after `count` entries, or after the last if there are fewer.
    pub fn next_at(&self, count: usize) -> Next {
        let count = count.min(self.entries.len());
        let game = &self.games[count];
        let outcome = match self.entries[..count].last() {
            Some(Entry::Resign(seat)) => Some(Outcome::win(1 - seat, Reason::Resignation)),
            Some(Entry::Agree) => game.agreed_outcome(),
            _ => None,
        };
        outcome.map_or_else(|| game.next(), Next::Over)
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
    /// As for [`parse`](Self::parse) and [`append`](Self::append).
    pub fn play_text(&mut self, token: &str) -> Result<(), RecordError<G::Refusal>> {
        self.append(self.parse(token)?)
    }

    /// Reads one token as it would be played at the cursor.
    ///
    /// # Errors
    ///
    /// If the game is over, or [`Game::parse_action`] refuses the token, or a resignation names no seat.
    pub fn parse(&self, token: &str) -> Result<Entry<G::Action>, RecordError<G::Refusal>> {
        self.check_not_over()?;
        if token == "agree" {
            return Ok(Entry::Agree);
        }
        let Some(number) = token.strip_prefix("resign:") else {
            return Ok(Entry::Action(self.game().parse_action(token)?));
        };
        let seat = number.parse::<Seat>().ok().and_then(|number| number.checked_sub(1));
        seat.map(Entry::Resign).ok_or(RecordError::CannotResign)
    }

    /// Appends an entry at the cursor. Undone entries are dropped, unless it repeats the first.
    ///
    /// # Errors
    ///
    /// If the game is over, or its rules forbid the action, resignation or agreement. Nothing changes then.
    pub fn append(&mut self, entry: Entry<G::Action>) -> Result<(), RecordError<G::Refusal>> {
        self.check_not_over()?;
        if self.entries.get(self.cursor) == Some(&entry) {
            self.cursor += 1;
            return Ok(());
        }
        let mut game = self.game().clone();
        let token = match &entry {
            Entry::Action(action) => {
                game.play(action)?;
                self.game().action_text(action)
            }
            Entry::Resign(seat) if game.seats() == 2 && *seat < 2 => format!("resign:{}", seat + 1),
            Entry::Resign(_) => return Err(RecordError::CannotResign),
            Entry::Agree if game.agreed_outcome().is_some() => "agree".to_owned(),
            Entry::Agree => return Err(RecordError::CannotAgree),
        };
        self.entries.truncate(self.cursor);
        self.tokens.truncate(self.cursor);
        self.cursor += 1;
        self.games.truncate(self.cursor);
        self.entries.push(entry);
        self.tokens.push(token);
        self.games.push(game);
        Ok(())
    }

    /// Moves the cursor, at most to the last entry.
    pub fn seek(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.entries.len());
    }

    /// The entries of each turn, the undone ones too. A resignation or agreement stands alone.
    pub fn turns(&self) -> Vec<std::ops::Range<usize>> {
        let end = self.entries.len();
        let starts: Vec<usize> = (0..end).filter(|&index| self.opens_turn(index)).collect();
        let ends = starts.iter().skip(1).copied().chain([end]);
        starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
    }

    /// Where [`undo`](Self::undo) would put the cursor: before the first choice of the latest turn
    /// that had one. A throw that came before that choice stands.
    pub fn undo_target(&self) -> Option<usize> {
        let last_choice = (0..self.cursor).rfind(|&index| self.is_choice(index))?;
        let turn_start = (0..=last_choice).rfind(|&index| self.opens_turn(index))?;
        (turn_start..=last_choice).find(|&index| self.is_choice(index))
    }

    /// Where [`redo`](Self::redo) would put the cursor: the next place that undo stops at, or the end.
    pub fn redo_target(&self) -> Option<usize> {
        let end = self.entries.len();
        let next_turn = (self.cursor + 1..end).find(|&index| self.opens_turn(index)).unwrap_or(end);
        let choice = (next_turn..end).find(|&index| self.is_choice(index));
        (self.cursor < end).then_some(choice.unwrap_or(end))
    }

    /// Takes back a turn, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        self.undo_target().map(|cursor| self.seek(cursor)).is_some()
    }

    /// Plays an undone turn again, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        self.redo_target().map(|cursor| self.seek(cursor)).is_some()
    }

    fn opens_turn(&self, index: usize) -> bool {
        index == 0 || self.ends_early(index) || self.games[index].at_turn_start()
    }

    /// Choosing to throw, where one could have doubled, counts as part of the throw.
    fn is_choice(&self, index: usize) -> bool {
        let (before, after) = (&self.games[index], &self.games[index + 1]);
        let chose_to_throw = matches!(after.next(), Next::Throw(_)) && !after.at_turn_start();
        self.ends_early(index) || matches!(before.next(), Next::Choice(_)) && !chose_to_throw
    }

    fn ends_early(&self, index: usize) -> bool {
        !matches!(self.entries[index], Entry::Action(_))
    }

    fn check_not_over(&self) -> Result<(), RecordError<G::Refusal>> {
        self.next().outcome().map_or(Ok(()), |_| Err(RecordError::Over))
    }
}
