//! What the endings are worth, with the cube and the score: points for money, and in a match the
//! chance of winning it, from -1 to 1.

use tavl_rules::{
    Side,
    tables::{Cube, Margin, Score},
};

use super::{Chances, Payoffs};

/// A match in which a side needs more points is played as if it needed this many.
const MOST_NEEDED: u32 = 64;
/// How many redoubles are followed to find a take point. Each matters a quarter as much as the last.
const REDOUBLES: u8 = 4;
/// The chances at the start of a game, from which the match equities follow.
const OPENING: Chances = Chances([0.36, 0.134, 0.006, 0.36, 0.134, 0.006]);
/// Early in a game the chances move in small steps, so doubles are well timed.
const OPENING_CUBE_LIFE: f32 = 0.8;
/// What the leader gains by being free to drop a double that costs it nothing.
const FREE_DROP: f32 = 0.025;

/// The terms of one game, as one side sees them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stakes<'a> {
    /// `None` for money.
    contest: Option<Contest<'a>>,
    widest: u32,
    jacoby: bool,
    may_ever_double: bool,
    cube: u32,
    /// Whether the cube is this side's, unless it is in the middle.
    owned: Option<bool>,
}

#[derive(Clone, Copy, Debug)]
struct Contest<'a> {
    equities: &'a MatchEquities,
    needs: [u32; 2],
}

impl<'a> Stakes<'a> {
    /// The stakes for `side`. The `equities` must be those of this score.
    pub fn of(score: &Score, side: Side, equities: &'a MatchEquities) -> Self {
        let cube = score.cube();
        Self {
            contest: needs(score, side).map(|needs| Contest { equities, needs }),
            widest: score.variant().widest_margin() as u32,
            jacoby: score.counted(Margin::Gammon) == Margin::Single,
            may_ever_double: cube.is_some() && !score.is_crawford(),
            cube: cube.map_or(1, |cube| cube.value),
            owned: cube.and_then(|cube| cube.owner).map(|owner| owner == side),
        }
    }

    /// The same terms for the other side.
    #[must_use]
    pub fn flipped(self) -> Self {
        let contest =
            self.contest.map(|Contest { equities, needs: [a, b] }| Contest { equities, needs: [b, a] });
        Self { contest, owned: self.owned.map(|owned| !owned), ..self }
    }

    /// The terms once this side has doubled and the other has taken, if it may double.
    pub fn doubled(self) -> Option<Self> {
        let is_alive = self.contest.is_none_or(|contest| contest.needs[0] > self.cube);
        let may = self.may_ever_double && is_alive && self.owned != Some(false) && self.cube < Cube::LIMIT;
        may.then_some(Self { cube: 2 * self.cube, owned: Some(false), jacoby: false, ..self })
    }

    /// Whether a win or a loss by this margin ends a match.
    pub fn decides_match(&self, margin: i32) -> bool {
        self.contest.is_some() && self.payoff(margin).abs() == 1.0
    }

    /// The worth of a win by this margin, or of a loss if it is negative.
    pub fn payoff(&self, margin: i32) -> f32 {
        let points = margin.unsigned_abs().min(if self.jacoby { 1 } else { self.widest }) * self.cube;
        let Some(Contest { equities, needs: [own, other] }) = self.contest else {
            return points as f32 * margin.signum() as f32;
        };
        let had_crawford = own.min(other) == 1;
        if margin > 0 {
            equities.get([own.saturating_sub(points), other], had_crawford)
        } else {
            equities.get([own, other.saturating_sub(points)], had_crawford)
        }
    }

    /// What each ending pays if the cube stays as it is.
    pub fn payoffs(&self) -> Payoffs {
        [1, 2, 3, -1, -2, -3].map(|margin| self.payoff(margin))
    }

    /// What guides the play of the men. Under the Jacoby rule the cube will turn before a gammon is won.
    pub fn playing_payoffs(&self) -> Payoffs {
        Self { jacoby: false, ..*self }.payoffs()
    }

    /// An equity on the scale where a single win or loss at this cube is 1 or -1.
    pub fn normalised(&self, equity: f32) -> f32 {
        let (win, loss) = (self.payoff(1), self.payoff(-1));
        (2.0 * equity - win - loss) / (win - loss).max(f32::MIN_POSITIVE)
    }

    /// The equity if this side does not double now, by Janowski's model: between that of a cube
    /// that is never turned and that of one which is always turned at the opponent's take point.
    pub fn without_doubling(&self, chances: &Chances, life: f32) -> f32 {
        let dead = chances.equity(&self.payoffs());
        if !self.may_ever_double {
            return dead;
        }
        let [behind, ahead] = self.corners(chances, REDOUBLES);
        let (lost, won) = self.ends(chances);
        let win = chances.win();
        let live = if win < behind.0 {
            along((0.0, lost), behind, win)
        } else if win > ahead.0 {
            along(ahead, (1.0, won), win)
        } else {
            along(behind, ahead, win)
        };
        dead + life * (live - dead)
    }

    /// The mean payoffs of a loss and of a win.
    fn ends(&self, chances: &Chances) -> (f32, f32) {
        let mean = |chances: &[f32], sign: i32| {
            let (single, total) = (self.payoff(sign), chances.iter().sum::<f32>());
            let extra = |margin: usize| chances[margin - 1] * (self.payoff(sign * margin as i32) - single);
            single + (extra(2) + extra(3)) / total.max(1e-9)
        };
        (mean(&chances.0[3..], -1), mean(&chances.0[..3], 1))
    }

