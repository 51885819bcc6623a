// What must work when the wasm does not: the games that storage has refused, a screen that says what has happened,
// and a backup from there.

const GAME = "tavl:game:";
const STUDY = "tavl:study:";
const SETTINGS = "tavl:settings";

const WORDS = {
  en: {
    stopped: "Tavl has stopped. Your saved games are not harmed.",
    notLoaded: "Tavl could not be downloaded. Check the connection. Your saved games are not harmed.",
    oldBrowser: "Tavl needs WebAssembly, and Chrome 111, Firefox 121, Safari 16.4 or later.",
    reload: "Reload",
    goOn: "Try it anyway",
    backUp: "Save my games to a file",
  },
  da: {
    stopped: "Tavl er gået i stå. Dine gemte spil har ikke taget skade.",
    notLoaded: "Tavl kunne ikke hentes. Tjek forbindelsen. Dine gemte spil har ikke taget skade.",
    oldBrowser: "Tavl kræver WebAssembly og Chrome 111, Firefox 121, Safari 16.4 eller nyere.",
    reload: "Genindlæs",
    goOn: "Prøv alligevel",
    backUp: "Gem mine spil i en fil",
  },
  fr: {
    stopped: "Tavl s’est arrêté. Vos parties enregistrées sont intactes.",
    notLoaded: "Tavl n’a pas pu être téléchargé. Vérifiez la connexion. Vos parties enregistrées sont intactes.",
    oldBrowser: "Tavl demande WebAssembly, et Chrome 111, Firefox 121, Safari 16.4 ou plus récent.",
    reload: "Recharger",
    goOn: "Essayer quand même",
    backUp: "Enregistrer mes parties dans un fichier",
  },
};

/** @typedef {keyof typeof WORDS.en} Phrase */

/**
 * `crates/app/src/platform/storage.rs` fills it.
 * @type {Map<string, [text: string, stored?: string]>}
 */
const unsaved = new Map();
Object.assign(window, { tavlUnsaved: unsaved });

// An embedded game must not hold up the page around it.
addEventListener("beforeunload", (event) => {
  if (window.top === window && [...unsaved.keys()].some((key) => key.startsWith(GAME))) event.preventDefault();
});

/** @returns {Record<string, string>} */
function stored() {
  try {
    return { ...localStorage };
  } catch {
    return {};
  }
}

/** Downloads a backup in the format of `docs/saves.md`. */
function backUp() {
  const all = stored();
  for (const [key, [text]] of unsaved) all[key] = text;
  /** @param {string} prefix */
  const under = (prefix) => Object.entries(all).flatMap(([key, text]) => (key.startsWith(prefix) ? [[key.slice(prefix.length), text]] : []));
  const studies = under(STUDY).length > 0 ? Object.fromEntries(under(STUDY)) : undefined;
  const backup = JSON.stringify({ tavl_backup: studies ? 2 : 1, games: Object.fromEntries(under(GAME)), studies, settings: all[SETTINGS] });
  const href = URL.createObjectURL(new Blob([backup], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: "tavl-backup.json" }).click();
}

/**
 * @param {string} tag
 * @param {Partial<HTMLElement>} properties
 */
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/**
 * Stands in for the app until it is removed.
 * @param {Phrase} message
 * @param {Phrase} wayOn
 * @param {() => void} onclick
 */
function showScreen(message, wayOn, onclick) {
  // The page's language is the player's once it has a theme.
  const tags = [document.documentElement.dataset.theme ? document.documentElement.lang : "", ...navigator.languages];
  const lang = /** @type {keyof typeof WORDS} */ (tags.map((tag) => tag.slice(0, 2)).find((tag) => tag in WORDS) ?? "en");
  const screen = element("main", { className: "failure", lang });
  screen.append(
    element("h1", { textContent: WORDS[lang][message], role: "alert" }),
    element("button", { textContent: WORDS[lang][wayOn], className: "primary", onclick }),
    element("button", { textContent: WORDS[lang].backUp, onclick: backUp }),
  );
  document.body.prepend(screen);
  document.getElementById("app")?.toggleAttribute("hidden", true);
  return screen;
}

/**
 * @param {Phrase} message
 * @param {unknown} error
 */
export function showFailure(message, error) {
  if (document.querySelector(".failure")) return;
  showScreen(message, "reload", () => location.reload()).append(element("small", { textContent: String(error), lang: "en" }));
  document.getElementById("app")?.remove();
  if (parent !== window && location.hash.startsWith("#/embed")) {
    parent.postMessage({ tavl: JSON.stringify({ event: "tavl-error", detail: { message: String(error) } }) }, "*");
  }
}

/** Says that the browser is too old. Much may work all the same, so the player can go on. */
export function askToGoOn() {
  return new Promise((goOn) => {
    const screen = showScreen("oldBrowser", "goOn", () => {
      screen.remove();
      document.getElementById("app")?.removeAttribute("hidden");
      goOn(undefined);
    });
  });
}
