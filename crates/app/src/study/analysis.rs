//! The analysis board: anything can be played, the coach shows its best moves, and nothing is stored.

use std::rc::Rc;

use tavl_formats::Save;
use tavl_protocol::{
    Reply, Request, Task,
    coach::{Analysis, Candidate, Grade},
};
use tavl_rules::{Next, with_game};
use yew::prelude::*;

use super::{Props, board_page, export::Export, lines::Lines, mark_aided, percent, sandbox, verdicts};
use crate::{
    computer::{Computer, Fault, Signal},
    entropy, forms,
    game::{Effect, Presented},
    guide, host, pages,
    play::{self, Advice, Command, Desk, Panel, Sitting, move_list, table::Row, view},
    route::{Route, Study},
    sheet::Sheet,
    storage::Slot,
};

const CANDIDATES: u8 = 3;
/// The level of the computer in a game that is begun from the board.
const SPARRING_LEVEL: u8 = 4;

pub enum Message {
    Desk(play::Message),
    Worker(Signal),
    Line(usize),
    /// Goes back before the throw, to enter another.
    OtherDice,
    Menu(bool),
    Edit,
    PlayFromHere,
}

struct Analysing {
    desk: Desk,
    computer: Computer,
    lines: Lines,
    /// Those of the whole current line.
    rows: Vec<Rc<Row>>,
    found: Option<(Request, Result<Analysis, Fault>)>,
    /// Whether the board waits before a throw that the line has already.
    wants_other_dice: bool,
    shows_menu: bool,
}

/// `Err` is the page that stands in for it.
pub struct AnalysisBoard(Result<Analysing, Html>);

/// The game to analyse, and how many of its entries are played at first.
fn opened(Props { study, shell }: &Props) -> Result<(Sitting, usize), Html> {
    let lang = shell.lang();
    let (save, count) = match study {
        Study::Analysis(id, count) => {
            let (mut slot, mut game) =
                play::load(id, shell.settings).map_err(|unopened| unopened.view(lang))?;
            mark_aided(&mut slot, &mut game);
            // Play can go on where somebody gave up.
            let tokens = game.table.tokens();
            let stopped = tokens.last().is_some_and(|last| play::stops_game(last));
            (Ok(sandbox(&game, &tokens[..tokens.len() - usize::from(stopped)])), *count)
        }
        Study::Position(rules, position) => (guide::staged(*rules, position, entropy::seed()), 0),
        _ => return Err(Html::default()),
    };
    let open = |mut save: Save| {
        save.setup.real_dice = true;
        Sitting::open(save, shell.settings)
    };
    let sorry = |cause: String| pages::apology(lang.no_such_position(&cause), Html::default(), lang);
    let mut sitting = save.and_then(open).map_err(|error| sorry(error.to_string()))?;
    if matches!(study, Study::Position(..)) {
        sitting.face_the_mover();
    }
    Ok((sitting, count))
}

impl Analysing {
    fn request(&self) -> Request {
        play::request(&self.desk.sitting, Task::Analyse { lines: CANDIDATES })
    }

    fn analysis(&self) -> Option<&Result<Analysis, Fault>> {
        self.found.as_ref().map(|(_, analysis)| analysis)
    }

    fn candidates(&self) -> &[Candidate] {
        self.analysis()
            .and_then(|analysis| analysis.as_ref().ok())
            .map_or(&[], |analysis| &analysis.candidates)
    }

    fn seek(&mut self, count: usize) {
        let sitting = &mut self.desk.sitting;
        sitting.table.seek(count);
        sitting.settle(Vec::new());
    }

    /// Lays out a line, and stands after `count` of its tokens.
    fn lay(&mut self, line: usize, count: usize) {
        let sitting = &mut self.desk.sitting;
        let shared =
            sitting.table.history().iter().zip(self.lines.tokens(line)).take_while(|(a, b)| a == b).count();
        sitting.table.seek(shared);
        let _ = self.lines.tokens(line)[shared..].iter().try_for_each(|token| sitting.table.adopt(token));
        self.rows = sitting.table.rows_from(0, sitting.lang()).into_iter().map(Rc::new).collect();
        sitting.table.seek(count);
        self.lines.current = line;
    }

