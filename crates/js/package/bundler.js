// The wasm is inside a module here, since a development server may move this file away from those beside it.
// Production builds follow the wasm's address, and so get the smaller browser.js.

import init from "./tavl-js.js";
import base64 from "./wasm-base64.js";

await init({ module_or_path: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)) });

export { Game, ruleSets } from "./tavl-js.js";
