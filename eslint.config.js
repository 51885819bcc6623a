import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { files: ["*.js"], languageOptions: { globals: globals.node } },
  { files: ["web/bench/**", "web/tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["crates/worker/*.js"], languageOptions: { sourceType: "script", globals: { ...globals.worker, wasm_bindgen: "readonly" } } },
];
