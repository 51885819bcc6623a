//! The review of a saved game. The verdicts come a few at a time, and can be looked at as they come.

mod graph;
pub mod verdicts;

use std::{cell::Cell, rc::Rc};

use tavl_protocol::{
    Reply, Request, Task,
    coach::{Grade, Judgement, Verdict},
};
use yew::prelude::*;

use crate::{
    computer::{Computer, Fault, Signal},
    forms, host, pages,
    play::{self, Advice, Command, Desk, Panel, Unopened, move_list, table::Row, view},
    route::{Route, Study},
    settings::Shell,
    sheet::Sheet,
    study::{
        board_page, mark_aided,
        training::progress::{self, Mistake},
    },
};

thread_local! {
    /// The last review and the turn that it showed, for the way back from a second try.
    static LAST: Cell<Option<(Request, Vec<Verdict>, usize)>> = const { Cell::new(None) };
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
    pub shell: Shell,
}

pub enum Message {
    Desk(play::Message),
    Worker(Signal),
    Stop,
    Summary(bool),
}

struct Reviewing {
    id: String,
    desk: Desk,
    computer: Computer,
    verdicts: Vec<Verdict>,
    /// The number of turns played on the board.
    turn: usize,
    status: String,
    is_stopped: bool,
    fault: Option<Fault>,
    shows_summary: bool,
}

pub struct Review(Result<Reviewing, Unopened>);

impl Reviewing {
    fn request(&self, from: usize) -> Request {
        play::request(&self.desk.sitting, Task::Review { from })
    }

    fn is_complete(&self) -> bool {
        self.verdicts.len() >= self.desk.sitting.cursor()
    }

    fn end_of(&self, turn: usize) -> usize {
        turn.checked_sub(1).map_or(0, |row| self.desk.sitting.rows[row].end)
    }

    /// None until the whole turn has been judged.
    fn verdicts_on(&self, turn: usize) -> &[Verdict] {
        self.verdicts.get(self.end_of(turn.saturating_sub(1))..self.end_of(turn)).unwrap_or_default()
    }

    fn flaw_in(&self, turn: usize) -> Option<&Verdict> {
        verdicts::worst(self.verdicts_on(turn)).filter(|verdict| verdicts::is_flaw(verdict))
    }

    /// Brings the board and its words up to date, and goes on with the work.
    fn show(&mut self) {
        let (sitting, lang) = (&self.desk.sitting, self.desk.sitting.lang());
        let (count, row) = (self.end_of(self.turn), self.turn.checked_sub(1).map(|row| &sitting.rows[row]));
        let flaw = self.flaw_in(self.turn).and_then(|verdict| verdicts::on_flaw(verdict, sitting));
        let (status, advice) = flaw.unwrap_or_else(|| match row {
            Some(row) => {
                let words = verdicts::on_turn(self.verdicts_on(self.turn), row.seat, sitting);
                (row.spoken(&sitting.names(), lang), Advice { count, words, arrows: Vec::new() })
            }
            None => {
                let status = if self.is_complete() { lang.review_done() } else { lang.review() };
                let is_match = (0..sitting.cursor()).any(|count| sitting.table.is_interval_at(count));
                let words = if is_match { lang.match_review_explained() } else { lang.review_explained() };
                (status, Advice { count, words, arrows: Vec::new() })
            }
        });
        let wanted = !self.is_complete() && !self.is_stopped && self.fault.is_none();
        self.computer.pursue(wanted.then(|| self.request(self.verdicts.len())));
        let sitting = &mut self.desk.sitting;
        sitting.motion.take_if(|_| advice.count != count);
        (self.status, sitting.looking_at) = (status, Some(advice.count));
        (sitting.advice, sitting.refusal) = (Some(advice), self.fault.as_ref().map(|fault| fault.text(lang)));
    }

    fn go_to(&mut self, turn: usize) {
        let sitting = &mut self.desk.sitting;
        let turn = turn.min(sitting.rows.len());
        (sitting.motion, sitting.inspected) = ((turn == self.turn + 1).then_some(turn), None);
        self.turn = turn;
    }

    fn receive(&mut self, signal: Signal) {
        match self.computer.receive(signal) {
            Some(Ok(Reply::Review(verdicts))) if !verdicts.is_empty() => self.verdicts.extend(verdicts),
            Some(answer) => self.fault = Some(answer.err().unwrap_or(Fault::Stopped(None))),
            None => return,
        }
        // An imported game is mostly other people's. Its mistakes are filed only when they are tried again.
        let sitting = &self.desk.sitting;
        if self.is_complete() && sitting.save.source.is_none() {
            let mistake = |verdict: &Verdict| match verdict.judgement {
                Judgement::Choice { seat, grade, .. }
                    if grade >= Grade::Mistake && sitting.level(seat).is_none() =>
                {
                    let (index, token) = (verdict.index, sitting.table.tokens()[verdict.index].clone());
                    Some(Mistake { game: self.id.clone(), index, token })
                }
                _ => None,
            };
            progress::found(&self.verdicts.iter().filter_map(mistake).collect::<Vec<_>>());
        }
    }

