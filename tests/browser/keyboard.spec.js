import { Game, expect, spacer, stopClock, tag, test } from "./support.js";

test.beforeEach(({ page }) => stopClock(page));

const play = async (game, site, query = { queue: "OOO" }) => (await game.open(site, query)).keys("Enter");
const send = (game, ...events) =>
  game.element
    .locator(".well")
    .first()
    .evaluate(
      (well, all) =>
        all.map(([type, init]) =>
          well.dispatchEvent(new KeyboardEvent(type, { bubbles: true, composed: true, cancelable: true, ...init })),
        ),
      events,
    );

test("losing the focus pauses, and nothing is held on return", async ({ page, site, game }) => {
  await page.goto(site.embed(`<p>Text</p>${tag({ queue: "O" })}`));
  await game.button("Play").click();
  for (const leave of [
    () => page.getByText("Text", { exact: true }).click(),
    () => page.evaluate(() => dispatchEvent(new Event("blur"))),
  ]) {
    await page.keyboard.down("ArrowLeft");
    const column = await game.column();
    await leave();
    expect(await game.phase()).toBe("paused");
    await game.canvas().click({ position: { x: 5, y: 5 }, force: true });
    await game.keys("p");
    await page.clock.runFor(500);
    expect([await game.phase(), await game.column()]).toEqual(["playing", column]);
    await page.keyboard.up("ArrowLeft");
  }
});

test("Meta releases held keys, and shortcuts stay the browser's", async ({ page, site, game }) => {
  await play(game, site);
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.down("Meta");
  await page.clock.runFor(500);
  expect(await game.column()).toBe(4);
  expect(
    await send(game, ["keydown", { code: "KeyR", metaKey: true }], ["keydown", { code: "KeyP", ctrlKey: true }]),
  ).toEqual([true, true]);
  expect(await game.state()).toMatchObject({ phase: "playing", timeMs: 500 });
});

test("with Korean input on, P still pauses", async ({ site, game }) => {
  await play(game, site);
  await send(game, ["keydown", { key: "ㅔ", code: "KeyP", keyCode: 229 }]);
  expect(await game.phase()).toBe("paused");
  await send(game, ["keydown", { key: "Process", code: "KeyP", keyCode: 229 }]);
  expect(await game.phase()).toBe("playing");
});

test("keys show the layout's own labels", async ({ page, site, game }) => {
  await page.addInitScript(() => (navigator.keyboard.getLayoutMap = async () => new Map([["KeyZ", "w"]])));
  await game.open(site);
  await game.menu("Help", "Manual");
  await expect(game.element.locator(".keys div", { hasText: "Turn left" })).toContainText("W · Pad B");
});

test("Enter that ends a Hangul syllable saves the name once, whole", async ({ page, site, game }) => {
  await play(game, site, {});
  await game.lose();
  const session = await page.context().newCDPSession(page);
  await page.keyboard.insertText("민");
  await session.send("Input.imeSetComposition", { text: "아", selectionStart: 1, selectionEnd: 1 });
  await session.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    code: "Enter",
    key: "Process",
    windowsVirtualKeyCode: 229,
  });
  await expect(game.name()).toBeFocused();
  await session.send("Input.insertText", { text: "아" });
  await game.keys("Enter");
  expect(await game.phase()).toBe("over");
  await expect(game.ranks()).toHaveText([/^1민아0/]);
});

