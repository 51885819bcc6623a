//! What the status line says, and which buttons stand under it.

use tavl_play::{Button, Event, Mode, Permissions, Question, Token, Way, turn::Act};
use tavl_rules::tables::Margin;
use yew::prelude::*;

use super::{
    action::{Action, Look},
    screen::Screen,
};
use crate::{
    board::art,
    games::{catalogue, ending},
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

impl Screen<'_> {
    /// The panel as the game's state has it. A page may add to it.
    pub fn panel(&self) -> Panel {
        let is_result = matches!(self.state.mode(), Mode::Over | Mode::Solved { .. });
        let actions = match self.state.mode() {
            Mode::Browsing(_) => self.browsing_actions(),
            Mode::AwaitingRemote | Mode::AwaitingChance => self.waiting_actions(),
            _ => self
                .state
                .buttons()
                .into_iter()
                .map(|button| self.action(button))
                .chain(self.demonstration())
                .collect(),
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
            Mode::AwaitingRemote | Mode::AwaitingChance if let Some(status) = self.status_of_room() => status,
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
                lang.addressed(name, &lang.warning(&self.move_phrase(self.state.shown(), token)))
            }
            Question::Resign if self.state.buttons().contains(&Button::Resign) => {
                lang.addressed(name, &lang.resign_task())
            }
            Question::Resign if self.state.buttons()[0] == Button::ResignMatch => {
                lang.addressed(name, &lang.resign_match_task())
            }
            Question::Resign => lang.addressed(name, &lang.concede_task()),
            Question::Leave => lang.addressed(name, &lang.leave_task()),
            &Question::Replace(seat) => lang.replace_task(&self.names()[seat]),
            Question::Request(request) => self.request(request),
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
                | Button::ResignMatch
                | Button::Concede(Margin::Gammon | Margin::Backgammon)
                | Button::PutBarricade,
                _,
            ) => Look::Plain,
            _ => Look::Primary,
        };
        let mut action =
            Action::new(self.label(&button), look, self.table.game.sender(Event::Press(button.clone())));
        action.button = Some(button);
        action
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
