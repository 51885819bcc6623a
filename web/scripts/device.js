// Fetching, the clipboard, the share sheet and downloads.

import { release } from "./offline.js";

/**
 * Fetches one of this release's files.
 * @param {string} path
 * @param {(text?: string) => void} done Gets nothing if that fails.
 */
export function load(path, done) {
  fetch(`${path}?release=${release()}`)
    .then((response) => (response.ok ? response.text() : undefined))
    .then(done, () => done());
}

/**
 * @param {string} text
 * @param {(text?: string) => void} done Gets nothing if that fails.
 */
export function copy(text, done) {
  // There is no clipboard on a page without HTTPS.
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(() => done(text), () => done());
}

export const canShare = () => "share" in navigator;

/** @param {string} url */
export function share(url) {
  // Closing the sheet is reported as a failure.
  navigator.share({ title: document.title, url }).catch(() => {});
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Asks the browser not to clear the saved games when it runs short of space. */
export function keepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

/** Validates a module whose one function type takes a vector. */
export const hasSimd = () => WebAssembly.validate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0));
