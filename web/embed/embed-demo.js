// Shows the game that the form describes, and the two snippets that embed it.

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const game = /** @type {HTMLElement} */ (document.querySelector("tavl-game"));
const [script, frame] = form.querySelectorAll("textarea");
const site = new URL(".", location.href);

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function show() {
  const given = [...new FormData(form)].map(([name, value]) => [name, name === "readonly" ? "true" : String(value).trim()]);
  const chosen = new URLSearchParams(given.filter(([, value]) => value));
  for (const name of game.getAttributeNames()) if (!chosen.has(name)) game.removeAttribute(name);
  for (const [name, value] of chosen) game.setAttribute(name, value);
  const attributes = [...chosen].map(([name, value]) => (name === "readonly" ? name : `${name}="${escaped(value)}"`));
  script.value = `<script src="${site}embed.js"></script>\n<tavl-game ${attributes.join(" ")}></tavl-game>`;
  frame.value = `<iframe src="${escaped(`${site}#/embed?${chosen}`)}" title="Tavl" width="360" height="600"></iframe>`;
}

form.addEventListener("change", show);
form.addEventListener("submit", (event) => event.preventDefault());
for (const snippet of [script, frame]) snippet.addEventListener("focus", () => snippet.select());
show();

export {};
