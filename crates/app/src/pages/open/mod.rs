//! The page where a link, a backup or another program's file is pasted, dropped or chosen.
//! An installed app may have no address bar, and storage of its own.

mod chooser;
mod opening;

use tavl_formats::{BackupError, cause::Cause};
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use self::opening::{Opening, Report, Stage};
use crate::{
    library::notices,
    platform::inbox::Inbox,
    text::Lang,
    widgets::{
        context::use_lang,
        controls,
        hooks::{use_model, use_while_shown, use_worker},
        page::page,
    },
};

#[component]
pub fn OpenPage() -> Html {
    let (lang, model, field) = (use_lang(), use_model(Opening::resume), use_node_ref());
    let (opening, on_file) = (model.read(), model.on(Opening::open_file));
    use_worker(&opening::client(), opening.job(), model.on(Opening::receive));
    let on_offer = on_file.clone();
    use_while_shown(|| Inbox::open(on_offer));

    let onchange = move |event: Event| {
        let picker = event.target_unchecked_into::<HtmlInputElement>();
        picker.files().and_then(|files| files.get(0)).into_iter().for_each(|file| on_file.emit(file.into()));
        // So that the same file can be chosen again.
        picker.set_value("");
    };
    let typed = field.clone();
    let on_typed = model.on(move |opening, ()| {
        opening
            .open_text(&typed.cast::<HtmlTextAreaElement>().map(|field| field.value()).unwrap_or_default());
    });
    let cancel = |label| controls::button("", "close", label, model.on(|opening, ()| opening.cancel()));
    let stage = match opening.stage() {
        Stage::Idle(report) => report.map(|report| tell(report, lang)).unwrap_or_default(),
        Stage::Reading => html! {
            <>
                <p role="status">{ lang.reading_file() }</p>
                <progress aria-label={lang.reading_file()} />
                { cancel(lang.cancel()) }
            </>
        },
        Stage::AskingRules(names) => {
            html! { <>{ chooser::rules_question(&model, names, lang) }{ cancel(lang.cancel()) }</> }
        }
        Stage::Choosing(listing, search) => {
            html! { <>{ cancel(lang.another_file()) }{ chooser::list(&model, listing, search, lang) }</> }
        }
    };
    // The form stays, so that what was pasted can be mended after an error.
    let contents = html! {
        <>
            <div class="stack">{ stage }</div>
            <div class="stack" hidden={!matches!(opening.stage(), Stage::Idle(_))}>
                <label class="kept">{ lang.choose_file() }<input type="file" {onchange} /></label>
                <label class="kept">{ lang.paste_here() }<textarea ref={field} rows="6" spellcheck="false" /></label>
                { controls::button("primary", "", lang.open(), on_typed) }
                { controls::paragraph("quiet", lang.known_formats()) }
            </div>
        </>
    };
    page("open", lang.open_game(), contents)
}

fn tell(report: &Report, lang: Lang) -> Html {
    controls::warning(match report {
        Report::Added(added) => return notices::added(*added, lang),
        Report::BadBackup(BackupError::Newer) => lang.save_newer(),
        Report::BadBackup(BackupError::Damaged) => lang.backup_damaged(),
        Report::BadInvitation(error) => lang.invitation_error(error),
        Report::BadStudy(error) => lang.study_error(error),
        Report::BadLink(error) => lang.link_error(error),
        Report::BadGame(flaw) => chooser::flaw_text(flaw, lang),
        Report::BadFile(Cause::NoGames) => lang.no_games_found(),
        Report::BadFile(cause) => lang.file_failed(&lang.cause(cause)),
        Report::Failed(fault) => lang.file_fault(fault),
    })
}