    /// After any change: notes the line, passes over what chance did in it, and asks about the position.
    fn follow(&mut self) {
        let (cursor, before) = (self.desk.sitting.cursor(), self.lines.current);
        let length = self.lines.tokens(before).len();
        self.lines.follow(self.desk.sitting.table.tokens());
        let line = self.lines.current;
        if line != before || self.lines.tokens(line).len() != length {
            self.lay(line, cursor);
        }
        let (table, end) = (&self.desk.sitting.table, self.lines.tokens(line).len());
        let is_chance = |&count: &usize| matches!(table.next_at(count), Next::Throw(_) | Next::Reveal);
        let passed = (cursor..end).take_while(is_chance).count();
        if passed > 0 && !self.wants_other_dice {
            let motion = self.desk.sitting.motion;
            self.seek(cursor + passed);
            self.desk.sitting.motion = motion;
        }
        let request = self.request();
        self.found.take_if(|(asked, _)| *asked != request);
        self.computer.pursue(self.found.is_none().then_some(request));
        self.desk.sitting.advice = self.advice();
        self.desk.sitting.by_hand = true;
    }

    fn advice(&self) -> Option<Advice> {
        let (sitting, count) = (&self.desk.sitting, self.desk.sitting.cursor());
        let words = match self.analysis()? {
            Err(fault) => fault.text(sitting.lang()),
            Ok(analysis) => match analysis.candidates.first() {
                Some(best) => sitting.recommend(count, &best.token, best.reason),
                None => verdicts::chances(&analysis.chances, sitting),
            },
        };
        // Three plays of several men each would hide the board.
        let is_single =
            |best: &&Candidate| sitting.read_at(count, |input| input.arrows(&best.token).len()) == Some(1);
        let others =
            self.candidates().iter().skip(1).filter(is_single).map(|other| ("other", other.token.clone()));
        let best = self.candidates().first().map(|best| ("", best.token.clone()));
        Some(Advice { count, words, arrows: others.chain(best).collect() })
    }

    /// Where the dice were thrown that wait to be played.
    fn throw(&self) -> Option<usize> {
        let table = &self.desk.sitting.table;
        table.tokens().len().checked_sub(1).filter(|&count| matches!(table.next_at(count), Next::Throw(_)))
    }

    /// The position as the editor reads it, if the game has one.
    fn draft(&self) -> Option<String> {
        let save = &self.desk.sitting.save;
        with_game!(save.setup.rules, |G, variant| save.replay::<G>(variant).ok()?.record().game().draft())
            .map(|draft| draft.text())
    }

    fn play_from_here(&self) {
        let sitting = &self.desk.sitting;
        let mut save = sandbox(sitting, sitting.table.tokens());
        (save.setup.real_dice, save.aided) = (false, true);
        for (seat, player) in save.setup.players.iter_mut().enumerate() {
            let is_person = seat == sitting.actor().unwrap_or(0);
            (player.name, player.hints, player.level) =
                (String::new(), is_person, (!is_person).then_some(SPARRING_LEVEL));
        }
        let mut slot = Slot::unused();
        slot.write(play::summed_up(save));
        Route::Play(slot.id().to_owned()).go();
    }

    fn update(&mut self, message: Message) {
        let cursor = self.desk.sitting.cursor();
        let is_other_dice = matches!(message, Message::OtherDice);
        match message {
            Message::Desk(play::Message::Command(Command::LookAt(count))) => {
                let is_next_turn =
                    self.rows.iter().find(|row| row.end > cursor).is_some_and(|row| row.end == count);
                self.seek(count);
                (self.desk.sitting.motion, self.wants_other_dice) = (is_next_turn.then_some(count), false);
            }
            Message::Desk(play::Message::Command(Command::Resume)) => self.found = None,
            Message::Desk(message) => _ = self.desk.update(message),
            Message::Worker(signal) => match self.computer.receive(signal) {
                Some(Ok(Reply::Analysis(analysis))) => self.found = Some((self.request(), Ok(analysis))),
                Some(answer) => {
                    self.found = Some((self.request(), Err(answer.err().unwrap_or(Fault::Stopped(None)))))
                }
                None => {}
            },
            Message::Line(line) => {
                let fork = self.lines.fork(if line == 0 { self.lines.current } else { line });
                self.lay(line, 0);
                self.seek(0);
                self.seek(fork + usize::from(line > 0));
            }
            Message::OtherDice => self.seek(self.throw().unwrap_or(cursor)),
            Message::Menu(is_shown) => self.shows_menu = is_shown,
            Message::Edit => {
                _ = self
                    .draft()
                    .map(|text| Study::Editor(self.desk.sitting.save.setup.rules, text).route().go())
            }
            Message::PlayFromHere => self.play_from_here(),
        }
        self.wants_other_dice =
            is_other_dice || self.wants_other_dice && self.desk.sitting.cursor() == cursor;
        self.follow();
    }

    fn panel(&self) -> Panel {
        let mut panel = Panel::of(&self.desk.sitting, None);
        panel.buttons.retain(|(_, command)| !matches!(command, Command::Rematch(_) | Command::NewGame));
        let has_failed = self.analysis().is_some_and(Result::is_err);
        panel.buttons.extend(has_failed.then(|| (self.desk.sitting.lang().try_again(), Command::Resume)));
        panel
    }

