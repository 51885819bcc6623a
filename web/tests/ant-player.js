// Random ants need thousands of turns, so the Myretuen tests play with some sense.
// They ask the command line what is legal, which also checks that it and the page agree.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

import { TAVL } from "./app.js";

const board = readFileSync("crates/rules/tests/data/myretuen-board.tsv", "utf8").trim().split("\n").slice(1);
const fields = board.map((line) => line.split("\t"));
const neighbours = new Map(fields.map((field) => [field[0], field[5].split(" ")]));

function stepsHome(colour) {
  const goals = fields.filter((field) => field[3] === "goal" && field[4][0] === colour);
  const steps = new Map(goals.map((goal) => [goal[0], 0]));
  for (const [field, count] of steps) {
    for (const next of neighbours.get(field)) if (!steps.has(next)) steps.set(next, count + 1);
  }
  return steps;
}

function parse(position) {
  const words = Object.fromEntries(position.split(" ").map((word) => word.split("=")));
  return { ...words, stacks: new Map(words.stacks?.split(",").map((stack) => stack.split(":"))) };
}

/** Hurries home when loaded, and otherwise attacks, claims prisoners or wanders. */
function worth(leg, position, random) {
  const { stacks, turn, prison = "" } = parse(position);
  const [from, to] = leg.split(/[-:]/);
  const home = stepsHome(turn);
  if ((stacks.get(from)?.length ?? 1) > 1) return home.get(to) === 0 ? 100 : 5 * (home.get(from) - home.get(to));
  const cell = fields.find((field) => field[0] === to && field[3] === "prison")?.[4][0];
  return (stacks.has(to) ? 40 : prison.includes(cell) ? 30 : home.get(to) === 0 ? -5 : 0) + random();
}

export class AntPlayer {
  constructor(rules, options, random, start = "start") {
    this.start = start;
    this.process = spawn(TAVL, ["moves", rules, "--options", JSON.stringify(options)]);
    this.answers = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();
    this.random = random;
  }

  /** The token to play after `moves`: dice where it is time to throw, and nothing once the game is over. */
  async choose(moves) {
    this.process.stdin.write(`${this.start}\t${moves}\n`);
    const legal = JSON.parse((await this.answers.next()).value);
    const barricades = legal.filter(({ move }) => move.startsWith("block:"));
    if (barricades.length > 0 && this.random() < 0.2) return barricades[Math.floor(this.random() * barricades.length)].move;
    const legs = legal.filter(({ move }) => /^\w+-/.test(move));
    if (legs.length === 0) return legal[0]?.move;
    const position = await this.position(moves);
    const scored = legs.map(({ move }) => [worth(move, position, this.random), move]);
    return scored.reduce((best, next) => (next[0] > best[0] ? next : best))[1];
  }

  async position(moves) {
    const tokens = moves.split(" ");
    const last = tokens.pop().replace(/^\d\d$/, (dice) => [...dice].sort().reverse().join(""));
    this.process.stdin.write(`${this.start}\t${tokens.join(" ")}\n`);
    return JSON.parse((await this.answers.next()).value).find(({ move }) => move === last).position;
  }

  stop() {
    this.process.stdin.end();
  }
}

/** Enters a token with a `hand` that can `press` a button and `move` from one spot to another. */
export async function playAntToken(token, hand) {
  if (/^\d\d$/.test(token)) return hand.press("Throw");
  if (token === "pass") return hand.press("End turn");
  const [, from = "spare", to, steps] = token.match(/^(?:block:)?(?:(\w+)-)?(\w+)(?::(\d+))?$/);
  await hand.move(from, to);
  if (steps) await hand.press(`Run ${steps}`);
}
