//! The HTML that embeds a chapter.

use std::rc::Rc;

use tavl_formats::study::{PREFIX, Study};
use tavl_protocol::files::Written;
use tavl_rules::{GameKind, Tree, tree::Node};
use yew::prelude::*;

use crate::{
    library::export::{Format, use_written},
    platform::route::Route,
    study::Words,
    text::Lang,
    widgets::{context::use_lang, controls},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// With one chapter.
    pub study: Rc<Study>,
    pub node: Node,
}

#[component]
pub fn Snippet(Props { study, node }: &Props) -> Html {
    let (lang, chapter) = (use_lang(), &study.chapters[0]);
    let written = use_written(vec![chapter.to_save()]);
    let link = || format!("{PREFIX}{}\n", study.to_link());
    // A PDN can be read and changed in the page's source. A `.mat` has no variations.
    let content = match (chapter.setup.rules.game(), written) {
        (GameKind::Draughts | GameKind::Morris, Err(stand_in)) => return stand_in,
        (GameKind::Draughts | GameKind::Morris, Ok(texts)) => match texts.first() {
            Some(Written::File { text, .. }) => text.clone(),
            _ => link(),
        },
        _ => link(),
    };
    let site = Route::Home.absolute();
    let text = snippet(site.trim_end_matches("#/"), study, *node, &content);
    html! { <>{ controls::paragraph("", lang.snippet_explained()) }<Format title={lang.snippet()} {text} rows=8 /></> }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

fn snippet(site: &str, study: &Study, node: Node, content: &str) -> String {
    let (chapter, mut words) = (&study.chapters[0], Words::default());
    words.follow(chapter, 0, Lang::English);
    let has_one_move_a_number = matches!(chapter.setup.rules.game(), GameKind::Draughts | GameKind::Morris);
    let place = match words.label(chapter, node) {
        _ if chapter.exercise.is_some() => " exercise".to_owned(),
        _ if node == Tree::ROOT => String::new(),
        Some(label) if has_one_move_a_number && chapter.tree.branch(node).is_none() => {
            format!(" move=\"{}\"", label.number)
        }
        _ => format!(" line=\"{}\"", chapter.tree.line(node).join(" ")),
    };
    let side = if chapter.flipped && chapter.exercise.is_none() { " side=\"2\"" } else { "" };
    format!(
        "<script src=\"{site}embed.js\"></script>\n<tavl-game{place}{side}>\n{}</tavl-game>",
        escaped(content)
    )
}
