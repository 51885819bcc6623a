//! What a table says of the other devices: who is there, what is asked, and why the game waits.

use tavl_live::{Emote, Proposal, Request, Stage};
use tavl_play::{Event, Mode, Occupant};
use tavl_rules::Seat;
use yew::prelude::*;

use super::{action::Action, screen::Screen, topic::Topic};
use crate::{games::catalogue, library::rooms, platform::route::Route, widgets::controls};

impl Screen<'_> {
    /// The link that lets somebody into the game's room.
    pub fn invitation(&self) -> Option<String> {
        Some(Route::Join(self.controller.connection()?.room().invitation().text()).absolute())
    }

    /// The seat that the game waits for, if its device does not have the game in sight.
    fn absentee(&self) -> Option<Seat> {
        let status = self.status.as_ref().filter(|status| status.relays > 0)?;
        self.state.room()?.awaited.filter(|seat| !status.present.contains(seat))
    }

    pub(super) fn status_of_room(&self) -> Option<String> {
        let lang = self.lang;
        Some(match (&self.state.room()?.stage, self.absentee()) {
            (Stage::Stopped(_), _) => lang.has_stopped(),
            (Stage::CatchingUp, _) => lang.catching_up(),
            (Stage::Chance, Some(seat)) => lang.waiting_for(&self.names()[seat]),
            _ if self.state.is_local_turn() || self.state.actor().is_none() => lang.loading(),
            _ => return None,
        })
    }

    pub(super) fn trouble_in_room(&self) -> Option<String> {
        let (lang, status) = (self.lang, self.status.as_ref()?);
        match &self.state.room()?.stage {
            Stage::Stopped(stop) => Some(lang.stop_cause(&stop.cause, &self.names()[stop.seat])),
            Stage::Over if status.is_delivered => None,
            _ => status.is_offline.then(|| lang.no_relay()),
        }
    }

    pub(super) fn news_of_room(&self) -> Option<String> {
        let (lang, view, names) = (self.lang, self.state.room()?, self.names());
        Some(match (view.request.filter(|request| request.is_own), &view.stage) {
            (Some(Request { declined_by: Some(seat), .. }), _) => lang.said_no(&names[seat]),
            (Some(Request { is_agreed: true, .. }), _) => lang.agreed(&names[view.awaited?]),
            (Some(_), _) => lang.asked(),
            _ if view.is_replaced => lang.you_were_replaced(),
            (None, Stage::CatchingUp) => lang.catching_up_explained(),
            (None, Stage::Chance) => lang.needed_for_chance(&names[self.absentee()?]),
            (None, Stage::Turn(_)) if self.state.people().next().is_none() && self.rows.len() < 2 => {
                lang.watching()
            }
            _ => return None,
        })
    }

    pub(super) fn request(&self, &Request { proposal, by, .. }: &Request) -> String {
        let (lang, asker) = (self.lang, &self.names()[by]);
        match proposal {
            Proposal::Draw if catalogue::has_draws(self.rules()) => lang.offers_draw(asker),
            Proposal::Draw => lang.stop_offer(asker),
            Proposal::TakeBack(seat) => lang.asks_to_take_back(&self.names()[seat]),
            Proposal::HandOver { seat, level } => {
                lang.asks_to_replace(asker, &lang.character(level), &self.names()[seat])
            }
        }
    }

    /// What can be done while another device is to act.
    pub(super) fn waiting_actions(&self) -> Vec<Action> {
        let (lang, game, name) = (self.lang, &self.table.game, self.actor_name());
        if self.state.awaits_link() {
            let send = (lang.send_to(name), controls::set(&self.table.sheet, Some(Topic::Send)));
            return Action::list([send, (lang.move_for(name), game.sender(Event::SitDown))]);
        }
        let is_stopped = self.state.room().is_some_and(|view| matches!(view.stage, Stage::Stopped(_)));
        let replace = self.state.replaceable().filter(|&seat| Some(seat) == self.absentee());
        let replace =
            replace.map(|seat| (lang.replace(&self.names()[seat]), game.sender(Event::AskToReplace)));
        let choices = replace.into_iter().chain(self.way_out_of_room().filter(|_| is_stopped));
        choices.map(|(label, on_press)| Action::plain(label, on_press)).collect()
    }

    /// A copy that goes on by link, for a game that has stopped or that no relay carries.
    pub(super) fn way_out_of_room(&self) -> Option<(String, Callback<()>)> {
        let connection = self.controller.connection()?.clone();
        let is_stuck = matches!(self.state.room()?.stage, Stage::Stopped(_) | Stage::CatchingUp)
            || self.status.as_ref()?.is_offline;
        let may_play = self.state.people().next().is_some() && !matches!(self.state.mode(), Mode::Over);
        (is_stuck && may_play)
            .then(|| (self.lang.go_on_by_link(), Callback::from(move |()| rooms::leave(&connection))))
    }

    pub(super) fn line_of(&self, seat: Seat) -> Option<(&'static str, String)> {
        let (lang, status) = (self.lang, self.status.as_ref()?);
        Some(match self.state.occupant(seat) {
            _ if self.state.save().setup.players[seat].level.is_some() => return None,
            Occupant::Remote if status.present.contains(&seat) => ("here", lang.is_here()),
            Occupant::Remote => ("away", lang.is_away()),
            _ if !status.is_delivered => ("sending", lang.not_sent_yet()),
            _ => ("sent", lang.all_sent()),
        })
    }

    pub(super) fn emote_of(&self, seat: Seat) -> Option<String> {
        let (_, emote) = self.status.as_ref()?.emote.filter(|&(speaker, _)| speaker == seat)?;
        Some(self.lang.emote(emote))
    }

    pub(super) fn emotes(&self) -> Html {
        let button = |emote: Emote| {
            let (connection, close) =
                (self.controller.connection().cloned(), controls::set(&self.table.sheet, None));
            let on_press = move |()| {
                close.emit(());
                connection.iter().for_each(|connection| connection.say(emote));
            };
            controls::button("", "", self.lang.emote(emote), on_press.into())
        };
        html! { <div class="menu emotes">{ for Emote::ALL.map(button) }</div> }
    }
}
