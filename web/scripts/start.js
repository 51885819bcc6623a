// Fetches and starts the page's wasm. Whatever goes wrong, the player gets words and a way out, never a blank page.

import { askToGoOn, showFailure } from "./rescue.js";

/** A download that brings nothing for this long has stalled. */
const PATIENCE_MS = 15_000;
/** A finger's click comes a little after it is lifted. */
const CLICK_MS = 100;

const { js = "", wasm = "" } = /** @type {HTMLElement} */ (document.querySelector("script[data-wasm]")).dataset;

/** @type {(target: EventTarget, ...kinds: string[]) => Promise<unknown>} */
const next = (target, ...kinds) => new Promise((done) => kinds.forEach((kind) => target.addEventListener(kind, done, { once: true })));
/** @type {(ms: number) => Promise<unknown>} */
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

const parsed = document.readyState === "loading" ? next(document, "DOMContentLoaded") : undefined;
const loaded = document.readyState === "complete" ? undefined : next(window, "load");

/** Each test is of the feature that came last to one of the browsers in `docs/hosting.md`. */
const isRecentBrowser = () =>
  CSS.supports("color", "color-mix(in srgb, red, red)") && CSS.supports("selector(:has(*))") && "DecompressionStream" in window;

/** A board without its style sheet is black. Those that a host has added are its own affair. */
async function checkStyles() {
  await parsed;
  for (const link of /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[rel=stylesheet][href^='./']"))) {
    if (!link.sheet) await Promise.race([next(link, "load", "error"), loaded]);
    if (!link.sheet?.cssRules.length) throw new Error(`${link.href} did not load`);
  }
}

/** @param {() => void} onProgress */
async function fetchWasm(onProgress) {
  const response = await fetch(wasm);
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  // A copy is watched, since browsers cache compiled code only for the response itself.
  response.clone().body?.pipeTo(new WritableStream({ write: onProgress })).catch(() => {});
  return response;
}

/** @returns {Promise<{ start(): void }>} */
function download() {
  return new Promise((resolve, reject) => {
    let watchdog = 0;
    const wind = () => {
      clearTimeout(watchdog);
      watchdog = window.setTimeout(() => reject(new Error(`nothing came for ${PATIENCE_MS / 1000} s`)), PATIENCE_MS);
    };
    wind();
    const compiled = Promise.all([import(new URL(js, document.baseURI).href), fetchWasm(wind)])
      .then(([app, response]) => app.default({ module_or_path: response }).then(() => app));
    Promise.all([compiled, checkStyles()]).then(([app]) => resolve(app), reject);
  });
}

let isPressed = false;
addEventListener("pointerdown", () => (isPressed = true));
for (const kind of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(kind, () => sleep(CLICK_MS).then(() => (isPressed = false)));

/**
 * Replaces the static page, but not under a finger or an open list, and keeps the keyboard's place.
 * @param {{ start(): void }} app
 */
async function takeOver(app) {
  while (isPressed || document.activeElement?.matches("select")) await sleep(CLICK_MS);
  const focused = document.activeElement?.closest("#app a")?.getAttribute("href");
  app.start();
  await sleep(0);
  document.documentElement.classList.add("started");
  if (focused) /** @type {HTMLElement | null} */ (document.querySelector(`a[href="${focused}"]`))?.focus();
}

// A panic traps, and an exception passes through the wasm without unwinding it. Either leaves it in no state to go on.
/** @param {unknown} error */
function checkForCrash(error) {
  if (error instanceof WebAssembly.RuntimeError || (error instanceof Error && error.stack?.includes("wasm-function"))) showFailure("stopped", error);
}
addEventListener("error", ({ error }) => checkForCrash(error));
addEventListener("unhandledrejection", ({ reason }) => checkForCrash(reason));

// `crates/app/src/platform/offline.rs` takes it from here.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  Object.assign(window, { tavlInstallOffer: event });
});

// From here on this script reports what fails, in place of the static notice.
document.documentElement.classList.add("watched");

download().then(
  async (app) => {
    if (!isRecentBrowser()) await askToGoOn();
    await takeOver(app).catch((error) => showFailure("stopped", error));
  },
  (error) => {
    // A stalled style sheet would keep the page from being painted.
    window.stop();
    showFailure(isRecentBrowser() && "WebAssembly" in window ? "notLoaded" : "oldBrowser", error);
  },
);
