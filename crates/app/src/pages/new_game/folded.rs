//! The rules and options that most games leave as they are.

use tavl_rules::RuleSet;
use yew::prelude::*;

use super::form::{Form, Preview, SeatedHeadStart, edit};
use crate::{
    games::catalogue,
    platform::route::Route,
    text::Lang,
    widgets::{controls, hooks::Model},
};

const MINUTES: [u16; 6] = [1, 3, 5, 10, 15, 30];

/// Its summary names what is unusual, so that nothing takes effect unseen.
pub fn options(form: &Model<Form>, preview: &Preview, lang: Lang) -> Html {
    let Form { setup, head_start, own_seat, far_coach, .. } = &*form.read();
    let (seats, own_seat) = (preview.seats.len(), own_seat % preview.seats.len());
    let head_start_name =
        |&SeatedHeadStart { seat, ref name, .. }| lang.addressed(&preview.seats[seat].name, name);
    let sides: Vec<String> = preview.seats.iter().map(|seat| lang.i_play(&seat.name)).collect();
    let unusual = [
        Some((catalogue::about_rules(setup.rules).name)(lang)),
        preview.options_summary.clone(),
        (own_seat > 0).then(|| sides[own_seat].clone()),
        head_start.and_then(|index| preview.head_starts.get(index)).map(head_start_name),
        setup.minutes.filter(|_| seats == 2).map(|minutes| lang.minutes_each(minutes)),
        (!setup.undo).then(|| lang.without_undo()),
        (setup.real_dice && preview.has_dice).then(|| lang.own_dice()),
        far_coach.then(|| lang.coach_far_away()),
    ];
    // The first item of each list is none.
    let item = |index: Option<usize>| index.map_or(0, |index| index + 1);
    let head_starts =
        [lang.no_head_start()].into_iter().chain(preview.head_starts.iter().map(head_start_name)).collect();
    let on_head_start = edit(form, |form, index: usize| form.head_start = index.checked_sub(1));
    let clocks =
        [lang.no_clocks()].into_iter().chain(MINUTES.map(|minutes| lang.minutes_each(minutes))).collect();
    let clock = MINUTES.iter().position(|&minutes| Some(minutes) == setup.minutes);
    let on_clock = edit(form, |form, index: usize| {
        form.setup.minutes = index.checked_sub(1).map(|index| MINUTES[index])
    });
    html! {
        <details class="folded">
            <summary>{ lang.rules_and_options() }<small>{ unusual.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</small></summary>
            <div class="stack">
                { rule_sets(form, lang) }
                { (!preview.shows_options).then(|| preview.options_form.clone()) }
                { controls::select(lang.own_side_label(), sides, own_seat, edit(form, |form, seat| form.own_seat = seat)) }
                if !preview.head_starts.is_empty() {
                    { controls::select(lang.head_start(), head_starts, item(*head_start), on_head_start) }
                }
                if seats == 2 {
                    { controls::select(lang.clocks(), clocks, item(clock), on_clock) }
                }
                { controls::checkbox(lang.allow_undo(), setup.undo, edit(form, |form, undo| form.setup.undo = undo)) }
                { controls::checkbox(lang.coach_far_away(), *far_coach, edit(form, |form, is_on| form.far_coach = is_on)) }
                if preview.has_dice {
                    { controls::checkbox(lang.real_dice(), setup.real_dice, edit(form, |form, is_on| form.setup.real_dice = is_on)) }
                }
            </div>
        </details>
    }
}

fn rule_sets(form: &Model<Form>, lang: Lang) -> Html {
    let rules = form.read().setup.rules;
    let all = rules.game().rule_sets();
    let label = |&rules: &RuleSet| {
        let about = catalogue::about_rules(rules);
        html! { <span><b>{ (about.name)(lang) }</b><small>{ (about.summary)(lang) }</small></span> }
    };
    let (labels, chosen) = (all.iter().map(label).collect(), all.iter().position(|&other| other == rules));
    let on_change = edit(form, move |form, index: usize| {
        form.set_rules(all[index]);
        // A reload or a way back must not undo the choice.
        Route::NewGameOf(all[index]).rename();
    });
    controls::radios("rules", labels, chosen.unwrap_or(0), on_change)
}
