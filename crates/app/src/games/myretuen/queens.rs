//! Queens away from the board: in a player's bar, as the prize of a game, and in a collection.

use tavl_rules::{
    Game, Seat,
    myretuen::{Colour, Myretuen},
};
use yew::prelude::*;

use super::art;
use crate::board::{self, Rect};

fn picture(colour: Colour, found: [bool; 7]) -> Html {
    board::detail(Rect::new(-126, -84, 252, 168), vec![art::queen(colour, |part| found[part.index()])])
}

/// A seat's queens, as far as they have come.
pub(super) fn of_seat(game: &Myretuen, seat: Seat) -> Html {
    let queen = |colour| {
        let facts = (colour, game.ants().queen(colour).map(|ant| ant.is_some()));
        crate::widgets::memo::memo(facts, |&(colour, found)| picture(colour, found))
    };
    html! { <span class="queens">{ for game.players().colours_of(seat).map(queen) }</span> }
}

/// The colour of the queen that has just won the game, as its CSS class.
pub fn finished(game: &Myretuen) -> Option<&'static str> {
    game.next().outcome().map(|_| art::class(game.colour()))
}

/// A whole queen of the colour with this class.
pub fn whole(class: &str) -> Html {
    picture(
        Colour::ALL.into_iter().find(|&colour| art::class(colour) == class).unwrap_or(Colour::Red),
        [true; 7],
    )
}

/// The queens that somebody has won.
pub fn collection(classes: &[&str], label: String) -> Html {
    html! { <div class="collection" role="img" aria-label={label}>{ for classes.iter().map(|class| whole(class)) }</div> }
}
