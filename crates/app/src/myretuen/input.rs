use tavl_rules::{
    Game, Seat,
    myretuen::{Action, Ant, Colour, Field, Myretuen, Origin, Phase, Refusal},
};
use yew::prelude::*;

use super::{art, layout::Layout, motion};
use crate::{
    board::{Point, Scene},
    forms,
    game::{Cue, Effect, Input, Moment, Offer},
    text::Lang,
};

/// The spot of the mover's nest is `nest`, as in the notation. These are the others beside the fields.
pub const SPARE: &str = "spare";

pub fn nest_spot(game: &Myretuen, colour: Colour) -> String {
    if colour == game.colour() { Origin::Nest.to_string() } else { format!("nest-{}", colour.letter()) }
}

pub fn cell_spot(colour: Colour) -> String {
    format!("cell-{}", colour.letter())
}

/// Every leg is committed at once, since it may reveal something. So there are no steps.
pub struct Turn<'a> {
    pub(super) moment: Moment<'a, Myretuen>,
    pub(super) game: &'a Myretuen,
}

impl Turn<'_> {
    fn may_block(&self) -> bool {
        self.game.check_barricade_right().is_ok()
    }

    fn is_barricade(&self, spot: &str) -> bool {
        spot == SPARE || Field::parse(spot).is_some_and(|field| self.game.barricades() & field.bit() != 0)
    }

    fn plain_task(&self, selected: Option<&str>) -> String {
        let lang = self.moment.context.lang;
        let Phase::Move(throw) = self.game.phase() else {
            return match self.game.emergency(self.game.colour()) {
                None => lang.throw_task(),
                Some([]) => lang.first_emergency_task(),
                Some(sums) => lang.emergency_task(&lang.either(sums), sums.len() + 1),
            };
        };
        match selected {
            Some(spot) if self.is_barricade(spot) => lang.put_barricade_task(),
            Some(_) => lang.choose_destination(),
            None if !self.game.legs().is_empty() => {
                let fields = if throw.counts()[..] == [1] { lang.field() } else { lang.fields() };
                lang.move_ant_task(&lang.either(&throw.counts()), &fields)
            }
            None if self.may_block() => lang.barricade_or_end_task(),
            None => lang.no_leg_task(),
        }
    }
}

