//! Drawings that Yew can pass over. Building and comparing all of a page would be most of the work of a tap.

use std::{any::Any, rc::Rc};

use yew::prelude::*;

/// What `draw` makes of `facts`, drawn again only when they differ. It can capture nothing else, so it is never stale.
pub fn memo<T: PartialEq + 'static, F: Fn(&T) -> Html + 'static>(facts: T, draw: F) -> Html {
    const { assert!(size_of::<F>() == 0, "what a memo shows belongs in its facts") };
    erased(Rc::new((facts, draw)))
}

/// One component serves every memo, since each would add kilobytes to the page.
fn erased(recipe: Rc<dyn Recipe>) -> Html {
    html! { <Memo {recipe} /> }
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

#[derive(Properties)]
struct Props {
    recipe: Rc<dyn Recipe>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.recipe.is_same(&*other.recipe)
    }
}

#[component]
fn Memo(Props { recipe }: &Props) -> Html {
    recipe.draw()
}

#[test]
fn a_drawing_is_the_same_only_with_the_same_facts_and_the_same_hand() {
    let (number, other) = (|facts: u8| memo(facts, |&number| number.into()), memo(1_u8, |_| "other".into()));
    assert_eq!([number(1) == number(1), number(1) == number(2), number(1) == other], [true, false, false]);
}
