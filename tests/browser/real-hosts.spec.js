// The docs' own snippets, on nginx, Hugo, serve, npm, Vite, esbuild and Trunk.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { snippet, test } from "./host-support.js";
import { Game, expect, freePort } from "./support.js";

async function playsToTheEnd(game) {
  await game.element.scrollIntoViewIfNeeded();
  await game.element.getByRole("button", { name: /^(Play|시작)$/ }).click();
  // The press may have come before the wasm.
  await game.ready();
  await game.lose();
}

test("a Hugo post embeds the game from a sub-folder of nginx", async ({ page, folder }) => {
  const port = await freePort();
  const local = (text) => text.replaceAll("https://example.org", `http://localhost:${port}`);
  cpSync("dist", join(folder.path, "www/chagok"), { recursive: true });
  folder.write(
    "blog/config.toml",
    `disableKinds = ["taxonomy", "term", "home"]\n${snippet("embedding", "allow raw HTML")}`,
  );
  folder.write(
    "blog/layouts/_default/single.html",
    `<!doctype html><meta charset="utf-8"><title>Post</title>{{ .Content }}`,
  );
  folder.write("blog/layouts/shortcodes/chagok.html", local(snippet("embedding", "layouts/shortcodes/chagok.html")));
  const parts = ["## A script and a tag", "## An iframe", "A post then says"].map((words) =>
    local(snippet("embedding", words)),
  );
  folder.write("blog/content/post.md", `---\ntitle: Post\n---\n${parts.join("\nSome words.\n\n")}`);
  folder.run("hugo", "--quiet", "--source", "blog", "--destination", "../www/blog");

  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${folder.path};`)
    .join("");
  folder.write(
    "nginx.conf",
    `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary} types { text/html html; }
    server { listen 127.0.0.1:${port}; root ${folder.path}/www; ${snippet("hosting", "## nginx").replaceAll("/var/www", `${folder.path}/www`)} } }`,
  );
  await folder.serve(port, "nginx", "-p", folder.path, "-c", "nginx.conf", "-e", "stderr");

  const wasm = page.waitForResponse(/\.wasm$/);
  await page.goto(`http://127.0.0.1:${port}/blog/post/`);
  expect((await wasm).headers()).toMatchObject({
    "content-type": "application/wasm",
    "content-encoding": "gzip",
    "cache-control": expect.stringContaining("immutable"),
  });
  await playsToTheEnd(new Game(page));
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await playsToTheEnd(new Game(page, 0, page.frameLocator("iframe")));
  await playsToTheEnd(new Game(page, 1));
});

/** Runs the docs' script in Node, on the installed package. */
function expectEngineToRun(folder) {
  const script = snippet("figures", "## engine.js").replace("https://example.org/chagok/engine.js", "chagok/engine");
  folder.write("script.ts", script);
  folder.write("script.js", script);
  expect(stripVTControlCharacters(folder.run("node", "script.js"))).toMatch(/The longest wait for an I: \d+/);
}

async function playInVite(page, folder, source, ...commands) {
  folder.write("package.json", JSON.stringify({ private: true, type: "module" }));
  folder.write(".npmrc", snippet("embedding", "npm 12"));
  folder.run("npm", "install", "--prefer-offline", source);
  folder.write("main.js", snippet("embedding", "## npm"));
  folder.write(
    "index.html",
    `<!doctype html><meta charset="utf-8"><chagok-game lang="ko"></chagok-game><script type="module" src="main.js"></script>`,
  );
  for (const [program, command] of commands) {
    const vite = resolve(`node_modules/${program}/bin/vite.js`);
    if (command === "preview") folder.run(vite, "build");
    const port = await freePort();
    await folder.serve(port, vite, command, "--host", "127.0.0.1", "--port", String(port));
    const logged = page.waitForEvent("console", (message) => message.text().startsWith("Score"));
    await page.goto(`http://127.0.0.1:${port}/`);
    await playsToTheEnd(new Game(page));
    await logged;
  }
}

