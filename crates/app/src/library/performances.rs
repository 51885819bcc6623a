//! How well each profile has played its reviewed matches of backgammon. They are a list in the settings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tavl_protocol::coach::Summary;
use yew::prelude::*;

use crate::{
    board::{Point, svg},
    platform::storage,
    text::Lang,
    widgets::{controls, profiles::Profiles},
};

const KEY: &str = "performances";
/// The oldest make way beyond this.
const MOST: usize = 500;
/// The latest that are plotted.
const PLOTTED: usize = 40;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Performance {
    pub profile: String,
    pub game: String,
    /// When the game was last played, in milliseconds since 1970.
    pub time: u64,
    /// In thousandths of equity.
    pub loss: u32,
    pub decisions: u32,
}

fn all() -> Vec<Performance> {
    storage::setting(KEY).unwrap_or_default()
}

/// It takes the place of an earlier review of the same game.
pub fn note(new: Performance) {
    let mut all = all();
    all.retain(|old| (&old.profile, &old.game) != (&new.profile, &new.game));
    all.insert(all.iter().take_while(|old| old.time <= new.time).count(), new);
    storage::set_setting(KEY, &all[all.len().saturating_sub(MOST)..]);
}

/// Makes those in another device's settings name their games as this one does.
pub(super) fn rename_games(settings: &mut Value, ids: &BTreeMap<String, String>) {
    for performance in settings.get_mut(KEY).and_then(Value::as_array_mut).into_iter().flatten() {
        if let Some(id) = performance["game"].as_str().and_then(|id| ids.get(id)) {
            performance["game"] = id.as_str().into();
        }
    }
}

fn rating(performances: &[&Performance]) -> f32 {
    let sum = |of: fn(&Performance) -> u32| performances.iter().map(|it| of(it)).fold(0, u32::saturating_add);
    Summary::rating_of(sum(|it| it.loss) as f32 / 1000.0, sum(|it| it.decisions)).unwrap_or(0.0)
}

/// The current profile's ratings as dots, with a line for that of the last five together.
pub fn plot(profiles: &Profiles, lang: Lang) -> Option<Html> {
    const WIDTH: i32 = 300;
    const HEIGHT: i32 = 100;
    let all = all();
    let own: BTreeMap<(u64, &str), &Performance> = all
        .iter()
        .filter(|it| profiles.is_current(&it.profile))
        .map(|it| ((it.time, it.game.as_str()), it))
        .collect();
    let own: Vec<&Performance> = own.into_values().collect();
    let shown = own.len().saturating_sub(PLOTTED)..own.len();
    let worst = shown.clone().map(|index| rating(&own[index..=index])).reduce(f32::max)?;
    let top = (worst as i32 / 10 + 1).saturating_mul(10);
    let place = |index: usize, rating: f32| {
        let x = WIDTH * (2 * (index - shown.start) as i32 + 1) / (2 * shown.len() as i32);
        Point::new(x, HEIGHT - (rating / top as f32 * HEIGHT as f32) as i32)
    };
    let over = |count: usize| -> Vec<Point> {
        shown
            .clone()
            .map(|index| place(index, rating(&own[(index + 1).saturating_sub(count)..=index])))
            .collect()
    };
    let level = |half: i32| {
        let y = HEIGHT - half * HEIGHT / 2;
        [svg::path("level", format!("M0 {y}h{WIDTH}")), svg::text("", Point::new(-16, y), top / 2 * half)]
    };
    let layers =
        (0..=2).flat_map(level).chain([svg::line("trend", &over(5)), svg::circles("matches", &over(1), 3)]);
    let frame =
        [("viewBox", format!("-32 -10 {} {}", WIDTH + 36, HEIGHT + 20)), ("aria-hidden", "true".to_owned())];
    Some(html! {
        <section class="card performances">
            <h2>{ lang.progress_of(&profiles.current().shown_name(lang)) }</h2>
            { svg::element("svg", "", &frame, layers.collect()) }
            { controls::paragraph("", lang.over_matches(&lang.decimal(rating(&own), 1), own.len())) }
        </section>
    })
}
