// The file that a player has chosen, dropped or pasted, and the worker that reads it.

import { offer, offered } from "./drop.js";

/** A text field would take seconds to lay out more than this. */
const LONGEST_PASTE = 100_000;
/** Larger than any storage, and so than any backup. */
const LARGEST_BACKUP = 50_000_000;
/** A file's games take much memory, and can be read again. */
const IDLE_MS = 60_000;

/** @param {string} text */
export const offerText = (text) => offer(new Blob([text]));

export function forgetFile() {
  offered.file = undefined;
  dismiss();
}

addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
  offer(target.files[0]);
  // So that the same file can be chosen again.
  target.value = "";
});

document.addEventListener("paste", (event) => {
  const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData("text") ?? ""];
  const isInField = event.target instanceof Element && event.target.matches("textarea, input");
  if (!offered.onChange || (isInField && !file && text.length <= LONGEST_PASTE)) return;
  event.preventDefault();
  offer(file ?? new Blob([text]));
});

/**
 * The text of a backup, a save or a link, however it was saved. Other files give an empty text, and go to the worker.
 * @param {Blob} file
 */
async function ownText(file) {
  if (file.size > LARGEST_BACKUP) return "";
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : bytes[0] === 0xfe || bytes[0] === 0 ? "utf-16be" : "utf-8";
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  return /"tavl_backup"|^\s*\{\s*"version"/.test(text) || (text.length <= LONGEST_PASTE && text.includes("/link/")) ? text : "";
}

/** @param {((ownText?: string) => void) | undefined} onFile Is called for each file, the present one too. It gets nothing for one that cannot be read. */
export function watchFile(onFile) {
  offered.onChange = onFile && (async () => {
    const { file, onChange } = offered;
    const text = file && (await ownText(file).catch(() => undefined));
    if (file && file === offered.file && onChange === offered.onChange) onFile(text);
  });
  offered.onChange?.();
}

/** @type {ReturnType<typeof hire> | undefined} */
let clerk;
let idle = 0;

function dismiss() {
  clerk?.worker.terminate();
  clearTimeout(idle);
  clerk = undefined;
}

/**
 * @param {string} address
 * @param {string} build
 */
function hire(address, build) {
  const worker = new Worker(address);
  const waiting = /** @type {((receipt: string) => void)[]} */ ([]);
  const fail = (/** @type {string} */ cause) => {
    dismiss();
    for (const done of waiting.splice(0)) done(JSON.stringify({ Failed: cause }));
  };
  worker.onerror = () => fail("the worker did not start");
  const ready = new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      if (data.Hello) return data.Hello.build === build ? resolve(undefined) : fail("Tavl has been updated; reload the page");
      if (data.Failed) return fail(data.Failed.cause);
      waiting.shift()?.(data);
      if (!waiting.length) idle = window.setTimeout(dismiss, IDLE_MS);
    };
  });
  return { file: offered.file, worker, ready, waiting };
}

/**
 * Asks a worker of `build` about the present file. Another file cancels what was asked about the last.
 * @param {string} address
 * @param {string} build
 * @param {string} errand An `Errand` of `crates/protocol`, as JSON.
 * @param {(receipt: string) => void} done
 */
export function errand(address, build, errand, done) {
  if (clerk?.file !== offered.file) dismiss();
  const { file, worker, ready, waiting } = (clerk ??= hire(address, build));
  clearTimeout(idle);
  waiting.push(done);
  ready.then(() => worker.postMessage({ errand, file }));
}
