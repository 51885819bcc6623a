//! The coach of Myretuen. It sees the public game alone, so it judges by what a player with a
//! perfect memory could know.

mod facts;

use tavl_protocol::coach::Reason;
use tavl_rules::{
    Dice, Game, Seat,
    myretuen::{Action, Myretuen, Part, Phase},
};

use super::{Coached, Line, Question, played};
use crate::{
    Limits, Wins, chance_of,
    dense::add_scaled,
    myretuen::{
        MyretuenEngine,
        planner::{Plan, Planner, Reach, part_ways, rank},
    },
};

/// A game has several times the decisions of the others, and each moves the chances that much less.
const LOSS_PER_CHANCE: f32 = 4.0;
/// The actions that are followed further than the rest.
const FINALISTS: usize = 6;
/// The barricades that are tried before the legs: this many of the best, and as many that open a way.
const EARLY_BARRICADES: usize = 2;
const WHOLE_TURN: Reach = Reach::Turn(usize::MAX);

impl Coached for Myretuen {
    const QUICK_NODES: u64 = 0;
    const FULL_NODES: u64 = 40_000;

    fn rank(engine: &mut MyretuenEngine, game: &Self, question: &Question<Self>) -> Option<Vec<Line<Self>>> {
        let mut planner = engine.planner(question.limits(question.nodes));
        // With no budget to look further, the first order all but stands.
        let width = if question.nodes == 0 { question.count + 1 } else { FINALISTS.max(question.count) };
        let finalists = planner.finalists(game, width)?;
        let mut follow = |reach| {
            let lines = finalists.iter().map(|&action| planner.line(game, action, reach));
            Some((lines.collect::<Option<Vec<_>>>()?, reach))
        };
        let (mut lines, reach) = follow(Reach::NextTurn).or_else(|| follow(WHOLE_TURN))?;
        lines.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        if let Some(&action) = question.missing(finalists.iter()) {
            planner.limits = question.stop;
            lines.push(planner.line(game, action, reach)?);
        }
        Some(lines)
    }

    fn facts(&self, line: &Line<Self>, rival: Option<&Line<Self>>) -> Vec<Reason> {
        facts::of(self, line, rival)
    }

    fn estimate(engine: &mut MyretuenEngine, game: &Self) -> Option<Wins> {
        if matches!(game.phase(), Phase::Opening(_)) {
            return Some([1.0 / game.seats() as f32; 4]);
        }
        engine.planner(Limits::default()).value(game, Reach::Turn(2))
    }

    fn odds(&self) -> Vec<(f32, Action)> {
        let mut odds = if let Some((attacker, defender)) = self.opponents() {
            let attraction = self.attraction(attacker, defender);
            vec![
                (attraction, Action::Magnet { attracted: true }),
                (1.0 - attraction, Action::Magnet { attracted: false }),
            ]
        } else if let Some(captive) = self.ants().captives().next()
            && matches!(self.phase(), Phase::Turning(_))
        {
            let ways = part_ways(self, captive);
            let total = ways.iter().sum::<usize>().max(1) as f32;
            Part::ALL.map(|part| (ways[part.index()] as f32 / total, Action::Part(part))).to_vec()
        } else {
            Dice::distinct().map(|dice| (chance_of(dice), Action::Throw(dice))).collect()
        };
        odds.retain(|&(probability, _)| probability > 0.0);
        odds
    }
}

fn mover(game: &Myretuen) -> Seat {
    game.players().seat(game.colour())
}

impl Planner<'_> {
    fn finalists(&mut self, game: &Myretuen, width: usize) -> Option<Vec<Action>> {
        let (legs, others) = (game.legs(), self.other_plans(game)?);
        let opens_way = |plan: &&Plan| plan.after.legs().iter().any(|leg| !legs.contains(leg));
        let count = if legs.is_empty() { width } else { EARLY_BARRICADES };
        let opening = others.iter().skip(count).filter(opens_way).take(EARLY_BARRICADES);
        let legs = self.legs(game, WHOLE_TURN)?;
        let plans = legs.iter().take(width).chain(others.iter().take(count)).chain(opening);
        Some(plans.map(|plan| plan.action).collect())
    }

    /// Passing and the barricades, the best first at a glance.
    fn other_plans(&mut self, game: &Myretuen) -> Option<Vec<Plan>> {
        let others = game.actions().into_iter().filter(|action| !matches!(action, Action::Leg(_)));
        let mut plans: Vec<Plan> =
            others.map(|action| self.plan(game, action, Reach::Glance)).collect::<Option<_>>()?;
        rank(game, &mut plans);
        Some(plans)
    }

    fn line(&mut self, game: &Myretuen, action: Action, reach: Reach) -> Option<Line<Myretuen>> {
        let Plan { after, mut wins, .. } = self.plan(game, action, reach)?;
        if game.check_barricade_right().is_ok() && matches!(action, Action::Leg(_)) {
            add_scaled(&mut wins, &self.barricade_gain(&after)?, 1.0);
        }
        // That gain is an estimate, and can overshoot.
        let wins = wins.map(|chance| chance.max(0.0));
        let wins = wins.map(|chance| chance / wins.iter().sum::<f32>());
        Some(Line {
            sequel: self.remaining_legs(after),
            ..Line::new(action, LOSS_PER_CHANCE * wins[mover(game)], wins)
        })
    }

    /// What a barricade after the legs adds. Plans leave it out, which would favour putting it down first.
    fn barricade_gain(&mut self, game: &Myretuen) -> Option<Wins> {
        let mut gain = [0.0; 4];
        match game.phase() {
            Phase::Attack(..) => {
                for (probability, magnet) in game.odds() {
                    add_scaled(&mut gain, &self.barricade_gain(&played(game, &magnet)?)?, probability);
                }
            }
            // The parts hardly change where a barricade is wanted, so any will do.
            Phase::Turning(_) => gain = self.barricade_gain(&played(game, &game.odds().first()?.1)?)?,
            Phase::Move(_) => match self.legs(game, WHOLE_TURN)?.first() {
                Some(best) => gain = self.barricade_gain(&best.after)?,
                None => {
                    gain = self.other_plans(game)?.first()?.wins;
                    add_scaled(&mut gain, &self.plan(game, Action::Pass, Reach::Glance)?.wins, -1.0);
                }
            },
            _ => {}
        }
        Some(gain)
    }

    fn remaining_legs(&mut self, mut game: Myretuen) -> Vec<Action> {
        let next = || {
            let best = self.legs(&game, WHOLE_TURN)?.into_iter().next()?;
            game = best.after;
            Some(best.action)
        };
        std::iter::from_fn(next).collect()
    }
}
