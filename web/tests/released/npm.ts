// A typed use of the npm package of release 2957a4c. It must compile for ever, so never edit it:
// a later release gets a file of its own.

import { Game, type Result, type Start, ruleSets } from "tavl-rules";

const starts: Start[] = [
  {},
  { position: "W:Wc3:Bd4", seed: 7 },
  { options: { length: "single", cube: false } },
  { options: { length: "unlimited", jacoby: true } },
  { options: { length: { match: 5 } } },
  ...([2, 3, 4] as const).map((players) => ({ options: { players, one_queen: true } })),
];
const names: string[] = ruleSets();
const game: Game = Game.load(new Game(names[0], starts[0]).save());

export const texts: string[] = [game.rules, game.position(), game.save()];
export const lists: string[][] = [game.legalMoves(), game.play("c3-d4"), game.record()];
export const seats: (number | null)[] = [game.seats + 1, game.turn()];
export const moved: boolean[] = [game.undo(), game.redo()];

const drawn: Result = { winner: null, reason: "agreement" };
export const { winner, reason }: { winner: number | null; reason: string } = game.result() ?? drawn;

new Game("morris").free();

// @ts-expect-error The types are real ones, and not `any`.
new Game(names);
