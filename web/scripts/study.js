// Fetches and starts the second part of the page: all that a first game can do without.

import { release } from "./offline.js";

/** @type {Promise<unknown> | undefined} */
let starting;
let failures = 0;

/** @param {object} host Gains the functions that only this part calls. */
async function start(host) {
  // A browser remembers that a module has failed, so another try needs another address.
  const address = (/** @type {string} */ path) => new URL(`${path}?release=${release()}&try=${failures}`, document.baseURI).href;
  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href: address("study.css") });
  const styled = new Promise((onload, onerror) => document.head.append(Object.assign(styles, { onload, onerror })));
  const [study, files] = await Promise.all([import(address("tavl-study.js")), import(address("scripts/files.js")), styled]);
  Object.assign(host, files);
  await study.default({ module_or_path: address("tavl-study_bg.wasm") });
}

/**
 * @param {object} host
 * @param {(word?: string) => void} done Gets nothing if that fails.
 */
export function startStudy(host, done) {
  starting ??= start(host);
  starting.then(
    () => done("started"),
    () => {
      starting = undefined;
      failures += 1;
      done();
    },
  );
}
