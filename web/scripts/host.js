// What the page's wasm may ask of the browser. `crates/app/src/host.rs` declares the same names.

import { canShare, copy, download, keepStorage, load, readFile, share } from "./device.js";
import { keepFocus } from "./focus.js";
import { hearParent, tellParent } from "./frame.js";
import { centreCurrent, walk } from "./motion.js";
import { install, release, update, watchOffline } from "./offline.js";
import { cue } from "./sound.js";

export const host = {
  ...{ canShare, copy, download, keepStorage, load, readFile, share },
  ...{ centreCurrent, cue, keepFocus, walk },
  ...{ hearParent, tellParent },
  ...{ install, release, update, watchOffline },
};
