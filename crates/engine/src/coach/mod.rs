//! Hints and reviews. Each game ranks actions and states facts about them; what is made of those is
//! written once, here.
//!
//! Of the [`Limits`], `nodes` replaces the game's own budget and `stop` ends the work with no result.
//! No result depends on the clock, on which endgame tables are ready, or on earlier questions.

mod draughts;
mod line;
mod luck;
mod material;
mod morris;
mod myretuen;
mod punishment;
mod searched;
mod tables;

use tavl_protocol::coach::{
    Analysis, Candidate, Figures, Grade, Judgement, Numbers, Rated, Reason, Subject, Trials, Verdict,
};
use tavl_rules::{Entry, Game, Next, Outcome, Record, Seat};

pub use self::line::Line;
use crate::{Limits, Playable, Wins};

/// The actions of a line that are shown, unless its reason takes more.
const SHOWN: usize = 5;

/// What a game's engine must tell the coach.
pub trait Coached: Playable {
    /// The nodes for a first look at a played action.
    const QUICK_NODES: u64;
    /// The nodes for a hint, and for a second look at an action that seems bad.
    const FULL_NODES: u64;
    /// A first look that finds this much loss is followed by a second.
    const DOUBT: f32 = Grade::INACCURACY / 2.0;

    /// The lines asked for, or more, in a position where a player chooses. The best is first, and
    /// depends on the budget alone.
    fn rank(engine: &mut Self::Engine, game: &Self, question: &Question<Self>) -> Option<Vec<Line<Self>>>;

    /// What is true of a line and speaks for it, the most telling first.
    fn facts(&self, line: &Line<Self>, rival: Option<&Line<Self>>) -> Vec<Reason>;

    /// The pieces that hang on the choice between two lines, in a game where pieces are taken.
    fn stake(&self, _best: &Line<Self>, _played: &Line<Self>) -> Option<Stake<Self::Action>> {
        None
    }

    /// Each seat's chances at a quick look, in a game that is not over. Only games with chance are asked.
    fn estimate(_: &mut Self::Engine, _: &Self) -> Option<Wins> {
        None
    }

    /// The same as far ahead as a hint looks, so that one position has one figure whatever is due in it.
    fn assess(engine: &mut Self::Engine, game: &Self, _: &Question<Self>) -> Option<Wins> {
        Self::estimate(engine, game)
    }

    /// Seat 0's equity at a quick look, in a game that has equities.
    fn equity(_: &mut Self::Engine, _: &Self) -> f32 {
        0.0
    }

    /// Whether a decision was so plain that no rating should count it.
    fn is_obvious(&self, _: &Numbers) -> bool {
        false
    }

    /// A play or the cube, looked at `depth` throws ahead. `None` if it was stopped, or the game has no such thing.
    fn deepen(_: &mut Self::Engine, _: &Self, _: &Subject, _depth: u8, _: Limits) -> Option<Figures> {
        None
    }

    /// One batch of the games of a rollout, or `None` likewise.
    fn roll_out(
        _: &mut Self::Engine,
        _: &Self,
        _: &Subject,
        _seed: u32,
        _batch: u32,
        _: Limits,
    ) -> Option<Trials> {
        None
    }

    /// What chance may do next, each with its probability as the players could know it.
    fn odds(&self) -> Vec<(f32, Self::Action)> {
        Vec::new()
    }

    /// Whether a legal action is one to pass judgement on.
    fn is_judged(_: &Self::Action) -> bool {
        true
    }
}

/// How a line falls short of the best in pieces, by force.
#[derive(Clone, Debug)]
pub enum Stake<A> {
    /// It gives some away, which these actions then take.
    Lost(Vec<A>),
    /// It passes up the gain of some.
    Missed,
}

/// What is asked of [`Coached::rank`].
#[derive(Debug)]
pub struct Question<'a, G: Game> {
    /// How many of the best actions.
    count: usize,
    /// A legal action to include, however bad.
    played: Option<&'a G::Action>,
    nodes: u64,
    /// The stop signal alone.
    stop: Limits<'a>,
}

impl<'a, G: Game> Question<'a, G> {
    fn new(count: usize, played: Option<&'a G::Action>, nodes: u64, limits: Limits<'a>) -> Self {
        Self { count, played, nodes, stop: Limits { stop: limits.stop, ..Limits::default() } }
    }

