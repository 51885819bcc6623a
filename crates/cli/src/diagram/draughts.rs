use tavl_rules::draughts::{Draughts, Square};

use super::{Diagram, grid};

impl Diagram for Draughts {
    fn diagram(&self) -> String {
        let (position, variant) = (self.position(), self.position().variant());
        grid(variant.size(), |column, row| {
            let Some(square) = Square::at(row, column) else { return String::new() };
            match position.piece_at(square) {
                Some(piece) => {
                    [["w", "W"], ["b", "B"]][piece.side.seat()][usize::from(piece.king)].to_owned()
                }
                None if variant.is_algebraic() => ".".to_owned(),
                None => variant.square_name(square),
            }
        })
    }
}
