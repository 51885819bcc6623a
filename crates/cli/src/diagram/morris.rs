use tavl_rules::{
    Side,
    morris::{Morris, Point},
};

use super::{Diagram, grid};

impl Diagram for Morris {
    fn diagram(&self) -> String {
        let position = self.position();
        let board = grid(7, |column, row| {
            let point = Point::reading_order().into_iter().find(|point| point.grid() == (column, row));
            let cell = match (point, column.abs_diff(3).cmp(&row.abs_diff(3))) {
                (Some(point), _) => position.side_at(point).map_or("+", |side| ["W", "B"][side.seat()]),
                (None, std::cmp::Ordering::Less) => "---",
                (None, std::cmp::Ordering::Greater) => "|",
                (None, std::cmp::Ordering::Equal) => "",
            };
            cell.to_owned()
        });
        let [white, black] = Side::BOTH.map(|side| position.in_hand(side));
        format!("{board}\nIn hand: White {white}, Black {black}")
    }
}