    fn limits(&self, nodes: u64) -> Limits<'a> {
        Limits { nodes: Some(nodes), ..self.stop }
    }

    /// The action played, if it is not among these.
    fn missing<'b>(&self, mut actions: impl Iterator<Item = &'b G::Action>) -> Option<&'a G::Action> {
        self.played.filter(|&played| actions.all(|action| action != played))
    }
}

/// The best few actions, or only the chances if nobody is to choose. `None` if it was stopped, or
/// if the engine cannot play the game's rule set.
pub fn analyse<G: Coached>(engine: &mut G::Engine, game: &G, lines: u8, limits: Limits) -> Option<Analysis> {
    let (count, nodes) = (usize::from(lines.max(1)), limits.nodes.unwrap_or(G::FULL_NODES));
    let seat = match game.next() {
        Next::Choice(seat) => seat,
        next => {
            let assessed = || G::assess(engine, game, &Question::new(count, None, nodes, limits));
            let chances = next.outcome().map(|outcome| shares(game, outcome)).or_else(assessed)?;
            return Some(Analysis { chances: by_seat(game, chances), candidates: Vec::new(), numbers: None });
        }
    };
    // The last candidate needs a rival too.
    let lines = ask(engine, game, count + 1, None, nodes, limits)?;
    let best = lines.first()?;
    let candidate = |(place, line): (usize, &Line<G>)| {
        let reason = line.reasons(game, lines.get(place + 1)).first().copied().unwrap_or(Reason::Judgement);
        let mut tokens = tokens(game, line.actions().take(1 + shown(reason)));
        let token = tokens.next()?;
        let (chances, loss) = (line.chances[seat].clamp(0.0, 1.0), line.loss(best));
        Some(Candidate { token, chances, loss, reason, line: tokens.collect(), proven: line.proven })
    };
    let candidates = lines.iter().enumerate().take(count).map(candidate).collect::<Option<_>>()?;
    Some(Analysis { chances: by_seat(game, best.chances), candidates, numbers: numbers(game, &lines) })
}

fn numbers<G: Game>(game: &G, lines: &[Line<G>]) -> Option<Numbers> {
    let play = |line: &Line<G>| line.figures.map(|figures| (game.action_text(&line.action), figures));
    let plays = || lines.iter().map(play).collect::<Option<_>>().map(Numbers::Plays);
    lines.first()?.cube.map(Numbers::Cube).or_else(plays)
}

/// Verdicts on a record's entries from index `from`, until `limits.time_used` runs out. There is at
/// least one, unless no entry is left or [`judge`] gives none.
pub fn review<G: Coached>(
    engine: &mut G::Engine,
    record: &Record<G>,
    from: usize,
    limits: Limits,
) -> Vec<Verdict> {
    let in_time = |&index: &usize| index == from || !limits.has_passed(1.0);
    let indexes = (from..record.entries().len()).take_while(in_time);
    indexes.map_while(|index| judge(engine, record, index, limits)).collect()
}

/// The verdict on one entry. `None` if there is no such entry, and where [`analyse`] gives none.
pub fn judge<G: Coached>(
    engine: &mut G::Engine,
    record: &Record<G>,
    index: usize,
    limits: Limits,
) -> Option<Verdict> {
    let entry = record.entries().get(index)?;
    let (before, after) = (&record.games()[index], &record.games()[index + 1]);
    let (judgement, expected) = match (entry, before.next()) {
        (Entry::Action(action), Next::Choice(seat)) if G::is_judged(action) => {
            let (judgement, chances) = judge_choice(engine, before, seat, action, limits)?;
            (judgement, Some(chances))
        }
        (Entry::Action(_), Next::Throw(_) | Next::Reveal) => {
            (luck::judge(engine, before, after, limits)?, None)
        }
        _ => (Judgement::Unjudged, None),
    };
    let settled = record.next_at(index + 1).outcome().map(|outcome| shares(after, outcome));
    let chances = settled.or(expected).or_else(|| chances(engine, after))?;
    Some(Verdict { index, chances: by_seat(after, chances), judgement })
}

