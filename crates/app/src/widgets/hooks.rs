//! What components share: state of their own, a file of the site, and the worker.

use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

use serde::de::DeserializeOwned;
use tavl_protocol::{Answer, Request};
use yew::prelude::*;

use super::{context::use_lang, controls};
use crate::platform::{
    fetch,
    pool::Pool,
    worker::{Job, WorkerClient},
};

/// A JSON file of the site. `Err` is what to show in its place: a word to wait, or a way to try again.
#[hook]
pub fn use_file<T: DeserializeOwned + 'static>(path: String) -> Result<Rc<T>, Html> {
    let lang = use_lang();
    // `None` while it is on its way.
    let file = use_state(|| None::<Option<Rc<T>>>);
    let set_file = file.setter();
    use_effect_with((path, file.is_none()), move |(path, is_wanted)| {
        let path = path.clone();
        if *is_wanted {
            wasm_bindgen_futures::spawn_local(async move {
                set_file.set(Some(fetch::json(&path).await.map(Rc::new)))
            });
        }
    });
    match (*file).clone() {
        Some(Some(file)) => Ok(file),
        Some(None) => {
            let again = controls::button("", "", lang.try_again(), Callback::from(move |()| file.set(None)));
            Err(html! { <>{ controls::warning(lang.not_fetched()) }{ again }</> })
        }
        None => Err(controls::paragraph("quiet", lang.loading())),
    }
}

/// Keeps a worker at `job` for as long as the component asks for it. Each job gets one answer.
#[hook]
pub fn use_worker(client: &WorkerClient, job: Option<Job>, on_answer: Callback<Answer>) {
    let wanted = job.clone();
    // The component may have been drawn with another job, and this effect not have run yet.
    client.listen(Callback::from(move |(job, answer)| {
        if Some(job) == wanted {
            on_answer.emit(answer);
        }
    }));
    let (pursuer, leaver) = (client.clone(), client.clone());
    use_effect_with(job, move |job| pursuer.pursue(job.clone()));
    use_effect_with((), |()| {
        move || {
            leaver.pursue(None);
            leaver.listen(Callback::noop());
        }
    });
}

/// Keeps the device's cores at the first of these requests. Each should leave the list once it is answered.
#[hook]
pub fn use_pool(requests: &mut dyn Iterator<Item = Request>, on_answer: Callback<(Request, Answer)>) {
    let pool = use_memo((), |()| Pool::default());
    let wanted: Vec<Request> = requests.take(pool.size()).collect();
    let heeded = wanted.clone();
    pool.listen(Callback::from(move |(request, answer)| {
        if heeded.contains(&request) {
            on_answer.emit((request, answer));
        }
    }));
    use_effect(move || pool.pursue(&wanted));
}

/// A component's own state, where it is more than a value or two.
pub struct Model<T> {
    state: Rc<RefCell<T>>,
    redraw: UseForceUpdateHandle,
}

impl<T> Clone for Model<T> {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), redraw: self.redraw.clone() }
    }
}

/// Its state changes in place, so a child that is given one is drawn again with its parent.
impl<T> PartialEq for Model<T> {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

impl<T: 'static> Model<T> {
    pub fn read(&self) -> Ref<'_, T> {
        self.state.borrow()
    }

    /// A callback that changes the state, and has the component drawn again.
    pub fn on<V: 'static>(&self, change: impl Fn(&mut T, V) + 'static) -> Callback<V> {
        let (state, redraw) = (self.state.clone(), self.redraw.clone());
        Callback::from(move |value| {
            change(&mut state.borrow_mut(), value);
            redraw.force_update();
        })
    }
}

#[hook]
pub fn use_model<T: 'static, F: FnOnce() -> T>(create: F) -> Model<T> {
    Model { state: use_mut_ref(create), redraw: use_force_update() }
}

/// The same for a state that may fail to be made. `Err` is what to show in its place.
#[hook]
pub fn use_optional_model<T: 'static, F: FnOnce() -> Result<T, Html>>(create: F) -> Result<Model<T>, Html> {
    let (state, redraw) =
        (use_memo((), |()| create().map(|state| Rc::new(RefCell::new(state)))), use_force_update());
    (*state).clone().map(|state| Model { state, redraw })
}

/// Keeps what `start` makes, such as a listener, from the component's first drawing to its end.
#[hook]
pub fn use_while_shown<T: 'static, F: FnOnce() -> T + 'static>(start: F) {
    use_effect_with((), |()| {
        let started = start();
        || drop(started)
    });
}