test("the packed package has types, and plays in Vite's dev server and its build, and from esbuild", async ({
  page,
  site,
  folder,
}) => {
  test.slow();
  // Without its scripts, since the other tests are reading dist/.
  for (const name of ["dist", "README.md", "LICENSE"])
    cpSync(name, join(folder.path, "source", name), { recursive: true });
  folder.write(
    "source/package.json",
    JSON.stringify({ ...JSON.parse(readFileSync("package.json", "utf8")), scripts: {} }),
  );
  const packed = folder.run("npm", "pack", "--silent", "./source").trim();
  await playInVite(page, folder, `./${packed}`, ["vite", "dev"], ["vite7", "dev"], ["vite", "preview"]);
  expectEngineToRun(folder);

  folder.run(resolve("node_modules/.bin/esbuild"), "main.js", "--bundle", "--format=esm", "--outfile=out/main.js");
  cpSync(join(folder.path, "index.html"), join(folder.path, "out/index.html"));
  site.folder = join(folder.path, "out");
  await page.goto(site.game);
  await playsToTheEnd(new Game(page));

  const typeCheck = (...words) =>
    folder.run(
      resolve("node_modules/.bin/tsc"),
      "--noEmit",
      "--strict",
      "--module",
      "esnext",
      "--moduleResolution",
      "bundler",
      ...words,
    );
  folder.write(
    "typed.ts",
    `${snippet("embedding", "## npm")}\n// @ts-expect-error There is no such action.\ngame?.act("jump");`,
  );
  typeCheck("--target", "es2022", "typed.ts", "script.ts");
  for (const name of ["@types/react", "csstype"])
    cpSync(`node_modules/${name}`, join(folder.path, "node_modules", name), { recursive: true });
  folder.write(
    "typed.tsx",
    `import "chagok";\n<chagok-game rules="modern" level={3} demo style={{ height: 600 }} />;\n// @ts-expect-error No such mode.\n<chagok-game mode="zen" />;`,
  );
  typeCheck("--jsx", "react-jsx", "typed.tsx");
});

test("installed from a git URL, the package builds itself and plays", async ({ page, folder }) => {
  test.setTimeout(600_000);
  const files = execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard"], { encoding: "utf8" })
    .trim()
    .split("\n");
  for (const file of files) cpSync(file, join(folder.path, "repository", file));
  for (const words of [
    ["init"],
    ["add", "."],
    ["-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "--message", "Snapshot"],
  ]) {
    folder.run("git", "-C", "repository", ...words);
  }
  await playInVite(page, folder, `git+file://${folder.path}/repository`, ["vite", "preview"]);
  expectEngineToRun(folder);
});

test("on a host with clean URLs, the page, its links and the builder's snippets all play", async ({ page, folder }) => {
  const port = await freePort();
  cpSync("dist", join(folder.path, "chagok"), { recursive: true });
  await folder.serve(
    port,
    "env",
    "NO_UPDATE_CHECK=1",
    resolve("node_modules/.bin/serve"),
    "--no-clipboard",
    "--listen",
    `tcp://127.0.0.1:${port}`,
  );
  const [site, game] = [`http://127.0.0.1:${port}/chagok/`, new Game(page)];
  await page.goto(`${site}index.html#rules=console`);
  await playsToTheEnd(game);
  expect((await (await game.reload()).state()).rules).toBe("console");
  await page.goto(`${site}builder.html`);
  await page.locator("form").getByLabel("Rules").selectOption("Modern");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/rules=modern/);
  await page.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  expect((await (await game.ready()).state()).rules).toBe("modern");
});

test("`trunk build` and `trunk serve` give a working game", async ({ page, site, folder }) => {
  test.setTimeout(400_000);
  const [port, options] = [await freePort(), ["--config", resolve("Trunk.toml"), "--offline", "--dist"]];
  site.folder = join(folder.path, "built");
  folder.run("trunk", "build", ...options, site.folder);
  await folder.serve(
    port,
    "trunk",
    "serve",
    "--address",
    "127.0.0.1",
    "--port",
    String(port),
    ...options,
    join(folder.path, "served"),
  );
  for (const address of [site.game, `http://127.0.0.1:${port}/`]) {
    await page.goto(address);
    await (await new Game(page).ready()).menu("Game", "Daily", "Add results", "Close");
    await playsToTheEnd(new Game(page));
    await expect(new Game(page).ranks()).toHaveCount(1);
    await page.evaluate(() => (document.body.innerHTML = `<chagok-diagram block="T" show="bot"></chagok-diagram>`));
    await expect(page.locator("chagok-diagram .line")).toHaveCount(3);
  }
});
