//! What holds for every game's engine.

mod secrets;
mod weights;
