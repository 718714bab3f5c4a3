// The game is a good guest on relays that store, limit, refuse and delay, and it names the true cause of a failure.

import { readFileSync } from "node:fs";
import { expectNoViolations } from "./axe.js";
import { SOON, invite, join, post, test } from "./link-support.js";
import { expect } from "./support.js";
import { KHATRU, startRelay } from "../../scripts/site/relay.js";

test.describe.configure({ timeout: 150_000 });

const withClockOff = (ms) => ({ prepare: (page) => page.clock.setSystemTime(Date.now() + ms) });

for (const seconds of [-45, 45]) {
  test(`a friend whose clock is off by ${seconds} s joins, and no stale event is replayed`, async ({
    site,
    relay,
    visit,
  }) => {
    const mina = await visit(post(site, relay));
    const link = await mina.run((game) => game.invite());
    await expect(mina.element.locator("[data-path=code]")).toHaveAttribute("d", /^M/);
    await expectNoViolations(mina.page, "invitation");
    await expect.poll(() => relay.received.length).toBeGreaterThan(0);
    relay.dropSockets();
    await expect.poll(relay.clientCount, SOON).toBe(1);
    for (const garbage of ["{", "7", '["EVENT","x",{"content":"","tags":7}]', '["OK","x",false,7]']) {
      relay.broadcast(garbage);
    }

    const earlier = relay.received.map(({ id }) => id);
    const heard = [];
    const prepare = async (page) => {
      page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(JSON.parse(payload))));
      await withClockOff(1000 * seconds).prepare(page);
    };
    await join(await visit(link, { prepare }), "Hana");
    await expect(mina.text("Hana is here")).toBeVisible({ timeout: 14_000 });
    expect(heard.filter(([type, , event]) => type === "EVENT" && earlier.includes(event.id))).toEqual([]);
    await mina.menu("Leave");
    await expect.poll(relay.clientCount).toBe(1);
  });
}

test("ten minutes of waiting cost a short burst, and then one announcement a minute", async ({
  site,
  relay,
  visit,
}) => {
  const mina = await visit(post(site, relay), { prepare: (page) => page.clock.install() });
  await invite(mina, "Mina");
  await expect.poll(() => relay.received.length, SOON).toBe(3);
  for (let minute = 1; minute <= 10; minute++) {
    await mina.page.clock.runFor(60_000);
    await expect.poll(() => relay.received.length).toBeGreaterThanOrEqual(2 + minute);
  }
  const dates = relay.received.slice(2).map((event) => event.created_at);
  expect(Math.min(...dates.slice(1).map((date, index) => date - dates[index]))).toBeGreaterThanOrEqual(60);
});

test("friends meet through a strict relay, beside one that refuses", async ({ site, relay, visit }) => {
  const strict = await startRelay({ rateLimit: KHATRU });
  relay.eventRefusal = "blocked: members only";
  const mina = await visit(post(site, { address: `${relay.address} ${strict.address}` }));
  await join(await visit(await invite(mina, "Mina")), "Hana");
  await expect(mina.text("Hana is here")).toBeVisible(SOON);
  expect([relay.clientCount(), relay.received.length]).toEqual([0, 2]);
  strict.close();
});

for (const [behaviour, words, options] of [
  [{ eventRefusal: "restricted: paying members only" }, "relays refuse to make"],
  [{ eventRefusal: "rate-limited: slow down" }, "relays ask us to wait"],
  [{ subscriptionRefusal: "error: shutting down" }, "relays refuse to make"],
  [{ delayMs: 20_000 }, "relays are slow"],
  [{}, "clock is wrong", withClockOff(-90_000)],
]) {
  test(`a guest reads "${words}" from ${JSON.stringify(behaviour)}`, async ({ site, relay, visit }) => {
    Object.assign(relay, behaviour);
    const hana = await join(await visit(`${post(site, relay)}#match=${"7".repeat(32)}`, options), "Hana");
    await expect(hana.text(words)).toBeVisible({ timeout: 14_000 });
    if (behaviour.eventRefusal) expect(relay.received).toHaveLength(1);
  });
}

test("the default relays are the ones that the docs name", async ({ site, visit }) => {
  const asked = new Set();
  const prepare = (page) => page.routeWebSocket(/./, (socket) => void asked.add(new URL(socket.url()).host));
  await invite(await visit(site.embed(`<chagok-game online rtc="{}"></chagok-game>`), { prepare }), "Mina");
  const [row] = readFileSync("docs/hosting.md", "utf8").match(/^\| Nostr relays .*/m);
  await expect.poll(() => [...asked].sort()).toEqual([...row.matchAll(/`(.+?)`/g)].map(([, host]) => host).sort());
});

test("no relay, no direct link and a page's policy each have their sentence", async ({ site, relay, visit }) => {
  const unanswered = await visit(post(site, { address: "ws://127.0.0.1:9" }));
  await invite(unanswered, "Mina");

  const apart = await visit(post(site, relay, { iceTransportPolicy: "relay" }));
  const friend = await join(await visit(await invite(apart, "Mina")), "Hana");

  site.rewrite = (_path, reply) => ({ ...reply, headers: { "content-security-policy": "connect-src http:" } });
  const forbidden = await visit(post(site, relay));
  await invite(forbidden, "Mina");
  await expect(forbidden.text("forbids the connection")).toBeVisible();

  await expect(unanswered.text("No relay answered")).toBeVisible(SOON);
  for (const game of [apart, friend]) await expect(game.text("no direct link")).toBeVisible({ timeout: 60_000 });
  await apart.menu("Race a recording");
  await expect.poll(apart.state).toMatchObject({ phase: "playing", mode: "sprint" });
});
