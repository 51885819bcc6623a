//! A decision of backgammon in figures, which can be looked into further.

mod inquiry;
mod rows;

use tavl_play::{Event, Token};
use tavl_protocol::{
    Request, Task,
    coach::{Figures, Numbers, Subject},
};
use tavl_rules::GameKind;
use yew::prelude::*;

use self::inquiry::Inquiry;
use super::{action::Action, screen::Screen};
use crate::widgets::{
    controls,
    hooks::{Model, use_model, use_pool},
    settings::Switch,
};

/// The decisions whose deeper figures are kept while others are looked at.
const REMEMBERED: usize = 50;

pub struct Decision<'a> {
    /// The number of entries before it.
    pub count: usize,
    pub numbers: &'a Numbers,
    /// `None` if it is yet to be made.
    pub played: Option<&'a str>,
}

/// What the reader has done with one decision.
#[derive(Default)]
struct Look {
    inquiry: Inquiry,
    /// The play that has been tapped.
    chosen: Option<String>,
    shows_all: bool,
}

/// Each with the record that leads to its decision. The present one is last.
#[derive(Default)]
struct Looks(Vec<(Request, Look)>);

impl Looks {
    fn turn_to(&mut self, position: &Request) -> &mut Look {
        let known = self.0.iter().position(|(other, _)| other == position);
        let look = known.map_or_else(|| (position.clone(), Look::default()), |place| self.0.remove(place));
        self.0.drain(..self.0.len().saturating_sub(REMEMBERED));
        self.0.push(look);
        let last = self.0.len() - 1;
        &mut self.0[last].1
    }
}

/// The table of a decision, and the play that has been tapped in it. Nothing while the numbers are switched off.
#[hook]
pub fn use_numbers(screen: &Screen<'_>, decision: Option<Decision<'_>>) -> (Option<Html>, Option<Token>) {
    let model = use_model(Looks::default);
    let (looks, untouched) = (model.read(), Look::default());
    let shown = decision.filter(|_| screen.shows_numbers()).map(|decision| {
        let mut position = screen.state.request(Task::Analyse { lines: 1 });
        position.moves.truncate(decision.count);
        let look = looks.0.iter().find(|(other, _)| *other == position).map_or(&untouched, |(_, look)| look);
        (View { screen, model: &model, look, position }, decision)
    });
    let view = shown.as_ref().map(|(view, _)| view);
    let on_answer = view.map(|view| {
        view.on(|look, (request, answer): (Request, _)| look.inquiry.receive(request.task, answer))
    });
    use_pool(&mut view.into_iter().flat_map(View::requests), on_answer.unwrap_or_default());
    let table = screen.shows_numbers().then(|| {
        let contents = match &shown {
            Some((view, decision)) => view.contents(decision),
            None => controls::paragraph("quiet", screen.lang.no_numbers()),
        };
        html! { <section class="equities" aria-label={screen.lang.numbers()}>{ contents }</section> }
    });
    (table, view.and_then(|view| view.look.chosen.as_ref()).map(Token::new))
}

struct View<'a> {
    screen: &'a Screen<'a>,
    model: &'a Model<Looks>,
    look: &'a Look,
    position: Request,
}

impl View<'_> {
    fn on<V: 'static>(&self, change: impl Fn(&mut Look, V) + 'static) -> Callback<V> {
        let position = self.position.clone();
        self.model.on(move |looks, value| change(looks.turn_to(&position), value))
    }

    fn requests(&self) -> impl Iterator<Item = Request> {
        self.look.inquiry.tasks.iter().map(|task| Request { task: task.clone(), ..self.position.clone() })
    }

    fn contents(&self, decision: &Decision) -> Html {
        let (rows, subjects) = match decision.numbers {
            Numbers::Plays(plays) => self.plays(decision, plays),
            Numbers::Cube(cube) => self.cube(decision, cube),
        };
        let fault =
            self.look.inquiry.fault.as_ref().map(|fault| controls::warning(self.screen.lang.fault(fault)));
        html! { <><div class="rows" tabindex="0">{ fault }{ rows }</div><div class="row">{ self.tools(decision, &subjects) }</div></> }
    }

    fn tools(&self, decision: &Decision, subjects: &[(Subject, Figures)]) -> Html {
        let (lang, inquiry) = (self.screen.lang, &self.look.inquiry);
        let button = |label: String, tasks: Vec<Task>| {
            let is_idle = tasks.is_empty();
            html! { <button disabled={is_idle} onclick={self.on(move |look, _| look.inquiry.plan(tasks.clone()))}>{ label }</button> }
        };
        if !inquiry.tasks.is_empty() {
            let (value, max) =
                ((inquiry.planned - inquiry.tasks.len()).to_string(), inquiry.planned.to_string());
            let stop =
                controls::button("", "", lang.stop(), self.on(|look, ()| look.inquiry.plan(Vec::new())));
            return html! { <>{ stop }<progress {value} {max} aria-label={lang.inquiring()} /></> };
        }
        let play = self.look.chosen.as_ref().filter(|_| decision.played.is_none()).map(|token| {
            controls::button(
                "primary",
                "",
                lang.play_it(),
                self.screen.table.game.sender(Event::Play(Token::new(token))),
            )
        });
        html! { <>{ play }{ button(lang.look_deeper(), inquiry.deepening(subjects)) }{ button(lang.roll_out(), inquiry.rollout(subjects)) }</> }
    }
}

impl Screen<'_> {
    /// Whether the game is judged in equities.
    pub fn has_numbers(&self) -> bool {
        self.rules().game() == GameKind::Tables
    }

    pub fn shows_numbers(&self) -> bool {
        self.has_numbers() && self.table.app.settings.has(Switch::Numbers)
    }

    /// The button that shows and hides them, in a game that has any.
    pub fn numbers_switch(&self) -> Option<Action> {
        let app = &self.table.app;
        let toggle = controls::edit(&app.on_settings, app.settings, |settings, ()| {
            settings.switches[Switch::Numbers as usize] ^= true;
        });
        self.has_numbers()
            .then(|| Action::switch("numbers", self.lang.numbers(), self.shows_numbers(), toggle))
    }
}
