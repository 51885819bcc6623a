//! What a complete review leaves with the profiles that played.

use tavl_play::GameState;
use tavl_protocol::coach::{Grade, Judgement, Summary, Verdict};

use crate::{
    library::{
        performances::{self, Performance},
        progress::{self, Mistake},
    },
    widgets::profiles::{self, Profiles},
};

pub fn file(id: &str, state: &GameState, verdicts: &[Verdict]) {
    let (profiles, players) = (Profiles::load(), profiles::players_here(state.save()));
    let owner = |seat| profiles.find(profiles::id_in(&players, seat)?);
    let mistake = |&Verdict { index, ref judgement, .. }: &Verdict| match *judgement {
        Judgement::Choice { seat, grade, .. } if grade >= Grade::Mistake && owner(seat).is_some() => {
            Some(Mistake { game: id.to_owned(), index, token: state.session().tokens()[index].clone() })
        }
        _ => None,
    };
    progress::found(&verdicts.iter().filter_map(mistake).collect::<Vec<_>>());
    for (seat, profile) in state.seats().filter_map(|seat| Some((seat, owner(seat)?))) {
        let summary = Summary::of(verdicts, seat);
        if summary.rating().is_some() {
            performances::note(Performance {
                profile: profile.id.clone(),
                game: id.to_owned(),
                time: state.save().updated,
                loss: (1000.0 * (summary.checker_loss + summary.cube_loss)).round() as u32,
                decisions: summary.checker_decisions + summary.cube_decisions,
            });
        }
    }
}
