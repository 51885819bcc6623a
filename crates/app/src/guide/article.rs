use tavl_rules::RuleSet;
use yew::prelude::*;

use super::{
    data::{Section, use_guide},
    diagram::Diagram,
};
use crate::widgets::{context::use_lang, controls};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: RuleSet,
}

/// The rules of one rule set.
#[component]
pub fn Article(&Props { rules }: &Props) -> Html {
    let (lang, guide) = (use_lang(), use_guide(rules));
    let guide = match guide {
        Ok(guide) => guide,
        Err(stand_in) => return stand_in,
    };
    let section = |section: &Section| {
        html! {
            <section>
                <h2>{ section.title.in_language(lang) }</h2>
                { for section.text.in_language(lang).lines().map(|line| controls::paragraph("", line.to_owned())) }
                { section.figure(rules).cloned().map(|figure| html! { <Diagram {rules} {figure} /> }) }
            </section>
        }
    };
    let rulings: Vec<Html> =
        guide.rulings(rules).map(|ruling| html! { <li>{ ruling.in_language(lang) }</li> }).collect();
    html! {
        <article class="guide">
            { for guide.sections(rules).map(section) }
            if !rulings.is_empty() {
                <section><h2>{ lang.rulings() }</h2><p>{ lang.rulings_explained() }</p><ul>{ for rulings }</ul></section>
            }
        </article>
    }
}
