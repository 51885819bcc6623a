//! What the status line says, and which buttons stand under it.

use tavl_rules::{Outcome, Reason};

use super::{
    clock,
    command::{Command, Question},
    sitting::Sitting,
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
    pub fn of(sitting: &Sitting, fault: Option<&Fault>) -> Self {
        let (lang, names, rows) = (sitting.lang(), sitting.names(), &sitting.rows);
        if let Some(count) = sitting.looking_at {
            let passed = rows.partition_point(|row| row.end <= count);
            let forward = rows.get(passed).map(|row| (lang.next_turn(), Command::LookAt(row.end)));
            let back = (!sitting.readonly).then(|| (lang.back_to_game(), Command::LookAt(sitting.cursor())));
            return Self {
                status: lang.looking_back(passed, rows.len()),
                buttons: forward.into_iter().chain(back).collect(),
            };
        }
        if sitting.is_held {
            return Self { status: lang.coach_looks(), buttons: Vec::new() };
        }
        if let Some(outcome) = sitting.outcome() {
            return Self::ended(outcome, sitting, &names);
        }
        let name = &names[sitting.actor().unwrap_or_default()];
        let again = || vec![(lang.try_again(), Command::Resume)];
        let (status, buttons) = match (fault, &sitting.question) {
            (Some(fault), _) => (fault.text(lang), again()),
            (None, Some(question)) => return Self::asking(question, sitting, &names),
            _ if sitting.readonly && sitting.is_persons_turn() => (lang.to_play(name), Vec::new()),
            _ if sitting.table.traits().awaits_dice => return Self::for_dice(sitting, name),
            _ if sitting.paused => (lang.paused(name), vec![(lang.play_on(), Command::Resume)]),
            _ if !sitting.is_persons_turn() => (lang.thinking(name), Vec::new()),
            _ if sitting.is_automatic() => (lang.addressed(name, &lang.automatic()), Vec::new()),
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

    fn ended(outcome: Outcome, sitting: &Sitting, names: &[String]) -> Self {
        let lang = sitting.lang();
        let on_time = outcome
            .winner
            .filter(|&winner| winner < 2 && clock::time_left(&sitting.save, 1 - winner) == Some(0));
        // A file gives a result, and not why the players stopped.
        let is_early = matches!(outcome.reason, Reason::Resignation | Reason::Agreement);
        let is_filed =
            is_early && sitting.save.source.as_ref().is_some_and(|source| !source.result.is_empty());
        let status = match on_time {
            _ if is_filed => outcome.winner.map_or(lang.drawn(&lang.by_the_file()), |winner| {
                lang.wins(&names[winner], &lang.by_the_file())
            }),
            Some(winner) => lang.wins(&names[winner], &lang.by_time(&names[1 - winner])),
            None => lang.verdict(outcome, names),
        };
        let buttons = vec![(lang.rematch(), Command::Rematch(0)), (lang.new_game(), Command::NewGame)];
        Self { status, buttons: if sitting.readonly { Vec::new() } else { buttons } }
    }

    fn for_dice(sitting: &Sitting, name: &str) -> Self {
        let (lang, thrower) = (sitting.lang(), sitting.read(|input| input.thrower(sitting.die.is_some())));
        let task = sitting.die.map_or_else(|| lang.first_die_task(), |first| lang.second_die_task(first));
        let faces = (1..=6).map(|face: u8| (face.to_string(), Command::Die(face)));
        Self { status: lang.addressed(thrower.as_deref().unwrap_or(name), &task), buttons: faces.collect() }
    }

    fn asking(question: &Question, sitting: &Sitting, names: &[String]) -> Self {
        let (lang, speaker) = (sitting.lang(), sitting.speaker().unwrap_or_default());
        let (name, other) = (&names[speaker], usize::from(speaker == 0));
        let (status, mut buttons, refuse) = match question {
            Question::Way(ways) => {
                (lang.addressed(name, &lang.choose_way()), commands(ways.clone()), lang.cancel())
            }
            Question::Blunder(token) => {
                let status = lang.addressed(name, &lang.warning(&sitting.move_name(sitting.cursor(), token)));
                let insist = (lang.play_anyway(), Command::Insist(token.clone()));
                return Self { status, buttons: vec![(lang.take_back(), Command::Dismiss), insist] };
            }
            Question::Resign => {
                let plain = || vec![(lang.resign(), Effect::Play(format!("resign:{}", speaker + 1)))];
                let ways = sitting.read(|input| input.concessions()).unwrap_or_else(plain);
                (lang.addressed(name, &lang.resign_task()), commands(ways), lang.cancel())
            }
            Question::Leave => {
                let levels = [2, 4, 6].map(|level| (lang.computer(level), Command::HandOver(level)));
                (lang.addressed(name, &lang.leave_task()), levels.into(), lang.cancel())
            }
            Question::Draw if sitting.only_computers_listen() => {
                (lang.thinking(&names[other]), Vec::new(), lang.cancel())
            }
            Question::Draw => {
                let is_draw = sitting.table.traits().has_draws;
                let status =
                    if is_draw { lang.draw_offer(name, &names[other]) } else { lang.stop_offer(name) };
                (status, commands(vec![(lang.accept(), Effect::Play("agree".to_owned()))]), lang.decline())
            }
        };
        buttons.push((refuse, Command::Dismiss));
        Self { status, buttons }
    }
}
