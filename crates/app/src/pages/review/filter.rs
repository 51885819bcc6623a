//! Which errors are looked for.

use tavl_protocol::coach::{Grade, Judgement, Verdict};
use tavl_rules::Seat;

use super::verdicts::is_about_cube;
use crate::text::Lang;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    All,
    Grave,
    Checker,
    Cube,
}

impl Kind {
    /// The first two fit every game.
    pub const ALL: [Kind; 4] = [Self::All, Self::Grave, Self::Checker, Self::Cube];

    pub fn name(self, lang: Lang) -> String {
        [Lang::all_errors, Lang::grave_errors, Lang::checker_errors, Lang::cube_errors][self as usize](lang)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Filter {
    /// `None` for every seat.
    pub seat: Option<Seat>,
    pub kind: Kind,
}

impl Filter {
    pub fn passes(self, verdict: &Verdict) -> bool {
        let Judgement::Choice { seat, grade, .. } = verdict.judgement else { return false };
        let is_of_kind = match self.kind {
            Kind::All => true,
            Kind::Grave => grade >= Grade::Mistake,
            Kind::Checker => !is_about_cube(verdict),
            Kind::Cube => is_about_cube(verdict),
        };
        grade >= Grade::Inaccuracy && is_of_kind && self.seat.is_none_or(|wanted| wanted == seat)
    }
}
