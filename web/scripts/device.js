// Fetching, the clipboard, the share sheet and files.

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

/**
 * Reads the file chosen in a picker. One that cannot be read, or is larger than any storage, counts as empty.
 * @param {HTMLInputElement} picker
 * @param {(text: string) => void} done
 */
export function readFile(picker, done) {
  const file = picker.files?.[0];
  (file && file.size < 50_000_000 ? file.text() : Promise.resolve("")).then(done, () => done(""));
  // So that the same file can be chosen again.
  picker.value = "";
}

/** Asks the browser not to clear the saved games when it runs short of space. */
export function keepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}
