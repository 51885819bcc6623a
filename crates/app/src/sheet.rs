//! A dialog over the page. The browser traps the focus in it, and closes it on Escape.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::{forms, text::Lang};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: String,
    pub lang: Lang,
    pub on_close: Callback<()>,
    pub children: Html,
}

pub struct Sheet(NodeRef);

impl Component for Sheet {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self(NodeRef::default())
    }

    /// Closing it the browser's way gives the focus back to what opened it.
    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.0.cast::<HtmlDialogElement>().inspect(|dialog| dialog.close());
        false
    }

    /// One sheet may lead to another, which is read from its top.
    fn changed(&mut self, context: &Context<Self>, before: &Props) -> bool {
        if context.props().title != before.title {
            let contents = self.0.cast::<HtmlDialogElement>().and_then(|dialog| dialog.last_element_child());
            contents.inspect(|contents| contents.set_scroll_top(0));
        }
        true
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if let Some(dialog) = self.0.cast::<HtmlDialogElement>().filter(|_| is_first) {
            let _ = dialog.show_modal();
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { title, lang, on_close, children } = context.props();
        let on_backdrop = |event: MouseEvent| event.target_dyn_into::<HtmlDialogElement>().map(|_| ());
        html! {
            <dialog ref={&self.0} class="sheet" aria-label={title.clone()} onclose={on_close.reform(|_| ())}
                onclick={context.link().batch_callback(on_backdrop)}>
                <header>
                    <h2>{ title }</h2>
                    { forms::icon_button("close", lang.close(), Some(context.link().callback(|()| ()))) }
                </header>
                <div class="contents" tabindex="0" role="group" aria-label={title.clone()}>{ children.clone() }</div>
            </dialog>
        }
    }
}
