//! One move to find: a puzzle, or a better one than a mistake of the player's own.

use tavl_protocol::coach::{Grade, Judgement, Puzzle, Reason};
use tavl_rules::{GameKind, Next};
use yew::prelude::*;

use super::{
    progress::{self, Mistake},
    puzzles,
};
use crate::{
    entropy, forms,
    game::Cue,
    guide, host, pages,
    play::{self, Advice, Command, Desk, Panel, Question, Sitting, view},
    route::{Route, Study},
    study::{Props, board_page, sandbox},
    text::Lang,
};

pub enum Message {
    Fetched(GameKind, Vec<Puzzle>),
    Desk(play::Message),
}

enum Task {
    /// With its number, and the page of the next one that is not solved.
    Puzzle(Puzzle, usize, Study),
    Practice(Mistake),
}

struct Attempt {
    desk: Desk,
    task: Task,
    /// The number of entries before the move to find.
    count: usize,
    /// Whether a wrong move was tried, or the review has just shown the right one.
    stays_due: bool,
    has_peeked: bool,
    is_solved: bool,
}

/// `Err` is the page that stands in for it.
pub struct Exercise(Result<Attempt, Html>);

impl Attempt {
    fn new(mut sitting: Sitting, task: Task, context: &Context<Exercise>) -> Self {
        sitting.face_the_mover();
        let count = sitting.cursor();
        let mut desk = Desk::new(sitting, None, context.link().callback(Message::Desk));
        desk.coach.warns_of = Grade::Inaccuracy;
        Self { desk, task, count, stays_due: false, has_peeked: false, is_solved: false }
    }

    fn of_puzzle(game: GameKind, all: &[Puzzle], context: &Context<Exercise>) -> Option<Self> {
        let index = match context.props().study {
            Study::Puzzle(_, number) => number.checked_sub(1)?,
            _ => puzzles::index_of(puzzles::today(), all.len()),
        };
        let (puzzle, solved) = (all.get(index)?, progress::solved());
        let next = (index + 1..all.len()).chain(0..index).find(|&next| !solved.contains(&all[next].position));
        let save = guide::staged(puzzle.rules.parse().ok()?, &puzzle.position, entropy::seed()).ok()?;
        let next = next.map_or(Study::Puzzles, |next| Study::Puzzle(game, next + 1));
        let sitting = Sitting::open(save, context.props().shell.settings).ok()?;
        Some(Self::new(sitting, Task::Puzzle(puzzle.clone(), index + 1, next), context))
    }

    /// The coach judges each try, so any good move will do.
    fn of_mistake(id: &str, index: usize, context: &Context<Exercise>) -> Option<Self> {
        let settings = context.props().shell.settings;
        let (_, game) = play::load(id, settings).ok()?;
        let token = game.table.tokens().get(index).filter(|token| !play::stops_game(token))?.clone();
        let Next::Choice(seat) = game.table.next_at(index) else { return None };
        let mut save = sandbox(&game, &game.table.tokens()[..index]);
        (save.setup.players[seat].hints, save.setup.players[seat].warnings) = (true, true);
        let task = Task::Practice(Mistake { game: id.to_owned(), index, token });
        let is_fresh = matches!(context.props().study, Study::Retry(..));
        Some(Self { stays_due: is_fresh, ..Self::new(Sitting::open(save, settings).ok()?, task, context) })
    }

    fn update(&mut self, message: play::Message) {
        let Self { desk, count, .. } = self;
        match (&message, &self.task) {
            (play::Message::Command(Command::Undo), _) if desk.sitting.steps.is_empty() => return,
            (play::Message::Command(Command::Redo), _) => return,
            (play::Message::Command(Command::Hint), Task::Puzzle(puzzle, ..)) if !self.is_solved => {
                desk.sitting.settle(Vec::new());
                desk.sitting.give_hint(&puzzle.answer, puzzle.reason);
            }
            _ => {}
        }
        desk.is_quiet = true;
        desk.update(message);
        let sitting = &mut desk.sitting;
        if let Some(Question::Blunder(token)) = sitting.question.clone() {
            self.reject(&token);
        } else if !self.is_solved && sitting.cursor() > *count && !sitting.is_held {
            self.judge();
        } else {
            self.has_peeked |= !self.is_solved && sitting.advice().is_some();
        }
        self.desk.is_quiet = false;
        self.desk.change(|_| ());
    }

    /// Sets the position up again after a move that is not good enough.
    fn reject(&mut self, token: &str) {
        let sitting = &mut self.desk.sitting;
        sitting.seek(self.count);
        sitting.refuse(sitting.lang().not_that_move(&sitting.move_name(self.count, token)));
        (sitting.advice, self.stays_due) = (None, true);
    }

