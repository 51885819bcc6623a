//! A file or a folder for each page. Pages do not import each other.

pub mod editor;
pub mod embed;
pub mod export;
pub mod game;
pub mod home;
pub mod join;
pub mod lesson;
pub mod link;
pub mod new_game;
pub mod open;
pub mod players;
pub mod practice;
pub mod print;
pub mod puzzle;
pub mod result;
pub mod review;
pub mod rules;
pub mod shelf;
pub mod studies;
pub mod study;
pub mod training;
