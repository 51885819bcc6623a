//! Training and measuring the engine of Myretuen.

mod bench;
mod learner;
mod self_play;
mod training;

pub use bench::bench;
use tavl_rules::{
    Game,
    myretuen::{Myretuen, Variant},
};
pub use training::{Options, train};

/// The start of each kind of game: both rule sets, for two with one queen, and for two, three and four.
fn starts() -> Vec<Myretuen> {
    let mut one_queen = tavl_rules::myretuen::Options::default();
    one_queen.one_queen = true;
    let options = [one_queen].into_iter().chain((2..=4).filter_map(Myretuen::options_for));
    options
        .flat_map(|options| Variant::ALL.iter().map(move |&variant| Myretuen::new(variant, options)))
        .collect()
}
