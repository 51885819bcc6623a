//! A position on the real board, with a few moves that the reader can play through.

use serde_json::Value;
use tavl_rules::{Next, RuleSet, Seed};
use web_sys::Element;
use yew::prelude::*;

use super::{data::Part, staged};
use crate::{
    board, forms, game, host,
    play::table::{self, Table},
    text::Lang,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: RuleSet,
    pub diagram: Value,
    pub lang: Lang,
}

pub struct Diagram {
    table: Option<Box<dyn Table>>,
    /// The number of moves played.
    count: usize,
    figure: NodeRef,
}

/// The diagram's game, with all its moves played.
pub fn table(rules: RuleSet, diagram: Part) -> Option<Box<dyn Table>> {
    let mut table = table::open(&staged(rules, diagram.text("position"), Seed::from_number(0)).ok()?).ok()?;
    diagram.text("moves").split_whitespace().try_for_each(|token| table.adopt(token)).ok()?;
    Some(table)
}

impl Component for Diagram {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self {
            table: table(context.props().rules, Part(&context.props().diagram)),
            count: 0,
            figure: NodeRef::default(),
        }
    }

    /// A move comes together with what chance then reveals.
    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        let Some(table) = &self.table else { return false };
        let end = table.tokens().len();
        self.count = (self.count + 1..=end)
            .find(|&count| count == end || table.next_at(count) != Next::Reveal)
            .unwrap_or(0);
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.figure.cast::<Element>().filter(|_| self.count > 0).inspect(host::walk);
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (lang, Some(table)) = (context.props().lang, &self.table) else { return Html::default() };
        let names: Vec<String> = (0..4).map(|seat| table.seat_name(seat, lang)).collect();
        let Some(input) =
            table.input(self.count, game::Context { names: &names, ..game::Context::plain(lang) })
        else {
            return Html::default();
        };
        let (symbol, label) = if self.count < table.tokens().len() {
            ("play", lang.show_me())
        } else {
            ("undo", lang.once_more())
        };
        html! {
            <figure ref={&self.figure}>
                <div key={self.count} role="img" aria-label={input.in_words().join(" ")}>{ board::living_picture(&input.scene(None)) }</div>
                <div key="button">{ (!table.tokens().is_empty()).then(|| forms::button("", symbol, label, context.link().callback(|()| ()))) }</div>
            </figure>
        }
    }
}
