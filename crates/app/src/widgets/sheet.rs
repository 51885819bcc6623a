//! A dialog over the page. The browser traps the focus in it, and closes it on Escape.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{context::use_lang, controls};
use crate::platform::{frame, history};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: String,
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Sheet(Props { title, on_close, children }: &Props) -> Html {
    let (lang, dialog) = (use_lang(), use_node_ref());
    // One sheet may lead to another, which is read from its top.
    use_effect_with((dialog.clone(), title.clone()), |(dialog, _)| {
        let Some(dialog) = dialog.cast::<HtmlDialogElement>() else { return };
        if !dialog.open() && dialog.show_modal().is_ok() && !frame::is_framed() {
            history::add_sheet_entry();
        }
        dialog.last_element_child().inspect(|contents| contents.set_scroll_top(0));
    });
    // Closing it the browser's way gives the focus back to what opened it.
    let close = use_callback(dialog.clone(), |(), dialog| {
        _ = dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.close())
    });
    let on_backdrop =
        close.filter_reform(|event: MouseEvent| event.target_dyn_into::<HtmlDialogElement>().map(drop));
    html! {
        <dialog ref={dialog} class="sheet" aria-label={title.clone()} onclose={on_close.reform(drop)}
            onclick={move |event| _ = on_backdrop.emit(event)}>
            <header>
                <h2>{ title }</h2>
                { controls::icon_button("close", lang.close(), Some(close)) }
            </header>
            <div class="contents" tabindex="0" role="group" aria-label={title.clone()}>{ children.clone() }</div>
        </dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct ConfirmProps {
    pub label: String,
    /// What would be lost.
    pub warning: String,
    pub on_confirm: Callback<()>,
}

/// A button for something that cannot be undone, which asks first.
#[component]
pub fn ConfirmButton(ConfirmProps { label, warning, on_confirm }: &ConfirmProps) -> Html {
    let (lang, is_asking) = (use_lang(), use_state(|| false));
    let (ask, put_away) = (controls::set(&is_asking, true), controls::set(&is_asking, false));
    let (close, on_confirm) = (put_away.clone(), on_confirm.clone());
    let confirm = Callback::from(move |()| {
        close.emit(());
        on_confirm.emit(());
    });
    html! {
        <>
            { controls::button("", "delete", label.clone(), ask) }
            if *is_asking {
                <Sheet title={label.clone()} on_close={&put_away}>
                    <p>{ warning }</p>
                    <div class="row">
                        { controls::button("primary", "", lang.cancel(), put_away.clone()) }
                        { controls::button("", "delete", lang.delete_for_good(), confirm) }
                    </div>
                </Sheet>
            }
        </>
    }
}
