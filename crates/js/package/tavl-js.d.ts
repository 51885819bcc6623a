// What wasm-bindgen generates beside this file.

export { Game, ruleSets } from "./index.js";
export function initSync(options: { module: Uint8Array }): unknown;
export default function init(options?: { module_or_path: Uint8Array }): Promise<unknown>;
