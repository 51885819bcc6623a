//! What makes a puzzle in each game.

use tavl_engine::{Engine, Level, Limits, Score, coach::Coached, draughts};
use tavl_formats::files::{self, FileGame};
use tavl_protocol::coach::Grade;
use tavl_rules::{
    Game, Next, Record, Seat,
    draughts::Draughts,
    morris::Morris,
    myretuen::Myretuen,
    tables::{Phase, Tables},
};

/// A position as it will be read, without its history, and the tokens before the solver's first choice.
pub struct Setting {
    pub position: String,
    pub prelude: Vec<String>,
}

pub trait Mined: Coached {
    /// The least loss of the second best first move.
    const GAP: f32;
    /// The least chances that the answer gives.
    const CHANCES: f32;
    /// The budgets of a first look, and of the search that confirms the first move.
    const NODES: [u64; 2];
    /// Whether a puzzle must be a combination, which wins something within some moves.
    const COMBINES: bool = false;

    /// Those of the game with this number.
    fn settings(record: &Record<Self>, _number: u32) -> Vec<Setting> {
        plain_settings(record)
    }

    /// A cheap test, which most positions fail.
    fn is_promising(&self, _: &mut Self::Engine) -> bool {
        true
    }

    /// A seat's lead in pieces with a man at 100, unless a capture is under way.
    fn lead(&self, _: Seat) -> Option<Score> {
        None
    }

    /// Whether chance is next, or the game is over.
    fn ends_line(&self) -> bool {
        !matches!(self.next(), Next::Choice(_))
    }

    /// Whether the opponent must answer an offer, which belongs to the puzzle.
    fn awaits_answer(&self) -> bool {
        false
    }
}

/// With fewer actions, a guess does too well.
fn plain_settings<G: Game>(record: &Record<G>) -> Vec<Setting> {
    let open = record
        .games()
        .iter()
        .filter(|game| matches!(game.next(), Next::Choice(_)) && game.actions().len() >= 4);
    open.map(|game| Setting { position: game.position_text(), prelude: Vec::new() }).collect()
}

/// Whether the side to move is not ahead in pieces, and a short search has it winning all the same.
fn hides_a_win<G: Mined>(game: &G, engine: &mut G::Engine, lead: Score) -> bool {
    lead <= 0
        && engine.choose(game, Level::TOP, Limits::nodes(6_000), 0).is_some_and(|choice| choice.score >= 60)
}

impl Mined for Draughts {
    const GAP: f32 = Grade::BLUNDER;
    const CHANCES: f32 = 0.7;
    const NODES: [u64; 2] = [10_000, 600_000];
    const COMBINES: bool = true;

    fn is_promising(&self, engine: &mut Self::Engine) -> bool {
        !self.position().can_capture() && hides_a_win(self, engine, draughts::material(self.position()))
    }

    fn lead(&self, seat: Seat) -> Option<Score> {
        let (position, sign) = (self.position(), if self.position().turn().seat() == seat { 1 } else { -1 });
        (!position.can_capture()).then(|| sign * draughts::material(position))
    }
}

impl Mined for Morris {
    const GAP: f32 = Grade::BLUNDER;
    const CHANCES: f32 = 0.7;
    const NODES: [u64; 2] = [10_000, 800_000];
    const COMBINES: bool = true;

    fn is_promising(&self, engine: &mut Self::Engine) -> bool {
        self.lead(self.position().turn().seat()).is_some_and(|lead| hides_a_win(self, engine, lead))
    }

    fn lead(&self, seat: Seat) -> Option<Score> {
        let (position, side) = (self.position(), tavl_rules::Side::BOTH[seat]);
        let lead = position.total(side) as Score - position.total(!side) as Score;
        (position.threats(position.turn()) == 0).then_some(100 * lead)
    }
}

impl Mined for Tables {
    const GAP: f32 = Grade::MISTAKE;
    const CHANCES: f32 = 0.0;
    const NODES: [u64; 2] = [0, 1_500_000];

    /// Most games are searched for a double or an answer to one, since few have one that is hard and clear.
    fn settings(record: &Record<Self>, number: u32) -> Vec<Setting> {
        let prelude = match number % 16 {
            0 => return plain_settings(record),
            1..8 => Vec::new(),
            _ => vec!["double".to_owned()],
        };
        let setting = |count: usize| {
            let game = FileGame {
                tokens: record.tokens()[..count].to_vec(),
                ..FileGame::new(record.game().rule_set())
            };
            let position =
                files::position_ids(&game).into_iter().find(|id| id.text.starts_with("XGID"))?.text;
            Some(Setting { position, prelude: prelude.clone() })
        };
        (0..record.cursor())
            .filter(|&count| record.games()[count].phase() == Phase::MayDouble)
            .filter_map(setting)
            .collect()
    }

    fn ends_line(&self) -> bool {
        matches!(self.phase(), Phase::Finished(_)) || !matches!(self.next(), Next::Choice(_))
    }

    fn awaits_answer(&self) -> bool {
        self.phase() == Phase::Doubled
    }

    /// A cube decision is a puzzle only near the point where a double is passed, or first right.
    fn is_promising(&self, engine: &mut Self::Engine) -> bool {
        let chance = Self::estimate(engine, self).map_or(0.0, |chances| chances[self.on_roll().seat()]);
        match self.phase() {
            Phase::MayDouble => (0.62..0.8).contains(&chance),
            Phase::Doubled => (0.66..0.82).contains(&chance),
            _ => (0.2..0.9).contains(&chance),
        }
    }
}

impl Mined for Myretuen {
    const GAP: f32 = Grade::MISTAKE;
    const CHANCES: f32 = 0.15;
    const NODES: [u64; 2] = [0, 400_000];
}
