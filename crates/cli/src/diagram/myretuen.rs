use tavl_rules::{
    Seat,
    myretuen::{Field, FieldKind, Myretuen, Phase},
};

use super::{Diagram, grid};

impl Diagram for Myretuen {
    fn diagram(&self) -> String {
        let ants = self.ants();
        let mut lines = vec![grid(13, |column, row| {
            let Some(field) = Field::all().find(|field| field.grid() == (column, row)) else {
                return String::new();
            };
            match (ants.top(field), field.kind()) {
                (Some(top), _) => {
                    format!("{}{}", top.colour().letter().to_ascii_uppercase(), ants.stack(field).count())
                }
                _ if self.barricades() & field.bit() != 0 => "###".to_owned(),
                (None, FieldKind::Goal(colour)) => format!("({})", colour.letter()),
                (None, FieldKind::Prison(colour)) => format!("[{}]", colour.letter()),
                (None, FieldKind::Start(_)) => "s".to_owned(),
                (None, FieldKind::Path) => ".".to_owned(),
            }
        })];
        for &colour in self.players().colours() {
            let parts = ants.queen(colour).iter().flatten().count();
            let (nest, prison) = (ants.in_nest(colour), ants.in_prison(colour));
            lines.push(format!(
                "{colour:?}: {nest} in the nest, {prison} in prison, {parts} of 7 queen parts"
            ));
        }
        if let Phase::Move(throw) = self.phase() {
            lines.push(format!(
                "{:?} threw {:?}; a leg may run {:?}",
                self.colour(),
                throw.dice().faces(),
                throw.counts()
            ));
        }
        lines.join("\n")
    }

    fn seat_name(&self, seat: Seat) -> String {
        self.players().colours_of(seat).map(|colour| format!("{colour:?}")).collect::<Vec<_>>().join("-")
    }
}
