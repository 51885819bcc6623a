use super::Ant;

/// What the attacks so far have shown about the magnets.
///
/// Ants whose poles are known relative to each other share a group. A label is twice the group,
/// plus one for one of the two poles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Poles([u8; Ant::COUNT]);

impl Poles {
    pub(super) fn new() -> Self {
        Self(std::array::from_fn(|ant| 2 * ant as u8))
    }

    pub(super) fn same(&self, a: Ant, b: Ant) -> Option<bool> {
        let difference = self.0[a.index()] ^ self.0[b.index()];
        (difference < 2).then_some(difference == 0)
    }

    pub(super) fn learn(&mut self, a: Ant, b: Ant, same: bool) {
        let (joining, wanted) = (self.0[b.index()], self.0[a.index()] ^ u8::from(!same));
        for label in self.0.iter_mut().filter(|label| **label ^ joining < 2) {
            *label ^= joining ^ wanted;
        }
    }

    /// The ant is lost from sight, in a nest or a cell.
    pub(super) fn forget(&mut self, ant: Ant) {
        let groups = self.0.iter().fold(0u64, |groups, label| groups | 1 << (label / 2));
        self.0[ant.index()] = 2 * groups.trailing_ones() as u8;
    }
}
