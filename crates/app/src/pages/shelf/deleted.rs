//! The games in the bin.

use std::rc::Rc;

use tavl_formats::Save;
use yew::prelude::*;

use super::AT_A_TIME;
use crate::{
    library::list::{self, Library},
    platform::bin::{self, Deleted},
    text::Lang,
    widgets::{context::use_lang, controls, hooks::Model, sheet::ConfirmButton},
};

pub fn bin(library: &Model<Library>, lang: Lang) -> Html {
    let games: Rc<[Deleted]> = bin::contents().into();
    let on_put_back = library.on(|library, game| library.put_back(&[game]));
    let on_confirm = library.on(|library, ()| {
        let games = bin::contents();
        games.iter().for_each(Deleted::take_out);
        library.forget(&games);
    });
    html! {
        if !games.is_empty() {
            <Bin {games} {on_put_back}>
                <ConfirmButton label={lang.empty_bin()} warning={lang.empty_bin_warning()} {on_confirm} />
            </Bin>
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    games: Rc<[Deleted]>,
    on_put_back: Callback<Deleted>,
    children: Html,
}

/// It shows no game until it is opened.
#[component]
fn Bin(Props { games, on_put_back, children }: &Props) -> Html {
    let (lang, length) = (use_lang(), use_state(|| 0));
    let card = |game: &Deleted| {
        let label = match Save::parse(&game.text) {
            Ok(save) => list::label(&save, true, lang),
            Err(error) => html! { <small>{ lang.save_error(&error) }</small> },
        };
        let chosen = game.clone();
        let put_back = controls::icon_button(
            "undo",
            lang.put_back(),
            Some(on_put_back.reform(move |()| chosen.clone())),
        );
        html! { <li key={format!("{} {}", game.time, game.id)}><div>{ label }</div>{ put_back }</li> }
    };
    let on_more = controls::set(&length, *length + AT_A_TIME);
    html! {
        if *length == 0 {
            { controls::button("", "delete", lang.bin(games.len()), on_more) }
        } else {
            <section class="shelf bin">
                <h2>{ lang.bin(games.len()) }</h2>
                <p class="quiet">{ lang.bin_explained() }</p>
                <ul>{ for games.iter().take(*length).map(card) }</ul>
                { (games.len() > *length).then(|| controls::button("", "", lang.show_more(), on_more)) }
                { children.clone() }
            </section>
        }
    }
}