    fn update(&mut self, message: Message) {
        match message {
            Message::Desk(play::Message::Command(Command::LookAt(count))) => {
                self.go_to(self.desk.sitting.rows.partition_point(|row| row.end <= count))
            }
            Message::Desk(play::Message::Command(Command::Undo)) => self.go_to(self.turn.saturating_sub(1)),
            Message::Desk(play::Message::Command(Command::Redo)) => self.go_to(self.turn + 1),
            Message::Desk(play::Message::Command(Command::Resume)) => {
                (self.is_stopped, self.fault) = (false, None)
            }
            Message::Desk(message) => _ = self.desk.update(message),
            Message::Worker(signal) => self.receive(signal),
            Message::Stop => self.is_stopped = true,
            Message::Summary(is_shown) => self.shows_summary = is_shown,
        }
        self.show();
    }

    fn panel(&self) -> Panel {
        let (sitting, lang) = (&self.desk.sitting, self.desk.sitting.lang());
        // Against the computer, it is one's own mistakes that matter.
        let is_wanted = |&turn: &usize| {
            let is_persons = sitting.rows[turn - 1].seat.is_some_and(|seat| sitting.level(seat).is_none());
            self.flaw_in(turn).is_some() && (is_persons || !sitting.has_person())
        };
        let next = (self.turn + 1..=sitting.rows.len()).find(is_wanted);
        let again =
            self.flaw_in(self.turn).map(|verdict| Study::Retry(self.id.clone(), verdict.index).route());
        let buttons = [
            again.map(|route| (lang.try_again(), Command::Go(route))),
            next.map(|turn| (lang.next_mistake(), Command::LookAt(self.end_of(turn)))),
        ];
        Panel { status: self.status.clone(), buttons: buttons.into_iter().flatten().collect() }
    }

    fn progress(&self, context: &Context<Review>) -> Option<Html> {
        let (lang, is_running) = (self.desk.sitting.lang(), !self.is_stopped && self.fault.is_none());
        let button = if is_running {
            forms::button("", "", lang.stop(), context.link().callback(|()| Message::Stop))
        } else {
            forms::button("", "", lang.go_on(), self.desk.on_command.reform(|()| Command::Resume))
        };
        let (value, max) = (self.verdicts.len().to_string(), self.desk.sitting.cursor().to_string());
        (!self.is_complete()).then(|| html! { <div class="working"><progress {value} {max} aria-label={lang.reviewing()} />{ button }</div> })
    }
}

impl Component for Review {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (Props { id, shell }, link) = (context.props(), context.link());
        Self(play::load(id, shell.settings).map(|(mut slot, mut sitting)| {
            mark_aided(&mut slot, &mut sitting);
            (sitting.readonly, sitting.looking_at, sitting.save.setup.minutes) = (true, Some(0), None);
            let request = play::request(&sitting, Task::Review { from: 0 });
            let (_, verdicts, turn) =
                LAST.take().filter(|(last, ..)| *last == request).unwrap_or((request, Vec::new(), 0));
            let mut reviewing = Reviewing {
                id: slot.id().to_owned(),
                desk: Desk::new(sitting, None, link.callback(Message::Desk)),
                computer: Computer::new(link.callback(Message::Worker)),
                verdicts,
                turn,
                status: String::new(),
                is_stopped: false,
                fault: None,
                shows_summary: false,
            };
            reviewing.show();
            reviewing
        }))
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Ok(review) = &mut self.0 {
            LAST.set(Some((review.request(0), std::mem::take(&mut review.verdicts), review.turn)));
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.0.as_mut().map(|review| review.update(message)).is_ok()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        host::keep_focus();
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (shell, lang, link) = (&context.props().shell, context.props().shell.lang(), context.link());
        let review @ Reviewing { id, desk, verdicts, turn, .. } = match &self.0 {
            Ok(review) => review,
            Err(unopened) => return unopened.view(lang),
        };
        let (sitting, panel) = (&desk.sitting, review.panel());
        let graded = |(row, turn): (&Rc<Row>, usize)| match review.flaw_in(turn) {
            Some(flaw) => Rc::new(Row { grade: verdicts::grade(flaw), ..Row::clone(row) }),
            None => row.clone(),
        };
        let rows: Vec<Rc<Row>> = sitting.rows.iter().zip(1..).map(graded).collect();
        let tools = [
            forms::icon_button("review", lang.summary(), Some(link.callback(|()| Message::Summary(true)))),
            forms::icon_link(
                &Study::Analysis(id.clone(), sitting.shown()).route(),
                "analyse",
                lang.analysis_board(),
            ),
            forms::icon_link(&Route::Play(id.clone()), "close", lang.back_to_game()),
        ];
        let spoken = lang.looking_back(*turn, rows.len());
        let graph = graph::graph(verdicts, &rows, *turn, spoken, sitting, &desk.on_command);
        let parts = vec![
            view::players(sitting, &|seat| verdicts::standing(verdicts, seat, sitting)),
            view::stage(desk),
            view::talk(desk, &panel.status, false),
            view::buttons(desk, panel.buttons),
            move_list::list(&rows, review.end_of(*turn), lang, &desk.on_command),
            html! { <div class="under">{ graph }{ review.progress(context) }</div> },
        ];
        let summary = review.shows_summary.then(|| {
            let on_close = link.callback(|()| Message::Summary(false));
            html! { <Sheet title={lang.summary()} {lang} {on_close}>{ verdicts::summary(verdicts, sitting) }</Sheet> }
        });
        let header = pages::header(lang.review(), lang, tools.into_iter().collect());
        board_page(
            "review",
            sitting.save.setup.rules,
            header,
            parts,
            summary.or_else(|| play::sheet(desk, shell)),
        )
    }
}
