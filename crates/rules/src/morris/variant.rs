/// A rule set of morris.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The Danish box game: men only ever slide.
    #[default]
    Box,
    /// A side with three men flies to any empty point.
    Tournament,
}

impl Variant {
    /// Every rule set, the default first.
    pub const ALL: &[Variant] = &[Self::Box, Self::Tournament];

    /// The name that follows `morris/`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Box => "box",
            Self::Tournament => "tournament",
        }
    }
}
