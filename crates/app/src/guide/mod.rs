//! The rules of each game in words and diagrams, and the tasks of its lesson. They are fetched from `web/guides/`.

mod article;
mod data;
mod diagram;

pub use article::Article;
pub use data::use_guide;
