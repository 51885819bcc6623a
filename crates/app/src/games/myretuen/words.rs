use tavl_play::{
    Refusal, Spot, Token,
    turn::myretuen::{NEST, Turn, cell_spot, nest_spot},
};
use tavl_rules::{
    Game, Seat,
    myretuen::{self, Ant, Colour, Field, Phase},
};
use yew::prelude::*;

use super::{art, close_up, memory, news, phrase};
use crate::{
    games::shown::{Narration, Shown},
    text::Lang,
    widgets::controls,
};

impl Shown<'_, Turn<'_>> {
    fn plain_task(&self, selected: Option<&Spot>) -> String {
        let lang = self.context.lang;
        let Phase::Move(throw) = self.game().phase() else {
            return self.aim_of_throw().unwrap_or_else(|| lang.throw_task());
        };
        match selected {
            Some(spot) if self.is_barricade(spot) => lang.put_barricade_task(),
            Some(_) => lang.choose_destination(),
            None if !self.game().legs().is_empty() => {
                let fields = if throw.counts()[..] == [1] { lang.field() } else { lang.fields() };
                lang.move_ant_task(&lang.either(&throw.counts()), &fields)
            }
            None if self.may_block() => lang.barricade_or_end_task(),
            None => lang.no_leg_task(),
        }
    }
}

impl Narration for Shown<'_, Turn<'_>> {
    fn task(&self, selected: Option<&Spot>) -> String {
        let (lang, task) = (self.context.lang, self.plain_task(selected));
        // A player with two colours must be told which one it is.
        if self.game().seats() == 2 {
            lang.with_colour(&lang.colour(self.game().colour()).to_ascii_lowercase(), &task)
        } else {
            task
        }
    }

    fn refusal(&self, refusal: Refusal) -> String {
        let lang = self.context.lang;
        let refusal = match refusal {
            Refusal::Myretuen(refusal) => refusal,
            Refusal::ThrowFirst => return lang.throw_first(),
            _ => return lang.ant_stuck(),
        };
        match refusal {
            myretuen::Refusal::NotYourAnt => lang.not_this_colour(&lang.colour(self.game().colour())),
            myretuen::Refusal::NestEmpty => lang.nest_empty(),
            myretuen::Refusal::Resting => lang.resting(),
            myretuen::Refusal::WrongCount => lang.wrong_count(),
            myretuen::Refusal::Barricaded => lang.barricaded(),
            myretuen::Refusal::OwnSide => lang.own_side(),
            myretuen::Refusal::ForeignGoal => lang.foreign_goal(),
            myretuen::Refusal::MustTurnBack => lang.must_turn_back(),
            myretuen::Refusal::NoDoublet => lang.no_doublet(),
            myretuen::Refusal::BarricadeUsed => lang.barricade_used(),
            myretuen::Refusal::BetweenLegs => lang.between_legs(),
            myretuen::Refusal::FieldTaken => lang.field_taken(),
            _ => lang.not_allowed(),
        }
    }

    fn standing(&self, seat: Seat) -> String {
        let colours: Vec<Colour> = self.game().players().colours_of(seat).collect();
        if colours.iter().all(|&colour| self.game().is_out(colour)) {
            return self.context.lang.out();
        }
        let (options, all) = (self.game().options(), self.game().options().parts.count());
        let parts = |&colour: &Colour| format!("{}/{all}", all - self.game().parts_needed(colour));
        colours.iter().map(parts).collect::<Vec<_>>().join(if options.one_queen { " · " } else { " + " })
    }

    fn news(&self) -> Option<String> {
        news::latest(self, self.context.lang)
    }

    fn describe(&self, spot: &Spot) -> String {
        close_up::in_words(self, spot)
    }

    fn in_words(&self) -> Vec<String> {
        let (game, lang) = (self.game(), self.context.lang);
        let places =
            game.players().colours().iter().flat_map(|&colour| [nest_spot(game, colour), cell_spot(colour)]);
        let is_used =
            |field: &Field| game.ants().top(*field).is_some() || game.barricades() & field.bit() != 0;
        let spots = places.chain(Field::all().filter(is_used).map(Spot::new));
        let dice = if let Phase::Move(throw) = game.phase() { Some(throw.dice().faces()) } else { None };
        let dice = dice.map(|[first, second]| lang.listed(&lang.dice(), &format!("{first}, {second}")));
        spots.map(|spot| self.describe(&spot)).chain(dice).collect()
    }

    fn phrase(&self, token: &Token) -> Option<String> {
        phrase::of(self.game(), &self.game().parse_action(token).ok()?, self.context.lang)
    }

    fn token(&self, typed: &str) -> Token {
        let typed = typed.split_whitespace().collect::<String>().to_ascii_lowercase();
        Token::new(typed.replace('–', "-").replace(&self.context.lang.nest(), NEST))
    }

    /// In the opening, no seat is to act yet.
    fn thrower(&self, _: bool) -> Option<Seat> {
        Some(self.game().players().seat(self.game().colour()))
    }

    fn aim_of_throw(&self) -> Option<String> {
        let lang = self.context.lang;
        self.game().emergency(self.game().colour()).map(|sums| match sums {
            [] => lang.first_emergency_task(),
            _ => lang.emergency_task(&lang.either(sums), sums.len() + 1),
        })
    }

    fn inspect(&self, spot: &Spot) -> Option<Html> {
        let (lang, ants) = (self.context.lang, self.game().ants());
        let stack: Vec<Ant> = Field::parse(spot).into_iter().flat_map(|field| ants.stack(field)).collect();
        let remembered = memory::in_words(self, spot);
        if stack.len() > 1 {
            let colours: Vec<_> = stack.iter().map(|ant| art::class(ant.colour())).collect();
            let count = lang.stack_of(&lang.count(stack.len(), Lang::ant, Lang::ants));
            return Some(
                html! { <span class="inspection">{ count }{ controls::swatch(&colours) }{ " " }{ remembered }</span> },
            );
        }
        let said: Vec<String> = close_up::home_in_words(self, spot).into_iter().chain(remembered).collect();
        (!said.is_empty()).then(|| said.join(" ").into())
    }
}
