//! The levels of Myretuen, and how an action is chosen.

use tavl_rules::{
    Game, Seat,
    myretuen::{Action, Colour, Myretuen, Phase, Variant, fields},
};

use super::{
    Atlas, greedy,
    network::Network,
    planner::{Plan, Planner, Reach, rank},
};
use crate::{Choice, Engine, InvalidData, Level, Limits, Playable, Score, Wins, noise::Noise};

/// What a level that plans can do.
#[derive(Clone, Copy, Debug)]
struct Skill {
    remembers: bool,
    reach: Reach,
    /// By what share it may misjudge the odds of winning.
    noise: f32,
}

impl Skill {
    /// Levels 3 to 6. The noise is set for each rule set, so that a level wins about five games in eight against the one below.
    fn ladder(variant: Variant) -> [Self; 4] {
        let noise = if variant == Variant::Box { [0.17, 0.08, 0.10] } else { [0.40, 0.21, 0.12] };
        [
            Self { remembers: false, reach: Reach::Turn(1), noise: noise[0] },
            Self { remembers: false, reach: Reach::Turn(1), noise: noise[1] },
            Self { remembers: true, reach: Reach::Turn(2), noise: noise[2] },
            Self { remembers: true, reach: Reach::Turn(usize::MAX), noise: 0.0 },
        ]
    }
}

/// The noise of levels 1 and 2, on the scale where an attack is worth 40.
const GREEDY_NOISE: [f32; 2] = [150.0, 1.0];
/// The most actions that the top level follows through the next turn.
const FINALISTS: usize = 6;
/// A turn has up to three decisions, which share the thinking time.
const DECISIONS: f64 = 3.0;

/// The computer player of Myretuen.
#[derive(Debug)]
pub struct MyretuenEngine {
    /// May be replaced between decisions.
    pub network: Network,
    /// The routes worked out so far.
    pub atlas: Atlas,
}

impl Playable for Myretuen {
    type Engine = MyretuenEngine;
}

impl From<Network> for MyretuenEngine {
    fn from(network: Network) -> Self {
        Self { network, atlas: Atlas::default() }
    }
}

impl Engine<Myretuen> for MyretuenEngine {
    fn weights_file(_: Variant) -> String {
        "myretuen.bin".to_owned()
    }

    #[cfg(feature = "bundled-weights")]
    fn bundled_weights(_: Variant) -> &'static [u8] {
        include_bytes!("../../weights/myretuen.bin")
    }

    fn new(_: Variant, weights: &[u8]) -> Result<Self, InvalidData> {
        Network::from_bytes(weights).map(Self::from)
    }

    fn choose(&mut self, game: &Myretuen, level: Level, limits: Limits, seed: u64) -> Option<Choice<Action>> {
        let Phase::Move(_) = game.phase() else { return None };
        let share_used = || limits.time_used.map_or(0.0, |used| DECISIONS * used());
        let mut planner = self.planner(Limits { time_used: Some(&share_used), ..limits });
        let (mut plans, mut depth) =
            match level.index().checked_sub(GREEDY_NOISE.len()).filter(|_| !plays_alone(game)) {
                None => {
                    let mut noise = Noise::new(game, seed, GREEDY_NOISE[level.index().min(1)]);
                    let action = greedy::action(game, planner.atlas, &mut noise);
                    (vec![planner.plan(game, action, Reach::Glance)?], 0)
                }
                Some(skill) => (planner.ranked(game, Skill::ladder(game.variant())[skill], seed)?, 1),
            };
        if level == Level::TOP && plans.len() > 1 {
            let deepen = |plan: &Plan| planner.plan(game, plan.action, Reach::NextTurn);
            let deeper: Vec<Plan> = plans.iter().take(FINALISTS).map_while(deepen).collect();
            if deeper.len() > 1 {
                plans = deeper;
                depth = 2;
                rank(game, &mut plans);
            }
        }
        let best = plans.first()?;
        let score = (1000.0 * best.wins[game.players().seat(game.colour())]).round() as Score;
        Some(Choice { action: best.action, score, nodes: planner.nodes, depth })
    }

    /// The people at the table may stop when they like.
    fn accepts_draw(&mut self, _: &Myretuen, _: Seat) -> bool {
        true
    }
}

