//! What the status line says, and which buttons stand under it.

use tavl_play::{Button, Event, Mode, Permissions, Question, Token, Way, turn::Act};
use yew::prelude::*;

use super::screen::Screen;
use crate::{
    board::{self, Rect, art, svg},
    games::{catalogue, ending},
    platform::route::Route,
    widgets::{controls, portraits},
};

pub struct Panel {
    pub status: String,
    /// Whether the status tells of a result.
    pub is_result: bool,
    /// What the page has to say, in place of the game's news.
    pub note: Option<String>,
    pub actions: Vec<Action>,
}

/// A button under the status.
pub struct Action {
    label: String,
    look: Look,
    /// `None` while it cannot be used.
    on_press: Option<Callback<()>>,
    button: Option<Button>,
    /// Whether a lesson's hand points at it.
    is_shown: bool,
}

#[derive(Clone, PartialEq)]
enum Look {
    Primary,
    Plain,
    /// With a picture before the words.
    Pictured(&'static str, Html),
    Face(u8),
    /// A way back, where six faces leave no room for words.
    Small,
    Tool(&'static str),
}

impl Action {
    fn new(label: String, look: Look, on_press: Callback<()>) -> Self {
        Self { label, look, on_press: Some(on_press), button: None, is_shown: false }
    }

    pub fn primary(label: String, on_press: Callback<()>) -> Self {
        Self::new(label, Look::Primary, on_press)
    }

    pub fn plain(label: String, on_press: Callback<()>) -> Self {
        Self::new(label, Look::Plain, on_press)
    }

    /// A small one at an end of the bar.
    pub fn tool(icon: &'static str, label: String, on_press: Option<Callback<()>>) -> Self {
        Self { label, look: Look::Tool(icon), on_press, button: None, is_shown: false }
    }

    /// One of a page's own choices, of which the first is the usual one.
    pub fn list(choices: impl IntoIterator<Item = (String, Callback<()>)>) -> Vec<Self> {
        let look = |index| if index == 0 { Look::Primary } else { Look::Plain };
        choices
            .into_iter()
            .enumerate()
            .map(|(index, (label, on_press))| Self::new(label, look(index), on_press))
            .collect()
    }

    pub fn go(label: String, route: Route) -> (String, Callback<()>) {
        (label, Callback::from(move |()| route.go()))
    }

    pub(super) fn presses(&self, button: &Button) -> bool {
        self.button.as_ref() == Some(button)
    }

    fn draw(self) -> Html {
        let words = Html::from(&self.label);
        let (class, picture, has_words) = match self.look {
            Look::Primary => (classes!("primary"), None, true),
            Look::Plain => (classes!(), None, true),
            Look::Pictured(class, picture) => (classes!(class), Some(picture), true),
            Look::Face(face) => (classes!("face"), Some(art::lone_die(face)), false),
            Look::Small => (classes!("plain"), Some(controls::icon("undo")), false),
            Look::Tool(icon) => (classes!("tool", icon), Some(controls::icon(icon)), true),
        };
        let hand =
            self.is_shown.then(|| board::detail(Rect::new(-70, -20, 190, 200), vec![svg::symbol("hand")]));
        // The key keeps focus and a pressed look from passing to another button in the same place.
        html! {
            <button key={self.label.clone()} {class} aria-label={(!has_words).then_some(self.label)} disabled={self.on_press.is_none()}
                onclick={self.on_press.map(|on_press| on_press.reform(drop))}>
                { picture }{ has_words.then_some(words) }{ hand.map(|hand| html! { <span class="points-here">{ hand }</span> }) }
            </button>
        }
    }
}

pub fn buttons(actions: Vec<Action>) -> Html {
    html! { <div class="buttons">{ for actions.into_iter().map(Action::draw) }</div> }
}

impl Screen<'_> {
    /// The panel as the game's state has it. A page may add to it.
    pub fn panel(&self) -> Panel {
        let is_result = matches!(self.state.mode(), Mode::Over | Mode::Solved { .. });
        let actions = match self.state.mode() {
            Mode::Browsing(_) => self.browsing_actions(),
            _ => self.state.buttons().into_iter().map(|button| self.action(button)).collect(),
        };
        Panel { status: self.status(), is_result, note: None, actions }
    }

    /// Has a hand point at the button that plays `token`, if one does.
    pub fn point_at(&self, token: &Token, panel: &mut Panel) {
        let buttons = self.state.turn().input().buttons();
        let Some((button, _)) = buttons.iter().find(|(_, act)| *act == Act::Play(token.clone())) else {
            return;
        };
        panel.actions.iter_mut().for_each(|action| action.is_shown = action.presses(button));
    }

    fn status(&self) -> String {
        let (lang, name) = (self.lang, self.actor_name());
        match self.state.mode() {
            Mode::Entering { .. } => {
                lang.addressed(name, &self.view.words().task(self.marks.selected.as_ref()))
            }
            &Mode::EnteringDice { first } => {
                let thrower =
                    self.view.words().thrower(first.is_some()).map_or(name, |seat| &self.names()[seat]);
                lang.addressed(
                    thrower,
                    &first.map_or_else(|| lang.first_die_task(), |first| lang.second_die_task(first)),
                )
            }
            Mode::Judging { .. } => lang.coach_looks(),
            Mode::Asking(question) => self.question(question),
            Mode::Thinking { .. } | Mode::Performing { .. } if self.state.is_local_turn() => {
                lang.addressed(name, &lang.automatic())
            }
            Mode::Thinking { .. } | Mode::Performing { .. } => lang.thinking(name),
            Mode::Paused => lang.paused(name),
            Mode::Failed(fault) => lang.fault(fault),
            Mode::AwaitingRemote | Mode::Still => lang.to_play(name),
            Mode::AwaitingChance => lang.loading(),
            Mode::Browsing(_) => lang.looking_back(self.turns_shown(), self.rows.len()),
            Mode::Solved { .. } => lang.solved(),
            Mode::Over => self
                .state
                .ending()
                .map(|ending| ending::sentence(ending, self.names(), lang))
                .unwrap_or_default(),
        }
    }

    fn question(&self, question: &Question) -> String {
        let (lang, speaker) = (self.lang, self.state.speaker().unwrap_or_default());
        let (name, other) = (&self.names()[speaker], &self.names()[usize::from(speaker == 0)]);
        match question {
            Question::Way(_) => lang.addressed(name, &lang.choose_way()),
            Question::Blunder { token, .. } => {
                lang.addressed(name, &lang.warning(&self.move_name(self.state.shown(), token)))
            }
            Question::Resign => lang.addressed(name, &lang.resign_task()),
            Question::Leave => lang.addressed(name, &lang.leave_task()),
            Question::Draw if self.state.computer_to_convince().is_some() => lang.thinking(other),
            Question::Draw if catalogue::has_draws(self.rules()) => lang.draw_offer(name, other),
            Question::Draw => lang.stop_offer(name),
        }
    }

    fn browsing_actions(&self) -> Vec<Action> {
        let look_at = |count| self.table.game.sender(Event::LookAt(count));
        let forward = self.rows.get(self.turns_shown()).map(|row| (self.lang.next_turn(), look_at(row.end)));
        let is_played = self.state.permissions() == Permissions::Game;
        let back = is_played.then(|| (self.lang.back_to_game(), look_at(self.state.session().cursor())));
        Action::list(forward.into_iter().chain(back))
    }

    fn action(&self, button: Button) -> Action {
        let look = match (&button, self.state.mode()) {
            (&Button::Face(face), _) => Look::Face(face),
            (_, Mode::EnteringDice { .. }) => Look::Small,
            (Button::Throw, _) => Look::Pictured("primary throw", controls::icon("dice")),
            (Button::Double, _) => {
                Look::Pictured("double", html! { <span class="own-cube" aria-hidden="true">{ "×2" }</span> })
            }
            (&Button::HandOver(level), _) => {
                Look::Pictured("", portraits::portrait(portraits::character(level)))
            }
            (&Button::Way(Way::Count(fields @ ..=6)), _) => Look::Pictured("", art::lone_die(fields)),
            (Button::TakeBack, Mode::Asking(_)) => Look::Primary,
            (Button::Decline, Mode::Asking(_)) => Look::Plain,
            (
                Button::TakeBack
                | Button::OtherDice
                | Button::Cancel
                | Button::PlayAnyway
                | Button::Drop
                | Button::PutBarricade,
                _,
            ) => Look::Plain,
            _ => Look::Primary,
        };
        let action =
            Action::new(self.label(&button), look, self.table.game.sender(Event::Press(button.clone())));
        Action { button: Some(button), ..action }
    }

    pub(super) fn label(&self, button: &Button) -> String {
        let lang = self.lang;
        match button {
            Button::Throw => lang.throw(),
            Button::EndTurn => lang.end_turn(),
            Button::Double => lang.double(),
            Button::Take => lang.take(),
            Button::Drop => lang.drop(),
            Button::NextGame => lang.next_game(),
            Button::PutBarricade => lang.put_barricade(),
            Button::Accept => lang.accept(),
            Button::Decline => lang.decline(),
            Button::Resign => lang.resign(),
            Button::Concede(margin) => self.view.words().margin_name(*margin),
            Button::ResignMatch => lang.whole_match(),
            Button::HandOver(level) => lang.character(*level),
            Button::Way(Way::Via(spots)) => lang.via(
                &spots.iter().map(|spot| self.view.words().spot_name(spot)).collect::<Vec<_>>().join(", "),
            ),
            Button::Way(Way::Count(fields)) => lang.by_count(*fields),
            Button::Cancel => lang.cancel(),
            Button::Face(face) => face.to_string(),
            Button::OtherDice => lang.other_dice(),
            Button::TakeBack => lang.take_back(),
            Button::PlayAnyway => lang.play_anyway(),
            Button::PlayOn => lang.play_on(),
            Button::TryAgain => lang.try_again(),
        }
    }
}
