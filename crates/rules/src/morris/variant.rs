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

/// All that tells one rule set from another.
struct Facts {
    name: &'static str,
    has_flying: bool,
}

impl Variant {
    /// Every rule set, the default first.
    pub const ALL: &[Variant] = &[Self::Box, Self::Tournament];

    #[inline(always)]
    const fn facts(self) -> Facts {
        match self {
            Self::Box => Facts { name: "box", has_flying: false },
            Self::Tournament => Facts { name: "tournament", has_flying: true },
        }
    }

    /// The name that follows `morris/`.
    pub const fn name(self) -> &'static str {
        self.facts().name
    }

    /// Whether a side with three men flies to any empty point.
    #[inline]
    pub const fn has_flying(self) -> bool {
        self.facts().has_flying
    }
}
