//! A lesson: a few tasks on the real board, each checked by the real rules.

use serde_json::Value;
use tavl_rules::{RuleSet, Seed};
use yew::prelude::*;

use crate::{
    forms,
    guide::{
        data::{self, Part},
        staged,
    },
    host, pages,
    play::{self, Command, Desk, Panel, Sitting, view},
    route::Route,
    settings::Shell,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: RuleSet,
    pub shell: Shell,
}

pub enum Message {
    Fetched(Value),
    Desk(play::Message),
    Next,
}

#[derive(Default)]
pub struct Lesson {
    guide: Option<Value>,
    step: usize,
    desk: Option<Desk>,
    is_done: bool,
}

impl Lesson {
    fn steps(&self, rules: RuleSet) -> Vec<Part<'_>> {
        self.guide.iter().flat_map(|guide| Part(guide).items("lesson", rules)).collect()
    }

    fn sitting(&self, context: &Context<Self>, tokens: &[&str]) -> Option<Sitting> {
        let Props { rules, shell } = context.props();
        let save =
            staged(*rules, self.steps(*rules).get(self.step)?.text("position"), Seed::from_number(0)).ok()?;
        let mut sitting = Sitting::open(save, shell.settings).ok()?;
        sitting.face_the_mover();
        sitting.play(tokens).ok()?;
        sitting.readonly = !tokens.is_empty();
        Some(sitting)
    }

    fn set_board(&mut self, context: &Context<Self>, tokens: &[&str]) {
        let send = context.link().callback(Message::Desk);
        self.desk = self.sitting(context, tokens).map(|sitting| Desk::new(sitting, None, send));
        self.is_done = !tokens.is_empty();
    }

    /// Plays a right answer again with the outcome that the lesson tells of, and takes a wrong one back.
    fn check(&mut self, context: &Context<Self>, token: &str) {
        let (steps, lang) = (self.steps(context.props().rules), context.props().shell.lang());
        let (is_right, then) = (steps[self.step].accepts(token), steps[self.step].text("then").to_owned());
        if is_right && then.is_empty() {
            self.is_done = true;
        } else {
            let tokens: Vec<&str> =
                [token].into_iter().chain(then.split_whitespace()).filter(|_| is_right).collect();
            self.set_board(context, &tokens);
        }
        if let Some(desk) = &mut self.desk {
            desk.change(|desk| {
                if is_right { desk.sitting.readonly = true } else { desk.sitting.refuse(lang.not_the_task()) }
            });
        }
    }
}

impl Component for Lesson {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        data::fetch(context.props().rules, context.link().callback(Message::Fetched));
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Fetched(guide) => self.guide = Some(guide),
            Message::Next => self.step += 1,
            Message::Desk(play::Message::Command(Command::Undo | Command::Redo)) if self.is_done => {
                return false;
            }
            Message::Desk(message) => {
                let Some(desk) = &mut self.desk else { return false };
                // The lesson decides what the magnets do, so the sound waits for it.
                desk.is_quiet = true;
                desk.update(message);
                desk.is_quiet = false;
                match desk.sitting.table.tokens().first().cloned().filter(|_| !self.is_done) {
                    Some(token) => self.check(context, &token),
                    None => desk.change(|_| ()),
                }
                return true;
            }
        }
        self.set_board(context, &[]);
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        host::keep_focus();
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (rules, shell, lang) =
            (context.props().rules, &context.props().shell, context.props().shell.lang());
        let (steps, title) = (self.steps(rules), pages::title(rules, lang));
        let (Some(desk), Some(step)) = (&self.desk, steps.get(self.step)) else {
            let contents = match &self.guide {
                None => vec![forms::paragraph("quiet", lang.loading())],
                Some(Value::Null) => vec![forms::warning(lang.not_fetched())],
                Some(_) => vec![
                    forms::paragraph("praise", lang.lesson_done()),
                    forms::link(&Route::NewGame(rules.game()), "play", lang.new_game()),
                    forms::link(&Route::Rules(rules), "help", lang.how_to_play()),
                ],
            };
            return pages::page("", title, lang, contents.into_iter().collect());
        };
        let progress = forms::paragraph("progress", format!("{} / {}", self.step + 1, steps.len()));
        let buttons = if self.is_done {
            html! { <div class="buttons">{ forms::button("primary", "", lang.go_on(), context.link().callback(|()| Message::Next)) }</div> }
        } else {
            view::buttons(desk, Panel::of(&desk.sitting, None).buttons)
        };
        let status = step.words(if self.is_done { "done" } else { "task" }, lang);
        let parts = vec![view::stage(desk), view::talk(desk, &status, self.is_done), buttons];
        super::board_page(
            "exercise",
            rules,
            pages::header(title, lang, progress),
            parts,
            play::sheet(desk, shell),
        )
    }
}
