//! How a game may end.

use tavl_rules::tables::{Board, Margin};

/// The chances of the six endings for one side: a single win, a gammon and a backgammon, then the
/// same three losses.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chances(pub [f32; 6]);

/// What each of the six endings is worth.
pub type Payoffs = [f32; 6];

/// The payoffs of backgammon for money, without the cube.
pub const MONEY: Payoffs = [1.0, 2.0, 3.0, -1.0, -2.0, -3.0];

impl Chances {
    /// A sure win.
    pub fn won(margin: Margin) -> Self {
        Self(std::array::from_fn(|ending| f32::from(ending + 1 == margin as usize)))
    }

    /// The result for the side on roll, if the other has just borne off its last man.
    #[inline]
    pub fn of_finished(board: &Board) -> Option<Self> {
        (board.enemy()[0] == Board::MEN)
            .then(|| board.flipped().margin())?
            .map(|won| Self::won(won).flipped())
    }

    /// The same chances for the other side.
    #[inline]
    #[must_use]
    pub fn flipped(self) -> Self {
        let [a, b, c, d, e, f] = self.0;
        Self([d, e, f, a, b, c])
    }

    /// The chance of any win.
    #[inline]
    pub fn win(&self) -> f32 {
        self.0[..3].iter().sum()
    }

    /// As players list them: a win, a gammon or more and a backgammon, then the same for the other side.
    pub fn cumulative(&self) -> [f32; 6] {
        let [a, b, c, d, e, f] = self.0;
        [a + b + c, b + c, c, d + e + f, e + f, f]
    }

    /// The expected payoff.
    #[inline]
    pub fn equity(&self, payoffs: &Payoffs) -> f32 {
        self.0.iter().zip(payoffs).map(|(chance, payoff)| chance * payoff).sum()
    }
}
