// Shows the game that the form describes, and the two snippets that embed it.

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const game = /** @type {HTMLElement} */ (document.querySelector("tavl-game"));
const [script, frame] = /** @type {NodeListOf<HTMLTextAreaElement>} */ (form.querySelectorAll("textarea[readonly]"));
const SWITCHES = ["readonly", "exercise"];
const site = new URL(".", location.href);

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function show() {
  const data = new FormData(form);
  const text = String(data.get("text")).trim();
  const unused = text ? ["rules", "opponent", "players", "position", "record", "save"] : ["move", "line", "exercise"];
  const given = [...data].map(([name, value]) => [name, SWITCHES.includes(name) ? "true" : String(value).trim()]);
  const chosen = new URLSearchParams(given.filter(([name, value]) => value && !unused.includes(name)));
  const attributes = [...chosen].filter(([name]) => name !== "text");
  for (const name of game.getAttributeNames()) if (!chosen.has(name)) game.removeAttribute(name);
  for (const [name, value] of attributes) game.setAttribute(name, value);
  game.textContent = text;
  const written = attributes.map(([name, value]) => (SWITCHES.includes(name) ? ` ${name}` : ` ${name}="${escaped(value)}"`));
  const content = text && `\n${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}\n`;
  script.value = `<script src="${site}embed.js"></script>\n<tavl-game${written.join("")}>${content}</tavl-game>`;
  frame.value = `<iframe src="${escaped(`${site}#/embed?${chosen}`)}" title="Tavl" width="360" height="600"></iframe>`;
}

form.addEventListener("change", show);
form.addEventListener("submit", (event) => event.preventDefault());
for (const snippet of [script, frame]) snippet.addEventListener("focus", () => snippet.select());
show();

export {};
