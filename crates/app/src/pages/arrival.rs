//! The page that a link opens. It passes straight on to the game unless there is something to settle.

use tavl_formats::link::{Link, LinkError, Relation};
use yew::prelude::*;

use super::{apology, cast, page, title};
use crate::{
    entropy, forms,
    play::{self, Arrived, Sitting},
    route::{Route, Study},
    settings::{Settings, Shell},
    storage::{Slot, Stored},
    text::Lang,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: String,
    pub shell: Shell,
}

pub enum Arrival {
    Passed,
    Refused(LinkError),
    /// The link, and the id of the saved game that went another way.
    Conflict(Box<Link>, String),
}

pub fn link_error_text(error: &LinkError, lang: Lang) -> String {
    match error {
        LinkError::NoLink => lang.no_link(),
        LinkError::Newer(_) => lang.link_newer(),
        LinkError::Mangled => lang.link_mangled(),
        LinkError::Impossible(cause) => lang.link_impossible(cause),
    }
}

/// Stores the link's game as a new one, seen from the side that is to play.
fn keep_apart(link: &Link) {
    let sitting = Sitting::open(link.to_save(entropy::seed()), Settings::plain(Lang::English));
    let Ok(Sitting { mut save, table, .. }) = sitting else { return };
    save.view.flipped = table.acts_far_at(table.tokens().len())
        && save.setup.players.iter().all(|player| player.level.is_none());
    play::enter(Slot::unused(), Some(save), Some(Arrived::After(0)));
}

impl Arrival {
    fn of(link: Link) -> Self {
        let relate = |(slot, save): Stored| Some((link.relation(save.as_ref().ok()?)?, slot, save.ok()?));
        match Slot::all_read().into_iter().filter_map(relate).min_by_key(|(relation, ..)| *relation) {
            None => keep_apart(&link),
            Some((Relation::Same, slot, _)) => play::enter(slot, None, Some(Arrived::Nothing)),
            Some((Relation::Older, slot, _)) => play::enter(slot, None, Some(Arrived::Late)),
            Some((Relation::Continues, slot, mut save)) => {
                let known = save.tokens().count();
                save.set_tokens(&link.tokens);
                save.setup.players = link.setup.players;
                play::enter(slot, Some(play::summed_up(save)), Some(Arrived::After(known)));
            }
            Some((Relation::Conflicts, slot, _)) => {
                return Self::Conflict(Box::new(link), slot.id().to_owned());
            }
        }
        Self::Passed
    }
}

impl Component for Arrival {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Link::parse(&context.props().text).map_or_else(Self::Refused, Self::of)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let lang = context.props().shell.lang();
        let (link, id) = match self {
            Self::Passed => return Html::default(),
            Self::Refused(error) => {
                return apology(
                    link_error_text(error, lang),
                    forms::link(&Study::Open.route(), "open", lang.open_game()),
                    lang,
                );
            }
            Self::Conflict(link, id) => (link.clone(), id.clone()),
        };
        let (title, cast) = (title(link.setup.rules, lang), cast(&link.setup, lang));
        let parts = [
            forms::paragraph("", cast),
            forms::warning(lang.link_conflicts()),
            forms::button("primary", "", lang.keep_both(), (move |()| keep_apart(&link)).into()),
            forms::button("", "", lang.keep_mine(), (move |()| Route::Play(id.clone()).replace()).into()),
        ];
        page("", title, lang, parts.into_iter().collect())
    }
}
