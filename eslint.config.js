import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { files: ["*.js"], languageOptions: { globals: globals.node } },
  { files: ["web/bench/**", "web/browsers/**", "web/tests/**", "web/tools/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["crates/worker/*.js"], languageOptions: { sourceType: "script", globals: { ...globals.worker, wasm_bindgen: "readonly" } } },
  { files: ["crates/js/package/*.js", "web/embed/**", "web/scripts/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/install/*.js"], languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, RELEASE: "readonly" } } },
];
