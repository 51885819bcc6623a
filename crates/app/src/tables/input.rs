use tavl_rules::{
    Game, Seat, Side,
    tables::{Action, BAR, Board, Length, Margin, Movement, OFF, Phase, Refusal, Step, Tables, Variant},
};

use super::notation::{self, place_name};
use crate::{
    board::{Point, Scene},
    game::{Cue, Effect, Input, Moment, Offer},
    text::Lang,
};

/// A turn being entered. Its steps are the men moved so far, such as `8/5`.
/// Spots are places in the numbering of the side on roll.
pub struct Turn<'a> {
    pub(super) moment: Moment<'a, Tables>,
    pub(super) game: &'a Tables,
    pub(super) steps: Vec<Step>,
    /// `None` unless dice wait to be played.
    pub(super) movement: Option<Movement>,
}

impl<'a> Turn<'a> {
    pub fn new(moment: Moment<'a, Tables>) -> Option<Self> {
        let game = moment.game();
        let steps: Vec<Step> =
            moment.context.steps.iter().map(|step| step.parse().ok()).collect::<Option<_>>()?;
        let dice = game.dice().filter(|&dice| game.phase() == Phase::Move(dice));
        let mut movement = dice.map(|dice| Movement::new(game.board(game.on_roll()), dice));
        for &step in &steps {
            movement.as_mut()?.step(step).ok()?;
        }
        Some(Self { moment, game, steps, movement })
    }

    /// The men as `side` sees them, after the steps so far.
    pub(super) fn board(&self, side: Side) -> Board {
        match &self.movement {
            Some(movement) if side == self.game.on_roll() => *movement.board(),
            Some(movement) => movement.board().flipped(),
            None => self.game.board(side),
        }
    }

    /// Each way to move one man on by one or more dice, shortest first, and where it leads.
    fn runs(movement: &Movement) -> Vec<(Vec<Step>, Movement)> {
        let mut runs = vec![(Vec::<Step>::new(), movement.clone())];
        let mut index = 0;
        while let Some((run, movement)) = runs.get(index).cloned() {
            // The higher die goes first, as players count.
            for step in movement
                .next_steps()
                .into_iter()
                .filter(|step| run.last().is_none_or(|last| last.to == step.from))
            {
                let mut further = movement.clone();
                if further.step(step).is_ok()
                    && !runs.iter().any(|(_, known)| known.board() == further.board())
                {
                    runs.push(([&run[..], &[step]].concat(), further));
                }
            }
            index += 1;
        }
        runs.split_off(1)
    }

    pub(super) fn margin_name(&self, margin: Margin) -> String {
        let lang = self.moment.context.lang;
        match (margin, self.game.variant()) {
            (Margin::Single, _) => lang.single_game(),
            (_, Variant::TouteTable) => lang.double_game(),
            (Margin::Gammon, _) => lang.gammon(),
            (Margin::Backgammon, _) => lang.backgammon(),
        }
    }

    fn stake(&self) -> u32 {
        self.game.score().cube().map_or(1, |cube| cube.value)
    }

    fn button(&self, label: String, action: &Action) -> (String, Effect) {
        (label, Effect::Play(self.game.action_text(action)))
    }

    pub(super) fn name(&self, side: Side) -> &str {
        self.moment.context.names.get(side.seat()).map_or("", String::as_str)
    }
}

