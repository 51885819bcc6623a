// The screen that stands in for the app when its wasm cannot load or has crashed.

import { download } from "./device.js";
import { tellParent } from "./frame.js";
import { backup } from "./games.js";

/** @type {Record<string, [string, string, string]>} */
const WORDS = {
  en: ["Tavl has stopped. Your saved games are not harmed.", "Reload", "Save my games to a file"],
  da: ["Tavl er gået i stå. Dine gemte spil har ikke taget skade.", "Genindlæs", "Gem mine spil i en fil"],
  fr: ["Tavl s’est arrêté. Vos parties enregistrées sont intactes.", "Recharger", "Enregistrer mes parties dans un fichier"],
};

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
  document.getElementById("study")?.remove();
  document.getElementById("app")?.replaceWith(screen);
  tellParent(JSON.stringify({ event: "tavl-error", detail: { message: String(error) } }));
}
