// Keeps the keyboard's focus on whatever the turn needs next.

let usesKeyboard = false;
addEventListener("keydown", () => (usesKeyboard = true), true);
addEventListener("pointerdown", () => (usesKeyboard = false), true);

/** Call after each drawing of a game. It never takes the focus from a field, a sheet or another page. */
export function keepFocus() {
  const active = document.activeElement;
  const isAdrift = active === document.body;
  if (!usesKeyboard || !document.hasFocus() || !(isAdrift || active?.matches(".spot"))) return;
  // The board is drawn after the page around it.
  queueMicrotask(() => {
    const marked = document.querySelector(".spot.selected, .spot.movable, .spot.target");
    const button = marked ? null : document.querySelector(".buttons .primary, .buttons .face");
    const next = button ?? (isAdrift ? (marked ?? document.querySelector(".spot[tabindex='0']")) : null);
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  });
}
