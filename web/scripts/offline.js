// The page's end of the service worker, and the install button.

import { afterPaint } from "./paint.js";

/** `cargo xtask dist` writes the name into the page. A development build has none, and no service worker. */
export const release = () => document.querySelector("meta[name=tavl-release]")?.getAttribute("content") ?? "";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(Event & { prompt(): Promise<unknown> }) | undefined} */
let installOffer;
/** @type {(words: string) => void} */
let onChange = () => {};
/** Whether a newer release has taken over from another tab, so that a reload is all that is left. */
let isSuperseded = false;

function report() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const isTouchApple = "standalone" in navigator && navigator.maxTouchPoints > 0;
  const state = {
    ready: registration?.active,
    update: (registration?.active && registration.waiting) || isSuperseded,
    install: installOffer,
    hint: isTouchApple && !isInstalled,
  };
  onChange(Object.entries(state).flatMap(([word, isSo]) => (isSo ? [word] : [])).join(" "));
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer = /** @type {typeof installOffer} */ (event);
  report();
});

export function install() {
  installOffer?.prompt().catch(() => {});
  installOffer = undefined;
  queueMicrotask(report);
}

/** Takes the release that is waiting. Every step of a game is already saved, so a reload loses nothing. */
export function update() {
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
}

/** A first install that fails takes the registration with it, so each look for a new release registers anew. */
async function register() {
  const current = (registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" }));
  const follow = () => current.installing?.addEventListener("statechange", report);
  current.onupdatefound = follow;
  follow();
  report();
  return current;
}

async function start() {
  let hasWorker = Boolean(navigator.serviceWorker.controller);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    // On a first visit, the first change only brings this release's own worker.
    [isSuperseded, hasWorker] = [hasWorker, true];
    report();
  });
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || register().then((current) => current.update()).catch(() => {}));
  const { active } = await register();
  // After a hard reload, the worker is there but does not control the page.
  hasWorker ||= active?.state === "activated";
  active?.postMessage(`started ${release()}`);
}

/** @param {(words: string) => void} changed */
export function watchOffline(changed) {
  onChange = changed;
  // After the first paint, so that caching does not compete with it.
  afterPaint(() => {
    report();
    // Without a service worker the app still works online.
    if (release() && "serviceWorker" in navigator) start().catch(() => {});
  });
}
