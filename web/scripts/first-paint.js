// Shows the home page from static HTML while the wasm loads. `crates/app/src/first_paint.rs` writes the templates,
// and `crates/app/src/platform/first_paint.rs` reads what a visitor has done here.

const html = document.documentElement;
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const templates = [.../** @type {NodeListOf<HTMLTemplateElement>} */ (document.querySelectorAll("template.first-paint"))];

/**
 * The stored objects whose keys match. Storage may be blocked, and a text may be damaged.
 * @param {RegExp} pattern
 * @returns {Generator<Record<string, unknown>>}
 */
function* stored(pattern) {
  /** @type {<T>(read: () => T) => T | undefined} */
  const attempt = (read) => {
    try {
      return read();
    } catch {
      return undefined;
    }
  };
  for (const key of attempt(() => Object.keys(localStorage)) ?? []) {
    const value = pattern.test(key) && attempt(() => JSON.parse(localStorage[key]));
    if (value) yield value;
  }
}

/** @param {unknown[]} tags The most wanted first. */
function templateFor(tags) {
  const matches = tags.map((tag) => templates.find(({ lang }) => lang === String(tag).split("-")[0].toLowerCase()));
  return matches.find(Boolean) ?? templates[0];
}

/**
 * Leaves a row for each game in progress that the app will list, so that nothing moves when it does.
 * @param {Element} shelf
 */
function fitShelf(shelf) {
  const spare = [...shelf.querySelectorAll("li")];
  for (const save of stored(/^tavl:game:(?!embed:)/)) {
    if (!save.finished) spare.shift();
    if (!spare.length) break;
  }
  for (const row of spare) row.remove();
  if (!shelf.querySelector("li")) shelf.remove();
}

/** The app may have come first, or the message that it cannot start. */
const isReplaced = () => !document.querySelector("#app .stalled");

function paint() {
  if (isReplaced()) return;
  const [settings = {}] = stored(/^tavl:settings$/);
  const template = templateFor([html.dataset.chosenLanguage, settings.language, ...navigator.languages]);
  html.lang = template.lang;
  // An embedded game has the theme of its attributes.
  if (!location.hash.startsWith("#/embed")) html.dataset.theme = String(settings.theme ?? "auto");

  root.replaceChildren(template.content.cloneNode(true));
  const isHome = /^[#/]*$/.test(location.hash);
  root.querySelector(isHome ? ".starting" : ".home")?.remove();
  root.querySelectorAll(".shelf").forEach(fitShelf);
  root.querySelector(".settings")?.addEventListener("click", () => (html.dataset.wantsSettings = ""));
  root.querySelector("select")?.addEventListener("change", ({ target }) => {
    html.dataset.chosenLanguage = templates[/** @type {HTMLSelectElement} */ (target).selectedIndex].lang;
    paint();
  });
  // The link itself would lose the address's fragment, which may be a game.
  root.querySelector(".stalled a")?.addEventListener("click", (event) => {
    event.preventDefault();
    location.reload();
  });
}

paint();
addEventListener("hashchange", paint);
