//! A study's chapters: to open, to name, to arrange and to add.

use tavl_formats::study::Chapter;
use tavl_play::study::{Drill, Edit};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Studying;
use crate::{
    games::catalogue,
    library::studies,
    platform::route::Route,
    text::Lang,
    widgets::{context::use_lang, controls, hooks::Model},
};

/// For a frame that has several games.
pub fn picker(model: &Model<Studying>, lang: Lang) -> Option<Html> {
    let studying = model.read();
    let study = studying.open.study();
    let names = (0..study.chapters.len()).map(|index| studies::chapter_name(study, index, lang)).collect();
    (study.chapters.len() > 1).then(|| {
        controls::select(
            lang.chapters(),
            names,
            studying.open.chapter_index(),
            model.does(Studying::open_chapter),
        )
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub model: Model<Studying>,
    pub on_done: Callback<()>,
}

#[component]
pub fn Chapters(Props { model, on_done }: &Props) -> Html {
    let (lang, studying) = (use_lang(), model.read());
    let (study, current) = (studying.open.study(), studying.open.chapter_index());
    let item = |(index, chapter): (usize, &Chapter)| {
        let on_open = then_close(model.does(move |studying, ()| studying.open_chapter(index)), on_done);
        let note = if studying.solved.contains(&index) {
            Some(lang.solved())
        } else {
            chapter.exercise.map(|_| lang.exercise())
        };
        html! {
            <li><button aria-current={(index == current).then_some("true")} onclick={on_open.reform(drop)}>
                <b>{ format!("{}. {}", index + 1, studies::chapter_name(study, index, lang)) }</b><small>{ note }</small>
            </button></li>
        }
    };
    html! {
        <>
            if studying.drill.is_none() { { field(model, lang.study_name(), &study.name, Edit::NameStudy) } }
            <ul class="choices">{ for study.chapters.iter().enumerate().map(item) }</ul>
            if studying.drill.is_none() { { editing(model, on_done, lang) } }
            if !studying.is_kept() { { controls::button("", "shelf", lang.keep_study(), model.does(|studying, ()| studying.keep())) } }
            { controls::link(&Route::Studies, "chapters", lang.studies()) }
        </>
    }
}

fn then_close(first: Callback<()>, on_done: &Callback<()>) -> Callback<()> {
    on_done.reform(move |()| first.emit(()))
}

fn field(model: &Model<Studying>, label: String, value: &str, edit: fn(String) -> Edit) -> Html {
    let oninput =
        model.edits(move |event: InputEvent| edit(event.target_unchecked_into::<HtmlInputElement>().value()));
    html! { <input type="text" maxlength="100" dir="auto" placeholder={label.clone()} aria-label={label} value={value.to_owned()} {oninput} /> }
}

fn editing(model: &Model<Studying>, on_done: &Callback<()>, lang: Lang) -> Html {
    let studying = model.read();
    let (chapter, count) = (studying.open.chapter(), studying.open.study().chapters.len());
    let Ok(table) = studying.new_table() else { return Html::default() };
    let unnamed = |start: Option<String>| {
        let mut setup = tavl_formats::Setup { start, ..chapter.setup.clone() };
        setup.players.iter_mut().for_each(|player| player.name.clear());
        Chapter { flipped: chapter.flipped, ..Chapter::new(&setup) }
    };
    let session = table.session();
    let here =
        catalogue::draft(session).map_or_else(|| session.position_at(session.cursor()), |draft| draft.text());
    let add = |label, new: Chapter| {
        let is_possible = new.walker().is_ok();
        let on_add = then_close(model.edits(move |()| Edit::AddChapter(Box::new(new.clone()))), on_done);
        is_possible.then(|| controls::button("", "add", label, on_add))
    };
    let colours = catalogue::names(&unnamed(None).setup, session, lang);
    let kinds = [lang.no_exercise()]
        .into_iter()
        .chain(colours.iter().map(|colour| lang.exercise_for(colour)))
        .collect();
    let on_kind = model.does(|studying, index: usize| {
        studying.edit(Edit::Exercise(index.checked_sub(1)));
        let side =
            studying.open.chapter().exercise.filter(|_| studying.open.chapter().setup.players.len() == 2);
        side.into_iter().for_each(|seat| studying.open.set_flipped(seat == 1));
    });
    let on_try =
        then_close(model.does(|studying, ()| studying.drill = Drill::start(&mut studying.open)), on_done);
    html! {
        <>
            <h3>{ lang.this_chapter() }</h3>
            { field(model, lang.chapter_name(), &chapter.name, Edit::NameChapter) }
            { controls::select(lang.exercise(), kinds, chapter.exercise.map_or(0, |seat| seat + 1), on_kind) }
            <div class="row">
                { chapter.exercise.map(|_| controls::button("", "puzzle", lang.try_exercise(), on_try)) }
                { (studying.open.chapter_index() > 0).then(|| controls::button("", "", lang.move_up(), model.edits(|()| Edit::RaiseChapter))) }
                { (count > 1).then(|| controls::button("", "delete", lang.delete_chapter(), then_close(model.edits(|()| Edit::RemoveChapter), on_done))) }
            </div>
            { copier(chapter, studying.id(), lang) }
            <h3>{ lang.new_chapter() }</h3>
            <div class="row">{ add(lang.at_the_start(), unnamed(None)) }{ add(lang.at_this_position(), unnamed(Some(here))) }</div>
            { controls::paragraph("quiet", lang.other_chapters_explained()) }
        </>
    }
}

/// Any game, file or position opens as a chapter, and this takes it into a study that is already there.
fn copier(chapter: &Chapter, own: &str, lang: Lang) -> Option<Html> {
    let others = studies::all()
        .into_iter()
        .filter(|(id, _)| id != own)
        .filter_map(|(id, study)| Some((id, study.ok()?)));
    let others: Vec<_> =
        others.filter(|(_, study)| study.chapters.len() < tavl_formats::study::MOST_CHAPTERS).collect();
    let names = [lang.copy_to_study()]
        .into_iter()
        .chain(others.iter().map(|(_, study)| studies::name(study, lang)))
        .collect();
    let (chapter, is_any) = (chapter.clone(), !others.is_empty());
    let on_choice = Callback::from(move |index: usize| {
        let Some((id, mut study)) = index.checked_sub(1).and_then(|index| others.get(index).cloned()) else {
            return;
        };
        let place = tavl_play::study::Place { chapter: study.chapters.len(), node: 0 };
        study.chapters.push(chapter.clone());
        studies::store(&id, study);
        Route::Study(id, place).go();
    });
    is_any.then(|| controls::select(lang.copy_to_study(), names, 0, on_choice))
}
