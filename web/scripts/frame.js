// An embedded game's end of the messages. `web/embed/embed.js` is the other.

const isEmbedded = parent !== window && location.hash.startsWith("#/embed");

/** @type {((json: string) => void) | undefined} */
let onCall;

addEventListener("message", ({ source, data }) => {
  if (isEmbedded && source === parent && typeof data?.tavl === "string") onCall?.(data.tavl);
});

/** @param {(json: string) => void} called */
export function hearParent(called) {
  onCall = called;
}

/**
 * The parent is whoever embedded the game, from whatever origin, and cannot change without ending this frame.
 * @param {string} json
 */
export function tellParent(json) {
  if (isEmbedded) parent.postMessage({ tavl: json }, "*");
}