test("arrows and Space scroll the page except in play", async ({ page, site, game }) => {
  await page.goto(
    site.embed(
      `${tag()}${spacer}<script>addEventListener("keydown", ({ code }) => (window.heard = [...(window.heard ?? []), code]))</script>`,
    ),
  );
  await game.button("Play").click();
  await game.keys("ArrowDown", "Space", "q");
  expect(await page.evaluate(() => [scrollY, window.heard])).toEqual([0, ["KeyQ"]]);
  await game.keys("p", "ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await game.keys("p");
  await game.lose();
  const before = await page.evaluate(() => scrollY);
  await page.clock.runFor(600);
  await game.keys("Enter", "PageDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before + 100);
});

test("Space after a click on Play drops the block and does not press the button again", async ({
  page,
  site,
  game,
}) => {
  await game.open(site, { rules: "console" });
  await game.button("Play").click();
  await page.clock.runFor(100);
  await game.keys("Space");
  expect(await game.state()).toMatchObject({ blocks: 1, timeMs: 100 });
});

test("the system's repeat is ignored, and gravity goes on", async ({ page, site, game }) => {
  await play(game, site, { rules: "modern", queue: "OO" });
  for (let repeat = 0; repeat < 40; repeat++) {
    await page.keyboard.down("Space");
    await page.clock.runFor(30);
  }
  expect([(await game.state()).blocks, await game.row()]).toEqual([1, 18]);
});

test("repeat has our own timing, the newer key wins, and the older takes over again", async ({ page, site, game }) => {
  await play(game, site);
  const columns = [];
  await page.keyboard.down("ArrowLeft");
  for (const step of [
    () => page.clock.runFor(166),
    () => page.clock.runFor(1),
    () => page.keyboard.down("ArrowRight"),
    () => page.clock.runFor(100),
    () => page.keyboard.up("ArrowRight"),
    () => page.clock.runFor(66),
  ]) {
    await step();
    columns.push(await game.column());
  }
  expect(columns).toEqual([4, 3, 4, 4, 4, 2]);
});

test("keys in one millisecond apply in order, and each is drawn in its own task", async ({ site, game }) => {
  await play(game, site, { rules: "modern", queue: "OO" });
  const drawn = await game.run((element) =>
    ["ArrowLeft", "Space", "ArrowRight"].map((code) => {
      const canvas = element.shadowRoot.querySelector("[part=board]");
      const before = canvas.toDataURL();
      for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
      return canvas.toDataURL() !== before;
    }),
  );
  expect([drawn, (await game.state()).board[0], await game.column()]).toEqual([[true, true, true], "...OO.....", 5]);
});

test("keys still being hit as the game ends neither dismiss the result nor type", async ({ site, game }) => {
  await play(game, site, {});
  await game.keys("x");
  await game.lose();
  await game.keys("Space", "x", "Space");
  await expect(game.name()).toHaveValue("");
  await expect(game.ranks()).toHaveCount(1);
});

test("the menus work by keyboard alone", async ({ page, site, game }) => {
  await play(game, site, {});
  await game.keys("m");
  await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await game.keys("Escape", ...Array(3).fill("Shift+Tab"), "Enter");
  await expect(game.button("Resume").first()).toBeFocused();
  await game.keys("ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  await expect(page.getByRole("dialog", { name: "Daily" })).toBeVisible();
  await game.keys("Escape");
  expect(await game.phase()).toBe("paused");
  await expect(game.button("Game")).toBeFocused();
  await game.keys("Enter", "Enter");
  expect(await game.phase()).toBe("playing");
});

test("keys can be remapped, a conflict is shown, and a reset undoes it", async ({ page, site }) => {
  const game = await new Game(page).open(site, { rules: "modern", queue: "O" });
  await game.menu("Options", "Controls");
  await game.element.locator(".binding", { hasText: "Move left" }).getByRole("button", { name: "Add" }).click();
  await game.keys("a");
  await expect(game.text("A was in use for “Half turn”. Now it does “Move left”.")).toBeVisible();
  await game.element.getByRole("textbox", { name: "Repeat delay" }).fill("50");
  await game.element.getByRole("textbox", { name: "Repeat rate" }).fill("0");
  await game.reload();
  await game.keys("Enter");
  await page.keyboard.down("a");
  await page.clock.runFor(50);
  expect(await game.column()).toBe(0);
  await game.menu("Help", "Manual");
  const row = game.element.locator(".keys div", { hasText: "Move left" });
  await expect(row).toHaveText("Move left← · Pad ← · A");
  await game.menu("Options", "Controls", "Reset to defaults", "Help", "Manual");
  await expect(row).toHaveText("Move left← · Pad ←");
});

test("no field is rewritten while it is typed in, by keys or through an input method", async ({ page, site, game }) => {
  await play(game, site, {});
  await game.lose();
  await page.keyboard.insertText("김");
  await game.keys("Space");
  await page.keyboard.insertText("철수");
  await expect(game.name()).toHaveValue("김 철수");
  await game.menu("Options", "Controls");
  const rate = game.element.getByRole("textbox", { name: "Repeat rate" });
  await rate.clear();
  await rate.pressSequentially("16.67");
  await expect(rate).toHaveValue("16.67");
  await game.keys("Tab");
  await expect(rate).toHaveValue("17");
});

test("a double click never lands on what destroys", async ({ site, game }) => {
  await (await game.open(site)).menu("Options", "Controls");
  await game.element.getByRole("textbox", { name: "Repeat delay" }).fill("50");
  await game.button("Remove ← from Move left").dblclick();
  await expect(game.button("Remove Pad ← from Move left")).toBeVisible();
  await game.keys("Escape");
  await game.button("Controls").dblclick();
  await expect(game.element.getByRole("textbox", { name: "Repeat delay" })).toHaveValue("50");
  await expect(game.element.locator(".panel-body")).toBeFocused();
});

test("a double click leaves the focus where a single click does", async ({ site, game }) => {
  await (await game.open(site)).menu("Change");
  await game.button("Close").dblclick();
  await expect(game.button("Play")).toBeFocused();
});
