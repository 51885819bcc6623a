//! The rows of the move list. A long game has hundreds, so only the new ones are put into words.

use std::{ops::Range, rc::Rc};

use tavl_play::{Ending, GameState, SessionFacts};

use crate::{games::catalogue, text::Lang, widgets::move_list::Row};

#[derive(Default)]
pub struct Rows {
    /// What the rows were made from.
    tokens: Vec<String>,
    lang: Option<Lang>,
    rows: Rc<[Rc<Row>]>,
}

impl Rows {
    pub fn follow(&mut self, state: &GameState, lang: Lang) -> Rc<[Rc<Row>]> {
        let session = state.shown_session();
        let tokens = session.tokens();
        if self.lang.replace(lang) != Some(lang) {
            *self = Self { lang: Some(lang), ..Self::default() };
        }
        if self.tokens != tokens {
            let shared = self.tokens.iter().zip(tokens).take_while(|(old, new)| old == new).count();
            // The last row that stands may have grown since it was written.
            let kept = self.rows.partition_point(|row| row.end <= shared).saturating_sub(1);
            let new = session
                .turns(tokens.len())
                .into_iter()
                .skip(kept)
                .map(|turn| Rc::new(row(state, turn, lang)));
            self.rows = self.rows[..kept].iter().cloned().chain(new).collect();
            self.tokens.truncate(shared);
            self.tokens.extend_from_slice(&tokens[shared..]);
        }
        self.rows.clone()
    }
}

fn row(state: &GameState, turn: Range<usize>, lang: Lang) -> Row {
    let session = state.shown_session();
    let seat = session.mover(turn.clone());
    let text = match seat {
        _ if session.is_action(turn.start) => catalogue::turn_text(session, turn.clone(), lang),
        Some(_) if matches!(state.ending(), Some(Ending::OnTime { .. })) => lang.out_of_time(),
        Some(_) => lang.resign(),
        None if catalogue::has_draws(state.save().setup.rules) => lang.draw(),
        None => lang.stop(),
    };
    let acting = (turn.start..=turn.end)
        .find(|&count| session.is_action(turn.start) && session.next_at(count).seat().is_some());
    let colours = seat.map(|seat| match acting {
        Some(count) => catalogue::acting_colours(session, count, seat),
        None => catalogue::seat_colours(session, seat),
    });
    let last = acting.unwrap_or(turn.start).min(turn.end - 1);
    let number = session.move_number(last, state.save().setup.start.is_some());
    Row { number, text, seat, colours: colours.unwrap_or_default(), end: turn.end, grade: None }
}

#[test]
fn a_loss_on_time_is_not_listed_as_a_resignation_and_rows_follow_an_undo() {
    use tavl_play::{Event, Options};
    let mut save =
        catalogue::staged("morris".parse().unwrap(), catalogue::START, tavl_rules::Seed::from_number(0))
            .unwrap();
    save.setup.minutes = Some(1);
    let (mut state, mut rows) = (GameState::open(save, Options::default()).unwrap(), Rows::default());
    let mut texts = |events: Vec<Event>| {
        events.into_iter().for_each(|event| _ = state.update(event));
        rows.follow(&state, Lang::English).iter().map(|row| row.text.clone()).collect::<Vec<_>>()
    };
    assert_eq!(texts(vec![Event::Play("a1".into()), Event::Play("d1".into())]), ["a1", "d1"]);
    assert_eq!(texts(vec![Event::Undo, Event::Play("g1".into())]), ["a1", "g1"]);
    assert_eq!(
        texts((1..=60).map(|second| Event::Time(1000 * second)).collect()),
        ["a1", "g1", "Out of time"]
    );
}
