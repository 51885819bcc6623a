import init from "./tavl-js.js";

await init();

export { Game, ruleSets } from "./tavl-js.js";
