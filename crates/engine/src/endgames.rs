use crate::InvalidData;

/// What a slice of table building came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// There is more to do.
    Working,
    /// The part with this name has just become ready, and can be exported. There may be more.
    Built(String),
    /// Every part is ready.
    Complete,
}

/// Exact endgame tables, made of named parts. An engine uses whichever parts are ready.
pub trait Endgames {
    /// The names of the parts that are not ready, in the order that they will be built.
    ///
    /// A name is unique among all rule sets, so it can be the key in a cache.
    fn missing_parts(&self) -> Vec<String>;

    /// Does a few milliseconds of work on the first missing part.
    fn build_slice(&mut self) -> Progress;

    /// A ready part as bytes that carry its name, a version and a checksum.
    fn export(&self, part: &str) -> Option<Vec<u8>>;

    /// Takes in an exported part, or refuses it and changes nothing.
    fn import(&mut self, part: &str, bytes: &[u8]) -> Result<(), InvalidData>;

    /// Builds all that is missing, which takes seconds.
    fn build_all(&mut self) {
        while self.build_slice() != Progress::Complete {}
    }
}
