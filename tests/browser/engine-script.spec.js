import { readFileSync } from "node:fs";
import { createGame, deal } from "../../dist/engine.js";
import { expect, tag, test } from "./support.js";

const PENTOMINO = JSON.parse(readFileSync("www/rules/pentomino.json", "utf8"));

test("plays in Node, with a rule file as an object", async () => {
  const game = await createGame({ rules: PENTOMINO, seed: "a" });
  const [best] = await game.candidates(1);
  for (const action of best.actions) game.act(action);
  expect(game.state.board.join("").replaceAll(".", "")).toHaveLength(5);
  expect(await deal({ rules: "modern", seed: "a", count: 1_000_000 })).toHaveLength(1_000_000);
});

test("a hint is for the position at the time of the call", async () => {
  const [game, twin] = await Promise.all([1, 2].map(() => createGame({ rules: "modern", seed: "a" })));
  const hint = game.hint();
  game.act("drop");
  expect(await hint).toEqual(await twin.hint());
  twin.act("drop");
  expect(game.state).toEqual(twin.state);
});

test("names a bad option", async () => {
  for (const [options, name] of [
    [{ rules: "modren" }, /rules.*modren/],
    [{ level: 99 }, /level.*99/],
    [{ board: "XX" }, /board/],
    [{ sede: "a" }, /sede/],
    [{ seed: {} }, /seed/],
  ]) {
    await expect(createGame(options)).rejects.toThrow(name);
  }
  for (const count of [undefined, -1, 1.5, 1e12]) await expect(deal({ count })).rejects.toThrow(/count/);
});

test("runs in a worker on another origin, and fetches no bot until it is asked", async ({ page, site }) => {
  site.files.set(
    "/worker.js",
    `import { deal } from "${site.game}engine.js"; postMessage(await deal({ seed: "a", count: 20 }));`,
  );
  await page.goto(site.post(""));
  const { data } = await page.evaluate(
    () =>
      new Promise((done) => (new Worker("/worker.js", { type: "module" }).onmessage = ({ data }) => done({ data }))),
  );
  expect(data).toBe(await deal({ seed: "a", count: 20 }));
  expect(site.requests.filter((path) => /wasm|bot-/.test(path))).toEqual([]);
});

for (const rules of ["classic", "console", "modern", "retro", PENTOMINO]) {
  test(`plays seeded games as the element does, by ${rules.name ?? rules}`, async ({ page, site, game }) => {
    const source = rules.name ? JSON.stringify(rules).replaceAll('"', "&quot;") : rules;
    await page.goto(site.embed(tag({ rules: source, gravity: "off", save: "off" })));
    await game.ready();
    const { pairs, lines } = await game.run(
      async (element, [address, rules]) => {
        const { createGame } = await import(address);
        const actions = ["left", "right", "cw", "ccw", "half", "down", "drop", "hold", "fall"];
        let [random, lines] = [1, 0];
        const below = (limit) => (random = (random * 48271) % 2147483647) % limit;
        const pairs = [];
        for (const seed of ["a", "b", "가을"]) {
          element.setAttribute("seed", seed);
          await element.ready;
          element.start();
          const script = await createGame({ rules, seed });
          for (let turn = 0; turn < 120 && script.state.phase === "playing"; turn++) {
            // The bot's moves make the clears, and the random ones all else.
            for (const action of below(3) ? [actions[below(actions.length)]] : await script.hint()) {
              const changed = [script.act(action).changed, element.act(action)];
              const { state } = element;
              const shared = Object.fromEntries(Object.keys(script.state).map((name) => [name, state[name]]));
              pairs.push([script.state, shared].map((each, side) => ({ ...each, changed: changed[side] })));
            }
          }
          lines += script.state.lines;
        }
        return { pairs: JSON.stringify(pairs), lines };
      },
      [`${site.game}engine.js`, rules],
    );
    for (const [scripted, played] of JSON.parse(pairs)) expect(scripted).toEqual(played);
    expect(lines).toBeGreaterThan(0);
  });
}
