//! The list of saved games.

use gloo::{events::EventListener, utils::window};
use tavl_formats::{Save, SaveError};
use yew::prelude::*;

use super::{cast, miniature, save_error_text, title};
use crate::{
    forms,
    route::Route,
    storage::{self, Slot, Stored},
    text::Lang,
};

/// More than this would push the new games off a phone's home page.
const LATEST: usize = 2;
/// Small boards take time to draw, so a long list comes this many at a time.
const AT_A_TIME: usize = 12;

#[derive(Clone, Copy)]
pub struct Summary(pub fn(&[Stored], Lang) -> Html);

/// A page has only one.
impl PartialEq for Summary {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    /// With this, every game is listed, and it draws what follows them. Without, only the latest in progress are.
    #[prop_or_default]
    pub summary: Option<Summary>,
}

pub enum Message {
    Refresh,
    Delete(String),
    DeleteFinished,
    Restore,
    /// Show more of the list with this index.
    More(usize),
}

pub struct SavedGames {
    games: Vec<Stored>,
    /// The ids and texts of the games deleted on this page, in batches, the latest last.
    deleted: Vec<Vec<(String, String)>>,
    shown: [usize; 3],
    _other_tabs: EventListener,
}

fn is_finished(save: &Result<Save, SaveError>) -> bool {
    save.as_ref().is_ok_and(|save| save.finished)
}

impl SavedGames {
    /// The games that storage has refused get the room.
    fn delete(&mut self, slots: Vec<Slot>) {
        self.deleted
            .push(slots.iter().filter_map(|slot| Some((slot.id().to_owned(), slot.text()?))).collect());
        slots.iter().for_each(Slot::delete);
        storage::retry();
    }
}

impl Component for SavedGames {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        Self {
            games: Slot::all_read(),
            deleted: Vec::new(),
            shown: [if context.props().summary.is_some() { AT_A_TIME } else { LATEST }; 3],
            _other_tabs: EventListener::new(&window(), "storage", move |_| {
                link.send_message(Message::Refresh)
            }),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Refresh => {}
            Message::Delete(id) => self.delete(vec![Slot::open(&id)]),
            Message::DeleteFinished => {
                // Another tab may have gone on with one of them.
                let finished = Slot::all_read().into_iter().filter(|(_, save)| is_finished(save));
                self.delete(finished.map(|(slot, _)| slot).collect());
            }
            Message::Restore => {
                for (id, text) in self.deleted.pop().unwrap_or_default() {
                    Slot::put_back(&id, text);
                }
            }
            Message::More(list) => {
                self.shown[list] += 2 * AT_A_TIME;
                return true;
            }
        }
        self.games = Slot::all_read();
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (&Props { lang, summary }, link) = (context.props(), context.link());
        let is_whole = summary.is_some();
        let section = |(list, heading): (usize, String)| {
            let is_listed =
                |save: &Result<Save, _>| save.as_ref().map_or(2, |save| usize::from(save.finished)) == list;
            let games: Vec<_> = self.games.iter().filter(|(_, save)| is_listed(save)).collect();
            let items = games.iter().take(self.shown[list]).map(|(slot, save)| item(slot, save, context));
            let has_more = is_whole && games.len() > self.shown[list];
            let more = has_more.then(|| {
                forms::button("", "", lang.show_more(), link.callback(move |()| Message::More(list)))
            });
            (!games.is_empty() && (is_whole || list != 1))
                .then(|| html! { <section class="shelf"><h2>{ heading }</h2><ul>{ for items }</ul>{ more }</section> })
        };
        let finished = self.games.iter().filter(|(_, save)| is_finished(save)).count();
        let headings = [lang.in_progress(), lang.finished_games(finished), lang.unreadable_games()];
        html! {
            <>
                { for headings.into_iter().enumerate().filter_map(section) }
                { (is_whole && self.games.is_empty()).then(|| forms::paragraph("quiet", lang.no_games())) }
                { (is_whole && finished > 1).then(|| forms::button("", "delete", lang.delete_finished(), link.callback(|()| Message::DeleteFinished))) }
                if let Some(batch) = self.deleted.last() {
                    <div class="toast" role="status">{ if batch.len() == 1 { lang.deleted() } else { lang.many_deleted(batch.len()) } }{ forms::button("", "undo", lang.undo(), link.callback(|()| Message::Restore)) }</div>
                }
                { summary.map(|Summary(draw)| draw(&self.games, lang)) }
            </>
        }
    }
}

fn item(slot: &Slot, save: &Result<Save, SaveError>, context: &Context<SavedGames>) -> Html {
    let (lang, id) = (context.props().lang, slot.id().to_owned());
    let label = match save {
        Ok(save) => label(save, slot.is_saved(), lang),
        Err(error) => html! { <small>{ save_error_text(error, lang) }</small> },
    };
    let replay = Route::Replay(id.clone());
    let replay = is_finished(save)
        .then(|| forms::icon_button("replay", lang.replay(), Some((move |()| replay.go()).into())));
    let (key, href) = (id.clone(), Route::Play(id.clone()).href());
    let on_delete = context.link().callback(move |()| Message::Delete(id.clone()));
    html! { <li {key}><a {href}>{ label }</a>{ replay }{ forms::icon_button("delete", lang.delete(), Some(on_delete)) }</li> }
}

fn label(save: &Save, is_saved: bool, lang: Lang) -> Html {
    let winner = save.winner.and_then(|seat| save.setup.players.get(seat));
    let winner =
        winner.map(|player| player.level.map_or_else(|| player.name.clone(), |level| lang.computer(level)));
    let facts = [
        Some(lang.count(save.turns, Lang::turn, Lang::turns)),
        winner.filter(|name| !name.is_empty()).map(|name| lang.won_by(&name)),
        save.aided.then(|| lang.with_help()),
        Some(lang.date_and_time(save.updated)),
    ];
    html! {
        <>
            { miniature(save.setup.rules, Some(&save.position), lang) }
            <span>
                <b>{ title(save.setup.rules, lang) }</b>
                <span>{ cast(&save.setup, lang) }</span>
                <small>{ facts.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</small>
                if !is_saved { <small class="refusal">{ lang.not_saved() }</small> }
            </span>
        </>
    }
}
