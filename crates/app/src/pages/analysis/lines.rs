//! The lines of play that an analysis board has been down.

/// The number of tokens that two lines begin with alike.
fn shared(one: &[String], other: &[String]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

/// The first is the game's own.
pub struct Lines {
    all: Vec<Vec<String>>,
    has_game: bool,
    /// The one on the board.
    current: usize,
}

impl Lines {
    /// Without a game, the first line played takes its place.
    pub fn new(game: Vec<String>) -> Self {
        Self { has_game: !game.is_empty(), all: vec![game], current: 0 }
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn tokens(&self, line: usize) -> &[String] {
        &self.all[line]
    }

    /// The number of tokens after which a line leaves all those before it.
    pub fn fork(&self, line: usize) -> usize {
        self.all[..line].iter().map(|other| shared(other, &self.all[line])).max().unwrap_or(0)
    }

    /// Makes the line that begins with `played` the current one. It may be a longer or a new one.
    pub fn follow(&mut self, played: &[String]) {
        let mut candidates = [self.current].into_iter().chain(0..self.all.len());
        if let Some(known) = candidates.find(|&line| self.all[line].starts_with(played)) {
            self.current = known;
        } else if played.starts_with(&self.all[self.current]) && (self.current > 0 || !self.has_game) {
            self.all[self.current] = played.to_vec();
        } else {
            self.current = self.all.len();
            self.all.push(played.to_vec());
        }
    }

    /// Makes a line the current one. Gives its tokens, and how many of them to stand after: at the fork, or just inside a side line.
    pub fn switch_to(&mut self, line: usize) -> (Vec<String>, usize) {
        let cursor = if line == 0 { self.fork(self.current) } else { self.fork(line) + 1 };
        self.current = line;
        (self.all[line].clone(), cursor)
    }
}

#[test]
fn a_side_line_grows_and_is_found_again_and_the_game_stays() {
    let tokens = |text: &str| text.split(' ').map(str::to_owned).collect::<Vec<_>>();
    let mut lines = Lines::new(tokens("a b c"));
    for (played, current) in [("a x", 1), ("a x y", 1), ("a b", 0), ("a b c d", 2), ("a x", 1), ("a x z", 3)]
    {
        lines.follow(&tokens(played));
        assert_eq!(lines.current, current, "{played}");
    }
    assert_eq!([lines.tokens(0), lines.tokens(1)], [tokens("a b c"), tokens("a x y")]);
    assert_eq!([1, 2, 3].map(|line| lines.fork(line)), [1, 3, 2]);
    assert_eq!([0, 1].map(|line| lines.switch_to(line).1), [2, 2]);
}
