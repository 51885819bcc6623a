//! The analysis board: anything can be played, the coach shows its best moves, and nothing is stored.

mod board;
pub mod editor;
mod lines;

use tavl_formats::Save;
use tavl_protocol::coach::{Candidate, Grade};
use yew::prelude::*;

use self::board::{Analysing, Message};
use super::{Props, board_page, files::export::Export, mark_aided, percent, sandbox};
use crate::{
    entropy, forms,
    game::Effect,
    guide, host, pages,
    play::{self, Command, Panel, Sitting, move_list, view},
    route::Study,
    sheet::Sheet,
};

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
            _ => lang.side_line(line, &self.lines.first_moves[line - 1]),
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
                    { sitting.table.traits().has_editor.then(|| forms::button("", "edit", lang.editor(), link.callback(|()| Message::Edit))) }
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
        let send = context.link().callback(|message| message);
        Self(opened(context.props()).map(|(sitting, count)| Analysing::new(sitting, count, &send)))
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
