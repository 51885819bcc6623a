//! Drawings that Yew can pass over. Building and comparing all of a page would be most of the work of a tap.

use std::{any::Any, rc::Rc};

use yew::prelude::*;

/// What `draw` makes of `facts`. It can capture nothing else, so the drawing is never stale.
pub fn kept<T: PartialEq + 'static, F: Fn(&T) -> Html + 'static>(facts: T, draw: F) -> Html {
    const { assert!(size_of::<F>() == 0, "what a kept drawing shows belongs in its facts") };
    erased(Some(Rc::new((facts, draw))))
}

/// A part of a page that may wait a frame. `None` leaves it as it was last drawn.
pub fn later(drawing: Option<Html>) -> Html {
    erased(drawing.map(|drawing| Rc::new(drawing) as _))
}

fn erased(recipe: Option<Rc<dyn Recipe>>) -> Html {
    html! { <Kept {recipe} /> }
}

trait Recipe: Any {
    fn draw(&self) -> Html;
    fn is_same(&self, other: &dyn Any) -> bool;
}

impl<T: PartialEq + 'static, F: Fn(&T) -> Html + 'static> Recipe for (T, F) {
    fn draw(&self) -> Html {
        self.1(&self.0)
    }

    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| other.0 == self.0)
    }
}

impl Recipe for Html {
    fn draw(&self) -> Html {
        self.clone()
    }

    /// Comparing two drawings would cost as much as drawing one.
    fn is_same(&self, _: &dyn Any) -> bool {
        false
    }
}

#[derive(Properties)]
struct Props {
    recipe: Option<Rc<dyn Recipe>>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.recipe.as_ref().zip(other.recipe.as_ref()).is_some_and(|(one, other)| one.is_same(&**other))
    }
}

struct Kept;

impl Component for Kept {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        context.props().recipe.is_some()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().recipe.as_ref().map(|recipe| recipe.draw()).unwrap_or_default()
    }
}

#[test]
fn a_drawing_is_the_same_only_with_the_same_facts_and_the_same_hand() {
    let (number, other) = (|facts: u8| kept(facts, |&number| number.into()), kept(1_u8, |_| "other".into()));
    assert_eq!([number(1) == number(1), number(1) == number(2), number(1) == other], [true, false, false]);
}
