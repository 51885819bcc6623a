//! Expectimax over legs, magnets, hidden parts and the next throw. Each seat plays for its own
//! chance of winning, which makes all the others turn on whoever leads.

use tavl_rules::{
    Dice, Game,
    myretuen::{Action, Ant, Colour, Field, Leg, Myretuen, Origin, Part, Phase},
};

use super::{Atlas, features, network::Network};
use crate::{Limits, Wins, chance_of, dense::add_scaled};

/// The first legs that are followed up in a turn after the one being played.
const NARROW: usize = 2;

/// How far a line is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// Through what chance reveals, and no further.
    Glance,
    /// To the end of the turn, going on from this many of the best first legs.
    Turn(usize),
    /// Through the next turn too.
    NextTurn,
}

/// An action, with what comes of it.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub action: Action,
    pub after: Myretuen,
    pub wins: Wins,
}

pub(crate) struct Planner<'a> {
    pub network: &'a Network,
    pub atlas: &'a mut Atlas,
    pub limits: Limits<'a>,
    pub nodes: u64,
}

fn after(game: &Myretuen, action: Action) -> Myretuen {
    let mut after = game.clone();
    after.play(&action).expect("the planner tries only what the rules list");
    after
}

/// Sorts plans by the chance of the seat that chooses in `game`, the best first.
pub(crate) fn rank(game: &Myretuen, plans: &mut [Plan]) {
    let seat = game.players().seat(game.colour());
    plans.sort_by(|a, b| b.wins[seat].total_cmp(&a.wins[seat]));
}

impl Planner<'_> {
    /// `None` if the limits ended the work, which they do only in the next turn.
    pub fn value(&mut self, game: &Myretuen, reach: Reach) -> Option<Wins> {
        match game.phase() {
            Phase::Won(winner) => Some(std::array::from_fn(|seat| (seat == winner).into())),
            Phase::Attack(..) => self.mean(attack_outcomes(game), reach),
            Phase::Turning(_) => self.mean(turning_outcomes(game), reach),
            Phase::Move(_) if reach != Reach::Glance => match self.legs(game, reach)?.first() {
                Some(best) => Some(best.wins),
                None => self.value(&after(game, Action::Pass), reach),
            },
            Phase::Throw if reach == Reach::NextTurn => {
                if self.limits.nodes.is_some_and(|most| self.nodes >= most) || self.limits.has_passed(0.9) {
                    return None;
                }
                let throws = Dice::distinct().map(|dice| (chance_of(dice), after(game, Action::Throw(dice))));
                self.mean(throws, Reach::Turn(NARROW))
            }
            _ => {
                self.nodes += 1;
                Some(self.network.judge(&features::of(game, self.atlas), game.players()).0)
            }
        }
    }

    pub fn plan(&mut self, game: &Myretuen, action: Action, reach: Reach) -> Option<Plan> {
        let after = after(game, action);
        Some(Plan { action, wins: self.value(&after, reach)?, after })
    }

    /// The legs that are worth following, the best first.
    pub fn legs(&mut self, game: &Myretuen, reach: Reach) -> Option<Vec<Plan>> {
        if reach == Reach::NextTurn {
            let mut plans = self.legs(game, Reach::Turn(NARROW))?;
            plans.truncate(1);
            plans
                .iter_mut()
                .try_for_each(|plan| self.value(&plan.after, reach).map(|wins| plan.wins = wins))?;
            return Some(plans);
        }
        let glance = |leg| self.plan(game, Action::Leg(leg), Reach::Glance);
        let mut plans: Vec<Plan> = game.legs().into_iter().map(glance).collect::<Option<_>>()?;
        rank(game, &mut plans);
        if let Reach::Turn(width) = reach {
            let (mut followed, mut kept) = (0, Vec::new());
            for mut plan in plans {
                if let Some(die) = die_left(game, plan.action) {
                    followed += 1;
                    if followed > width && !self.sets_up_blow(game, plan.action, die) {
                        continue;
                    }
                    plan.wins = self.value(&plan.after, reach)?;
                }
                kept.push(plan);
            }
            plans = kept;
            rank(game, &mut plans);
        }
        Some(plans)
    }

    /// Whether a first leg puts its ant within one `die` of an enemy or, if it is loaded, of home.
    /// A glance at the leg alone would not see that.
    fn sets_up_blow(&mut self, game: &Myretuen, action: Action, die: u8) -> bool {
        let Action::Leg(Leg { from, to, .. }) = action else { return false };
        let (ants, colour, players) = (game.ants(), game.colour(), game.players());
        let enemies = Colour::ALL.into_iter().filter(|&other| players.seat(other) != players.seat(colour));
        let mut targets: u64 = enemies.map(|enemy| ants.holdings(enemy)).sum();
        if matches!(from, Origin::Field(field) if ants.stack(field).nth(1).is_some()) {
            targets |= Field::goals(colour);
        }
        self.atlas.routes(game.barricades()).ends[to.index()][usize::from(die) - 1] & targets != 0
    }

    fn mean(&mut self, outcomes: impl IntoIterator<Item = (f32, Myretuen)>, reach: Reach) -> Option<Wins> {
        let mut mean = [0.0; 4];
        for (chance, game) in outcomes {
            add_scaled(&mut mean, &self.value(&game, reach)?, chance);
        }
        Some(mean)
    }
}

