//! All studies, and the start of a new one.

use tavl_formats::study::{Study, StudyError};
use tavl_play::study::Place;
use tavl_rules::{GameKind, RuleSet};
use yew::prelude::*;

use crate::{
    games::catalogue::{self, START},
    library::{notices, studies},
    platform::route::Route,
    text::Lang,
    widgets::{context::use_lang, controls, page::page, sheet::ConfirmButton},
};

#[component]
pub fn StudiesPage() -> Html {
    let (lang, redraw, all) = (use_lang(), use_force_update(), studies::all());
    let card = |(id, study): &(String, Result<Study, StudyError>)| {
        let (deleted, redraw) = (id.clone(), redraw.clone());
        let on_confirm = Callback::from(move |()| {
            studies::delete(&deleted);
            redraw.force_update();
        });
        html! {
            <li key={id.clone()}>
                <a href={Route::Study(id.clone(), Place::default()).href()}>
                    { study.as_ref().map_or_else(|why| html! { <small>{ lang.study_error(why) }</small> }, |study| label(study, studies::is_saved(id), lang)) }
                </a>
                <ConfirmButton label={lang.delete()} warning={lang.study_lost()} {on_confirm} />
            </li>
        }
    };
    let rules: Vec<RuleSet> = GameKind::ALL.iter().flat_map(|game| game.rule_sets()).collect();
    let names = [lang.new_study()]
        .into_iter()
        .chain(rules.iter().map(|&rules| (catalogue::about_rules(rules).name)(lang)))
        .collect();
    let on_rules = Callback::from(move |index: usize| {
        index
            .checked_sub(1)
            .into_iter()
            .for_each(|index| Route::Position(rules[index], START.to_owned()).go());
    });
    let contents = html! {
        <>
            { controls::paragraph("quiet", lang.studies_explained()) }
            <div class="row">{ controls::select(lang.new_study(), names, 0, on_rules) }{ controls::link(&Route::Open, "open", lang.open_game()) }</div>
            if !all.is_empty() {
                <section class="shelf studies"><ul>{ for all.iter().map(card) }</ul></section>
                { notices::backup_button(lang) }
            }
        </>
    };
    page("wide", lang.studies(), contents)
}

fn label(study: &Study, is_saved: bool, lang: Lang) -> Html {
    let first = &study.chapters[0].setup;
    html! {
        <>
            { catalogue::miniature(first.rules, Some(first.start.as_deref().unwrap_or(START)), lang) }
            <span class="about">
                <b>{ studies::name(study, lang) }</b>
                <small>{ lang.count(study.chapters.len(), Lang::chapter, Lang::chapters_counted) }{ " · " }{ lang.date_and_time(study.updated) }</small>
                if !is_saved { <small class="refusal">{ lang.not_saved() }</small> }
            </span>
        </>
    }
}
