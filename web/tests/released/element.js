// A page's script written against <tavl-game> of release 2957a4c. It must pass for ever, so never
// edit it: a later release gets a file of its own.

/** Throws at the first thing that differs from the release, and otherwise gives the number of checks. */
export async function check() {
  let checks = 0;
  function same(actual, expected) {
    const [was, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
    if (was !== wanted) throw new Error(`check ${checks + 1} gave ${was}, not ${wanted}`);
    checks++;
  }
  const next = (type) => new Promise((heard) => document.addEventListener(type, ({ detail }) => heard(detail), { once: true }));
  const isRefused = (call) => call.then(() => false, (error) => error instanceof Error);
  function show(attributes) {
    document.body.innerHTML = `<tavl-game ${attributes}></tavl-game>`;
    return document.body.firstElementChild;
  }

  let game = show('rules="morris/box" opponent="human" record="a1 d1" lang="da" theme="dark" save="kept"');
  same(await next("tavl-ready"), {});
  same((await game.legalMoves()).length, 22);
  const [{ move, seat, position }] = await Promise.all([next("tavl-move"), game.play("g7")]);
  same([move, seat, position], ["g7", 0, "..W..................WB. b 7 8"]);
  same([await game.position(), await isRefused(game.play("g7"))], [position, true]);
  game = show('rules="morris/box" record="a1 d1" save="kept"');
  same(await game.record(), "a1 d1 g7");
  await game.reset();
  same(await game.record(), "a1 d1");

  show('rules="draughts" position="W:Wc3:Bd4" opponent="1" side="black"');
  const { winner, reason } = await next("tavl-end");
  same([winner, reason], [0, "no-pieces"]);

  game = show('rules="myretuen/formica" players="3" opponent="human"');
  same(await game.legalMoves(), ["throw"]);
  await game.play("throw");
  same((await game.position()).split(" ")[0], "players=3");

  game = show('rules="tables/backgammon" readonly');
  same(await isRefused(game.play("throw")), true);
  game.removeAttribute("readonly");
  game.record = "31";
  same(await game.record(), "31");

  show('rules="chess"');
  same(typeof (await next("tavl-error")).message, "string");
  return checks;
}
