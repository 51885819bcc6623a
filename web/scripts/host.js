// What the page's wasm may ask of the browser. `crates/app/src/host.rs` declares the same names.
// `files.js` adds its own when the study starts.

import { canShare, copy, download, hasSimd, keepStorage, load, share } from "./device.js";
import { keepFocus } from "./focus.js";
import { hearParent, tellParent } from "./frame.js";
import { backup, unsaved } from "./games.js";
import { centreCurrent, walk } from "./motion.js";
import { install, release, update, watchOffline } from "./offline.js";
import { afterPaint } from "./paint.js";
import { cue } from "./sound.js";
import { startStudy } from "./study.js";

export const host = {
  ...{ canShare, copy, download, hasSimd, keepStorage, load, share },
  ...{ afterPaint, centreCurrent, cue, keepFocus, walk },
  ...{ backup, unsaved },
  ...{ hearParent, tellParent },
  ...{ install, release, update, watchOffline },
  startStudy: (/** @type {(word?: string) => void} */ done) => startStudy(host, done),
};
