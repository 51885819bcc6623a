//! What the status line says, and which buttons stand under it.

use tavl_rules::Next;

use super::{
    sitting::{Command, Question, Sitting},
    table::Row,
};
use crate::{computer::Fault, game::Effect};

pub struct Panel {
    pub status: String,
    /// The first is the usual one.
    pub buttons: Vec<(String, Command)>,
}

fn commands(effects: Vec<(String, Effect)>) -> Vec<(String, Command)> {
    effects.into_iter().map(|(label, effect)| (label, Command::Apply(effect))).collect()
}

impl Panel {
    pub fn of(sitting: &Sitting, rows: &[Row], fault: Option<&Fault>) -> Self {
        let (lang, names) = (sitting.lang, sitting.names());
        if let Some(count) = sitting.looking_at {
            let status = lang.looking_back(rows.iter().filter(|row| row.end <= count).count(), rows.len());
            return Self { status, buttons: vec![(lang.back_to_game(), Command::LookAt(sitting.cursor()))] };
        }
        let next = sitting.table.next();
        if let Next::Over(outcome) = next {
            let buttons = vec![(lang.rematch(), Command::Rematch), (lang.new_game(), Command::NewGame)];
            return Self { status: lang.verdict(outcome, &names), buttons };
        }
        let name = &names[next.seat().unwrap_or_default()];
        let (status, buttons) = match (fault, &sitting.question) {
            (Some(Fault::OtherBuild), _) => {
                (lang.computer_outdated(), vec![(lang.try_again(), Command::Resume)])
            }
            (Some(Fault::Stopped(_)), _) => {
                (lang.computer_failed(), vec![(lang.try_again(), Command::Resume)])
            }
            (None, Some(question)) => return Self::asking(question, sitting, &names),
            _ if sitting.paused => (lang.paused(name), vec![(lang.play_on(), Command::Resume)]),
            _ if !sitting.is_persons_turn() => (lang.thinking(name), Vec::new()),
            _ => {
                let selected = sitting.selected();
                let (task, buttons) =
                    sitting.read(|input| (input.task(selected.as_deref()), input.buttons()));
                let mut buttons = commands(buttons);
                buttons.extend((!sitting.steps.is_empty()).then(|| (lang.take_back(), Command::TakeBack)));
                (lang.addressed(name, &task), buttons)
            }
        };
        Self { status, buttons }
    }

    fn asking(question: &Question, sitting: &Sitting, names: &[String]) -> Self {
        let (lang, speaker) = (sitting.lang, sitting.speaker().unwrap_or_default());
        let (name, other) = (&names[speaker], usize::from(speaker == 0));
        let (status, effects, refuse) = match question {
            Question::Way(ways) => (lang.addressed(name, &lang.choose_way()), ways.clone(), lang.cancel()),
            Question::Resign => {
                let plain = || vec![(lang.resign(), Effect::Play(format!("resign:{}", speaker + 1)))];
                let ways = sitting.read(|input| input.concessions()).unwrap_or_else(plain);
                (lang.addressed(name, &lang.resign_task()), ways, lang.cancel())
            }
            Question::Draw if sitting.level(other).is_some() => {
                (lang.thinking(&names[other]), Vec::new(), lang.cancel())
            }
            Question::Draw => {
                let is_draw = sitting.table.traits().has_draws;
                let status =
                    if is_draw { lang.draw_offer(name, &names[other]) } else { lang.stop_offer(name) };
                (status, vec![(lang.accept(), Effect::Play("agree".to_owned()))], lang.decline())
            }
        };
        let mut buttons = commands(effects);
        buttons.push((refuse, Command::Dismiss));
        Self { status, buttons }
    }
}
