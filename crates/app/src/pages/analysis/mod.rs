//! The analysis board: anything can be played, the coach shows its best moves, and nothing is stored.

mod lines;

use std::{cell::RefCell, rc::Rc};

use tavl_formats::Player;
use tavl_play::{Event, GameState, Hint, Options, Permissions, Token};
use tavl_protocol::{
    Answer, Reply, Request, Task,
    coach::{Candidate, Grade},
};
use tavl_rules::RuleSet;
use yew::prelude::*;

use self::lines::Lines;
use crate::{
    games::catalogue,
    library::{export::Export, notices, saves, start},
    platform::{
        entropy,
        route::Route,
        worker::{Job, WorkerClient},
    },
    table::{Action, Arrow, Game, Panel, Screen, use_table},
    text::Lang,
    widgets::{
        context::use_lang,
        controls,
        hooks::use_worker,
        move_list,
        page::{Apology, Header},
        profiles::Profiles,
        sheet::Sheet,
    },
};

const CANDIDATES: u8 = 3;
/// The level of the computer in a game that is begun from the board.
const SPARRING_LEVEL: u8 = 4;

/// What to analyse.
#[derive(PartialEq)]
pub enum Start {
    /// A saved game, after `count` entries.
    Saved {
        id: String,
        count: usize,
    },
    Position {
        rules: RuleSet,
        position: String,
    },
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub start: Start,
}

#[component]
pub fn AnalysisPage(Props { start }: &Props) -> Html {
    let lang = use_lang();
    match &*use_memo((), |()| open(start, lang).map(Game::new)) {
        Ok(game) => html! { <Analysing game={game.clone()} /> },
        Err(apology) => apology.clone(),
    }
}

fn open(start: &Start, lang: Lang) -> Result<GameState, Html> {
    let save = match start {
        Start::Saved { id, .. } => {
            let (mut slot, game) =
                saves::load(id, Options::default()).map_err(|why| notices::unopened(&why, lang))?;
            saves::mark_aided(&mut slot, game.save());
            // Play can go on where somebody gave up.
            let actions =
                (0..game.session().cursor()).take_while(|&index| game.session().is_action(index)).count();
            Ok(start::sandbox(&game, actions, lang))
        }
        Start::Position { rules, position } => catalogue::staged(*rules, position, entropy::seed()),
    };
    let opened = save.and_then(|mut save| {
        save.setup.real_dice = true;
        GameState::open(save, Options { permissions: Permissions::Study, ..Options::default() })
    });
    let mut state =
        opened.map_err(|why| html! { <Apology message={lang.no_such_position(&why.to_string())} /> })?;
    match *start {
        Start::Saved { count, .. } => _ = state.update(Event::LookAt(count)),
        Start::Position { .. } => state = state.facing_the_mover(),
    }
    Ok(state)
}

#[derive(PartialEq, Properties)]
struct AnalysingProps {
    game: Game,
}

#[component]
fn Analysing(AnalysingProps { game }: &AnalysingProps) -> Html {
    let lines = use_mut_ref(|| Lines::new(game.read().state().session().history().to_vec()));
    let followed = lines.clone();
    let table = use_table(game, move |game, _| follow(game, &followed));
    let controller = game.read();
    let screen = Screen::new(&table, &controller);
    let lang = screen.lang;

    let (request, found) =
        (screen.state.request(Task::Analyse { lines: CANDIDATES }), use_state(|| None::<(Request, Answer)>));
    let answer = found.as_ref().filter(|(asked, _)| *asked == request).map(|(_, answer)| answer);
    let (job, set_found) = (answer.is_none().then(|| Job::Game(request.clone())), found.setter());
    let client = use_memo((), |()| WorkerClient::default());
    use_worker(&client, job, Callback::from(move |answer| set_found.set(Some((request.clone(), answer)))));
    let candidates =
        if let Some(Ok(Reply::Analysis(analysis))) = answer { &analysis.candidates[..] } else { &[] };

    let shows_menu = use_state(|| false);
    let header = html! {
        <Header title={lang.analysis()}>
            { line_picker(&screen, &lines) }
            { controls::icon_button("flip", lang.flip(), Some(game.sender(Event::Flip))) }
            { controls::icon_button("menu", lang.menu(), Some(controls::set(&shows_menu, true))) }
        </Header>
    };
    let parts = vec![
        screen.stage(arrows(&screen, candidates)),
        screen.panel_parts(panel(&screen, answer, controls::set(&found, None))),
        screen.move_list(),
        html! { <ol class="under candidates" aria-label={lang.best_moves()}>{ for candidates.iter().map(|each| candidate(&screen, each)) }</ol> },
    ];
    html! {
        <>
            { screen.page("analysis", header, parts) }
            if *shows_menu { <Sheet title={lang.menu()} on_close={controls::set(&shows_menu, false)}>{ menu(&screen) }</Sheet> }
        </>
    }
}