impl Input for Turn<'_> {
    fn scene(&self, selected: Option<&str>) -> Scene {
        super::scene::draw(self, selected)
    }

    fn offers(&self) -> Vec<Offer> {
        let offer = |action: &Action| {
            let (from, to, label) = match *action {
                Action::Leg(leg) => {
                    (leg.from.to_string(), leg.to, self.moment.context.lang.by_count(leg.steps))
                }
                Action::Barricade { from, to } => {
                    (from.map_or(SPARE.to_owned(), |from| from.to_string()), to, String::new())
                }
                _ => return None,
            };
            Some(Offer {
                label,
                ..Offer::new(Some(from), to.to_string(), Effect::Play(self.game.action_text(action)))
            })
        };
        self.game.actions().iter().filter_map(offer).collect()
    }

    fn task(&self, selected: Option<&str>) -> String {
        let (lang, task) = (self.moment.context.lang, self.plain_task(selected));
        // A player with two colours must be told which one it is.
        if self.game.seats() == 2 {
            lang.with_colour(&lang.colour(self.game.colour()).to_ascii_lowercase(), &task)
        } else {
            task
        }
    }

    fn refusal(&self, selected: Option<&str>, spot: &str) -> Option<String> {
        let lang = self.moment.context.lang;
        let origin =
            |spot: &str| Field::parse(spot).map(Origin::Field).or((spot == "nest").then_some(Origin::Nest));
        let refusal = match (selected, origin(spot)) {
            (None, Some(Origin::Nest)) if self.game.phase() == Phase::Throw => {
                return Some(lang.throw_first());
            }
            _ if self.game.phase() == Phase::Throw => return None,
            (Some(from), Some(Origin::Field(_))) if self.is_barricade(from) => Refusal::FieldTaken,
            (Some(from), Some(Origin::Field(to))) => self.game.leg_between(origin(from)?, to).err()?,
            _ if self.is_barricade(spot) => self.game.check_barricade_right().err()?,
            // An empty field says nothing, and somebody else's stack is only being looked at.
            (_, Some(Origin::Field(field)))
                if self.game.ants().stack(field).count() != 1
                    && self.game.check_origin(Origin::Field(field)).is_err() =>
            {
                return None;
            }
            (_, from) => match self.game.check_origin(from?) {
                Ok(()) => return Some(lang.ant_stuck()),
                Err(refusal) => refusal,
            },
        };
        Some(match refusal {
            Refusal::NotYourAnt => lang.not_this_colour(&lang.colour(self.game.colour())),
            Refusal::NestEmpty => lang.nest_empty(),
            Refusal::Resting => lang.resting(),
            Refusal::WrongCount => lang.wrong_count(),
            Refusal::Barricaded => lang.barricaded(),
            Refusal::OwnSide => lang.own_side(),
            Refusal::ForeignGoal => lang.foreign_goal(),
            Refusal::MustTurnBack => lang.must_turn_back(),
            Refusal::NoDoublet => lang.no_doublet(),
            Refusal::BarricadeUsed => lang.barricade_used(),
            Refusal::BetweenLegs => lang.between_legs(),
            Refusal::FieldTaken => lang.field_taken(),
            _ => lang.not_allowed(),
        })
    }

    fn standing(&self, seat: Seat) -> String {
        let colours: Vec<Colour> = self.game.players().colours_of(seat).collect();
        if colours.iter().all(|&colour| self.game.is_out(colour)) {
            return self.moment.context.lang.out();
        }
        let parts =
            |&colour: &Colour| format!("{}/7", self.game.ants().queen(colour).iter().flatten().count());
        colours.iter().map(parts).collect::<Vec<_>>().join(" + ")
    }

    fn buttons(&self) -> Vec<(String, Effect)> {
        let lang = self.moment.context.lang;
        if self.game.phase() == Phase::Throw {
            return vec![(lang.throw(), Effect::Throw)];
        }
        let pass = self
            .game
            .legs()
            .is_empty()
            .then(|| (lang.end_turn(), Effect::Play(self.game.action_text(&Action::Pass))));
        let has_spare = self.game.barricades().count_ones() < Myretuen::BARRICADES;
        let block =
            (self.may_block() && has_spare).then(|| (lang.put_barricade(), Effect::Select(SPARE.to_owned())));
        pass.into_iter().chain(block).collect()
    }

    fn news(&self) -> Option<String> {
        super::news::latest(self)
    }

    fn cue(&self) -> Cue {
        match self.moment.history().next().map(|(_, action)| action) {
            Some(Action::Throw(_)) => Cue::Dice,
            Some(Action::Magnet { attracted: true }) => Cue::Snap,
            Some(Action::Magnet { attracted: false }) => Cue::Bounce,
            Some(Action::Part(_)) => Cue::Chime,
            _ => Cue::Move,
        }
    }

    fn describe(&self, spot: &str) -> String {
        super::close_up::in_words(self, spot)
    }

    fn in_words(&self) -> Vec<String> {
        let (game, lang) = (self.game, self.moment.context.lang);
        let places =
            game.players().colours().iter().flat_map(|&colour| [nest_spot(game, colour), cell_spot(colour)]);
        let is_used =
            |field: &Field| game.ants().top(*field).is_some() || game.barricades() & field.bit() != 0;
        let spots = places.chain(Field::all().filter(is_used).map(|field| field.to_string()));
        let dice = if let Phase::Move(throw) = game.phase() { Some(throw.dice().faces()) } else { None };
        let dice = dice.map(|[first, second]| lang.listed(&lang.dice(), &format!("{first}, {second}")));
        spots.map(|spot| self.describe(&spot)).chain(dice).collect()
    }

    fn arrows(&self, token: &str) -> Vec<Vec<Point>> {
        let layout = Layout { flipped: self.moment.context.view.flipped };
        match self.game.parse_action(token) {
            Ok(Action::Leg(leg)) => vec![motion::points(self.game, leg, &layout)],
            Ok(Action::Barricade { from, to }) => {
                vec![from.into_iter().chain([to]).map(|field| layout.field(field)).collect()]
            }
            _ => Vec::new(),
        }
    }

    fn thrower(&self, _: bool) -> Option<String> {
        let seat = self.game.players().seat(self.game.colour());
        self.moment.context.names.get(seat).cloned()
    }

    fn token(&self, typed: &str) -> String {
        typed
            .split_whitespace()
            .collect::<String>()
            .to_ascii_lowercase()
            .replace('–', "-")
            .replace(&self.moment.context.lang.nest(), "nest")
    }

    fn close_up(&self, spot: &str) -> Option<Html> {
        super::close_up::picture(self, spot)
    }

    fn inspect(&self, spot: &str) -> Option<Html> {
        let (lang, ants) = (self.moment.context.lang, self.game.ants());
        let stack: Vec<Ant> = Field::parse(spot).into_iter().flat_map(|field| ants.stack(field)).collect();
        let remembered = super::memory::in_words(self, spot);
        if stack.len() > 1 {
            let colours: Vec<_> = stack.iter().map(|ant| art::class(ant.colour())).collect();
            let count = lang.stack_of(&lang.count(stack.len(), Lang::ant, Lang::ants));
            return Some(
                html! { <span class="inspection">{ count }{ forms::swatch(&colours) }{ " " }{ remembered }</span> },
            );
        }
        let said: Vec<String> =
            super::close_up::home_in_words(self, spot).into_iter().chain(remembered).collect();
        (!said.is_empty()).then(|| said.join(" ").into())
    }
}
