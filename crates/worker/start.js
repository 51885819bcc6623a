// One worker serves one game or one file. It answers the page's requests, and builds endgame tables between them.

const TOP_LEVEL = 6;
/** A request waits at most about this long for table building to pause. */
const SLICE_MS = 15;
/** The page asks for this script by its build and release, and the other files are asked for likewise. */
const build = self.location.search;

/** @type {wasm_bindgen.Player | undefined} */
let player;
/** @type {wasm_bindgen.Importer | undefined} */
let importer;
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

/**
 * A release has the engine and its weights gzipped, since not every host compresses them and no offline cache does.
 * @param {string} path
 */
async function fetchBytes(path) {
  const response = await fetch(path + build);
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** @param {{ request: unknown, file: Blob }} message */
function answerAboutFile({ request, file }) {
  const read = () => new FileReaderSync().readAsArrayBuffer(file.slice(0, wasm_bindgen.Importer.mostBytes() + 1));
  importer ??= new wasm_bindgen.Importer(new Uint8Array(read()));
  self.postMessage(importer.answer(request));
}

/** @param {wasm_bindgen.Request} request */
async function answer(request) {
  player ??= new wasm_bindgen.Player(request.rules, await fetchBytes(`weights/${wasm_bindgen.weightsFile(request.rules)}`));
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
  await wasm_bindgen({ module_or_path: await fetchBytes("tavl-worker_bg.wasm") });
  const handle = async (/** @type {MessageEvent} */ { data }) => (data.file ? answerAboutFile(data) : answer(data));
  self.onmessage = (event) => handle(event).catch(fail);
  self.postMessage(wasm_bindgen.hello());
}

start().catch(fail);
