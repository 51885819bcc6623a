use super::{Move, MoveList, Position, Square, chains::CaptureSink};

/// One way to play a move, hop by hop. A capture can have several.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The starting square, then every square landed on.
    pub path: Vec<Square>,
    /// The move that it amounts to.
    pub mv: Move,
}

#[derive(Default)]
struct RouteCollector {
    landings: Vec<Square>,
    routes: Vec<Route>,
}

impl CaptureSink for RouteCollector {
    fn land(&mut self, on: Square) {
        self.landings.push(on);
    }

    fn retreat(&mut self) {
        self.landings.pop();
    }

    fn finish(&mut self, mv: Move) {
        let path = [&[mv.from()], &self.landings[..]].concat();
        self.routes.push(Route { path, mv });
    }
}

impl Position {
    /// Every route of every legal move.
    pub fn routes(&self) -> Vec<Route> {
        if !self.can_capture() {
            return self.step_routes();
        }
        let moves = self.moves();
        let mut routes = self.capture_routes();
        routes.retain(|route| moves.contains(&route.mv));
        routes
    }

    /// The moves that take nothing, whether or not a capture rules them out.
    fn step_routes(&self) -> Vec<Route> {
        let mut moves = MoveList::new();
        self.for_each_step(|mv| moves.push(mv));
        moves.iter().map(|&mv| Route { path: vec![mv.from(), mv.to()], mv }).collect()
    }

    /// The captures, whether or not the majority rule rules them out.
    pub(super) fn capture_routes(&self) -> Vec<Route> {
        let mut collector = RouteCollector::default();
        self.walk_captures(&mut collector);
        collector.routes
    }
}
