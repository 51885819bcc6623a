//! The page's end of the service worker, and the install button.

use std::cell::RefCell;

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{document, window},
};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    RegistrationOptions, ServiceWorkerContainer, ServiceWorkerRegistration, ServiceWorkerState,
    ServiceWorkerUpdateViaCache,
};
use yew::Callback;

use super::{device, storage, time};

/// How far the app has come towards being installed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Offline {
    pub is_ready: bool,
    pub has_update: bool,
    pub can_install: bool,
    /// iOS has no button for it, but a way by hand.
    pub needs_hint: bool,
}

#[wasm_bindgen]
extern "C" {
    /// The event by which Chromium offers to install the app.
    type InstallOffer;
    #[wasm_bindgen(method, catch)]
    fn prompt(this: &InstallOffer) -> Result<Promise, JsValue>;
}

/// Where `web/scripts/start.js` leaves an offer that comes before the wasm has started.
const EARLY_OFFER: &str = "tavlInstallOffer";

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

#[derive(Default)]
struct State {
    on_change: Callback<Offline>,
    registration: Option<ServiceWorkerRegistration>,
    install_offer: Option<InstallOffer>,
    /// Whether a service worker has been in charge. On a first visit, the first change only brings this release's own.
    has_had_worker: bool,
    /// Whether a newer release has taken over from another tab, so that a reload is all that is left.
    is_superseded: bool,
}

/// The name that `cargo xtask dist` has written into the page. A development build has none, and no service worker.
pub fn release() -> String {
    let meta = document().query_selector("meta[name=tavl-release]").ok().flatten();
    meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

fn container() -> ServiceWorkerContainer {
    window().navigator().service_worker()
}

fn change(change: impl FnOnce(&mut State)) {
    let navigator = window().navigator();
    let is_touch_apple = device::has(&navigator, "standalone") && navigator.max_touch_points() > 0;
    let (on_change, offline) = STATE.with_borrow_mut(|state| {
        change(state);
        let active = state.registration.as_ref().filter(|registration| registration.active().is_some());
        let offline = Offline {
            is_ready: active.is_some(),
            has_update: state.is_superseded
                || active.is_some_and(|registration| registration.waiting().is_some()),
            can_install: state.install_offer.is_some(),
            needs_hint: is_touch_apple && !device::matches_media("(display-mode: standalone)"),
        };
        (state.on_change.clone(), offline)
    });
    on_change.emit(offline);
}

pub fn watch(on_change: Callback<Offline>) {
    EventListener::new_with_options(
        &window(),
        "beforeinstallprompt",
        EventListenerOptions::enable_prevent_default(),
        |event| {
            event.prevent_default();
            change(|state| state.install_offer = Some(event.clone().unchecked_into()));
        },
    )
    .forget();
    change(|state| {
        state.on_change = on_change;
        state.install_offer = window().get(EARLY_OFFER).map(JsCast::unchecked_into);
    });
    // Without a service worker the app still works online.
    if !release().is_empty() && device::has(&window().navigator(), "serviceWorker") {
        // Caching should not compete with the first drawing.
        time::after_paint(|| spawn_local(async { _ = start().await }));
    }
}

async fn start() -> Result<(), JsValue> {
    change(|state| state.has_had_worker = container().controller().is_some());
    EventListener::new(&container(), "controllerchange", |_| {
        change(|state| state.is_superseded = std::mem::replace(&mut state.has_had_worker, true));
    })
    .forget();
    // An installed app may stay open for weeks.
    EventListener::new(&document(), "visibilitychange", |_| {
        if !document().hidden() {
            spawn_local(async {
                device::ignore_outcome(register().await.and_then(|registration| registration.update()))
            });
        }
    })
    .forget();
    let Some(active) = register().await?.active() else { return Ok(()) };
    // After a hard reload, the worker is there but does not control the page.
    change(|state| state.has_had_worker |= active.state() == ServiceWorkerState::Activated);
    active.post_message(&format!("started {}", release()).into())
}

/// A first install that fails takes the registration with it, so each look for a new release registers anew.
async fn register() -> Result<ServiceWorkerRegistration, JsValue> {
    let options = RegistrationOptions::new();
    options.set_update_via_cache(ServiceWorkerUpdateViaCache::None);
    let registering = container().register_with_options("service-worker.js", &options);
    // Tools that block service workers answer with nothing.
    let registration: ServiceWorkerRegistration = JsFuture::from(registering).await?.dyn_into()?;
    change(|state| state.registration = Some(registration.clone()));
    follow_installing();
    registration
        .set_onupdatefound(Some(Closure::<dyn Fn()>::new(follow_installing).into_js_value().unchecked_ref()));
    Ok(registration)
}

fn follow_installing() {
    if let Some(worker) = STATE.with_borrow(|state| state.registration.as_ref()?.installing()) {
        worker.set_onstatechange(Some(
            Closure::<dyn Fn()>::new(|| change(|_| ())).into_js_value().unchecked_ref(),
        ));
    }
}

pub fn install() {
    change(|state| {
        if let Some(offer) = state.install_offer.take() {
            device::ignore_outcome(offer.prompt());
        }
    });
}

/// Takes the release that is waiting. Every step of a game is already saved, so a reload loses nothing.
pub fn update() {
    let reload = || _ = window().location().reload();
    let Some(waiting) = STATE.with_borrow(|state| state.registration.as_ref()?.waiting()) else {
        return reload();
    };
    EventListener::once(&container(), "controllerchange", move |_| reload()).forget();
    let _ = waiting.post_message(&"take over".into());
}

/// Asks the browser not to clear the saved games when it runs short of space.
/// Firefox passes the question on to the player, so it is asked once in a tab.
pub fn keep_storage() {
    const ASKED: &str = "tavl:asked-to-persist";
    let navigator = window().navigator();
    if storage::tab_note(ASKED).is_none() && device::has(&navigator, "storage") {
        storage::set_tab_note(ASKED, Some(""));
        device::ignore_outcome(navigator.storage().persist());
    }
}
