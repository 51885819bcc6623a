/** The names of the rule sets, such as "morris/box". */
export function ruleSets(): string[];

export interface Start {
  /** Tables and Myretuen have options. */
  options?: {
    length?: "single" | "unlimited" | { match: number };
    cube?: boolean;
    jacoby?: boolean;
    players?: 2 | 3 | 4;
    one_queen?: boolean;
    parts?: 1 | 2 | 3 | 4 | 5 | 6 | 7;
  };
  /** A position in the game's notation, in place of the usual start. */
  position?: string;
  /** A whole number below 2³² that decides the dice and the hidden ants. Without it they are random. */
  seed?: number;
}

export interface Result {
  /** The winning seat, or null for a draw. */
  winner: number | null;
  /** Such as "no-pieces" or "resignation". Later releases may add more. */
  reason: string;
}

/** One game. Seats count from 0. Whatever is refused throws an Error with the reason, and changes nothing. */
export class Game {
  /** A bare game name, such as "draughts", means its first rule set. */
  constructor(rules: string, start?: Start);
  /** Opens what `save` wrote, or a save of the Tavl app. */
  static load(saved: string): Game;

  readonly rules: string;
  readonly seats: number;

  /** The seat that is to move or throw, or null when the game is over. */
  turn(): number | null;
  /** The moves to choose among: ["throw"] where dice are next, and none when the game is over. */
  legalMoves(): string[];
  /**
   * Plays a legal move, dice of your own such as "31" in place of "throw", "resign:1", "resign:2" or "agree".
   * Returns the tokens added to the record: the move, then whatever chance revealed.
   */
  play(move: string): string[];
  /** Takes back a turn, and tells whether there was one. Dice come out the same again. */
  undo(): boolean;
  redo(): boolean;
  position(): string;
  /** Every token played. It holds nothing secret. */
  record(): string[];
  /** Null until the game is over. */
  result(): Result | null;
  /** The game as JSON text. It holds the seed, so keep it from an opponent. */
  save(): string;
  /** Frees the game's memory at once, which garbage collection otherwise does. Every other use of the game then throws. */
  free(): void;
}
