use super::{Grade, Judgement, Numbers, Verdict};

/// How one seat did.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    /// From 0 to 1, or `None` if the seat had nothing to decide.
    pub accuracy: Option<f32>,
    /// The sum of its luck, in chances.
    pub luck: f32,
    /// In tables, the luck of its own throws, in equity.
    pub luck_in_equity: f32,
    /// In tables, the equity lost in playing the men.
    pub checker_loss: f32,
    /// In tables, the equity lost in doubling, taking and passing.
    pub cube_loss: f32,
    /// In tables, the plays that were not obvious.
    pub checker_decisions: u32,
    /// In tables, the cube decisions that were not obvious.
    pub cube_decisions: u32,
    counts: [u32; 5],
}

impl Summary {
    /// The summary for `seat` of the verdicts on a game, or of those that have come so far.
    pub fn of(verdicts: &[Verdict], seat: usize) -> Self {
        let (mut summary, mut marks) = (Self::default(), 0.0);
        for verdict in verdicts {
            match &verdict.judgement {
                &Judgement::Choice { seat: mover, grade, loss, ref rated, .. } if mover == seat => {
                    if let Some(rated) = rated {
                        let (total, count) = match rated.numbers {
                            Numbers::Plays(_) => (&mut summary.checker_loss, &mut summary.checker_decisions),
                            Numbers::Cube(_) => (&mut summary.cube_loss, &mut summary.cube_decisions),
                        };
                        *total += rated.loss;
                        *count += u32::from(rated.is_counted);
                    }
                    summary.counts[grade as usize] += 1;
                    // A floor for each choice keeps one disaster from hiding a well-played game.
                    marks +=
                        if grade == Grade::Forced { 0.0 } else { (1.0 - loss / Grade::BLUNDER).max(0.0) };
                }
                Judgement::Chance { luck, equity } => {
                    summary.luck += luck.get(seat).unwrap_or(&0.0);
                    summary.luck_in_equity += equity.get(seat).unwrap_or(&0.0);
                }
                Judgement::Choice { .. } | Judgement::Unjudged => {}
            }
        }
        Self { accuracy: (summary.decisions() > 0).then(|| marks / summary.decisions() as f32), ..summary }
    }

    /// A performance rating: 500 times the equity lost per decision. Lower is better.
    pub fn rating_of(loss: f32, decisions: u32) -> Option<f32> {
        (decisions > 0).then(|| 500.0 * loss / decisions as f32)
    }

    /// In tables, the performance rating over men and cube together.
    pub fn rating(&self) -> Option<f32> {
        Self::rating_of(self.checker_loss + self.cube_loss, self.checker_decisions + self.cube_decisions)
    }

    /// The seat's choices that got this grade.
    pub fn count(&self, grade: Grade) -> u32 {
        self.counts[grade as usize]
    }

    /// The seat's choices that were not forced.
    pub fn decisions(&self) -> u32 {
        self.counts.iter().sum::<u32>() - self.count(Grade::Forced)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::{Rated, Reason};

    fn choice(seat: usize, grade: Grade, loss: f32) -> Judgement {
        Judgement::Choice {
            seat,
            grade,
            loss,
            best: String::new(),
            reason: Reason::Judgement,
            line: Vec::new(),
            punishment: Vec::new(),
            proven: None,
            rated: Some(Rated {
                loss,
                is_counted: grade != Grade::Forced,
                numbers: Numbers::Plays(Vec::new()),
            }),
        }
    }

    #[test]
    fn a_grade_begins_at_its_least_loss() {
        let grades = [0.049, 0.05, 0.1, 0.199, 0.2].map(Grade::of);
        assert_eq!(grades, [Grade::Fine, Grade::Inaccuracy, Grade::Mistake, Grade::Mistake, Grade::Blunder]);
    }

    #[test]
    fn a_summary_counts_one_seats_real_choices_and_its_luck() {
        let judgements = [
            choice(0, Grade::Fine, 0.0),
            choice(0, Grade::Forced, 0.0),
            choice(0, Grade::Mistake, 0.1),
            choice(0, Grade::Blunder, 0.9),
            choice(1, Grade::Forced, 0.0),
            Judgement::Chance { luck: vec![0.5, -0.5], equity: [1.0, 0.0] },
            Judgement::Chance { luck: vec![-0.25, 0.25], equity: [0.0, 0.25] },
            Judgement::Unjudged,
        ];
        let verdicts = judgements.map(|judgement| Verdict { index: 0, chances: Vec::new(), judgement });
        let [first, second, absent] = [0, 1, 7].map(|seat| Summary::of(&verdicts, seat));
        assert_eq!((first.accuracy, first.luck, first.counts), (Some(0.5), 0.25, [1, 1, 0, 1, 1]));
        assert_eq!((second.accuracy, second.luck, second.counts), (None, -0.25, [1, 0, 0, 0, 0]));
        assert_eq!([first.luck_in_equity, second.luck_in_equity], [1.0, 0.25]);
        assert_eq!([first.rating(), second.rating()], [Some(500.0 / 3.0), None]);
        assert_eq!((absent.accuracy, absent.luck, absent.decisions()), (None, 0.0, 0));
    }
}
