/// The positions since the last move that cannot be taken back over the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Repetitions<P> {
    earlier: Vec<P>,
}

impl<P: Copy + PartialEq> Repetitions<P> {
    pub(crate) fn new() -> Self {
        Self { earlier: Vec::new() }
    }

    pub(crate) fn leave(&mut self, position: P, reversible: bool) {
        if reversible {
            self.earlier.push(position);
        } else {
            self.earlier.clear();
        }
    }

    pub(crate) fn earlier(&self) -> &[P] {
        &self.earlier
    }

    pub(crate) fn is_third_time(&self, position: &P) -> bool {
        self.earlier.iter().filter(|seen| *seen == position).count() >= 2
    }
}
