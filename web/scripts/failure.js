// The screen that stands in for the app when its wasm cannot load or has crashed.

import { download } from "./device.js";
import { tellParent } from "./frame.js";

/** @type {Record<string, [string, string, string]>} */
const WORDS = {
  en: ["Tavl has stopped. Your saved games are not harmed.", "Reload", "Save my games to a file"],
  da: ["Tavl er gået i stå. Dine gemte spil har ikke taget skade.", "Genindlæs", "Gem mine spil i en fil"],
  fr: ["Tavl s’est arrêté. Vos parties enregistrées sont intactes.", "Recharger", "Enregistrer mes parties dans un fichier"],
};

/** The backup format of `docs/saves.md`, written without the wasm. */
function backup() {
  const prefix = "tavl:game:";
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  return JSON.stringify({ tavl_backup: 1, games: Object.fromEntries(keys.map((key) => [key.slice(prefix.length), localStorage[key]])) });
}

/**
 * @param {string} tag
 * @param {Partial<HTMLElement>} properties
 */
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @param {unknown} error */
export function showFailure(error) {
  if (document.querySelector(".failure")) return;
  const tags = [document.documentElement.dataset.theme ? document.documentElement.lang : "", ...navigator.languages];
  const lang = tags.map((tag) => tag.slice(0, 2)).find((tag) => tag in WORDS) ?? "en";
  const [message, reload, save] = WORDS[lang];
  const screen = element("main", { className: "failure", lang });
  screen.append(
    element("h1", { textContent: message, role: "alert" }),
    element("button", { textContent: reload, className: "primary", onclick: () => location.reload() }),
    element("button", { textContent: save, onclick: () => download("tavl-backup.json", backup()) }),
    element("small", { textContent: String(error), lang: "en" }),
  );
  document.getElementById("app")?.replaceWith(screen);
  tellParent(JSON.stringify({ event: "tavl-error", detail: { message: String(error) } }));
}
