// What a page holds on to, and what it complains of.

import { expect } from "./app.js";

/** Runs in the page before the app does. */
function instrument() {
  const vitals = (window.vitals = { answers: 0 });
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...sources) => {
    const result = await instantiateStreaming(...sources);
    vitals.memory = result.instance.exports.memory;
    return result;
  };
  window.Worker = class extends Worker {
    constructor(...address) {
      super(...address);
      // The app starts a failed worker again without a word.
      this.addEventListener("error", ({ message }) => console.error(`worker: ${message}`));
      this.addEventListener("message", ({ data }) => {
        if (data.Failed) console.error(`worker: ${data.Failed.cause}`);
        if (data.Move) vitals.answers++;
      });
    }
  };
}

/** Call it before the page is opened. */
export async function watchVitals(page) {
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.addInitScript(instrument);
  const session = await page.context().newCDPSession(page);
  return {
    errors,
    /** How many moves the computer has chosen. */
    answers: () => page.evaluate(() => window.vitals.answers),

    /** Leaves the game for a page that is always the same, and weighs what is left. */
    async weigh() {
      await page.evaluate(() => void (location.hash = "#/open"));
      await expect(page.locator("input[type=file]")).toBeAttached();
      await expect.poll(() => page.workers().length, { message: "a worker outlives its game" }).toBe(0);
      // The browser holds on to what was last under the pointer. What one collection finalizes, the next one frees.
      await page.locator("textarea").click();
      await page.keyboard.press("Shift");
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100))));
      for (let round = 0; round < 2; round++) await session.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
      const heap = (await session.send("Runtime.getHeapUsage")).usedSize;
      return { wasm: await page.evaluate(() => window.vitals.memory.buffer.byteLength), heap, nodes, listeners: jsEventListeners };
    },
  };
}
