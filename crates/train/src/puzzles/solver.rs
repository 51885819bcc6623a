//! From a position to all the ways of solving it, and how hard that is.

use tavl_engine::{Engine, Level, Limits, Score, coach};
use tavl_protocol::coach::{Candidate, Grade, Idea, Puzzle, Reason, Theme};
use tavl_rules::{Game, Next, Seat};

use super::games::{Mined, Setting};

/// The most moves that a solver has to find.
const MOST_MOVES: usize = 7;
/// With more good moves than this, the combination is over.
const MOST_WAYS: usize = 3;
/// The gain in pieces that ends a combination. A crown is worth this much.
const GAIN: Score = 40;
/// The budget for judging each later move of a combination.
const LATER_NODES: u64 = 40_000;
/// How often each level below the top tries a puzzle.
const TRIES: u64 = 8;
/// A single move that is found in more of the tries is too plain.
const MOST_SOLVED: f32 = 0.8;

type Tokens = Vec<String>;

pub struct Solver<G: Mined> {
    pub engine: G::Engine,
    variant: G::Variant,
    solution: Option<Solution<G>>,
}

/// Whether an action keeps the value of a game that is solved.
pub type Solution<G> = Box<dyn Fn(&G, &<G as Game>::Action) -> bool>;

/// The solver's seat, and the lead in pieces that ends its combination.
#[derive(Clone, Copy)]
struct Goal {
    seat: Seat,
    lead: Option<Score>,
}

fn after<G: Mined>(game: &G, token: &str) -> Option<G> {
    let mut after = game.clone();
    after.play(&game.parse_action(token).ok()?).ok().map(|()| after)
}

impl<G: Mined> Solver<G> {
    pub fn new(engine: G::Engine, variant: G::Variant, solution: Option<Solution<G>>) -> Self {
        Self { engine, variant, solution }
    }

    /// Whether the solution, if there is one, has nothing against a move.
    fn is_sound(&self, game: &G, token: &str) -> bool {
        let action = game.parse_action(token);
        self.solution.as_ref().is_none_or(|keeps| action.is_ok_and(|action| keeps(game, &action)))
    }

    /// The same of every move that a puzzle accepts.
    pub fn accepts_only_sound_moves(&self, puzzle: &Puzzle) -> bool {
        let start = self.set_up(&Setting { position: puzzle.position.clone(), prelude: Vec::new() });
        let step = |game: G, token: &str| {
            let is_fine = game.next().seat() != Some(puzzle.seat) || self.is_sound(&game, token);
            after(&game, token).filter(|_| is_fine)
        };
        puzzle
            .lines
            .iter()
            .all(|line| start.clone().and_then(|start| line.split(' ').try_fold(start, step)).is_some())
    }

    fn set_up(&self, setting: &Setting) -> Option<G> {
        let start = G::from_position(self.variant, Default::default(), &setting.position).ok()?;
        setting.prelude.iter().try_fold(start, |game, token| after(&game, token))
    }

    fn candidates(&mut self, game: &G, lines: u8, nodes: u64) -> Option<Vec<Candidate>> {
        Some(coach::analyse(&mut self.engine, game, lines, Limits::nodes(nodes))?.candidates)
    }

    fn clear_best(&mut self, game: &G, nodes: u64) -> Option<Candidate> {
        let [best, second] = <[Candidate; 2]>::try_from(self.candidates(game, 2, nodes)?).ok()?;
        (second.loss >= G::GAP && best.chances >= G::CHANCES && self.is_sound(game, &best.token))
            .then_some(best)
    }

    /// A new puzzle, if the position is one and `is_wanted`. The deep search comes last, since it costs most.
    pub fn puzzle(&mut self, setting: &Setting, is_wanted: &dyn Fn(&Puzzle) -> bool) -> Option<Puzzle> {
        let (game, [first, deep]) = (self.set_up(setting)?, G::NODES);
        let is_open = matches!(game.next(), Next::Choice(_)) && game.is_promising(&mut self.engine);
        let glance = is_open.then(|| self.clear_best(&game, first))??;
        let (lines, is_whole) = self.lines(&game, std::slice::from_ref(&glance), Self::goal(&game)?, 1)?;
        let is_combination = is_whole && lines[0].len() > 2;
        let solved = self.share_solved(&game, &glance.token);
        let is_worthy = if G::COMBINES { is_combination } else { solved <= MOST_SOLVED };
        let puzzle = |reason| Self::written(setting, &game, &lines, reason, solved);
        puzzle(glance.reason).filter(|puzzle| is_worthy && is_wanted(puzzle))?;
        let best = self.clear_best(&game, deep).filter(|best| best.token == glance.token)?;
        puzzle(best.reason).filter(|puzzle| Theme::of(puzzle.reason) != Theme::Position)
    }

    /// An earlier puzzle as the engine sees it now. It stays one, even if several first moves are good.
    pub fn again(&mut self, puzzle: &Puzzle) -> Option<Puzzle> {
        let mut setting = Setting { position: puzzle.position.clone(), prelude: Vec::new() };
        if self.set_up(&setting)?.next().seat() != Some(puzzle.seat) {
            setting.prelude.extend(puzzle.lines[0].split(' ').next().map(str::to_owned));
        }
        let game = self.set_up(&setting)?;
        let good = self.good_moves(&game, G::NODES[1], G::GAP / 2.0)?;
        let (lines, _) = self.lines(&game, &good, Self::goal(&game)?, 1)?;
        let solved = self.share_solved(&game, &good[0].token);
        Self::written(&setting, &game, &lines, good[0].reason, solved)
    }

