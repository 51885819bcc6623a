// The games that storage has refused, and the backup. Both are here, where they outlive a crash of the wasm.

const PREFIX = "tavl:game:";
const SETTINGS = "tavl:settings";

/** @type {Map<string, [text: string, stored?: string]>} */
const refused = new Map();

export const unsaved = () => refused;

// An embedded game must not hold up the page around it.
addEventListener("beforeunload", (event) => {
  if (window.top === window && [...refused.keys()].some((key) => key.startsWith(PREFIX))) event.preventDefault();
});

/** @returns {Record<string, string>} */
function stored() {
  try {
    return { ...localStorage };
  } catch {
    return {};
  }
}

/**
 * The backup format of `docs/saves.md`. The saves go in as the text that they are, so that even an unreadable one is kept.
 * @param {string} [id] The one game to write.
 */
export function backup(id) {
  const all = stored();
  for (const [key, [text]] of refused) all[key] = text;
  const keys = Object.keys(all).filter((key) => (id ? key === PREFIX + id : key.startsWith(PREFIX)));
  const games = Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), all[key]]));
  // The name comes first, so that a file cut short is still known for what it was.
  return JSON.stringify({ tavl_backup: 1, games, settings: id ? undefined : all[SETTINGS] });
}
