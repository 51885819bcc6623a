//! What the analysis board holds, and how it follows the moves made on it.

use std::rc::Rc;

use tavl_protocol::{
    Reply, Request, Task,
    coach::{Analysis, Candidate},
};
use tavl_rules::{Next, with_game};
use yew::Callback;

use super::lines::{self, Lines};
use crate::{
    computer::{Computer, Fault, Signal},
    game::Presented,
    play::{
        self, Advice, Command, Desk, Sitting,
        table::{Row, motion_between},
    },
    route::{Route, Study},
    storage::Slot,
    study::{review::verdicts, sandbox},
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

pub struct Analysing {
    pub desk: Desk,
    computer: Computer,
    pub lines: Lines,
    /// Those of the whole current line.
    pub rows: Vec<Rc<Row>>,
    found: Option<(Request, Result<Analysis, Fault>)>,
    /// Whether the board waits before a throw that the line has already.
    wants_other_dice: bool,
    pub shows_menu: bool,
}

impl Analysing {
    /// Stands after `count` of the sitting's entries.
    pub fn new(sitting: Sitting, count: usize, send: &Callback<Message>) -> Self {
        let mut board = Self {
            lines: Lines::new(sitting.table.tokens().to_vec()),
            rows: sitting.rows.clone(),
            desk: Desk::new(sitting, None, send.reform(Message::Desk)),
            computer: Computer::new(send.reform(Message::Worker)),
            found: None,
            wants_other_dice: false,
            shows_menu: false,
        };
        board.desk.sitting.seek(count);
        board.follow();
        board
    }

    fn request(&self) -> Request {
        play::request(&self.desk.sitting, Task::Analyse { lines: CANDIDATES })
    }

    pub fn analysis(&self) -> Option<&Result<Analysis, Fault>> {
        self.found.as_ref().map(|(_, analysis)| analysis)
    }

    pub fn candidates(&self) -> &[Candidate] {
        self.analysis()
            .and_then(|analysis| analysis.as_ref().ok())
            .map_or(&[], |analysis| &analysis.candidates)
    }

    /// Lays out a line, and stands after `count` of its tokens.
    fn lay(&mut self, line: usize, count: usize) {
        let sitting = &mut self.desk.sitting;
        let shared = lines::shared(sitting.table.history(), self.lines.tokens(line));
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
        let sitting = &self.desk.sitting;
        self.lines.follow(sitting.table.tokens(), |count, token| sitting.move_name(count, token));
        let line = self.lines.current;
        if line != before || self.lines.tokens(line).len() != length {
            self.lay(line, cursor);
        }
        let (table, end) = (&self.desk.sitting.table, self.lines.tokens(line).len());
        let is_chance = |&count: &usize| matches!(table.next_at(count), Next::Throw(_) | Next::Reveal);
        let passed = (cursor..end).take_while(is_chance).count();
        if passed > 0 && !self.wants_other_dice {
            let motion = self.desk.sitting.motion;
            self.desk.sitting.seek(cursor + passed);
            self.desk.sitting.motion = motion;
        }
        let request = self.request();
        self.found.take_if(|(asked, _)| *asked != request);
        self.computer.pursue(self.found.is_none().then_some(request));
        self.desk.sitting.advice = self.advice();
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
    pub fn throw(&self) -> Option<usize> {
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

    pub fn update(&mut self, message: Message) {
        let cursor = self.desk.sitting.cursor();
        let is_other_dice = matches!(message, Message::OtherDice);
        match message {
            Message::Desk(play::Message::Command(Command::LookAt(count))) => {
                self.desk.sitting.seek(count);
                self.desk.sitting.motion = motion_between(&self.rows, cursor, count);
                self.wants_other_dice = false;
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
                self.desk.sitting.seek(0);
                self.desk.sitting.seek(fork + usize::from(line > 0));
            }
            Message::OtherDice => self.desk.sitting.seek(self.throw().unwrap_or(cursor)),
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
}
