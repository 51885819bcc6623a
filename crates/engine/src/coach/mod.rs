//! Hints and reviews. Each game ranks actions and states facts about them; what is made of those is
//! written once, here.
//!
//! Of the [`Limits`], `nodes` replaces the game's own budget and `stop` ends the work with no result.
//! No result depends on the clock, on the endgame tables or on earlier questions.

mod draughts;
mod material;
mod morris;
mod myretuen;
mod punishment;
mod searched;
mod tables;

use tavl_protocol::coach::{Analysis, Candidate, Grade, Judgement, MOST_LINES, Reason, Verdict};
use tavl_rules::{Entry, Game, Next, Outcome, Record, Seat};

use crate::{Limits, Playable, Wins, dense::add_scaled};

/// A quick look that finds this much loss is followed by a full one.
const DOUBT: f32 = Grade::INACCURACY / 2.0;
/// Chances this near to 0 or 1 hardly move when a piece is lost, so the pieces are counted too.
const DECIDED: f32 = 0.3;
/// In log-odds. Between even sides, this much is an inaccuracy.
const CLEARLY_WORSE: f32 = 0.2;
/// The actions of a line that are shown, unless its reason takes more.
const SHOWN: usize = 5;

/// What a game's engine must tell the coach.
pub trait Coached: Playable {
    /// The nodes for a first look at a played action.
    const QUICK_NODES: u64;
    /// The nodes for a hint, and for a second look at an action that seems bad.
    const FULL_NODES: u64;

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
    fn limits(&self, nodes: u64) -> Limits<'a> {
        Limits { nodes: Some(nodes), ..self.stop }
    }

    /// The action played, if it is not among these.
    fn missing<'b>(&self, mut actions: impl Iterator<Item = &'b G::Action>) -> Option<&'a G::Action> {
        self.played.filter(|&played| actions.all(|action| action != played))
    }
}

/// An action, and what the engine expects of it.
#[derive(Clone, Debug)]
pub struct Line<G: Game> {
    action: G::Action,
    /// On the scale of losses.
    worth: f32,
    /// The log-odds of a search, which tell lines apart that are all as good as won or lost.
    odds: f32,
    chances: Wins,
    /// What is expected to follow, short of any chance event.
    sequel: Vec<G::Action>,
    /// A reason that the search itself has established.
    finding: Option<Reason>,
    /// The moves within which the opponent wins by force.
    lost_in: Option<u8>,
    /// Whether nobody would think of doing anything else.
    is_routine: bool,
}

impl<G: Game> Line<G> {
    fn new(action: G::Action, worth: f32, chances: Wins) -> Self {
        Self {
            action,
            worth,
            odds: 0.0,
            chances,
            sequel: Vec::new(),
            finding: None,
            lost_in: None,
            is_routine: false,
        }
    }

    /// The action, then the sequel.
    fn actions(&self) -> impl Iterator<Item = &G::Action> {
        [&self.action].into_iter().chain(&self.sequel)
    }

    fn loss(&self, best: &Self) -> f32 {
        (best.worth - self.worth).clamp(0.0, 1.0)
    }

    /// The loss of a line that was played. Between even sides a piece is a blunder's worth, and so it stays.
    fn fault(&self, best: &Self, game: &G) -> f32
    where
        G: Coached,
    {
        let is_decided = best.worth < DECIDED || best.worth > 1.0 - DECIDED;
        // A sacrifice that wins by force, or that the search likes as well as any move, is none.
        let is_worse = self.finding.is_none() && self.odds < best.odds - CLEARLY_WORSE;
        let least = match (is_decided && is_worse).then(|| game.stake(best, self)).flatten() {
            Some(Stake::Lost(_)) => Grade::BLUNDER,
            Some(Stake::Missed) => Grade::MISTAKE,
            None => 0.0,
        };
        self.loss(best).max(least)
    }