/// The die that remains to be played after a first leg.
fn die_left(game: &Myretuen, action: Action) -> Option<u8> {
    let (Phase::Move(throw), Action::Leg(leg)) = (game.phase(), action) else { return None };
    (throw.spent() == [false; 2]).then(|| throw.dice().sum() - leg.steps).filter(|&die| die > 0)
}

fn attack_outcomes(game: &Myretuen) -> impl Iterator<Item = (f32, Myretuen)> {
    let attraction = game.opponents().map_or(0.0, |(attacker, defender)| game.attraction(attacker, defender));
    let possible =
        [(attraction, true), (1.0 - attraction, false)].into_iter().filter(|&(chance, _)| chance > 0.0);
    possible.map(|(chance, attracted)| (chance, after(game, Action::Magnet { attracted })))
}

/// The games after all captives are turned over. Those with equally many new parts are much alike,
/// so one of them stands for all.
fn turning_outcomes(game: &Myretuen) -> Vec<(f32, Myretuen)> {
    let (queen, mut outcomes) = (game.colour(), vec![(1.0, game.clone())]);
    let parts = |game: &Myretuen| game.ants().queen(queen).iter().flatten().count();
    while outcomes.iter().any(|(_, game)| matches!(game.phase(), Phase::Turning(_))) {
        let mut merged: Vec<(f32, Myretuen)> = Vec::new();
        for (chance, game) in outcomes.iter().flat_map(|(chance, game)| turn_one(*chance, game)) {
            match merged.iter_mut().find(|(_, other)| parts(other) == parts(&game)) {
                Some((total, _)) => *total += chance,
                None => merged.push((chance, game)),
            }
        }
        outcomes = merged;
    }
    outcomes
}

/// The next captive as a new part and as a spare one, each by its likeliest part.
fn turn_one(chance: f32, game: &Myretuen) -> Vec<(f32, Myretuen)> {
    let captive = game.ants().captives().next().filter(|_| matches!(game.phase(), Phase::Turning(_)));
    let Some(captive) = captive else { return vec![(chance, game.clone())] };
    let (ways, queen) = (part_ways(game, captive), game.ants().queen(game.colour()));
    let outcome = |is_new: bool| {
        let parts = Part::ALL.into_iter().filter(|part| queen[part.index()].is_none() == is_new);
        let count: usize = parts.clone().map(|part| ways[part.index()]).sum();
        let likeliest = parts.max_by_key(|part| ways[part.index()]).filter(|_| count > 0)?;
        Some((
            chance * count as f32 / ways.iter().sum::<usize>() as f32,
            after(game, Action::Part(likeliest)),
        ))
    };
    [true, false].into_iter().filter_map(outcome).collect()
}

/// For each part, in how many equally likely ways a captive can show it.
pub(crate) fn part_ways(game: &Myretuen, captive: Ant) -> [usize; 7] {
    let colour = captive.colour();
    let believed =
        |part| game.seen_part(captive).map_or(game.unseen(colour, part), |seen| usize::from(seen == part));
    let out = Part::ALL.map(|part| game.ants().still_out(colour, part));
    let ways = Part::ALL.map(|part| believed(part).min(out[part.index()]));
    // A record typed by hand may contradict the memory.
    if ways == [0; 7] { out } else { ways }
}
