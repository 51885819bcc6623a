//! A classical evaluation, kept as the yardstick of the learned one.

use tavl_engine::{
    Score,
    draughts::{Evaluate, material},
};
use tavl_rules::{
    Side,
    draughts::{Position, Square, Variant, squares},
};

/// Material, advancement, the centre, the back row, support, mobility and balance of the wings.
#[derive(Debug)]
pub struct HandWritten {
    /// By side and square: a man's worth there with many pieces on the board, and with few.
    placement: [[[Score; 2]; 64]; 2],
    left_wing: u64,
    right_wing: u64,
    full_board: Score,
}

impl HandWritten {
    pub fn new(variant: Variant) -> Self {
        let last = Score::from(variant.size()) - 1;
        let mut placement = [[[0; 2]; 64]; 2];
        for (side, square) in
            Side::BOTH.into_iter().flat_map(|side| squares(variant.board()).map(move |s| (side, s)))
        {
            let (row, column) = (Score::from(square.row()), Score::from(square.column()));
            let advance = if side == Side::White { last - row } else { row };
            let centrality = column.min(last - column);
            let guard = if advance == 0 { 4 + 3 * centrality } else { 0 };
            let breakthrough = 12 * (advance + 3 - last).max(0).pow(2);
            placement[side.seat()][square.index()] =
                [guard + 2 * centrality + breakthrough, 3 * advance + centrality + breakthrough];
        }
        let columns = |keep: &dyn Fn(Score) -> bool| {
            squares(variant.board()).filter(|square| keep(square.column().into())).map(Square::bit).sum()
        };
        Self {
            placement,
            left_wing: columns(&|column| column < 3),
            right_wing: columns(&|column| column > last - 3),
            full_board: 2 * count(variant.start_squares(Side::White)),
        }
    }

    fn standing(&self, position: &Position, side: Side, pieces: Score) -> Score {
        let men = position.pieces(side) & !position.kings();
        let [early, late] = squares(men)
            .map(|square| self.placement[side.seat()][square.index()])
            .fold([0, 0], |sum, worth| [sum[0] + worth[0], sum[1] + worth[1]]);
        let ahead = if side == Side::White { [men >> 5, men >> 6] } else { [men << 5, men << 6] };
        let mobility = count(ahead[0] & position.empty()) + count(ahead[1] & position.empty());
        let support = count(ahead[0] & men) + count(ahead[1] & men);
        let lopsidedness = (count(men & self.left_wing) - count(men & self.right_wing)).abs();
        (early * pieces + late * (self.full_board - pieces)) / self.full_board + 2 * mobility + 2 * support
            - 3 * lopsidedness
    }
}

impl Evaluate for HandWritten {
    fn evaluate(&mut self, position: &Position) -> Score {
        let (side, pieces) = (position.turn(), count(position.own() | position.enemy()));
        // A lead grows as pieces are exchanged.
        let lead = material(position) * (5 * self.full_board - pieces) / (4 * self.full_board);
        let score = lead + self.standing(position, side, pieces) - self.standing(position, !side, pieces);
        let (leader, trailer) =
            if score > 0 { (position.own(), position.enemy()) } else { (position.enemy(), position.own()) };
        // Three pieces seldom catch a flying king.
        let is_drawish =
            position.variant().kings_fly() && trailer & position.kings() != 0 && count(leader) <= 3;
        if is_drawish { score / 8 } else { score }
    }
}

fn count(bits: u64) -> Score {
    bits.count_ones() as Score
}
