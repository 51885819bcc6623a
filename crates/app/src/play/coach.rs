//! The coach's part in a sitting. It has a worker of its own, so that the opponent keeps its tables.

use tavl_formats::Player;
use tavl_protocol::{
    Reply, Task,
    coach::{Grade, Judgement},
};
use yew::prelude::*;

use super::{opponent::request, sitting::Sitting};
use crate::{
    computer::{Computer, Signal},
    forms,
    text::Lang,
};

pub struct Coach {
    computer: Computer,
    /// The mildest grade that is warned of.
    pub warns_of: Grade,
    /// What was thought of the last action that was held.
    pub judgement: Option<Judgement>,
}

impl Coach {
    pub fn new(on_signal: Callback<Signal>) -> Self {
        Self { computer: Computer::new(on_signal), warns_of: Grade::Blunder, judgement: None }
    }

    /// Asks what the sitting now needs, and drops all work on anything else.
    pub fn follow(&mut self, sitting: &Sitting) {
        let look_back = sitting.is_held.then(|| Task::Review { from: sitting.cursor() - 1 });
        let task = look_back.or(sitting.wants_hint.then_some(Task::Analyse { lines: 1 }));
        self.computer.pursue(task.map(|task| request(sitting, task)));
    }

    pub fn handle(&mut self, signal: Signal, sitting: &mut Sitting) {
        let Some(answer) = self.computer.receive(signal) else { return };
        (sitting.wants_hint, self.judgement) = (false, None);
        match answer {
            Ok(Reply::Analysis(analysis)) => {
                analysis.candidates.first().inspect(|best| sitting.give_hint(&best.token, best.reason));
            }
            Ok(Reply::Review(mut verdicts)) => {
                self.judgement = verdicts.pop().map(|verdict| verdict.judgement)
            }
            Ok(_) => {}
            Err(fault) => sitting.refusal = Some(fault.text(sitting.lang())),
        }
        if matches!(self.judgement, Some(Judgement::Choice { grade, .. }) if grade >= self.warns_of) {
            sitting.warn();
        } else {
            sitting.let_stand();
        }
    }
}

/// The switches for what the coach does for the player called `name`.
pub fn coaching(player: &Player, name: &str, lang: Lang, on_change: &Callback<Player>) -> Html {
    let switch = |label, is_on, change: fn(&mut Player, bool)| {
        forms::checkbox(label, is_on, forms::edit(on_change, player.clone(), change))
    };
    html! {
        <div class="coaching" role="group" aria-label={lang.coach_for(name)}>
            { switch(lang.hints(), player.hints, |player, on| player.hints = on) }
            { switch(lang.warnings(), player.warnings, |player, on| player.warnings = on) }
        </div>
    }
}
