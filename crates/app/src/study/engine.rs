//! The engine's best moves in the position on the board.

use tavl_play::{Event, Hint, Token};
use tavl_protocol::{
    Answer, Reply, Request, Task,
    coach::{Candidate, Grade},
};
use yew::prelude::*;

use crate::{
    games::catalogue,
    platform::worker::{Job, WorkerClient},
    table::{Action, Arrow, Decision, Panel, Screen},
    widgets::{controls, hooks::use_worker, move_list},
};

const CANDIDATES: u8 = 3;

/// The answer to a request, once it has come, and a way to ask again.
#[hook]
pub fn use_answer(request: Option<Request>) -> (Option<Answer>, Callback<()>) {
    let (found, client) =
        (use_state(|| None::<(Option<Request>, Answer)>), use_memo((), |()| WorkerClient::default()));
    let answer = found.as_ref().filter(|(asked, _)| *asked == request).map(|(_, answer)| answer.clone());
    let (job, set_found) = (request.clone().filter(|_| answer.is_none()).map(Job::Game), found.setter());
    use_worker(&client, job, Callback::from(move |answer| set_found.set(Some((request.clone(), answer)))));
    (answer, controls::set(&found, None))
}

pub struct Analysis {
    answer: Option<Answer>,
    on_retry: Callback<()>,
}

#[hook]
pub fn use_analysis(screen: &Screen<'_>, is_wanted: bool) -> Analysis {
    let (answer, on_retry) =
        use_answer(is_wanted.then(|| screen.state.request(Task::Analyse { lines: CANDIDATES })));
    Analysis { answer, on_retry }
}

impl Analysis {
    fn found(&self) -> &[Candidate] {
        if let Some(Ok(Reply::Analysis(analysis))) = &self.answer { &analysis.candidates } else { &[] }
    }

    pub fn panel(&self, screen: &Screen) -> Panel {
        let mut panel = screen.panel();
        panel.is_result = false;
        match &self.answer {
            Some(Ok(Reply::Analysis(analysis))) => {
                let best = self.found().first().map(Hint::from);
                panel.note = Some(
                    best.map_or_else(|| screen.chances(&analysis.chances), |best| screen.recommend(&best)),
                );
            }
            Some(Err(fault)) => {
                panel.note = Some(screen.lang.fault(fault));
                panel.actions.push(Action::primary(screen.lang.try_again(), self.on_retry.clone()));
            }
            _ => {}
        }
        panel
    }

    pub fn decision(&self, screen: &Screen) -> Option<Decision<'_>> {
        let Some(Ok(Reply::Analysis(analysis))) = &self.answer else { return None };
        Some(Decision { count: screen.state.shown(), numbers: analysis.numbers.as_ref()?, played: None })
    }

    pub fn arrows(&self, screen: &Screen) -> Vec<Arrow> {
        let mut tokens = self.found().iter().map(|candidate| Token::new(&candidate.token));
        let best = tokens.next().map(Arrow::Best);
        // Three plays of several men each would hide the board.
        tokens
            .filter(|token| screen.view.drawing().arrows(token).len() == 1)
            .map(Arrow::Other)
            .chain(best)
            .collect()
    }

    pub fn candidates(&self, screen: &Screen) -> Html {
        html! {
            <ol class="candidates" aria-label={screen.lang.best_moves()}>{ for self.found().iter().map(|each| candidate(screen, each)) }</ol>
        }
    }
}

fn candidate(screen: &Screen, candidate: &Candidate) -> Html {
    let (count, token) = (screen.state.shown(), Token::new(&candidate.token));
    let tokens = [std::slice::from_ref(&candidate.token), &candidate.line].concat();
    let line = catalogue::spell(screen.state.session(), count, &tokens, screen.lang);
    let worth =
        candidate.proven.map_or_else(|| screen.lang.chance(candidate.chances), |it| screen.lang.proven(it));
    let (class, sign) = move_list::grade_look(Grade::of(candidate.loss));
    html! {
        <li>
            <button onclick={screen.table.game.sender(Event::Play(token.clone())).reform(drop)}>
                <span>{ worth }</span>
                <b>{ screen.move_name(count, &token) }</b>
                <b {class}>{ sign }</b>
                <small>{ line.get(1..).unwrap_or_default().join(" ") }</small>
            </button>
        </li>
    }
}
