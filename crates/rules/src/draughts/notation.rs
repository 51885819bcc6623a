use super::{Move, Position, Refusal, Route, Square};

impl Position {
    /// A legal move as text: its ends, or its whole path where another capture has the same ends.
    pub fn move_text(&self, mv: Move) -> String {
        let name = |square: &Square| self.variant().square_name(*square);
        let ends = [mv.from(), mv.to()];
        let has_twin = self.moves().iter().any(|&other| other != mv && [other.from(), other.to()] == ends);
        let route = has_twin.then(|| self.routes().into_iter().find(|route| route.mv == mv)).flatten();
        let path = route.as_ref().map_or(&ends[..], |route| &route.path);
        path.iter().map(name).collect::<Vec<_>>().join(if mv.captured() == 0 { "-" } else { "x" })
    }

    /// Reads a legal move. Squares are algebraic or numbers, joined by `-`, `x` or `:`.
    ///
    /// # Errors
    ///
    /// If the text is unreadable, or fits no legal move, or fits several.
    pub fn parse_move(&self, text: &str) -> Result<Move, Refusal> {
        let square = |name| self.variant().parse_square(name);
        let path: Option<Vec<Square>> = text.split(['-', 'x', 'X', ':']).map(square).collect();
        self.resolve(&path.filter(|path| path.len() >= 2).ok_or(Refusal::Unreadable)?)
    }

    /// The legal move with these ends that lands on the squares between them, in order.
    fn resolve(&self, path: &[Square]) -> Result<Move, Refusal> {
        let routes = self.routes();
        if let Some(exact) = routes.iter().find(|route| route.path == path) {
            return Ok(exact.mv);
        }
        let mut fitting = routes.iter().filter(|route| abbreviates(path, route)).map(|route| route.mv);
        let first = fitting.next().ok_or_else(|| self.explain(path))?;
        if fitting.all(|other| other == first) { Ok(first) } else { Err(Refusal::Ambiguous) }
    }
}

fn abbreviates(path: &[Square], route: &Route) -> bool {
    let ([from, stops @ .., to], [start, landings @ .., end]) = (path, &route.path[..]) else {
        return false;
    };
    let mut landings = landings.iter();
    (from, to) == (start, end) && stops.iter().all(|stop| landings.any(|landing| landing == stop))
}
