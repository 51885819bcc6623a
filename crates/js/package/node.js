import { readFileSync } from "node:fs";

import { initSync } from "./tavl-js.js";

initSync({ module: readFileSync(new URL("tavl-js_bg.wasm", import.meta.url)) });

export { Game, ruleSets } from "./tavl-js.js";
