// One worker serves one game. It answers the page's requests, and builds endgame tables between them.

const TOP_LEVEL = 6;
/** A request waits at most about this long for table building to pause. */
const SLICE_MS = 15;
/** The page asks for this script by its build and release, and the other files are asked for likewise. */
const build = self.location.search;

/** @type {wasm_bindgen.Player | undefined} */
let player;
let hasTables = false;

/** @param {unknown} error */
function fail(error) {
  self.postMessage({ Failed: { cause: error instanceof Error ? error.message : String(error) } });
}

const emptyBlob = URL.createObjectURL(new Blob());

function canRead() {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", emptyBlob, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

const couldRead = canRead();

/**
 * Chromium lets a busy worker run on for two seconds after `terminate()`. Its synchronous reads fail
 * at once, though, and that is the only sign that a search can see without shared memory.
 */
const hasEnded = () => couldRead && !canRead();

/**
 * Tables can be built again, so a cache that is missing, blocked or full is no fault.
 * @template T
 * @param {(cache: Cache) => Promise<T>} use
 * @returns {Promise<T | undefined>}
 */
async function withCache(use) {
  try {
    return await use(await caches.open("tavl-endgames"));
  } catch {
    return undefined;
  }
}

/** @param {wasm_bindgen.Player} player */
async function loadTables(player) {
  for (const name of player.missingTables()) {
    const bytes = await withCache(async (cache) => (await cache.match(`endgames/${name}`))?.arrayBuffer());
    if (bytes) player.importTable(name, new Uint8Array(bytes));
  }
}

/** @param {wasm_bindgen.Player} player */
async function buildTables(player) {
  while (player.missingTables().length > 0) {
    await new Promise((resolve) => setTimeout(resolve));
    const name = player.buildTables(SLICE_MS);
    if (name) await withCache((cache) => cache.put(`endgames/${name}`, new Response(player.exportTable(name))));
  }
}

/** @param {string} rules */
async function seat(rules) {
  const file = wasm_bindgen.weightsFile(rules);
  const response = await fetch(`weights/${file}${build}`);
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  return new wasm_bindgen.Player(rules, new Uint8Array(await response.arrayBuffer()));
}

/** @param {wasm_bindgen.Request} request */
async function answer(request) {
  player ??= await seat(request.rules);
  // The lower levels play alike on every device, and so without tables.
  if (!hasTables && request.task.Move?.level === TOP_LEVEL) {
    hasTables = true;
    await loadTables(player);
    buildTables(player).catch(fail);
  }
  self.postMessage(player.answer(request, hasEnded));
}

async function start() {
  importScripts(`tavl-worker.js${build}`);
  await wasm_bindgen({ module_or_path: `tavl-worker_bg.wasm${build}` });
  self.onmessage = (/** @type {MessageEvent} */ event) => answer(event.data).catch(fail);
  self.postMessage(wasm_bindgen.hello());
}

start().catch(fail);