    fn goal(game: &G) -> Option<Goal> {
        let seat = game.next().seat()?;
        Some(Goal { seat, lead: G::COMBINES.then(|| game.lead(seat).unwrap_or(0) + GAIN) })
    }

    /// The sound moves that lose less than `most` against the best of them, which is first.
    fn good_moves(&mut self, game: &G, nodes: u64, most: f32) -> Option<Vec<Candidate>> {
        let mut good = self.candidates(game, 2, nodes)?;
        if good.len() == 2 && (good[1].loss < most || !self.is_sound(game, &good[0].token)) {
            good = self.candidates(game, u8::MAX, nodes)?;
        }
        good.retain(|candidate| self.is_sound(game, &candidate.token));
        let least = good.first().map_or(0.0, |best| best.loss);
        good.retain(|candidate| candidate.loss < least + most);
        Some(good)
    }

    /// The lines that begin with these moves, which are the solver's with this number, and whether all reach the goal.
    fn lines(
        &mut self,
        game: &G,
        moves: &[Candidate],
        goal: Goal,
        number: usize,
    ) -> Option<(Vec<Tokens>, bool)> {
        let (mut lines, mut is_whole) = (Vec::new(), true);
        for (place, Candidate { token, .. }) in moves.iter().enumerate() {
            let next = after(game, token)?;
            let goes_on = moves.len() <= MOST_WAYS && number < MOST_MOVES;
            let (sequels, is_reached) = match Self::has_reached(&next, goal) {
                false if goes_on => self.sequels(&next, goal, number)?,
                is_reached => (vec![Vec::new()], is_reached),
            };
            lines.extend(sequels.into_iter().map(|sequel| [vec![token.clone()], sequel].concat()));
            // Where many moves are good, it is enough that the best one finishes.
            is_whole &= is_reached || place > 0 && !goes_on;
        }
        Some((lines, is_whole))
    }

    fn has_reached(game: &G, goal: Goal) -> bool {
        let is_ahead = goal.lead.zip(game.lead(goal.seat)).is_some_and(|(wanted, lead)| lead >= wanted);
        is_ahead || game.ends_line()
    }

    /// What follows a solver's move: the best answer, if the opponent is to give one, and the solver's next good moves.
    fn sequels(&mut self, game: &G, goal: Goal, number: usize) -> Option<(Vec<Tokens>, bool)> {
        let (mut answer, mut next) = (Vec::new(), game.clone());
        if game.next().seat() != Some(goal.seat) {
            if goal.lead.is_none() && !game.awaits_answer() {
                return Some((vec![answer], true));
            }
            answer.push(self.candidates(game, 1, LATER_NODES)?.first()?.token.clone());
            next = after(game, &answer[0])?;
            if goal.lead.is_none() || Self::has_reached(&next, goal) {
                return Some((vec![answer], true));
            }
        }
        let good = self.good_moves(
            &next,
            LATER_NODES,
            if G::COMBINES { Grade::MISTAKE } else { Grade::INACCURACY },
        )?;
        if !G::COMBINES && good.len() > MOST_WAYS {
            return Some((vec![answer], true));
        }
        let (lines, is_whole) = self.lines(&next, &good, goal, number + 1)?;
        Some((lines.into_iter().map(|line| [answer.clone(), line].concat()).collect(), is_whole))
    }

    fn share_solved(&mut self, game: &G, answer: &str) -> f32 {
        let levels = &Level::ALL[..Level::TOP.index()];
        let tries = levels.iter().flat_map(|&level| (0..TRIES).map(move |seed| (level, seed)));
        let choices =
            tries.filter_map(|(level, seed)| self.engine.choose(game, level, Limits::default(), seed));
        let solved = choices.filter(|choice| game.action_text(&choice.action) == answer).count();
        solved as f32 / (levels.len() as f32 * TRIES as f32)
    }

    fn written(setting: &Setting, game: &G, lines: &[Tokens], reason: Reason, solved: f32) -> Option<Puzzle> {
        let rating = rating::<G>(lines[0].len().div_ceil(2), reason, solved);
        let lines = lines.iter().map(|line| [&setting.prelude[..], line].concat().join(" ")).collect();
        Some(Puzzle { position: setting.position.clone(), seat: game.next().seat()?, lines, rating, reason })
    }
}

/// It follows from the moves that must be foreseen, the kind of idea, and how seldom the lower levels find the first move.
fn rating<G: Mined>(moves: usize, reason: Reason, solved: f32) -> u16 {
    let (foreseen, kind) = match reason {
        Reason::WinsMen { moves, idea: Idea::Shot | Idea::DoubleMill | Idea::Hanging, .. } => (moves, 0.0),
        Reason::WinsMen { moves, .. } | Reason::BreaksThrough { moves } | Reason::SavesMen { moves, .. } => {
            (moves, 80.0)
        }
        Reason::Wins { moves } | Reason::Blockades { moves } | Reason::AvoidsDefeat { moves } => {
            (moves, 120.0)
        }
        Reason::LineWins { moves, .. } | Reason::LineLoses { moves, .. } => (moves, 160.0),
        Reason::Hits { .. } | Reason::BringsHome { .. } | Reason::Attacks { .. } => (1, 100.0),
        Reason::DoubleMill | Reason::MillNextMove | Reason::ClosesMill => (1, 60.0),
        _ => (1, 280.0),
    };
    let length = moves.max(foreseen.into()).min(10) as f32;
    // A single choice has no length, so how it is missed must tell the easy from the hard.
    let missed =
        if G::COMBINES { 600.0 * (1.0 - solved) } else { 100.0 + 2400.0 * (MOST_SOLVED - solved).max(0.0) };
    (450.0 + 190.0 * (length - 1.0) + kind + missed) as u16
}
