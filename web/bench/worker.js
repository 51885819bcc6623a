// What the browser benchmarks share.

import { join } from "node:path";

export const ROUNDS = 6;
export const TAVL = join(process.env.CARGO_TARGET_DIR ?? "target", "release", "tavl");

/** @typedef {{ token: string, nodes: number, ms: number }} Search */

/**
 * The mean and the half-width of its 95% interval, for `ROUNDS` values or for very many.
 * @param {number[]} values
 */
export function meanAndError(values, digits = 2) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  const errors = values.length > ROUNDS ? 1.96 : 2.57;
  return `${mean.toFixed(digits)} ± ${(errors * Math.sqrt(variance / values.length)).toFixed(digits)}`;
}

/** @param {import("@playwright/test").Page} page */
export async function startWorker(page) {
  const started = page.waitForEvent("worker");
  const handle = await page.evaluateHandle(async () => {
    const worker = new Worker("worker/start.js");
    await new Promise((greeted) => (worker.onmessage = greeted));
    return worker;
  });
  return { handle, inside: await started };
}

/**
 * @param {import("@playwright/test").JSHandle<Worker>} worker
 * @param {unknown} request
 * @returns {Promise<Search>}
 */
export function search(worker, request) {
  return worker.evaluate((worker, request) => {
    worker.postMessage(request);
    return new Promise((answered) => (worker.onmessage = ({ data }) => answered(data.Move)));
  }, request);
}

/** @param {import("@playwright/test").Worker} inside */
export async function memoryOf(inside) {
  const bytes = Number(await inside.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)"));
  return `${(bytes / 1e6).toFixed(0)} MB`;
}
