//! What is said when a game cannot be opened, or cannot be stored.

use yew::prelude::*;

use super::{import::Added, restore, saves::Unopened};
use crate::{
    platform::{device, route::Route},
    text::Lang,
    widgets::{controls, page::Apology},
};

pub fn unopened(why: &Unopened, lang: Lang) -> Html {
    match why {
        Unopened::Missing => html! { <Apology message={lang.no_such_game()} /> },
        Unopened::NoCoach => html! { <Apology message={lang.no_coach_yet()} /> },
        Unopened::Unreadable { error, text } => html! {
            <Apology message={lang.save_error(error)}>
                <label class="kept">{ lang.save_kept() }<textarea readonly=true rows="10" value={text.clone()} /></label>
            </Apology>
        },
    }
}

pub fn backup_button(lang: Lang) -> Html {
    let on_backup = |()| device::download("tavl-backup.json", &restore::backup().to_text());
    controls::button("", "install", lang.save_backup(), on_backup.into())
}

fn make_room(lang: Lang) -> Html {
    controls::link(&Route::Shelf, "delete", lang.make_room())
}

/// Says that storage has refused the game on the screen, and offers the ways out. An embedded game has no other pages.
pub fn unsaved(is_embedded: bool, lang: Lang) -> Html {
    html! {
        <div class="warning unsaved">
            <p role="alert">{ lang.not_saved() }</p>
            { backup_button(lang) }
            { (!is_embedded).then(|| make_room(lang)) }
        </div>
    }
}

pub fn added(Added { new, updated, studies, left_out }: Added, lang: Lang) -> Html {
    let counts = [
        Some(lang.restored(new)),
        (updated > 0).then(|| lang.brought_up_to_date(updated)),
        (studies > 0).then(|| lang.studies_restored(studies)),
    ];
    html! {
        <>
            <p class="praise" role="status">{ counts.into_iter().flatten().collect::<Vec<_>>().join(" ") }</p>
            if left_out > 0 {
                { controls::warning(lang.left_out(left_out)) }
                { make_room(lang) }
            } else {
                { controls::link(&Route::Shelf, "shelf", lang.shelf()) }
            }
        </>
    }
}