    fn judge(&mut self) {
        let (sitting, count) = (&mut self.desk.sitting, self.count);
        let (lang, played) = (sitting.lang(), sitting.table.tokens()[count].clone());
        let words = match (&self.task, self.desk.coach.judgement.take()) {
            (Task::Puzzle(puzzle, ..), _) => {
                // A play in tables can be written in several orders.
                let reached = sitting.table.position_at(count + 1);
                sitting.table.seek(count);
                if sitting.table.adopt(&puzzle.answer).is_err()
                    || sitting.table.position_at(count + 1) != reached
                {
                    return self.reject(&played);
                }
                explained(puzzle, sitting, count)
            }
            (Task::Practice(_), Some(Judgement::Choice { best, reason, .. })) => match reason {
                _ if best != played => lang.as_good_as(&sitting.move_name(count, &best)),
                Reason::Judgement => lang.best_move(),
                _ => sitting.explain(count, reason, &lang.next_best()),
            },
            // The coach could not judge, and has said why.
            (Task::Practice(_), _) => return sitting.seek(count),
        };
        sitting.advice = Some(Advice { count: sitting.cursor(), words, arrows: Vec::new() });
        (sitting.readonly, sitting.cue, self.is_solved) = (true, Some(Cue::Chime), true);
        match &self.task {
            Task::Puzzle(..) if self.has_peeked => {}
            Task::Puzzle(puzzle, ..) => progress::solve(&puzzle.position),
            Task::Practice(mistake) => progress::tried(mistake, self.stays_due || self.has_peeked),
        }
    }

    fn panel(&self, lang: Lang) -> Panel {
        let sitting = &self.desk.sitting;
        let go = |label, study: Study| (label, Command::Go(study.route()));
        let review = |mistake: &Mistake| go(lang.review(), Study::Review(mistake.game.clone()));
        if self.is_solved {
            let buttons = match &self.task {
                Task::Puzzle(puzzle, _, next) => vec![
                    go(lang.next_puzzle(), next.clone()),
                    go(
                        lang.analysis_board(),
                        Study::Position(sitting.save.setup.rules, puzzle.position.clone()),
                    ),
                ],
                Task::Practice(mistake) => {
                    let next = progress::mistakes().into_iter().find(|other| other != mistake);
                    next.map(|next| go(lang.next_mistake(), next.page()))
                        .into_iter()
                        .chain([review(mistake)])
                        .collect()
                }
            };
            return Panel {
                status: if self.has_peeked { lang.that_is_it() } else { lang.well_found() },
                buttons,
            };
        }
        let mut panel = Panel::of(sitting, None);
        if !sitting.is_held && sitting.steps.is_empty() && sitting.question.is_none() {
            let name = &sitting.names()[sitting.actor().unwrap_or_default()];
            let task = match &self.task {
                Task::Puzzle(..) => lang.find_best(),
                Task::Practice(mistake) => lang.find_better(&sitting.move_name(self.count, &mistake.token)),
            };
            panel.status = lang.addressed(name, &task);
            panel.buttons.push((lang.show_answer(), Command::Hint));
        }
        panel
    }
}

/// Why a puzzle's answer is right, and how the game goes on.
fn explained(puzzle: &Puzzle, sitting: &Sitting, count: usize) -> String {
    let lang = sitting.lang();
    let (reason, line) = (
        sitting.explain(count, puzzle.reason, &lang.next_best()),
        sitting.table.spell(count + 1, &puzzle.line, lang),
    );
    if line.is_empty() { reason } else { format!("{reason} {}", lang.then_follows(&line.join(" "))) }
}

impl Component for Exercise {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let lang = context.props().shell.lang();
        let game = match &context.props().study {
            Study::Practice(id, index) | Study::Retry(id, index) => {
                let missing = || pages::apology(lang.no_such_game(), Html::default(), lang);
                return Self(Attempt::of_mistake(id, *index, context).ok_or_else(missing));
            }
            Study::Puzzle(game, _) => *game,
            _ => puzzles::game_of(puzzles::today()),
        };
        puzzles::fetch(game, context.link().callback(move |all| Message::Fetched(game, all)));
        Self(Err(pages::page("", lang.training(), lang, forms::paragraph("quiet", lang.loading()))))
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let lang = context.props().shell.lang();
        match (message, &mut self.0) {
            (Message::Fetched(game, all), _) => {
                let was_lost = all.is_empty() && puzzles::GAMES.contains(&game);
                let (cause, way) = (
                    if was_lost { lang.not_fetched() } else { lang.no_such_puzzle() },
                    Route::Study(Study::Puzzles),
                );
                let sorry = || pages::apology(cause, forms::link(&way, "hint", lang.training()), lang);
                self.0 = Attempt::of_puzzle(game, &all, context).ok_or_else(sorry);
            }
            (Message::Desk(message), Ok(attempt)) => attempt.update(message),
            (Message::Desk(_), Err(_)) => {}
        }
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        host::keep_focus();
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (shell, lang) = (&context.props().shell, context.props().shell.lang());
        let attempt @ Attempt { desk, task, .. } = match &self.0 {
            Ok(attempt) => attempt,
            Err(page) => return page.clone(),
        };
        let (rules, panel) = (desk.sitting.save.setup.rules, attempt.panel(lang));
        let (title, tag) = match task {
            Task::Puzzle(puzzle, ..) if context.props().study == Study::DailyPuzzle => {
                (lang.daily_puzzle(), lang.grade(puzzle.grade))
            }
            Task::Puzzle(puzzle, number, _) => (lang.puzzle(*number), lang.grade(puzzle.grade)),
            Task::Practice(_) => (lang.try_again(), pages::title(rules, lang)),
        };
        let tools = [
            forms::paragraph("progress", tag),
            forms::icon_link(&Study::Puzzles.route(), "puzzle", lang.training()),
        ];
        let parts = vec![
            view::stage(desk),
            view::talk(desk, &panel.status, attempt.is_solved),
            view::buttons(desk, panel.buttons),
        ];
        board_page(
            "exercise",
            rules,
            pages::header(title, lang, tools.into_iter().collect()),
            parts,
            play::sheet(desk, shell),
        )
    }
}
