import { paste } from "./builder-support.js";
import { startCommentSystems } from "./comment-systems.js";
import { names } from "./contest-support.js";
import { snippet } from "./host-support.js";
import { expect, test as base } from "./support.js";
import { runTool } from "../../scripts/site/native.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  systems: async ({}, use) => {
    const systems = await startCommentSystems();
    await use(systems);
    systems.close();
  },
});

/** Comments a minute apart, whose results all have the same time. */
function commentsOf(count) {
  const readers = Array.from({ length: count }, (_, index) => `Reader ${index}`);
  return runTool("entries", ...readers.map((name) => `500:${name}`)).map(({ code }, index) => ({
    name: readers[index],
    link: `http://example.org/my-post/#chagok=${code}`,
    date: new Date(Date.UTC(2030, 0, 1, 0, index)).toISOString(),
  }));
}

/** Opens the docs' recipe, with only its host changed. */
async function openRecipe(system, { site, game, systems }) {
  const recipe = snippet("contests", `**${system}.**`).replace(
    /entries-url="(https:\/\/[^/]+)?/,
    `mode="sprint" lines="4" entries-url="${systems.origin}`,
  );
  await game.page.goto(site.embed(recipe));
  return game.ready();
}

for (const [system, readable] of Object.entries({ giscus: 130, Mastodon: 60, Bluesky: 130, Ghost: 130 })) {
  test(`${system}: the recipe reads all it may in order, and keeps that when refused`, async ({
    site,
    game,
    systems,
  }) => {
    systems.comments = commentsOf(130);
    const expected = systems.comments.slice(0, readable).map(({ name }) => name);
    expect(await names(await openRecipe(system, { site, game, systems }))).toEqual(expected);
    await expect(game.text("This table is partial")).toHaveCount(readable < 130 ? 1 : 0);
    await expect(game.button("Add results")).toHaveCount(0);

    systems.isRefusing = true;
    expect(await names(await openRecipe(system, { site, game, systems }))).toEqual(expected);
    await expect(game.text("could not be read just now")).toBeVisible();
  });
}

test("no profile or claimed date comes first, and a hidden reply is left out", async ({ site, game, systems }) => {
  const [first, second, third] = commentsOf(3);
  systems.comments = [first, { ...second, profile: third.link }];
  expect(await names(await openRecipe("Mastodon", { site, game, systems }))).toEqual([first.name, second.name]);
  systems.comments = [first, { ...second, claimedDate: "2001-01-01T00:00:00Z" }, { ...third, isHidden: true }];
  expect(await names(await openRecipe("Bluesky", { site, game, systems }))).toEqual([first.name, second.name]);
});

test("Ghost's table says that it is partial where a comment has more replies than are sent", async ({
  site,
  game,
  systems,
}) => {
  const [first, ...replies] = commentsOf(5);
  systems.comments = [{ ...first, replies }];
  expect(await names(await openRecipe("Ghost", { site, game, systems }))).toHaveLength(4);
  await expect(game.text("This table is partial")).toBeVisible();
});

test("the builder turns a post's address into its route, and knows the route again", async ({ page, site }) => {
  const id = "0123456789abcdef01234567";
  for (const [platform, address, route] of [
    [
      "giscus",
      "https://github.com/a/b/discussions/7#top",
      "https://api.github.com/repos/a/b/discussions/7/comments?per_page=100",
    ],
    ["mastodon", "https://example.social/@a/123", "https://example.social/api/v1/statuses/123/context"],
    ["bluesky", "https://bsky.app/profile/a.example/post/3k", "getPostThread?uri=at://a.example/app.bsky.feed.post/3k"],
    ["ghost", `https://example.org/ghost/#/editor/post/${id}`, `"/members/api/comments/post/${id}/?limit=100`],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${site.game}builder.html#kind=contest&contest=Cup&platform=${platform}`);
    await page.locator("[name=entries-url]").fill(address);
    await expect.poll(() => page.getByLabel("Your snippet").inputValue()).toContain(route);
    const written = await page.getByLabel("Your snippet").inputValue();
    await page.goto("about:blank");
    await paste(page, site, written);
    await expect(page.getByLabel("Your blog")).toHaveValue(platform);
  }
});