impl Input for Turn<'_> {
    fn scene(&self, _: Option<&str>) -> Scene {
        super::scene::draw(self)
    }

    fn offers(&self) -> Vec<Offer> {
        let (lang, mut offers) = (self.moment.context.lang, Vec::<Offer>::new());
        let runs = self.movement.as_ref().map(Self::runs).unwrap_or_default();
        for (run, _) in &runs {
            let (first, last) = (run[0], run[run.len() - 1]);
            let steps = self.steps.iter().chain(run).map(Step::to_string).collect();
            let label = lang.via(&place_name(self.game, first.to, lang));
            offers.push(Offer {
                label,
                ..Offer::new(Some(first.from.to_string()), last.to.to_string(), Effect::Steps(steps))
            });
        }
        offers
    }

    fn task(&self, selected: Option<&str>) -> String {
        let lang = self.moment.context.lang;
        let Some(movement) = &self.movement else {
            return match self.game.phase() {
                Phase::MayDouble => lang.throw_or_double_task(),
                Phase::Doubled => lang.doubled_task(2 * self.stake()),
                Phase::Conceded(margin) => {
                    let points = self.game.score().counted(margin) as usize * self.stake() as usize;
                    lang.conceded_task(
                        self.name(self.game.on_roll()),
                        &lang.count(points, Lang::point, Lang::points),
                    )
                }
                Phase::Finished(_) => lang.next_game_task(),
                _ => lang.throw_task(),
            };
        };
        let next_steps = movement.next_steps();
        match selected {
            _ if next_steps.is_empty() && self.steps.is_empty() => lang.no_move_task(),
            _ if next_steps.is_empty()
                && !movement.dice_left().is_empty()
                && movement.board().margin().is_none() =>
            {
                lang.rest_lost_task()
            }
            _ if next_steps.is_empty() => lang.confirm_task(),
            Some(_) => lang.choose_destination(),
            None if next_steps[0].from == BAR => lang.enter_task(),
            None if next_steps.iter().any(|step| step.to == OFF) => lang.bear_off_task(),
            None => lang.move_man_task(),
        }
    }

    fn refusal(&self, selected: Option<&str>, spot: &str) -> Option<String> {
        let (lang, tapped) = (self.moment.context.lang, spot.parse::<u8>().ok()?);
        let Some(movement) = &self.movement else {
            return matches!(self.game.phase(), Phase::Throw | Phase::MayDouble).then(|| lang.throw_first());
        };
        let refusal = match selected.and_then(|from| from.parse().ok()) {
            Some(from) => movement.clone().step(Step { from, to: tapped }).err()?,
            None => movement.explain_man(tapped),
        };
        Some(match refusal {
            Refusal::NoManThere => lang.no_man_there(),
            Refusal::MustEnter => lang.must_enter(),
            Refusal::PointClosed => lang.point_closed(),
            Refusal::WrongWay => lang.wrong_way(),
            Refusal::NoSuchDie => lang.no_such_die(),
            Refusal::NotAllHome => lang.not_all_home(),
            Refusal::HigherMenFirst => lang.higher_men_first(),
            Refusal::MustPlayAll => lang.must_play_all(),
            Refusal::MustPlayHigher => lang.must_play_higher(),
            Refusal::ThrowUsed => lang.throw_used(),
            _ => lang.not_allowed(),
        })
    }

    fn standing(&self, seat: Seat) -> String {
        let (side, lang) = (Side::BOTH[seat], self.moment.context.lang);
        let pips = lang.count(self.board(side).pips() as usize, Lang::pip, Lang::pips);
        let points = self.game.score().points(side);
        match self.game.options().length {
            Length::Single => pips,
            Length::Match(length) => format!("{points}/{length} · {pips}"),
            _ => format!("{points} · {pips}"),
        }
    }

    fn buttons(&self) -> Vec<(String, Effect)> {
        let lang = self.moment.context.lang;
        match (self.game.phase(), &self.movement) {
            (_, Some(movement)) if !movement.next_steps().is_empty() => Vec::new(),
            (_, Some(movement)) => {
                vec![self.button(
                    lang.end_turn(),
                    &movement.finished().cloned().map_or(Action::Pass, Action::Play),
                )]
            }
            (Phase::MayDouble, _) => {
                vec![self.button(lang.throw(), &Action::Roll), self.button(lang.double(), &Action::Double)]
            }
            (Phase::Doubled, _) => {
                vec![self.button(lang.take(), &Action::Take), self.button(lang.drop(), &Action::Drop)]
            }
            (Phase::Conceded(_), _) => vec![
                self.button(lang.accept(), &Action::Accept),
                self.button(lang.decline(), &Action::Decline),
            ],
            (Phase::Finished(_), _) => vec![self.button(lang.next_game(), &Action::NextGame)],
            _ => vec![(lang.throw(), Effect::Throw)],
        }
    }

    fn concessions(&self) -> Option<Vec<(String, Effect)>> {
        let is_open = |&margin: &Margin| {
            self.game.score().counted(margin) == margin
                && self.game.clone().play(&Action::Concede(margin)).is_ok()
        };
        let margins = Margin::ALL.into_iter().filter(is_open);
        let mut ways: Vec<_> =
            margins.map(|margin| self.button(self.margin_name(margin), &Action::Concede(margin))).collect();
        if let (Length::Match(_), Some(seat)) = (self.game.options().length, self.game.next().seat()) {
            ways.push((self.moment.context.lang.whole_match(), Effect::Play(format!("resign:{}", seat + 1))));
        }
        Some(ways)
    }

    fn news(&self) -> Option<String> {
        self.latest_news()
    }

    fn cue(&self) -> Cue {
        let on_bar = |board: &Board| board.enemy()[usize::from(BAR)];
        let has_hit = |step: &Step| self.game.board(self.game.on_roll()).is_hit(*step);
        match self.moment.history().next() {
            _ if self.steps.iter().skip(self.moment.context.steps_seen).any(has_hit) => Cue::Capture,
            Some((_, Action::Throw(_))) if self.steps.is_empty() => Cue::Dice,
            Some((game, Action::Play(play)))
                if on_bar(play.board()) > on_bar(&game.board(game.on_roll())) =>
            {
                Cue::Capture
            }
            Some((_, Action::Double)) => Cue::Chime,
            _ => Cue::Move,
        }
    }

    fn describe(&self, spot: &str) -> String {
        self.place_in_words(spot.parse().unwrap_or(OFF))
    }

    fn in_words(&self) -> Vec<String> {
        self.board_in_words()
    }

    fn arrows(&self, token: &str) -> Vec<Vec<Point>> {
        let Ok(Action::Play(play)) = self.game.parse_action(token) else { return Vec::new() };
        super::scene::arrows(self, play.steps())
    }

    fn place_name(&self, place: u8) -> String {
        place_name(self.game, place, self.moment.context.lang)
    }

    fn thrower(&self, second: bool) -> Option<String> {
        (self.game.phase() == Phase::Opening).then(|| self.name(Side::BOTH[usize::from(second)]).to_owned())
    }

    fn token(&self, typed: &str) -> String {
        notation::token(self.game, typed, self.moment.context.lang)
    }

    fn rehearsal(&self, token: &str) -> Vec<Vec<String>> {
        let Ok(Action::Play(play)) = self.game.parse_action(token) else { return Vec::new() };
        let steps: Vec<String> = play.steps().iter().map(Step::to_string).collect();
        (1..=steps.len()).map(|count| steps[..count].to_vec()).collect()
    }
}