fn judge_choice<G: Coached>(
    engine: &mut G::Engine,
    game: &G,
    seat: Seat,
    action: &G::Action,
    limits: Limits,
) -> Option<(Judgement, Wins)> {
    let mut look = |nodes| {
        let lines = ask(engine, game, 1, Some(action), nodes, limits)?;
        let place = lines.iter().position(|line| line.action == *action)?;
        Some((lines[place].fault(&lines[0], game), place, lines))
    };
    let full = limits.nodes.unwrap_or(G::FULL_NODES);
    let (mut loss, mut place, mut lines) = look(G::QUICK_NODES.min(full))?;
    // The second look is that of a hint, so following a hint is never blamed.
    if loss >= G::DOUBT && full > G::QUICK_NODES {
        (loss, place, lines) = look(full)?;
    }
    let (best, played) = (&lines[0], &lines[place]);
    let reason = reason_against(game, best, (place > 0).then_some(played));
    let grade = if reason == Reason::Forced || played.is_routine { Grade::Forced } else { Grade::of(loss) };
    let (line, punishment) = if grade >= Grade::Inaccuracy {
        let line = tokens(game, best.actions()).skip(1).take(shown(reason)).collect();
        (line, punishment::of(engine, game, best, played, reason, limits)?)
    } else {
        Default::default()
    };
    let rated = numbers(game, &lines).map(|numbers| {
        let loss = (best.worth - played.worth).max(0.0);
        Rated { loss, is_counted: loss >= G::DOUBT || !game.is_obvious(&numbers), numbers }
    });
    let proven = best.proven.zip(played.proven).map(Into::into);
    let best = game.action_text(&best.action);
    Some((
        Judgement::Choice { seat, grade, loss, best, reason, line, punishment, proven, rated },
        played.chances,
    ))
}

/// What both actions do cannot be why one is better.
fn reason_against<G: Coached>(game: &G, best: &Line<G>, rival: Option<&Line<G>>) -> Reason {
    let shared = rival.map(|rival| rival.reasons(game, None)).unwrap_or_default();
    let own = best.reasons(game, rival).into_iter().find(|reason| !shared.contains(reason));
    own.unwrap_or(Reason::Judgement)
}

fn ask<G: Coached>(
    engine: &mut G::Engine,
    game: &G,
    count: usize,
    played: Option<&G::Action>,
    nodes: u64,
    limits: Limits,
) -> Option<Vec<Line<G>>> {
    G::rank(engine, game, &Question::new(count, played, nodes, limits)).filter(|_| !is_stopped(limits))
}

fn is_stopped(limits: Limits) -> bool {
    limits.stop.is_some_and(|stop| stop())
}

fn chances<G: Coached>(engine: &mut G::Engine, game: &G) -> Option<Wins> {
    game.next().outcome().map(|outcome| shares(game, outcome)).or_else(|| G::estimate(engine, game))
}

fn shares(game: &impl Game, outcome: Outcome) -> Wins {
    let even = 1.0 / game.seats() as f32;
    std::array::from_fn(|seat| outcome.winner.map_or(even, |winner| (seat == winner).into()))
}

/// The chances in a game of two, from those of one seat.
fn between_two(seat: Seat, chance: f32) -> Wins {
    if seat == 0 { [chance, 1.0 - chance, 0.0, 0.0] } else { [1.0 - chance, chance, 0.0, 0.0] }
}

fn by_seat(game: &impl Game, chances: Wins) -> Vec<f32> {
    chances.iter().take(game.seats()).map(|chance| chance.clamp(0.0, 1.0)).collect()
}

fn played<G: Game>(game: &G, action: &G::Action) -> Option<G> {
    let mut after = game.clone();
    after.play(action).ok().map(|()| after)
}

fn tokens<'a, G: Game>(
    game: &G,
    actions: impl Iterator<Item = &'a G::Action>,
) -> impl Iterator<Item = String> {
    actions.scan(game.clone(), |game, action| {
        let token = game.action_text(action);
        game.play(action).ok().map(|()| token)
    })
}

/// How much of a sequel it takes to see a reason come true.
fn shown(reason: Reason) -> usize {
    match reason {
        Reason::Wins { moves }
        | Reason::Blockades { moves }
        | Reason::WinsMen { moves, .. }
        | Reason::LineWins { moves, .. }
        | Reason::BreaksThrough { moves } => SHOWN.max(2 * usize::from(moves) - 1),
        _ => SHOWN,
    }
}

/// A count as the field of a reason.
fn small(count: impl TryInto<u8>) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}

fn percent(chance: f32) -> u8 {
    (100.0 * chance).round() as u8
}
