//! How long to think: the protocol's `level`.

use anyhow::{Result, ensure};

use super::Message;

/// The moves that a game is expected to last yet, when the clock does not say.
const MOVES_LEFT: f64 = 25.0;
/// The seconds that are kept on the clock for the way to the client and back.
const RESERVE: f64 = 0.05;

/// The limits of a search. With none, it goes on until it is stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub seconds: Option<f64>,
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
}

impl Default for Pace {
    fn default() -> Self {
        Self { seconds: Some(1.0), depth: None, nodes: None }
    }
}

impl Pace {
    pub fn read(message: &Message) -> Result<Self> {
        let [move_time, time, increment, moves] = ["move-time", "time", "inc", "moves"].map(|name| {
            let number = message.number::<f64>(name)?;
            ensure!(number.is_none_or(f64::is_finite), "{name} must be a finite number");
            Ok(number)
        });
        let (increment, moves) = (increment?.unwrap_or(0.0), moves?.filter(|&moves| moves >= 1.0));
        // The increment is added before the move, and a client may have taken it off the time already.
        let by_clock = time?.map(|time| {
            let share = time / moves.unwrap_or(MOVES_LEFT).min(MOVES_LEFT) + increment;
            share.min(0.8 * (time + increment) - RESERVE)
        });
        Ok(Self {
            seconds: move_time?
                .into_iter()
                .chain(by_clock)
                .reduce(f64::min)
                .map(|seconds| seconds.max(0.001)),
            depth: message.number::<u64>("depth")?.map(|depth| depth.try_into().unwrap_or(u8::MAX)),
            nodes: message.number("nodes")?,
        })
    }

    pub fn is_endless(self) -> bool {
        self.seconds.is_none() && self.depth.is_none() && self.nodes.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_gets_a_share_of_the_clock_and_never_all_of_it() {
        let seconds = |line| Pace::read(&Message::parse(line)).unwrap().seconds;
        assert_eq!(seconds("level move-time=0.5"), Some(0.5));
        assert_eq!(seconds("level time=100 inc=2"), Some(6.0));
        assert_eq!(seconds("level moves=10 time=100"), Some(10.0));
        assert_eq!(seconds("level moves=1 time=10"), Some(7.95));
        assert_eq!(seconds("level time=-3 inc=3"), Some(0.001));
        assert_eq!(seconds("level infinite"), None);
        assert!(Pace::read(&Message::parse("level time=NaN")).is_err());
    }
}