impl MyretuenEngine {
    /// A quick action for self-play, with the chances that it is expected to give.
    pub fn practise(&mut self, game: &Myretuen, seed: u64) -> Option<(Action, Wins)> {
        let skill = Skill { remembers: true, reach: Reach::Turn(2), noise: 0.02 };
        let plans = self.planner(Limits::default()).ranked(game, skill, seed)?;
        plans.first().map(|best| (best.action, best.wins))
    }

    pub(crate) fn planner<'a>(&'a mut self, limits: Limits<'a>) -> Planner<'a> {
        Planner { network: &self.network, atlas: &mut self.atlas, limits, nodes: 0 }
    }
}

impl Planner<'_> {
    /// The sensible actions, the best first as `skill` judges them.
    fn ranked(&mut self, game: &Myretuen, skill: Skill, seed: u64) -> Option<Vec<Plan>> {
        let game = &if skill.remembers { game.clone() } else { game.forgotten() };
        let mut plans = self.legs(game, skill.reach)?;
        if let Some(best) = plans.first() {
            if let Some(opening) = self.clearing_the_way(game, best, skill.reach) {
                return Some(vec![opening]);
            }
        } else {
            let plan = |action| self.plan(game, action, skill.reach);
            plans = game.actions().into_iter().map(plan).collect::<Option<_>>()?;
        }
        let (mut noise, seat) = (Noise::new(game, seed, skill.noise), game.players().seat(game.colour()));
        let judge = |plan: Plan| (odds(&plan.wins, seat) * (1.0 + noise.next()), plan);
        let mut judged: Vec<(f32, Plan)> = plans.into_iter().map(judge).collect();
        judged.sort_by(|a, b| b.0.total_cmp(&a.0));
        Some(judged.into_iter().map(|(_, plan)| plan).collect())
    }

    /// Moving a barricade before the legs, if that is better than the `best` leg and a barricade after it.
    fn clearing_the_way(&mut self, game: &Myretuen, best: &Plan, reach: Reach) -> Option<Plan> {
        let seat = game.players().seat(game.colour());
        let mut moves = if game.check_barricade_right().is_ok() { game.actions() } else { return None };
        moves.retain(|action| matches!(action, Action::Barricade { from: Some(_), .. }));
        let legs = game.legs();
        let glance = |action| self.plan(game, action, Reach::Glance);
        let mut plans: Vec<Plan> = moves.into_iter().map(glance).collect::<Option<_>>()?;
        rank(game, &mut plans);
        let later = odds(&plans.first()?.wins, seat) / odds(&self.value(game, Reach::Glance)?, seat);
        let mut openings = Vec::new();
        for barricade in fields(game.barricades()) {
            let opens_legs = |plan: &&Plan| {
                plan.after.barricades() & barricade.bit() == 0
                    && plan.after.legs().iter().any(|leg| !legs.contains(leg))
            };
            for plan in plans.iter().filter(opens_legs).take(2) {
                openings.push(self.plan(game, plan.action, reach)?);
            }
        }
        rank(game, &mut openings);
        openings
            .into_iter()
            .next()
            .filter(|plan| odds(&plan.wins, seat) > odds(&best.wins, seat) * later.max(1.0))
    }
}

/// Whether the side to move holds every enemy ant, so that nobody else gets a turn. The network
/// would sit on such a lead for ever, since carrying the captives home lets the enemy back in.
fn plays_alone(game: &Myretuen) -> bool {
    let (players, ants) = (game.players(), game.ants());
    let is_idle = |colour: Colour| !ants.can_play(colour) && ants.in_prison(colour) == 0;
    players
        .colours()
        .iter()
        .all(|&colour| players.seat(colour) == players.seat(game.colour()) || is_idle(colour))
}

fn odds(wins: &Wins, seat: Seat) -> f32 {
    wins[seat] / (1.0001 - wins[seat])
}
