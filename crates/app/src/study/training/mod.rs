//! The page that leads to puzzles, practice, the analysis board and the editor.

pub mod exercise;
pub mod progress;
mod puzzles;

use tavl_protocol::coach::Puzzle;
use tavl_rules::GameKind;
use yew::prelude::*;

use crate::{
    forms,
    pages::{self, Props},
    route::Study,
    text::Lang,
};

/// The puzzles of each game that has answered.
pub struct Training(Vec<(GameKind, Vec<Puzzle>)>);

impl Training {
    fn puzzles(&self, game: GameKind) -> Option<&[Puzzle]> {
        self.0.iter().find(|(other, _)| *other == game).map(|(_, puzzles)| &puzzles[..])
    }

    fn daily(&self, solved: &[String], lang: Lang) -> Option<Html> {
        let day = puzzles::today();
        let all = self.puzzles(puzzles::game_of(day))?;
        let puzzle = all.get(puzzles::index_of(day, all.len()))?;
        let rules = puzzle.rules.parse().ok()?;
        let facts = format!("{} · {}", pages::title(rules, lang), lang.grade(puzzle.grade));
        Some(html! {
            <a class="card daily" href={Study::DailyPuzzle.route().href()}>
                { pages::miniature(rules, Some(&puzzle.position), lang) }
                <div>
                    <h2>{ lang.daily_puzzle() }</h2>
                    <p>{ facts }</p>
                    { solved.contains(&puzzle.position).then(|| forms::paragraph("praise", lang.solved())) }
                </div>
            </a>
        })
    }

    fn section(&self, game: GameKind, solved: &[String], lang: Lang) -> Html {
        let (rules, all) = (game.rule_sets()[0], self.puzzles(game));
        let grade = |grade: u8| {
            let of_grade =
                || all.into_iter().flatten().zip(1..).filter(move |(puzzle, _)| puzzle.grade == grade);
            let open = || of_grade().filter(|(puzzle, _)| !solved.contains(&puzzle.position));
            let (_, next) = open().chain(of_grade()).next()?;
            let count = format!("{} / {}", of_grade().count() - open().count(), of_grade().count());
            Some(
                html! { <a class="button" href={Study::Puzzle(game, next).route().href()}>{ lang.grade(grade) }<small>{ count }</small></a> },
            )
        };
        let has_puzzles = puzzles::GAMES.contains(&game);
        html! {
            <section class="stack">
                <h2>{ pages::about(game, lang).name }</h2>
                { all.is_some_and(<[Puzzle]>::is_empty).then(|| forms::warning(lang.not_fetched())) }
                if has_puzzles { <div class="grades">{ for (1..=3).filter_map(grade) }</div> }
                <div class="row">
                    { forms::link(&Study::Position(rules, "start".to_owned()).route(), "analyse", lang.analysis_board()) }
                    { has_puzzles.then(|| forms::link(&Study::Editor(rules, "start".to_owned()).route(), "edit", lang.editor())) }
                </div>
            </section>
        }
    }
}

impl Component for Training {
    type Message = (GameKind, Vec<Puzzle>);
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        for game in puzzles::GAMES {
            puzzles::fetch(game, context.link().callback(move |puzzles| (game, puzzles)));
        }
        Self(Vec::new())
    }

    fn update(&mut self, _: &Context<Self>, fetched: Self::Message) -> bool {
        self.0.push(fetched);
        self.0.len() == puzzles::GAMES.len()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (lang, solved, mistakes) =
            (context.props().shell.lang(), progress::solved(), progress::mistakes());
        if self.0.len() < puzzles::GAMES.len() {
            return pages::page("training", lang.training(), lang, forms::paragraph("quiet", lang.loading()));
        }
        let practice = match mistakes.first() {
            Some(first) => forms::link(&first.page().route(), "review", lang.practise(mistakes.len())),
            None => forms::paragraph("quiet", lang.nothing_to_practise()),
        };
        let sections = GameKind::ALL.iter().map(|&game| self.section(game, &solved, lang));
        let parts = self.daily(&solved, lang).into_iter().chain([practice]).chain(sections);
        pages::page("training", lang.training(), lang, parts.collect())
    }
}