    fn reasons(&self, game: &G, rival: Option<&Self>) -> Vec<Reason>
    where
        G: Coached,
    {
        if game.actions().len() == 1 {
            return vec![Reason::Forced];
        }
        let defeat = rival.and_then(|rival| rival.lost_in).filter(|_| self.lost_in.is_none());
        let proven = self.finding.into_iter().chain(defeat.map(|moves| Reason::AvoidsDefeat { moves }));
        proven.chain(game.facts(self, rival)).collect()
    }
}

/// The best few actions, or only the chances if nobody is to choose. `None` if it was stopped, or
/// if the engine cannot play the game's rule set.
pub fn analyse<G: Coached>(engine: &mut G::Engine, game: &G, lines: u8, limits: Limits) -> Option<Analysis> {
    let Next::Choice(seat) = game.next() else {
        return Some(Analysis { chances: by_seat(game, chances(engine, game)?), candidates: Vec::new() });
    };
    let count = lines.clamp(1, MOST_LINES).into();
    // The last candidate needs a rival too.
    let lines = ask(engine, game, count + 1, None, limits.nodes.unwrap_or(G::FULL_NODES), limits)?;
    let best = lines.first()?;
    let candidate = |(place, line): (usize, &Line<G>)| {
        let reason = line.reasons(game, lines.get(place + 1)).first().copied().unwrap_or(Reason::Judgement);
        let mut tokens = tokens(game, line.actions().take(1 + shown(reason)));
        let token = tokens.next()?;
        let (chances, loss) = (line.chances[seat].clamp(0.0, 1.0), line.loss(best));
        Some(Candidate { token, chances, loss, reason, line: tokens.collect() })
    };
    let candidates = lines.iter().enumerate().take(count).map(candidate).collect::<Option<_>>()?;
    Some(Analysis { chances: by_seat(game, best.chances), candidates })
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
            (Judgement::Chance { luck: luck(engine, before, after, limits)? }, None)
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
        Some((lines.first()?.clone(), lines.into_iter().find(|line| line.action == *action)?))
    };
    let full = limits.nodes.unwrap_or(G::FULL_NODES);
    let (mut best, mut played) = look(G::QUICK_NODES.min(full))?;
    // The second look is that of a hint, so following a hint is never blamed.
    if played.fault(&best, game) >= DOUBT && full > G::QUICK_NODES {
        (best, played) = look(full)?;
    }
    let (loss, rival) = (played.fault(&best, game), (best.action != played.action).then_some(&played));
    // What both actions do cannot be why one is better.
    let shared = rival.map(|rival| rival.reasons(game, None)).unwrap_or_default();
    let reason = best.reasons(game, rival).into_iter().find(|reason| !shared.contains(reason));
    let reason = reason.unwrap_or(Reason::Judgement);
    let grade = if reason == Reason::Forced || played.is_routine { Grade::Forced } else { Grade::of(loss) };
    let punishment = if grade == Grade::Blunder {
        punishment::of(engine, game, &best, &played, limits)?
    } else {
        Vec::new()
    };
    let best = game.action_text(&best.action);
    Some((Judgement::Choice { seat, grade, loss, best, reason, punishment }, played.chances))
}

/// Every outcome is estimated in the same way, so luck averages zero however the estimates err.
fn luck<G: Coached>(engine: &mut G::Engine, before: &G, after: &G, limits: Limits) -> Option<Vec<f32>> {
    let mut luck = chances(engine, after)?;
    for (probability, action) in before.odds() {
        if is_stopped(limits) {
            return None;
        }
        add_scaled(&mut luck, &chances(engine, &played(before, &action)?)?, -probability);
    }
    Some(luck.into_iter().take(before.seats()).collect())
}

fn ask<G: Coached>(
    engine: &mut G::Engine,
    game: &G,
    count: usize,
    played: Option<&G::Action>,
    nodes: u64,
    limits: Limits,
) -> Option<Vec<Line<G>>> {
    let stop = Limits { stop: limits.stop, ..Limits::default() };
    G::rank(engine, game, &Question { count, played, nodes, stop }).filter(|_| !is_stopped(limits))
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
        Reason::Wins { moves } | Reason::WinsMen { moves, .. } => SHOWN.max(2 * usize::from(moves) - 1),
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