/// Notes the line that has been played, and lays out the rest of it if it is a known one.
fn follow(game: &Game, lines: &RefCell<Lines>) {
    let missing = {
        let (controller, mut lines) = (game.read(), lines.borrow_mut());
        let session = controller.state().session();
        lines.follow(session.tokens());
        let tokens = lines.tokens(lines.current());
        (tokens != session.history())
            .then(|| Event::SetLine { tokens: tokens.to_vec(), cursor: session.cursor() })
    };
    missing.into_iter().for_each(|event| game.send(event));
}

fn line_picker(screen: &Screen, lines: &Rc<RefCell<Lines>>) -> Option<Html> {
    let (lang, all) = (screen.lang, lines.borrow());
    let name = |line: usize| {
        let (tokens, fork, mut session) = (all.tokens(line), all.fork(line), screen.state.session().clone());
        session.seek(0);
        let _ = tokens[..fork].iter().try_for_each(|token| session.adopt(token));
        lang.side_line(line, &screen.move_name_in(&session, fork, &Token::new(&tokens[fork])))
    };
    let names = [lang.main_line()].into_iter().chain((1..all.count()).map(name)).collect();
    let (game, lines) = (screen.table.game.clone(), lines.clone());
    let on_line = Callback::from(move |line| {
        let (tokens, cursor) = lines.borrow_mut().switch_to(line);
        game.send(Event::SetLine { tokens, cursor });
    });
    (all.count() > 1).then(|| controls::select(lang.line_of_play(), names, all.current(), on_line))
}

fn panel(screen: &Screen, answer: Option<&Answer>, on_retry: Callback<()>) -> Panel {
    let mut panel = screen.panel();
    panel.is_result = false;
    match answer {
        Some(Ok(Reply::Analysis(analysis))) => {
            let best = analysis
                .candidates
                .first()
                .map(|best| Hint { token: Token::new(&best.token), reason: best.reason });
            panel.note =
                Some(best.map_or_else(|| screen.chances(&analysis.chances), |best| screen.recommend(&best)));
        }
        Some(Err(fault)) => {
            panel.note = Some(screen.lang.fault(fault));
            panel.actions.push(Action::primary(screen.lang.try_again(), on_retry));
        }
        _ => {}
    }
    panel
}

fn arrows(screen: &Screen, candidates: &[Candidate]) -> Vec<Arrow> {
    let mut tokens = candidates.iter().map(|candidate| Token::new(&candidate.token));
    let best = tokens.next().map(Arrow::Best);
    // Three plays of several men each would hide the board.
    tokens
        .filter(|token| screen.view.drawing().arrows(token).len() == 1)
        .map(Arrow::Other)
        .chain(best)
        .collect()
}

fn candidate(screen: &Screen, candidate: &Candidate) -> Html {
    let (count, token) = (screen.state.shown(), Token::new(&candidate.token));
    let tokens = [std::slice::from_ref(&candidate.token), &candidate.line].concat();
    let line = catalogue::spell(screen.state.session(), count, &tokens, screen.lang);
    let (class, sign) = move_list::grade_look(Grade::of(candidate.loss));
    html! {
        <li>
            <button onclick={screen.table.game.sender(Event::Play(token.clone())).reform(drop)}>
                <span>{ screen.lang.chance(candidate.chances) }</span>
                <b>{ screen.move_name(count, &token) }</b>
                <b {class}>{ sign }</b>
                <small>{ line.get(1..).unwrap_or_default().join(" ") }</small>
            </button>
        </li>
    }
}

fn menu(screen: &Screen) -> Html {
    let (lang, state, rules) = (screen.lang, screen.state, screen.rules());
    let editor = catalogue::draft(state.session()).map(|draft| Route::Editor(rules, draft.text()));
    let game = screen.table.game.clone();
    let on_play = Callback::from(move |()| play_from_here(game.read().state(), lang));
    html! {
        <>
            <div class="menu">
                { editor.map(|route| controls::button("", "edit", lang.editor(), Callback::from(move |()| route.go()))) }
                { state.ending().is_none().then(|| controls::button("", "play", lang.play_from_here(), on_play)) }
            </div>
            <Export save={state.save().clone()} name={format!("tavl-{}", rules.game().name())} />
        </>
    }
}

fn play_from_here(state: &GameState, lang: Lang) {
    let mut save = start::sandbox(state, state.session().cursor(), lang);
    save.setup.real_dice = false;
    save.mark_all_aided();
    for (seat, player) in save.setup.players.iter_mut().enumerate() {
        let is_person = seat == state.actor().unwrap_or(0);
        let computer = Player { level: Some(SPARRING_LEVEL), ..Player::default() };
        *player = if is_person { Profiles::load().current().player() } else { computer };
    }
    start::add(save).go();
}