    fn candidate(&self, candidate: &Candidate) -> Html {
        let (sitting, lang, count) =
            (&self.desk.sitting, self.desk.sitting.lang(), self.desk.sitting.cursor());
        let line = sitting.table.spell(
            count,
            &[std::slice::from_ref(&candidate.token), &candidate.line].concat(),
            lang,
        );
        let command = Command::Apply(Effect::Play(candidate.token.clone()));
        let (class, sign) = move_list::grade_look(Grade::of(candidate.loss));
        html! {
            <li><button onclick={self.desk.on_command.reform(move |_| command.clone())}>
                <span>{ percent(candidate.chances, lang) }</span>
                <b>{ sitting.move_name(count, &candidate.token) }</b>
                <b {class}>{ sign }</b>
                <small>{ line.get(1..).unwrap_or_default().join(" ") }</small>
            </button></li>
        }
    }

    fn line_picker(&self, on_line: Callback<usize>) -> Option<Html> {
        let lang = self.desk.sitting.lang();
        let name = |line: usize| match line {
            0 => lang.main_line(),
            _ => lang.side_line(line, &self.lines.tokens(line)[self.lines.fork(line)]),
        };
        let names = (0..self.lines.count()).map(name).collect();
        (self.lines.count() > 1)
            .then(|| forms::select(lang.line_of_play(), names, self.lines.current, on_line))
    }

    fn menu(&self, context: &Context<AnalysisBoard>) -> Html {
        let (sitting, lang, link) = (&self.desk.sitting, self.desk.sitting.lang(), context.link());
        let (game, may_play) = (sitting.save.setup.rules.game().name(), sitting.outcome().is_none());
        html! {
            <Sheet title={lang.menu()} {lang} on_close={link.callback(|()| Message::Menu(false))}>
                <div class="menu">
                    { self.draft().map(|_| forms::button("", "edit", lang.editor(), link.callback(|()| Message::Edit))) }
                    { may_play.then(|| forms::button("", "play", lang.play_from_here(), link.callback(|()| Message::PlayFromHere))) }
                </div>
                <Export save={sitting.save.to_text()} name={format!("tavl-{game}")} {lang} />
            </Sheet>
        }
    }
}

impl Component for AnalysisBoard {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        Self(opened(context.props()).map(|(mut sitting, count)| {
            sitting.by_hand = true;
            let mut board = Analysing {
                lines: Lines::new(sitting.table.tokens().to_vec()),
                rows: sitting.rows.clone(),
                desk: Desk::new(sitting, None, link.callback(Message::Desk)),
                computer: Computer::new(link.callback(Message::Worker)),
                found: None,
                wants_other_dice: false,
                shows_menu: false,
            };
            board.seek(count);
            board.follow();
            board
        }))
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.0.as_mut().map(|board| board.update(message)).is_ok()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        host::keep_focus();
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (shell, lang, link) = (&context.props().shell, context.props().shell.lang(), context.link());
        let board @ Analysing { desk, rows, .. } = match &self.0 {
            Ok(board) => board,
            Err(page) => return page.clone(),
        };
        let (sitting, panel) = (&desk.sitting, board.panel());
        let on_dice = board.throw().map(|_| link.callback(|()| Message::OtherDice));
        let tools = [
            board.line_picker(link.callback(Message::Line)),
            sitting.table.traits().has_dice.then(|| forms::icon_button("dice", lang.other_dice(), on_dice)),
            Some(forms::icon_button("flip", lang.flip(), Some(desk.on_command.reform(|()| Command::Flip)))),
            Some(forms::icon_button("menu", lang.menu(), Some(link.callback(|()| Message::Menu(true))))),
        ];
        let shown = rows.iter().rfind(|row| row.end <= sitting.cursor()).map_or(0, |row| row.end);
        let candidates = board.candidates().iter().map(|candidate| board.candidate(candidate));
        let parts = vec![
            view::stage(desk),
            view::talk(desk, &panel.status, false),
            view::buttons(desk, panel.buttons),
            move_list::list(rows, shown, lang, &desk.on_command),
            html! { <ol class="under candidates" aria-label={lang.best_moves()}>{ for candidates }</ol> },
        ];
        let header =
            pages::header(lang.analysis(), lang, tools.into_iter().map(Option::unwrap_or_default).collect());
        let sheet = board.shows_menu.then(|| board.menu(context)).or_else(|| play::sheet(desk, shell));
        board_page("analysis", sitting.save.setup.rules, header, parts, sheet)
    }
}
