//! Rule sets as arguments.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Reads one of `all` by its name.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name))
        .map(move |text| all.iter().copied().find(|&each| name(each) == text).expect("the name is listed"))
}
