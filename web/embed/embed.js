// Defines <tavl-game>. The game runs in a frame, which keeps it apart from the page's styles, keys and
// history, and needs no CORS. `crates/app/src/platform/frame.rs` is the other end of the messages.

(() => {
  if (customElements.get("tavl-game")) return;

  const site = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const ATTRIBUTES = ["rules", "opponent", "side", "players", "position", "record", "lang", "theme", "readonly", "save", "move", "line", "exercise"];
  /** With any of these the content is not read, and can be a text for browsers without scripts. */
  const OWN_GAME = ["position", "record", "opponent", "players", "save"];
  const EVENTS = ["tavl-ready", "tavl-move", "tavl-end", "tavl-solved", "tavl-error"];
  /** A frame that has loaded and says nothing for this long is not Tavl. */
  const PATIENCE_MS = 60_000;
  /** The attributes travel in the frame's address, and Firefox loads none beyond a megabyte. */
  const LONGEST_ADDRESS = 1_000_000;

  // A container with a height is filled. Without one, the width decides.
  const STYLE = `
    :host { display: block !important; position: relative; width: 100%; height: 100%; aspect-ratio: 9 / 15; max-height: 100vh; }
    :host([readonly]:not([record])) { aspect-ratio: 1; }
    :host([hidden]) { display: none !important; }
    iframe { all: initial; position: absolute; inset: 0; width: 100%; height: 100%; border: 0; }`;

  class TavlGame extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    /** A text needs the height that a lone position does not. */
    #shape = new CSSStyleSheet();
    #root = this.attachShadow({ mode: "open" });
    /** @type {HTMLIFrameElement | undefined} */
    #frame;
    /** Whether the frame takes calls, or why it never will. @type {boolean | Error} */
    #state = false;
    /** @type {Map<number, { message: string, resolve(value: any): void, reject(error: Error): void }>} */
    #calls = new Map();
    #lastCall = 0;
    #isStale = false;
    /** The content that the frame was given. */
    #given = "";

    constructor() {
      super();
      // A sheet made this way is allowed under any Content-Security-Policy.
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
      this.#root.adoptedStyleSheets = [sheet, this.#shape];
      // The parser adds the content only after it has connected the element.
      const changes = { childList: true, characterData: true, subtree: true };
      new MutationObserver(() => this.#content() !== this.#given && this.#restart("the content changed")).observe(this, changes);
    }

    connectedCallback() {
      addEventListener("message", this.#hear);
      this.#open();
    }

    /** `moveBefore` keeps the frame alive, and so the game goes on. */
    connectedMoveCallback() {}

    disconnectedCallback() {
      removeEventListener("message", this.#hear);
      this.#close();
      this.#fail(new Error("the element was removed"));
    }

    /**
     * @param {string} _name
     * @param {string | null} before
     * @param {string | null} now
     */
    attributeChangedCallback(_name, before, now) {
      if (before !== now) this.#restart("an attribute changed");
    }

    /** @param {string} why */
    #restart(why) {
      if (!this.#frame || this.#isStale) return;
      this.#fail(new Error(why));
      // Several changes in a row start one new game.
      [this.#isStale, this.#state] = [true, false];
      queueMicrotask(() => this.#isStale && this.isConnected && this.#open());
    }

    #content() {
      return OWN_GAME.some((name) => this.getAttribute(name)) ? "" : (this.textContent ?? "").trim();
    }

    legalMoves() {
      return this.#call("legalMoves");
    }

    /** @param {string} move */
    async play(move) {
      await this.#call("play", String(move));
    }

    position() {
      return this.#call("position");
    }

    record() {
      return this.#call("record");
    }

    async reset() {
      await this.#call("reset");
    }

    /** A new frame each time, since leading an old one elsewhere would add to the page's history. */
    #open() {
      this.#close();
      const query = new URLSearchParams(ATTRIBUTES.flatMap((name) => (this.hasAttribute(name) ? [[name, this.getAttribute(name) ?? ""]] : [])));
      this.#given = this.#content();
      if (this.#given) query.set("text", this.#given);
      this.#shape.replaceSync(this.#given ? ":host([readonly]:not([record])) { aspect-ratio: 9 / 15; }" : "");
      const frame = Object.assign(document.createElement("iframe"), { src: `${site}#/embed?${query}`, title: `Tavl: ${query.get("rules") ?? ""}` });
      /** @param {string} message */
      const giveUp = (message) => this.#frame === frame && this.#state === false && this.#handle({ event: "tavl-error", detail: { message } });
      frame.addEventListener("load", () => setTimeout(giveUp, PATIENCE_MS, `no answer from ${site}`));
      [this.#frame, this.#state, this.#isStale] = [frame, false, false];
      if (frame.src.length <= LONGEST_ADDRESS) this.#root.append(frame);
      else setTimeout(giveUp, 0, `the attributes are too long: at most ${LONGEST_ADDRESS} characters in all`);
    }

    /** Removing the frame ends its worker too. */
    #close() {
      this.#frame?.remove();
      this.#frame = undefined;
    }

    /** @param {Error} error */
    #fail(error) {
      this.#state = error;
      for (const { reject } of this.#calls.values()) reject(error);
      this.#calls.clear();
    }

    /**
     * @param {string} method
     * @param {string} [argument]
     * @returns {Promise<any>}
     */
    #call(method, argument) {
      return new Promise((resolve, reject) => {
        if (this.#state instanceof Error) return reject(this.#state);
        const message = JSON.stringify({ id: ++this.#lastCall, method, argument });
        this.#calls.set(this.#lastCall, { message, resolve, reject });
        if (this.#state) this.#post(message);
      });
    }

    /** @param {string} message */
    #post(message) {
      this.#frame?.contentWindow?.postMessage({ tavl: message }, site.origin);
    }

    /** @param {MessageEvent} event */
    #hear = ({ source, origin, data }) => {
      const isOurs = source && source === this.#frame?.contentWindow && origin === site.origin;
      if (isOurs && !this.#isStale && typeof data?.tavl === "string") this.#handle(JSON.parse(data.tavl));
    };

    /** @param {{ id?: number, result?: unknown, error?: string, event?: string, detail?: { message?: string } }} message */
    #handle({ id = 0, result, error, event = "", detail }) {
      const call = this.#calls.get(id);
      this.#calls.delete(id);
      if (error === undefined) call?.resolve(result);
      else call?.reject(new Error(error));
      if (event === "tavl-error") this.#fail(new Error(detail?.message));
      if (event === "tavl-ready") {
        this.#state = true;
        for (const { message } of this.#calls.values()) this.#post(message);
      }
      if (EVENTS.includes(event)) this.dispatchEvent(new CustomEvent(event, { detail, bubbles: true, composed: true }));
    }
  }

  // Frameworks assign to a property where they find one of an attribute's name, and these two are methods as well.
  for (const name of /** @type {const} */ (["position", "record"])) {
    const method = TavlGame.prototype[name];
    Object.defineProperty(TavlGame.prototype, name, {
      get: () => method,
      set(/** @type {string | null | undefined} */ value) {
        if (value) this.setAttribute(name, value);
        else this.removeAttribute(name);
      },
    });
  }

  customElements.define("tavl-game", TavlGame);
})();
