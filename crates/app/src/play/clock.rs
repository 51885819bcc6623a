//! The optional clocks. A person's clock runs during their turn, while the game is in sight.

use gloo::timers::callback::Timeout;
use tavl_formats::Save;
use tavl_rules::Seat;
use yew::Callback;

use super::sitting::Sitting;
use crate::game::Effect;

/// A longer gap between two looks at the time means that the device slept.
const LONGEST_GAP_MS: f64 = 5000.0;

/// The milliseconds that a seat has left, if it has a clock.
pub fn time_left(save: &Save, seat: Seat) -> Option<u32> {
    let has_clock = save.setup.players.len() == 2 && save.setup.players.get(seat)?.level.is_none();
    let whole = u32::from(save.setup.minutes.filter(|_| has_clock)?) * 60_000;
    Some(whole.saturating_sub(save.used.get(seat).copied().unwrap_or(0)))
}

/// Such as `4:07`, rounded up.
pub fn time_text(milliseconds: u32) -> String {
    let seconds = milliseconds.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub struct Clock {
    on_tick: Callback<()>,
    /// Whose clock runs, since when, and the wake-up for its next second.
    running: Option<(Seat, f64, Timeout)>,
}

impl Clock {
    pub fn new(on_tick: Callback<()>) -> Self {
        Self { on_tick, running: None }
    }

    /// Stops the clock and charges the time. Whoever has none left loses, which is written as resigning.
    pub fn charge(&mut self, sitting: &mut Sitting) {
        let Some((seat, since, _)) = self.running.take() else { return };
        let used = &mut sitting.save.used;
        used.resize(2, 0);
        used[seat] =
            used[seat].saturating_add((js_sys::Date::now() - since).clamp(0.0, LONGEST_GAP_MS) as u32);
        if time_left(&sitting.save, seat) == Some(0) {
            sitting.apply(&Effect::Play(format!("resign:{}", seat + 1)));
        }
    }

    pub fn stop(&mut self) {
        self.running = None;
    }

    /// Starts the clock of the person to act. The first turn of the game is free.
    pub fn follow(&mut self, sitting: &Sitting) {
        let is_on =
            sitting.rows.len() > 1 || sitting.rows.first().is_some_and(|row| row.seat != sitting.actor());
        let is_on = is_on && !sitting.table.is_interval() && !gloo::utils::document().hidden();
        // In a game played by link, the other player's time would run here until the answer came.
        self.running = sitting.actor().filter(|_| is_on && sitting.save.shared.is_none()).and_then(|seat| {
            let (left, on_tick) = (time_left(&sitting.save, seat)?, self.on_tick.clone());
            Some((
                seat,
                js_sys::Date::now(),
                Timeout::new(left.saturating_sub(1) % 1000 + 1, move || on_tick.emit(())),
            ))
        });
    }
}
