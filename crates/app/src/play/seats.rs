//! Who sits where in a sitting, and whom the game waits for.

use tavl_rules::Seat;

use super::sitting::Sitting;

impl Sitting {
    pub fn seats(&self) -> std::ops::Range<Seat> {
        0..self.save.setup.players.len()
    }

    pub fn names(&self) -> Vec<String> {
        let name = |seat: Seat| match (self.save.setup.players[seat].name.as_str(), self.level(seat)) {
            ("", None) => self.table.seat_name(seat, self.lang()),
            // Several computers are told apart by their colours.
            (_, Some(level)) if self.seats().len() > 2 => {
                self.lang().seated_computer(&self.table.seat_name(seat, self.lang()), level)
            }
            (_, Some(level)) => self.lang().computer(level),
            (name, None) => name.to_owned(),
        };
        self.seats().map(name).collect()
    }

    /// The level of the computer in a seat.
    pub fn level(&self, seat: Seat) -> Option<u8> {
        self.save.setup.players.get(seat)?.level
    }

    pub fn has_person(&self) -> bool {
        self.seats().any(|seat| self.level(seat).is_none())
    }

    /// Whether one person plays, so that an offer to stop is for the computer to answer.
    pub fn only_computers_listen(&self) -> bool {
        self.seats().filter(|&seat| self.level(seat).is_none()).count() == 1
    }

    /// The seat that the game waits for. Between two games, a person goes on for the computer.
    pub fn actor(&self) -> Option<Seat> {
        let seat = self.table.next().seat().filter(|_| !self.is_held)?;
        if self.table.is_interval() { self.speaker().or(Some(seat)) } else { Some(seat) }
    }

    /// Whether the player who must act, or whose move is held, is at the far side of the screen.
    pub fn acts_far(&self) -> bool {
        self.table.acts_far_at(self.cursor() - usize::from(self.is_held)) != self.save.view.flipped
    }

    /// Turns a board for two so that the seat to act is near.
    pub fn face_the_mover(&mut self) {
        self.save.view.flipped = self.table.acts_far_at(self.cursor()) && self.seats().len() == 2;
    }

    pub fn is_persons_turn(&self) -> bool {
        self.actor().is_some_and(|seat| self.level(seat).is_none())
    }

    /// The person who would resign or offer a draw: the one to act, or else the one who waits.
    pub fn speaker(&self) -> Option<Seat> {
        let to_act = self.table.next().seat()?;
        [to_act].into_iter().chain(self.seats()).find(|&seat| self.level(seat).is_none())
    }
}
