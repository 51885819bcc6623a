//! Cubeless money games of the networks against themselves, and what each position turned out to be worth.

use tavl_engine::{
    chance_of,
    tables::{Chances, Evaluator, MONEY, inputs::Kind},
};
use tavl_rules::{Dice, Random, tables::Board};

use super::starts::sketch;

/// The share of a position's error that is passed on to the one before it: the λ of TD(λ).
const TRACE: f32 = 0.8;
/// One play in this many is chosen with noise, so that the second best is seen too.
const EXPLORING: usize = 7;

/// A board before the throw, with the chances to learn for the side on roll.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub board: Board,
    pub chances: Chances,
}

/// How far a position is looked into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The best play of the throw that came.
    Sampled,
    /// The best play of every throw, which takes 21 times as long and removes the luck.
    Averaged,
}

struct Turn {
    board: Board,
    expected: Chances,
    /// The judgement of the next board, unless an exploring play led there.
    followed: Option<Chances>,
}

/// At least `count` positions, those with contact apart from the races.
pub fn play(
    evaluator: &mut Evaluator,
    target: Target,
    count: usize,
    random: &mut Random,
) -> [Vec<Sample>; 2] {
    let mut samples = [Vec::new(), Vec::new()];
    while samples[0].len() + samples[1].len() < count {
        let mut later: Option<Chances> = None;
        for Turn { board, expected: mut chances, followed } in
            game(evaluator, target, random).into_iter().rev()
        {
            if let Some((later, judged)) = later.zip(followed) {
                add(&mut chances, later.flipped(), TRACE);
                add(&mut chances, judged.flipped(), -TRACE);
            }
            later = Some(chances);
            samples[usize::from(Kind::of(&board) == Kind::Race)].push(Sample { board, chances });
        }
    }
    samples
}

/// The turns until the result is exact.
fn game(evaluator: &mut Evaluator, target: Target, random: &mut Random) -> Vec<Turn> {
    // Most games are plain. The others lead to back games and other rare kinds.
    let (mut board, wild_turns) = match random.below(8) {
        0 => (Board::start(), random.below(24)),
        1..=3 => (sketch(random), 0),
        _ => (Board::start(), 0),
    };
    let mut turns = Vec::new();
    let is_home = |men: &[u8; 26]| men[7..] == [0; 19];
    while Chances::of_finished(&board).is_none() && !(is_home(board.own()) && is_home(board.enemy())) {
        let thrown = throw(random);
        let (best, judged) = evaluator.best_play(&board, thrown, &MONEY);
        let mut expected = judged.flipped();
        if target == Target::Averaged {
            expected = Chances::default();
            for dice in Dice::distinct() {
                let chances =
                    if dice == thrown { judged } else { evaluator.best_play(&board, dice, &MONEY).1 };
                add(&mut expected, chances.flipped(), chance_of(dice));
            }
        }
        let next = if turns.len() < wild_turns {
            noisy_play(evaluator, &board, thrown, 1.5, random)
        } else if random.below(EXPLORING) == 0 {
            noisy_play(evaluator, &board, thrown, 0.35, random)
        } else {
            best
        };
        turns.push(Turn { board, expected, followed: (next == best).then_some(judged) });
        board = next;
    }
    turns
}

/// Two dice, the higher first.
pub fn throw(random: &mut Random) -> Dice {
    let [a, b] = [(); 2].map(|()| random.below(6) as u8 + 1);
    Dice::new(a.max(b), a.min(b)).expect("the faces are from 1 to 6")
}

fn noisy_play(
    evaluator: &mut Evaluator,
    board: &Board,
    dice: Dice,
    noise: f32,
    random: &mut Random,
) -> Board {
    let judge = |after: Board| {
        (noise * random.below(1000) as f32 / 1000.0 - evaluator.chances(&after).equity(&MONEY), after)
    };
    let judged = board.plays(dice).into_iter().map(|play| play.board().flipped()).map(judge);
    judged.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(board.flipped(), |(_, after)| after)
}

fn add(sum: &mut Chances, term: Chances, scale: f32) {
    tavl_engine::dense::add_scaled(&mut sum.0, &term.0, scale);
}
