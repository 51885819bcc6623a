use serde_json::Value;
use tavl_rules::RuleSet;
use yew::prelude::*;

use super::{
    data::{self, Part},
    diagram::Diagram,
};
use crate::{forms, text::Lang};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: RuleSet,
    pub lang: Lang,
}

/// The rules of one rule set, once its guide has come.
pub struct Rules(Option<Value>);

impl Component for Rules {
    type Message = Value;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        data::fetch(context.props().rules, context.link().callback(|guide| guide));
        Self(None)
    }

    fn update(&mut self, _: &Context<Self>, guide: Value) -> bool {
        self.0 = Some(guide);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &Props { rules, lang } = context.props();
        let guide = match &self.0 {
            None => return forms::paragraph("quiet", lang.loading()),
            Some(Value::Null) => return forms::warning(lang.not_fetched()),
            Some(guide) => Part(guide),
        };
        let section = |section: Part| {
            let diagram = section.items("diagram", rules).next().map(|diagram| diagram.0.clone());
            html! {
                <section>
                    <h2>{ section.words("title", lang) }</h2>
                    { for section.words("text", lang).lines().map(|line| forms::paragraph("", line.to_owned())) }
                    { diagram.map(|diagram| html! { <Diagram {rules} {diagram} {lang} /> }) }
                </section>
            }
        };
        let rulings: Vec<Html> = guide
            .items("rulings", rules)
            .map(|ruling| html! { <li>{ ruling.words("text", lang) }</li> })
            .collect();
        html! {
            <article class="guide">
                { for guide.items("sections", rules).map(section) }
                if !rulings.is_empty() {
                    <section><h2>{ lang.rulings() }</h2><p>{ lang.rulings_explained() }</p><ul>{ for rulings }</ul></section>
                }
            </article>
        }
    }
}
