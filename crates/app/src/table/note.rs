//! The line under the status: why something was refused, what the coach says, or what has just happened.

use tavl_play::{Mode, Notice, Question};
use tavl_protocol::Fault;
use yew::prelude::*;

use super::{controller::News, panel::Panel, screen::Screen};
use crate::{library::links::Arrival, text, widgets::reader::Reader};

/// The most turns of a link that are read out.
const MOST_TURNS: usize = 3;
/// The legal moves that are named after a typed one that is not.
const EXAMPLES: usize = 3;

impl Screen<'_> {
    /// The status and the note, which a screen reader hears together with the latest turn.
    pub fn talk(&self, panel: &Panel) -> Html {
        let latest = self.rows[..self.turns_shown()].last().map(|row| row.spoken(self.names(), self.lang));
        html! {
            <div class="talk" aria-live="polite" tabindex="0" role="group" aria-label={self.lang.status()}>
                <p class="unseen">{ latest }</p>
                { self.words(panel) }
            </div>
        }
    }

    pub(super) fn words(&self, panel: &Panel) -> Html {
        let closer_look = self.state.inspected().and_then(|spot| self.view.words().inspect(spot));
        let trouble = self.trouble();
        let news =
            (trouble.is_none() && closer_look.is_none()).then(|| panel.note.clone().or_else(|| self.news()));
        html! {
            <>
                <p class={classes!("status", panel.is_result.then_some("over"))}>{ &panel.status }</p>
                <p class="note">
                    if let Some(trouble) = trouble { <span class="refusal">{ trouble }{ " " }</span> }
                    { closer_look }
                    { news.flatten() }
                </p>
            </>
        }
    }

    /// The switch for reading aloud. What has happened is said first, and nothing is said of a computer's thinking.
    pub fn reader(&self, panel: &Panel) -> Html {
        let is_waiting = matches!(
            self.state.mode(),
            Mode::Thinking { .. } | Mode::Performing { .. } | Mode::Judging { .. }
        );
        let said = match self.trouble() {
            None if self.state.suspense().is_some() => Vec::new(),
            Some(trouble) => vec![trouble],
            None => panel
                .note
                .clone()
                .or_else(|| self.news())
                .into_iter()
                .chain((!is_waiting).then(|| panel.status.clone()))
                .collect(),
        };
        html! { <Reader text={said.join(" ")} /> }
    }

    fn trouble(&self) -> Option<String> {
        let lang = self.lang;
        Some(match (self.state.notice(), self.state.mode()) {
            (Some(Notice::Refused(refusal)), _) => self.view.words().refusal(*refusal),
            (Some(Notice::Unplayable(_)), _) => match &self.state.session().choices()[..] {
                choices if choices.is_empty() || !self.state.is_local_turn() => lang.not_allowed(),
                choices => lang.not_a_move(&choices[..choices.len().min(EXAMPLES)].join("  ")),
            },
            (Some(Notice::NotTheAnswer(_)), _) if !self.state.can_hint() => lang.not_the_task(),
            (Some(Notice::NotTheAnswer(token)), _) => {
                lang.not_that_move(&self.move_phrase(self.state.shown(), token))
            }
            (Some(Notice::DrawDeclined(seat)), _) => lang.draw_declined(&self.names()[*seat]),
            (Some(Notice::Fault(fault)), _) => lang.fault(fault),
            (None, Mode::Failed(Fault::Stopped(cause))) => cause.clone()?,
            (None, _) => return self.trouble_in_room(),
        })
    }

    fn news(&self) -> Option<String> {
        let words = self.view.words();
        match (self.state.mode(), self.state.hint()) {
            (Mode::Judging { .. }, _) => None,
            _ if self.state.suspense().is_some() => None,
            (Mode::Asking(Question::Blunder { .. }), _) => self.threat_in_words(),
            (Mode::Entering { wants_hint: true, .. }, _) => Some(self.lang.coach_looks()),
            (_, Some(hint)) => Some(self.recommend(hint)),
            (Mode::EnteringDice { .. }, _) if let Some(aim) = words.aim_of_throw() => {
                let said = [Some(self.lang.addressed(self.actor_name(), &aim)), words.news()];
                Some(said.into_iter().flatten().collect::<Vec<_>>().join(" "))
            }
            _ => self
                .news_of_room()
                .or_else(|| self.news_from_outside())
                .or_else(|| self.comment())
                .or_else(|| words.news()),
        }
    }

    fn news_from_outside(&self) -> Option<String> {
        let lang = self.lang;
        Some(match self.controller.news()? {
            News::Link(Arrival::After(count)) => {
                let new = &self.rows[self.rows.partition_point(|row| row.end <= count)..];
                let turns = new[new.len().saturating_sub(MOST_TURNS)..]
                    .iter()
                    .map(|row| row.spoken(self.names(), lang));
                lang.link_brought(
                    &Some(turns.collect::<Vec<_>>()).filter(|turns| !turns.is_empty())?.join(" · "),
                )
            }
            News::Link(Arrival::Nothing) => lang.link_same(),
            News::Link(Arrival::Late) => lang.link_older(),
            News::DeletedElsewhere => lang.deleted_elsewhere(),
        })
    }

    /// What an imported game's file says of the turn that led to the position on the screen.
    fn comment(&self) -> Option<String> {
        let (comments, shown) = (&self.state.save().source.as_ref()?.comments, self.state.shown());
        let first = self.rows.iter().rfind(|row| row.end < shown).map_or(shown.min(1), |row| row.end + 1);
        let texts = comments
            .iter()
            .filter(|(after, _)| (first..=shown).contains(after))
            .map(|(_, text)| text::isolated(text));
        Some(texts.collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
    }
}
