use tavl_rules::{
    Side,
    tables::{BAR, Phase, Tables},
};

use super::Diagram;

impl Diagram for Tables {
    /// Numbered for the side on roll.
    fn diagram(&self) -> String {
        let (side, board) = (self.on_roll(), self.board(self.on_roll()));
        let letter = |side: Side| ["W", "B"][side.seat()];
        let pile = |point: usize| match (board.own()[point], board.enemy()[25 - point]) {
            (0, 0) => ".".to_owned(),
            (0, men) => format!("{men}{}", letter(!side)),
            (men, _) => format!("{men}{}", letter(side)),
        };
        let row = |points: &[usize], cell: &dyn Fn(usize) -> String| {
            let table = |points: &[usize]| {
                points.iter().map(|&point| format!("{:>4}", cell(point))).collect::<String>()
            };
            format!("{} |{}", table(&points[..6]), table(&points[6..]))
        };
        let (far, near): (Vec<_>, Vec<_>) = ((13..=24).collect(), (1..=12).rev().collect());
        let number = |point: usize| point.to_string();
        let mut lines =
            vec![row(&far, &number), row(&far, &pile), String::new(), row(&near, &pile), row(&near, &number)];
        for side in Side::BOTH {
            let (name, board, points) =
                (self.seat_name(side.seat()), self.board(side), self.score().points(side));
            let (bar, off) = (board.own()[usize::from(BAR)], board.own()[0]);
            lines.push(format!("{name}: {} pips, {bar} on the bar, {off} off, score {points}", board.pips()));
        }
        lines.extend(self.score().cube().map(|cube| format!("Cube: {}", cube.value)));
        lines.extend(match self.phase() {
            Phase::Move(dice) => Some(format!("Dice: {} and {}", dice.high(), dice.low())),
            Phase::MayDouble => Some("roll or double?".to_owned()),
            Phase::Doubled => Some("take or drop?".to_owned()),
            Phase::Conceded(_) => Some("accept or decline?".to_owned()),
            Phase::Finished(result) => {
                Some(format!("{} scores {}.", self.seat_name(result.winner.seat()), result.points))
            }
            _ => None,
        });
        lines.join("\n")
    }
}
