// Moves the pieces along their ways. The board already shows where they end, so input never waits for this.

import { afterPaint } from "./paint.js";

const HOP_MS = 260;
const STEP_MS = 85;
const LONGEST_MS = 1000;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {SVGElement} piece Its `data-way` lists the places passed, relative to the end.
 * @returns {number} How long it takes.
 */
function follow(piece) {
  const way = `${piece.dataset.way}0,0`.split(" ").map((point) => point.split(",").map(Number));
  const ant = piece.querySelector(".facing");
  const duration = Math.min(LONGEST_MS, ant ? 140 + STEP_MS * (way.length - 1) : HOP_MS * (way.length - 1));
  const legs = way.slice(1).map(([x, y], index) => [x - way[index][0], y - way[index][1]]);
  /** @type {(x: number, y: number, scale?: number) => Keyframe} */
  const at = (x, y, scale = 1) => ({ transform: `translate(${x}px, ${y}px) scale(${scale})` });
  if (!ant) {
    // A piece is lifted between its stops.
    const frames = legs.flatMap(([right, down], index) => {
      const [x, y] = way[index];
      return [{ ...at(x, y), easing: "ease-in" }, { ...at(x + right / 2, y + down / 2, 1.16), easing: "ease-out" }];
    });
    piece.animate([...frames, at(0, 0)], duration);
    return duration;
  }
  piece.animate(way.map(([x, y]) => at(x, y)), duration);
  let degrees = 0;
  const turns = legs.flatMap(([right, down], index) => {
    const wanted = (Math.atan2(right, -down) * 180) / Math.PI;
    degrees += ((((wanted - degrees + 180) % 360) + 360) % 360) - 180;
    const lean = index % 2 ? 7 : -7;
    return [0.2, 0.8].map((share) => ({ transform: `rotate(${degrees + lean}deg)`, offset: (index + share) / legs.length }));
  });
  ant.animate([{ ...turns[0], offset: 0 }, ...turns], duration);
  return duration;
}

/** @param {SVGElement | HTMLElement} board */
export function walk(board) {
  if (stillness.matches) return;
  const pieces = /** @type {NodeListOf<SVGElement>} */ (board.querySelectorAll("[data-way]"));
  const duration = Math.max(0, ...[...pieces].map(follow));
  // What happens on arrival is timed by the style sheet, from this.
  /** @type {SVGElement | null} */ (board.querySelector(".effects"))?.style.setProperty("--walk", `${duration}ms`);
}

/**
 * Scrolls a list to its current row, after the paint, since measuring it would hold that up.
 * `scrollIntoView` would scroll the page too.
 * @param {Element} list
 */
export function centreCurrent(list) {
  afterPaint(() => {
    const row = /** @type {HTMLElement | null} */ (list.querySelector("[aria-current]"));
    if (!row) return list.scrollTo(0, 0);
    list.scrollTo(row.offsetLeft - (list.clientWidth - row.offsetWidth) / 2, row.offsetTop - (list.clientHeight - row.offsetHeight) / 2);
  });
}
