// A program written against the npm package of release 2957a4c. It must pass for ever, so never
// edit it: a later release gets a file of its own. It runs in Node and in a browser.

const RULE_SETS = [
  ...["dam", "brazilian", "russian", "english", "international"].map((name) => `draughts/${name}`),
  ...["morris/box", "morris/tournament", "myretuen/box", "myretuen/formica", "tables/toute-table", "tables/backgammon"],
];

/** What that release saved of toute-table with the seed 0, after one turn. */
const SAVE = '{"version":1,"setup":{"rules":"tables/toute-table","options":{},"players":[{},{}],"undo":true},"seed":"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA","moves":"white 44 13/9,13/9,8/4,8/4","cursor":3,"view":{"flipped":false,"mirrored":false},"finished":false,"position":"mE/DATDgc/ABMA","turns":2,"updated":0}';

/** Throws at the first thing that differs from the release, and otherwise gives the number of checks. */
export function check({ Game, ruleSets }) {
  let checks = 0;
  function same(actual, expected) {
    const [was, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
    if (was !== wanted) throw new Error(`check ${checks + 1} gave ${was}, not ${wanted}`);
    checks++;
  }
  function isRefused(act) {
    try {
      act();
      return false;
    } catch (error) {
      return error instanceof Error && error.message !== "";
    }
  }

  for (const rules of RULE_SETS) {
    const game = new Game(rules, { seed: 1 });
    same([ruleSets().includes(rules), game instanceof Game, game.rules, game.seats, game.result()], [true, true, rules, 2, null]);
    for (let count = 0; count < 12; count++) game.play(game.legalMoves()[0]);
    const copy = Game.load(game.save());
    same([copy instanceof Game, copy.record(), copy.turn()], [true, game.record(), game.turn()]);
    same([copy.undo(), copy.position() === game.position(), copy.redo(), copy.position(), copy.redo()], [true, false, true, game.position(), false]);
    game.free();
  }

  const won = new Game("draughts", { position: "W:Wc3:Bd4" });
  same([won.rules, won.turn(), won.legalMoves(), won.undo()], ["draughts/dam", 0, ["c3xe5"], false]);
  same([won.play("c3xe5"), won.position(), won.turn(), won.legalMoves()], [["c3xe5"], "B:W15:B", null, []]);
  same([won.result().winner, won.result().reason], [0, "no-pieces"]);
  for (const [token, winner, reason] of [["resign:1", 1, "resignation"], ["resign:2", 0, "resignation"], ["agree", null, "agreement"]]) {
    const game = new Game("morris");
    same([game.play(token), game.result().winner, game.result().reason], [[token], winner, reason]);
  }

  const seeded = new Game("tables", { seed: 0 });
  same([seeded.record(), seeded.legalMoves(), seeded.play("throw")], [["white"], ["throw"], ["44"]]);
  const loaded = Game.load(SAVE);
  same([loaded.record().length, loaded.play("throw")], [3, ["54"]]);
  same(new Game("tables", { seed: 2 ** 32 - 1 }).play("31"), ["31"]);

  const choices = (options) => new Game("tables/backgammon", { options, position: "4HPwATDgc/ABMA" }).legalMoves();
  same(choices({ length: "single" }), ["throw"]);
  same(choices({ length: "unlimited", jacoby: true }), ["roll", "double"]);
  same(choices({ length: { match: 5 }, cube: false }), ["throw"]);
  const ants = new Game("myretuen", { options: { players: 3, one_queen: true } });
  same([ants.seats, ants.position().includes("win=one-queen")], [3, true]);

  const absent = [undefined, null, {}, { options: undefined, position: undefined, seed: undefined }, { options: null, position: null, seed: null }];
  for (const start of absent) same(new Game("morris", start).legalMoves().length, 24);

  const game = new Game("morris");
  const faults = [
    () => new Game("no such game"),
    () => new Game("morris", { sead: 1 }),
    () => new Game("morris", { seed: -1 }),
    () => new Game("morris", { position: "?" }),
    () => new Game("myretuen", { options: { players: 1 } }),
    () => Game.load("{"),
    () => game.play("a1-a4"),
    () => game.play("throw"),
    () => game.play(7),
    () => won.play("e5-f6"),
  ];
  for (const fault of faults) same(isRefused(fault), true);
  same(game.record(), []);
  return checks;
}
