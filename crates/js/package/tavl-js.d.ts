// What wasm-bindgen generates beside this file.

export { Game, ruleSets } from "./index.js";
export function initSync(options: { module: Uint8Array }): unknown;
export default function init(): Promise<unknown>;
