// The types of <tavl-game>, which embed.js defines.

interface TavlMoveDetail {
  /** One token of the record. Throws, magnets and turned parts are tokens too. */
  move: string;
  /** The seat that chose or threw, counted from 0, or null where chance acted alone. */
  seat: number | null;
  /** The position after it. */
  position: string;
}

interface TavlEndDetail {
  /** The winning seat, counted from 0, or null for a draw. */
  winner: number | null;
  /** Such as "no-pieces" or "resignation". Later releases may add more. */
  reason: string;
}

interface TavlSolvedDetail {
  /** Which of the content's games, counted from 0. */
  game: number;
  /** Whether a wrong move was tried. */
  missed: boolean;
  /** Whether a move was shown. */
  peeked: boolean;
}

/** The attributes, for frameworks that check them. The content may be a PDN, a .mat, a morris record or a study's link. */
interface TavlGameAttributes {
  rules?: string;
  opponent?: string;
  side?: string;
  players?: string;
  position?: string;
  record?: string;
  lang?: string;
  theme?: "light" | "dark" | "auto";
  readonly?: boolean;
  save?: string;
  /** With content: the move of the main line to open at, such as "12", "12..." or "end". */
  move?: string;
  /** With content: the tokens of a line to open at, joined by spaces. */
  line?: string;
  /** With content: the visitor has to find the main line. */
  exercise?: boolean;
}

interface TavlGameElement extends HTMLElement {
  /** What a person may play now: ["throw"] where dice are next, and nothing while the computer acts. */
  legalMoves(): Promise<string[]>;
  /** Plays for the person to act. It rejects with the reason if the move is refused. */
  play(move: string): Promise<void>;
  /** The position on the board, in the game's notation. */
  position(): Promise<string>;
  /** The tokens played, joined by spaces, as the `record` attribute takes them. */
  record(): Promise<string>;
  /** Starts again from the attributes. */
  reset(): Promise<void>;
}

interface HTMLElementTagNameMap {
  "tavl-game": TavlGameElement;
}

interface GlobalEventHandlersEventMap {
  "tavl-ready": CustomEvent<Record<string, never>>;
  "tavl-move": CustomEvent<TavlMoveDetail>;
  "tavl-end": CustomEvent<TavlEndDetail>;
  "tavl-solved": CustomEvent<TavlSolvedDetail>;
  "tavl-error": CustomEvent<{ message: string }>;
}
