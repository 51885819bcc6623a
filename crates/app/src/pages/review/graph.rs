//! Every seat's chances through a game, as bands of its colour. A slider lies over them.

use std::{fmt::Write, rc::Rc};

use tavl_protocol::coach::{Grade, Verdict};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::progress::Review;
use crate::{
    board::{Point, svg},
    games::catalogue,
    table::Screen,
    widgets::move_list::{Row, grade_look},
};

const HEIGHT: i32 = 200;

/// It shows the one game of a match that is looked at. `on_look` gets a number of entries.
pub fn graph(review: &Review, rows: &[Rc<Row>], screen: &Screen, on_look: &Callback<usize>) -> Html {
    let (verdicts, turns) = (&review.work.verdicts, review.games[review.game()].clone());
    let first = review.start_of(review.game());
    let (rows, turn) = (&rows[first..turns.end], review.turn.saturating_sub(first));
    let (session, lang) = (screen.state.session(), screen.lang);
    let ends: Vec<usize> = [review.end_of(first)].into_iter().chain(rows.iter().map(|row| row.end)).collect();
    let known: Vec<&Verdict> = ends.iter().map_while(|&end| verdicts.get(end.saturating_sub(1))).collect();
    // A seat's band is drawn over those of the seats after it.
    let top = |x: usize, seat: usize| {
        let share: f32 = known[x].chances.iter().take(seat + 1).sum();
        Point::new(x as i32, HEIGHT - (share * HEIGHT as f32) as i32)
    };
    let band = |seat: usize| {
        let mut outline = format!("M0 {HEIGHT}");
        (0..known.len()).for_each(|x| _ = write!(outline, "L{x} {}", top(x, seat).y));
        svg::path(
            &format!("band {}", catalogue::seat_colours(session, seat)[0]),
            format!("{outline}V{HEIGHT}z"),
        )
    };
    let mark = |(row, x): (&Rc<Row>, usize)| {
        let (class, _) = grade_look(row.grade.filter(|&grade| grade >= Grade::Mistake && x < known.len())?);
        let at = top(x, 0);
        Some(svg::path(&format!("dot {class}"), format!("M{x} {}v0.01", at.y.clamp(14, HEIGHT - 14))))
    };
    let mut layers: Vec<Html> = screen.state.seats().rev().map(band).collect();
    layers.push(svg::path("even", format!("M0 {}h{}", HEIGHT / 2, rows.len())));
    layers.push(svg::path("cursor", format!("M{turn} 0v{HEIGHT}")));
    layers
        .extend(["rims", ""].map(|class| svg::group(class, rows.iter().zip(1..).filter_map(mark).collect())));
    let attributes = [
        ("viewBox", format!("0 0 {} {HEIGHT}", rows.len().max(1))),
        ("preserveAspectRatio", "none".to_owned()),
        ("aria-hidden", "true".to_owned()),
    ];
    let oninput = on_look.reform(move |event: InputEvent| {
        let turn = event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or(0);
        ends.get::<usize>(turn).copied().unwrap_or(0)
    });
    html! {
        <div class="graph">
            { svg::element("svg", "", &attributes, layers) }
            <input type="range" min="0" max={rows.len().to_string()} value={turn.to_string()}
                aria-label={lang.chances_by_turn()} aria-valuetext={lang.looking_back(turn, rows.len())} {oninput} />
        </div>
    }
}
