//! The sheets that open over a game.

use yew::prelude::*;

use super::{
    command::{Command, Topic},
    desk::Desk,
    dice, keys,
    send::Send,
};
use crate::{forms, guide::Rules, pages, route::Study, settings::Shell, sheet::Sheet, text::Lang};

fn title(topic: Topic, lang: Lang) -> String {
    match topic {
        Topic::Menu => lang.menu(),
        Topic::Rules => lang.rules(),
        Topic::Send => lang.send(),
        Topic::Coach => lang.coach(),
        Topic::Dice => lang.dice(),
        Topic::Position => lang.position_in_words(),
        Topic::Settings => lang.settings(),
        Topic::Keys => lang.keys(),
    }
}

/// The open sheet, if there is one.
pub fn sheet(desk: &Desk, shell: &Shell) -> Option<Html> {
    let (topic, sitting, lang) = (desk.topic?, &desk.sitting, shell.lang());
    let contents = match topic {
        Topic::Menu => menu(desk, shell),
        Topic::Rules => html! { <Rules rules={sitting.save.setup.rules} {lang} /> },
        Topic::Send => {
            html! { <Send address={super::send::address(sitting)} has_dice={sitting.table.traits().has_dice} {lang} /> }
        }
        Topic::Coach => coach(desk),
        Topic::Dice => dice::statistics(sitting),
        Topic::Position => sitting
            .read(|input| input.in_words())
            .into_iter()
            .map(|line| forms::paragraph("", line))
            .collect(),
        Topic::Settings => pages::settings(shell),
        Topic::Keys => keys::help(lang),
    };
    let on_close = desk.on_command.reform(|()| Command::Show(None));
    Some(html! { <Sheet title={title(topic, lang)} {lang} {on_close}>{ contents }</Sheet> })
}

fn menu(desk: &Desk, shell: &Shell) -> Html {
    let has_dice = desk.sitting.table.traits().has_dice;
    let topics = [
        ("hint", Topic::Coach),
        ("dice", Topic::Dice),
        ("text", Topic::Position),
        ("keys", Topic::Keys),
        ("settings", Topic::Settings),
    ];
    let item = |(symbol, topic)| {
        forms::button(
            "",
            symbol,
            title(topic, shell.lang()),
            desk.on_command.reform(move |()| Command::Show(Some(topic))),
        )
    };
    let (lang, id) = (shell.lang(), desk.slot.as_ref().map(|slot| slot.id().to_owned()).unwrap_or_default());
    html! {
        <div class="menu">
            { forms::link(&Study::Review(id.clone()).route(), "review", lang.review()) }
            { forms::link(&Study::Analysis(id.clone(), desk.sitting.shown()).route(), "analyse", lang.analysis_board()) }
            { forms::link(&Study::Export(id).route(), "install", lang.export()) }
            { for topics.into_iter().filter(|&(_, topic)| has_dice || topic != Topic::Dice).map(item) }
            { pages::update_offer(shell) }
        </div>
    }
}

fn coach(desk: &Desk) -> Html {
    let (sitting, lang) = (&desk.sitting, desk.sitting.lang());
    let seat = |(seat, name): (usize, &String)| {
        let on_change = desk.on_command.reform(move |player| Command::Coaching(seat, player));
        let switches = super::coaching(&sitting.save.setup.players[seat], name, lang, &on_change);
        sitting.level(seat).is_none().then(|| [forms::paragraph("status", name.clone()), switches])
    };
    let explained = forms::paragraph("quiet", lang.coach_explained());
    sitting.names().iter().enumerate().filter_map(seat).flatten().chain([explained]).collect()
}
