// Starts the page's wasm. Whatever goes wrong, the player gets words and a way out, never a blank page.

import "./drop.js";
import { showFailure } from "./failure.js";
import { host } from "./host.js";

const { js = "", wasm = "" } = /** @type {HTMLElement} */ (document.querySelector("script[data-wasm]")).dataset;

// A panic traps, and an exception passes through the wasm without unwinding it. Either leaves it in no state to go on.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError || /wasm-function/.test(error?.stack)) showFailure(error);
});
addEventListener("unhandledrejection", ({ reason }) => {
  if (reason instanceof WebAssembly.RuntimeError) showFailure(reason);
});

try {
  Object.assign(globalThis, { tavlHost: host });
  const app = await import(new URL(js, document.baseURI).href);
  await app.default({ module_or_path: wasm });
} catch (error) {
  showFailure(error);
}
