// What `cargo xtask dist` generates beside this file: tavl-js_bg.wasm as Base64.

declare const base64: string;
export default base64;