    /// The winning chance and the equity at which a perfectly used cube ends the game, either way.
    fn corners(&self, chances: &Chances, redoubles: u8) -> [(f32, f32); 2] {
        let (behind, equity) = self.flipped().cashing(&chances.flipped(), redoubles);
        [(1.0 - behind, -equity), self.cashing(chances, redoubles)]
    }

    /// The winning chance at which this side doubles the other out, or 1 if it cannot, and its equity there.
    fn cashing(&self, chances: &Chances, redoubles: u8) -> (f32, f32) {
        let Some(taken) = self.doubled().filter(|_| redoubles > 0) else {
            return (1.0, self.ends(chances).1);
        };
        let ([behind, ahead], cash) = (taken.corners(chances, redoubles - 1), self.payoff(1));
        let swapped = |(chance, equity)| (equity, chance);
        (along(swapped(behind), swapped(ahead), cash).clamp(0.0, 1.0), cash)
    }
}

/// The height at `x` of the line through two points.
fn along(from: (f32, f32), to: (f32, f32), x: f32) -> f32 {
    from.1 + (to.1 - from.1) * (x - from.0) / (to.0 - from.0).max(1e-9)
}

fn needs(score: &Score, side: Side) -> Option<[u32; 2]> {
    Some([score.needs(side)?, score.needs(!side)?].map(|needed| needed.min(MOST_NEEDED)))
}

/// The worth of each score at the start of a game, worked out from the end of the match backwards.
#[derive(Clone, Debug, Default)]
pub(crate) struct MatchEquities {
    /// By the points that each side needs. With 1 needed, the Crawford game is next.
    table: Vec<Vec<f32>>,
    /// For the side that needs this many against 1, after the Crawford game.
    trailing: Vec<f32>,
}

impl MatchEquities {
    /// The equities of every score that can follow this one. There are none for money.
    pub fn of(score: &Score) -> Self {
        let most = needs(score, Side::White).map_or(0, |[a, b]| a.max(b));
        let size = most as usize + 1;
        let mut equities = Self { table: vec![vec![0.0; size]; size], trailing: vec![0.0; size] };
        let (widest, has_cube) = (score.variant().widest_margin() as u32, score.cube().is_some());
        let opening = |equities: &Self, needs, cube, may_ever_double| {
            let contest = Some(Contest { equities, needs });
            let stakes = Stakes { contest, widest, jacoby: false, may_ever_double, cube, owned: None };
            stakes.without_doubling(&OPENING, OPENING_CUBE_LIFE)
        };
        for own in 2..=most {
            // The trailer has nothing to lose by doubling at once.
            let equity = opening(&equities, [own, 1], if has_cube { 2 } else { 1 }, false);
            equities.trailing[own as usize] = equity - if has_cube && own == 2 { FREE_DROP } else { 0.0 };
        }
        for (own, other) in (2..=most).flat_map(|own| (1..own).map(move |other| (own, other))) {
            let equity = opening(&equities, [own, other], 1, has_cube && other > 1);
            equities.table[own as usize][other as usize] = equity;
            equities.table[other as usize][own as usize] = -equity;
        }
        equities
    }

    fn get(&self, needs: [u32; 2], had_crawford: bool) -> f32 {
        match needs.map(|needed| needed as usize) {
            [0, _] => 1.0,
            [_, 0] => -1.0,
            [own, 1] if had_crawford => self.trailing[own],
            [1, other] if had_crawford => -self.trailing[other],
            [own, other] => self.table[own][other],
        }
    }
}

#[cfg(test)]
mod tests {
    use tavl_rules::{
        Game,
        tables::{Tables, Variant},
    };

    use super::*;

    fn score(cube_and_score: &str) -> Score {
        let xgid = format!("XGID=-b----E-C---eE---c-e----B-:{cube_and_score}:10");
        *Tables::from_position(Variant::Backgammon, Default::default(), &xgid).unwrap().score()
    }

    #[test]
    fn match_equities_are_near_those_found_by_rollouts() {
        let equities = MatchEquities::of(&score("0:0:1:00:0:0:0:15"));
        // Percentages from the Kazaross-XG2 table.
        let known =
            [([2, 1], 32.3), ([3, 1], 24.9), ([3, 2], 40.1), ([4, 2], 33.1), ([7, 3], 23.8), ([9, 5], 27.5)];
        for (needs, percentage) in known {
            let ours = 50.0 + 50.0 * equities.get(needs, false);
            assert!((ours - percentage).abs() < 0.6, "{needs:?}: {ours}");
        }
    }

    #[test]
    fn a_perfectly_used_cube_makes_a_fifth_enough_to_take() {
        let (score, none) = (score("0:0:1:00:0:0:0:0"), MatchEquities::default());
        let (chance, equity) =
            Stakes::of(&score, Side::White, &none).cashing(&Chances([0.5, 0., 0., 0.5, 0., 0.]), 6);
        assert!((chance - 0.8).abs() < 0.001 && equity == 1.0, "{chance}");
    }
}
