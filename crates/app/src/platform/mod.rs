//! All that touches the browser. It knows no page and no language.

pub mod attention;
pub mod bin;
pub mod cache;
pub mod charge;
pub mod device;
pub mod entropy;
pub mod fetch;
pub mod first_paint;
pub mod focus;
pub mod frame;
pub mod history;
pub mod inbox;
pub mod motion;
pub mod offline;
pub mod picture;
pub mod pool;
pub mod route;
pub mod size;
pub mod slot;
pub mod socket;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod taps;
pub mod time;
pub mod worker;
