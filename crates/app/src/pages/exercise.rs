//! One move to find: a puzzle, or a better one than a mistake of the player's own.

use tavl_play::{Attempt, Effect, Event, GameState, Hint, Mode, Options, Solution, Token};
use tavl_protocol::coach::{Puzzle, Reason};
use tavl_rules::{GameKind, Next};
use yew::prelude::*;

use crate::{
    games::catalogue,
    library::{
        progress::{self, Mistake},
        puzzles::{self, use_puzzles},
        saves, start,
    },
    platform::{entropy, route::Route, time},
    table::{Action, Game, Panel, Screen, use_table},
    text::Lang,
    widgets::{
        context::use_lang,
        controls,
        page::{Apology, Header, page},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum Which {
    /// From 1.
    Numbered(GameKind, usize),
    Daily,
}

#[derive(PartialEq, Properties)]
pub struct PuzzleProps {
    pub which: Which,
}

#[component]
pub fn PuzzlePage(&PuzzleProps { which }: &PuzzleProps) -> Html {
    let (lang, day) = (use_lang(), *use_memo((), |()| time::today()));
    let game = if let Which::Numbered(game, _) = which { game } else { puzzles::game_of(day) };
    let all = use_puzzles(game);
    let opened = use_memo(all.is_ok(), |_| {
        let all = all.as_ref().ok()?;
        let index = if let Which::Numbered(_, number) = which {
            number.checked_sub(1)?
        } else {
            puzzles::index_of(day, all.len())
        };
        let (puzzle, solved) = (all.get(index)?.clone(), progress::solved());
        let next = (index + 1..all.len()).chain(0..index).find(|&next| !solved.contains(&all[next].position));
        let next = next.map_or(Route::Puzzles, |next| Route::Puzzle(game, next + 1));
        Some((Game::new(puzzles::open(&puzzle, entropy::seed()).ok()?), Goal::Puzzle { puzzle, next }))
    });
    let title =
        if let Which::Numbered(_, number) = which { lang.puzzle(number) } else { lang.daily_puzzle() };
    match ((*opened).clone(), all) {
        (Some((game, goal)), _) => html! { <Exercise {game} {goal} {title} /> },
        (None, Err(stand_in)) if puzzles::GAMES.contains(&game) => page("", lang.training(), stand_in),
        (None, _) => {
            html! { <Apology message={lang.no_such_puzzle()}>{ controls::link(&Route::Puzzles, "hint", lang.training()) }</Apology> }
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct PracticeProps {
    pub id: String,
    pub index: usize,
    /// Whether the review has just shown the better move.
    pub is_fresh: bool,
}

#[component]
pub fn PracticePage(&PracticeProps { ref id, index, is_fresh }: &PracticeProps) -> Html {
    let lang = use_lang();
    let opened = use_memo((), |()| {
        let (_, played) = saves::load(id, Options::default()).ok()?;
        let session = played.session();
        let is_choice = session.is_action(index) && matches!(session.next_at(index), Next::Choice(_));
        let mistake = Mistake {
            game: id.clone(),
            index,
            token: session.tokens().get(index).filter(|_| is_choice)?.clone(),
        };
        let state = GameState::exercise(start::sandbox(&played, index, lang), Solution::Good).ok()?;
        Some((Game::new(state), Goal::Practice { mistake, is_fresh }))
    });
    match (*opened).clone() {
        Some((game, goal)) => html! { <Exercise {game} {goal} title={lang.try_again()} /> },
        None => html! { <Apology message={lang.no_such_game()} /> },
    }
}

#[derive(Clone, PartialEq)]
enum Goal {
    /// `next` is the page of the next one that is not solved.
    Puzzle {
        puzzle: Puzzle,
        next: Route,
    },
    Practice {
        mistake: Mistake,
        is_fresh: bool,
    },
}

impl Goal {
    /// The number of entries before the move to find.
    fn count(&self) -> usize {
        if let Self::Practice { mistake, .. } = self { mistake.index } else { 0 }
    }

    fn note_progress(&self, Attempt { has_missed, has_peeked }: Attempt) {
        match self {
            Self::Puzzle { .. } if has_peeked => {}
            Self::Puzzle { puzzle, .. } => progress::solve(&puzzle.position),
            Self::Practice { mistake, is_fresh } => {
                progress::tried(mistake, *is_fresh || has_missed || has_peeked)
            }
        }
    }

    fn task(&self, screen: &Screen) -> String {
        match self {
            Self::Puzzle { .. } => screen.lang.find_best(),
            Self::Practice { mistake, .. } => {
                screen.lang.find_better(&screen.move_name(mistake.index, &Token::new(&mistake.token)))
            }
        }
    }

    /// Why the move that was found is right.
    fn explanation(&self, screen: &Screen, best: &Hint) -> String {
        let (lang, count, session) = (screen.lang, self.count(), screen.state.session());
        let reason = screen.explain(count, best.reason, &lang.next_best());
        match self {
            Self::Puzzle { puzzle, .. } => {
                match &catalogue::spell(session, count + 1, &puzzle.line, lang)[..] {
                    [] => reason,
                    line => format!("{reason} {}", lang.then_follows(&line.join(" "))),
                }
            }
            Self::Practice { .. } if *best.token != session.tokens()[count] => {
                lang.as_good_as(&screen.move_name(count, &best.token))
            }
            Self::Practice { .. } if best.reason == Reason::Judgement => lang.best_move(),
            Self::Practice { .. } => reason,
        }
    }

    fn ways_on(&self, screen: &Screen, lang: Lang) -> Vec<Action> {
        match self {
            Self::Puzzle { puzzle, next } => Action::list([
                Action::go(lang.next_puzzle(), next.clone()),
                Action::go(lang.analysis_board(), Route::Position(screen.rules(), puzzle.position.clone())),
            ]),
            Self::Practice { mistake, .. } => {
                let next =
                    progress::mistakes(&screen.table.app.profiles).into_iter().find(|other| other != mistake);
                let next = next.map(|next| Action::go(lang.next_mistake(), next.page()));
                Action::list(
                    next.into_iter().chain([Action::go(lang.review(), Route::Review(mistake.game.clone()))]),
                )
            }
        }
    }

    fn panel(&self, screen: &Screen) -> Panel {
        let (lang, state, mut panel) = (screen.lang, screen.state, screen.panel());
        match state.mode() {
            Mode::Solved { best } => {
                let has_peeked = state.attempt().is_some_and(|attempt| attempt.has_peeked);
                panel.status = if has_peeked { lang.that_is_it() } else { lang.well_found() };
                panel.note = best.as_ref().map(|best| self.explanation(screen, best));
                panel.actions = self.ways_on(screen, lang);
            }
            Mode::Entering { .. } if state.save().pending.is_empty() => {
                panel.status = lang.addressed(screen.actor_name(), &self.task(screen));
                panel.actions.push(Action::plain(lang.show_answer(), screen.table.game.sender(Event::Hint)));
            }
            _ => {}
        }
        panel
    }
}

#[derive(PartialEq, Properties)]
struct ExerciseProps {
    game: Game,
    goal: Goal,
    title: String,
}

#[component]
fn Exercise(ExerciseProps { game, goal, title }: &ExerciseProps) -> Html {
    let watched = goal.clone();
    let table = use_table(game, move |_, effects| {
        for effect in effects {
            if let Effect::Solved(attempt) = effect {
                watched.note_progress(*attempt);
            }
        }
    });
    let controller = game.read();
    let screen = Screen::new(&table, &controller);
    let tag = match goal {
        Goal::Puzzle { puzzle, .. } => screen.lang.grade(puzzle.grade),
        Goal::Practice { .. } => catalogue::title(screen.rules(), screen.lang),
    };
    let header = html! {
        <Header title={title.clone()}>
            { controls::paragraph("progress", tag) }
            { controls::icon_link(&Route::Puzzles, "puzzle", screen.lang.training()) }
        </Header>
    };
    screen.page("exercise", header, vec![screen.stage(Vec::new()), screen.panel_parts(goal.panel(&screen))])
}
