// The docs' recipes for a contest, on WordPress with MariaDB, and on Isso.

import { cpSync, existsSync, rmSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { names, resultOf } from "./contest-support.js";
import { snippet, test } from "./host-support.js";
import { Game, expect, freePort } from "./support.js";

const namesOf = async (page, index) => names(await new Game(page, index).ready());

async function startMariaDb(folder) {
  const socket = join(folder.path, "mariadb.sock");
  const options = ["--no-defaults", `--datadir=${folder.path}/data`, `--user=${userInfo().username}`];
  folder.run("mariadb-install-db", ...options, "--auth-root-authentication-method=normal");
  folder.start("mariadbd", ...options, `--socket=${socket}`, "--skip-networking");
  await expect.poll(() => existsSync(socket), { timeout: 30_000 }).toBe(true);
  return socket;
}

async function startWordPress(folder, port, content) {
  const socket = await startMariaDb(folder);
  cpSync("/usr/share/wordpress", join(folder.path, "blog"), { recursive: true, dereference: true });
  rmSync(join(folder.path, "blog/wp-config.php"));
  folder.write(
    "blog/wp-config.php",
    `<?php
    const DB_NAME = "test", DB_USER = "root", DB_PASSWORD = "", DB_HOST = "localhost:${socket}", DB_CHARSET = "utf8mb4";
    const WP_HOME = "http://127.0.0.1:${port}", WP_SITEURL = WP_HOME, WP_DEFAULT_THEME = "twentytwentyone";
    const WP_HTTP_BLOCK_EXTERNAL = true, DISABLE_WP_CRON = true;
    $table_prefix = "wp_";
    require_once ABSPATH . "wp-settings.php";`,
  );
  folder.write("post.html", content);
  folder.write(
    "install.php",
    `<?php
    const WP_INSTALLING = true;
    function wp_mail() { return true; }
    require "blog/wp-load.php";
    require ABSPATH . "wp-admin/includes/upgrade.php";
    wp_install("Blog", "writer", "writer@example.org", false);
    $options = ["comment_previously_approved" => 0, "show_avatars" => 0, "comments_notify" => 0, "permalink_structure" => ""];
    foreach ($options as $name => $value) update_option($name, $value);
    kses_remove_filters();
    wp_update_post(["ID" => 1, "post_content" => wp_slash(file_get_contents("post.html"))]);`,
  );
  folder.run("php", "install.php");
  // Its readers all have one address here, and would be told to slow down.
  folder.write(
    "blog/wp-content/mu-plugins/unhurried.php",
    `<?php add_filter("comment_flood_filter", "__return_false", 99);`,
  );
  await folder.serve(port, "php", "-S", `127.0.0.1:${port}`, "-t", "blog");
}

test("three readers' comments on WordPress stand in the table", async ({ browser, page, site, folder }) => {
  test.slow();
  const port = await freePort();
  const local = (text) => text.replaceAll("https://example.org/chagok/", site.game).replace("POST_ID", "1");
  const [byEntries, byRest] = ["**WordPress.**", "its REST route"].map((words) => local(snippet("contests", words)));
  const byFeed = byRest.replace(/entries-url="[^"]*"/, 'entries-url="/?feed=rss2&amp;p=1"');
  await startWordPress(folder, port, `<!-- wp:html -->${byEntries}${byRest}${byFeed}<!-- /wp:html -->`);

  const post = `http://127.0.0.1:${port}/?p=1`;
  for (const [index, name] of ["Sam", "하나", "Mina"].entries()) {
    const reader = await resultOf(browser, `${post}&mc_eid=READER&token=SECRET`, name, index + 1);
    expect(reader.line).toContain(` ${post}#chagok=`);
    await reader.page.locator("#comment").fill(`Two misdrops! ${reader.line}`);
    await reader.page.locator("#author").fill(name);
    await reader.page.locator("#email").fill(`reader${index}@example.org`);
    await reader.page.getByRole("button", { name: "Post Comment" }).click();
    await reader.page.waitForURL(/#comment-/);
    expect((await namesOf(reader.page, 0))[0]).toBe(name);
  }
  await page.goto(post);
  for (const index of [0, 1, 2]) expect(await namesOf(page, index)).toEqual(["Mina", "하나", "Sam"]);
  await page.locator("#comments a[href*='#chagok=']").first().click();
  await expect(new Game(page).text(/^Beat Sam's/)).toBeInViewport();
});

test("a comment on Isso joins the table without a reload, and is found at its address", async ({
  browser,
  page,
  site,
  folder,
}) => {
  const port = await freePort();
  const isso = `http://127.0.0.1:${port}`;
  folder.write(
    "isso.cfg",
    `[general]\ndbpath = comments.db\nhost = ${site.blog}\n[server]\nlisten = ${isso}\n[guard]\nenabled = false\n`,
  );
  const local = (text) =>
    text
      .replaceAll("https://example.org/chagok/", site.game)
      .replace("https://isso.example.org", isso)
      .replace("/my-post/", "/post.html");
  const tags = ["**Isso.**", "Isso's own route"].map((words) => local(snippet("contests", words))).join("");
  const post = site.post(
    `${tags}<script data-isso="${isso}/" src="${isso}/js/embed.min.js"></script><section id="isso-thread"></section>`,
  );
  await folder.serve(port, "isso", "-c", "isso.cfg", "run");

  const reader = await resultOf(browser, post, "Mina", 2);
  await reader.page.locator(".isso-textarea").fill(reader.line);
  expect(await namesOf(reader.page, 0)).toEqual([]);
  await reader.page.getByRole("button", { name: "Submit" }).click();
  await expect.poll(() => namesOf(reader.page, 0)).toEqual(["Mina"]);
  await page.goto(post);
  expect(await namesOf(page, 1)).toEqual(["Mina"]);
});
