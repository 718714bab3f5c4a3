// Firefox and WebKit, through WebDriver. Chromium runs every other file.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, By, Key } from "selenium-webdriver";
import { diagram, expect, freePort, replays, tag, test, untilListening } from "./support.js";
import { inGame, startFirefox } from "./webdriver.js";
import { runTool } from "../../scripts/site/native.js";

const ENGINES = {
  async Firefox() {
    return { driver: await startFirefox(), children: [] };
  },
  async WebKit() {
    const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1200x900x24"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [[display], port] = [await once(screen.stdout, "data"), await freePort()];
    const server = spawn("WebKitWebDriver", [`--port=${port}`], {
      stdio: "ignore",
      // Xvfb has only Mesa's software OpenGL, which can crash when the page and the compositor use it at once.
      env: { ...process.env, DISPLAY: `:${String(display).trim()}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    });
    await untilListening(port);
    const driver = await new Builder()
      .usingServer(`http://127.0.0.1:${port}`)
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    return { driver, children: [server, screen] };
  },
};

for (const [engine, launch] of Object.entries(ENGINES)) {
  test(`${engine} plays to the rank list, survives a reload, runs embedded and agrees on replays`, async ({ site }) => {
    test.slow();
    const { driver, children } = await launch();
    const run = (script, ...values) => inGame(driver, script, ...values);
    const state = () => run((game) => game.state);
    const keys = (...pressed) =>
      driver
        .actions()
        .sendKeys(...pressed)
        .perform();
    const click = async (selector) =>
      (await (await driver.findElement(By.css("chagok-game")).getShadowRoot()).findElement(By.css(selector))).click();
    try {
      await driver.get(`${site.game}?rules=modern&lang=en`);
      await state();
      await keys(Key.ENTER, Key.ARROW_LEFT, Key.SPACE, Key.ARROW_UP, Key.SPACE, "p");
      // WebKit's driver returns before the keys have arrived.
      await expect.poll(state).toMatchObject({ phase: "paused", blocks: 2 });
      const paused = await state();
      await driver.navigate().refresh();
      expect(await state()).toEqual(paused);
      await keys(Key.ENTER);
      await expect.poll(state).toMatchObject({ phase: "playing" });
      while ((await state()).phase === "playing") await keys(Key.SPACE);
      await keys("Jo", Key.ENTER);
      await expect.poll(() => run((game) => game.shadowRoot.querySelector(".name").hidden)).toBe(true);
      await driver.navigate().refresh();
      await state();
      await click("[value=game-menu]");
      await click("[value=overview]");
      await expect.poll(() => run((game) => Boolean(game.shadowRoot.querySelector(".tabs")))).toBe(true);
      await click(".tabs [value=ranks]");
      expect(
        await run((game) => [...game.shadowRoot.querySelectorAll("tbody tr")].map((row) => row.cells[1].textContent)),
      ).toEqual(["Jo"]);

      const [{ code: daily }] = runTool("dailies", String(Math.floor(Date.now() / 86_400_000)), "1", "Mina");
      await driver.get(`${site.game}index.html#replay=${daily}`);
      expect(await run((game) => game.standings())).toMatchObject([{ name: "Mina" }]);

      await driver.get(site.embed(tag({ rules: "console" }) + diagram({ block: "T 0,1 E", show: "tests bot" })));
      await state();
      const kick = await run(async () => {
        const figure = document.querySelector("chagok-diagram");
        await figure.ready;
        return figure.act("ccw");
      });
      expect(kick.tests).toHaveLength(2);
      await click(".start [data-do=play]");
      await keys(Key.SPACE);
      await expect.poll(state).toMatchObject({ phase: "playing", blocks: 1 });

      for (const { code, state: end } of replays()) {
        await run((game, replay) => game.setAttribute("replay", replay), code);
        await run((game) => game.seek(Infinity));
        expect(await state()).toMatchObject(end);
      }
    } finally {
      await driver.quit().finally(() => children.forEach((child) => child.kill()));
    }
  });
}
