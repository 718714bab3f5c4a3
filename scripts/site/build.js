// Turns what scripts/build staged into the release site.
// Everything under assets/ is named by its content, so a cached file can never meet one from another release.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { assetsModule, bundle, minifyCss } from "./bundle.js";
import { compress } from "./compress.js";
import { patched } from "./patch.js";

const [staging, dist] = process.argv.slice(2);

/** @param {string} name */
const staged = (name) => join(staging, name);
/** @param {string} name */
const read = (name) => readFileSync(staged(name), "utf8");
/** @type {(name: string, content: string | Buffer) => void} */
const write = (name, content) => writeFileSync(join(dist, name), content);
/** @param {string | Buffer} content */
const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);
/** @param {string} name */
const json = (name) => JSON.stringify(JSON.parse(read(name)));

/**
 * Returns its name inside assets/.
 * @param {string} name
 * @param {string | Buffer} content
 */
function writeAsset(name, content) {
  const hashed = name.replace(extname(name), `-${hashOf(content)}$&`);
  write(`assets/${hashed}`, content);
  return hashed;
}

const [wasmBytes, glue] = [readFileSync(staged("chagok_bg.wasm")), read("chagok.js")];
// A wasm and a glue that do not fit together would otherwise be found out by the first player.
const { initSync, Instance } = await import(`data:text/javascript,${encodeURIComponent(glue)}`);
initSync({ module: wasmBytes });
if (Instance.version() !== JSON.parse(readFileSync("package.json", "utf8")).version)
  throw new Error("The wasm does not report the version in package.json.");

const pageCss = await minifyCss(read("page.css"));

/** What is loaded only when it is wanted. */
const DATA = [...readdirSync(staged("locales")).map((name) => `locales/${name}`), "puzzles.json"];
/** @param {string} file */
const moduleOf = (file) => basename(file).replace(".json", ".js");
/** @type {(expression: (file: string) => string, files?: string[]) => string} */
const dataLoaders = (expression, files = DATA) =>
  `{ ${files.map((file) => `"${file}": async () => (${expression(file)})`)} }`;

/** @param {string} runtimeFile */
const siteModule = (runtimeFile) => `export const serviceWorker = "service-worker.js", runtimeFile = "${runtimeFile}";`;
const decoded = `new Response(Uint8Array.from(atob("${wasmBytes.toString("base64")}"), (letter) => letter.charCodeAt(0)))`;

async function writeGame() {
  const wasm = writeAsset("chagok.wasm", wasmBytes);
  // As modules, so that an author's bundler takes them along.
  const links = Object.fromEntries(
    DATA.map((file) => [moduleOf(file), `./${writeAsset(moduleOf(file), `export default ${json(file)}`)}`]),
  );
  links["diagram.js"] = `./${writeAsset("diagram.js", await bundle(staged("diagram.js")))}`;
  links["inline.js"] = `./${writeAsset("inline.js", `export default () => ${decoded}`)}`;
  const assets = await assetsModule(staging, {
    // Once a bundler has moved this file, index.html is no longer beside it.
    folder: String.raw`/^(.*\/)assets\/runtime-[0-9a-f]{10}\.js(\?|$)/.exec(import.meta.url)?.[1] ?? ""`,
    data: dataLoaders(
      (file) => `await imported(import("./${moduleOf(file)}"), "${links[moduleOf(file)]}")`,
      [...DATA, "diagram.js"],
    ),
    wasm: `wasmAt(new URL("./${wasm}", import.meta.url), folder ? undefined : () => import("./inline.js"))`,
  });
  const runtime = writeAsset(
    "runtime.js",
    await bundle(staged("runtime.js"), { links, sources: { "assets.js": assets, "chagok.js": glue } }),
  );
  const file = `./assets/${runtime}`;
  write(
    "embed.js",
    await bundle(staged("embed.js"), { links: { "runtime.js": file }, sources: { "site.js": siteModule(file) } }),
  );
  return { runtime, wasm };
}

/**
 * A page carries its own copy of the loader, so that it never waits on, or meets, a cached embed.js.
 * @param {string} name of the page's script and style sheet
 * @param {string} html
 * @param {{ runtime: string, wasm: string }} game
 */
async function linkPage(name, html, { runtime, wasm }) {
  const swaps = { sources: { "site.js": siteModule(`./${runtime}`) }, links: { "runtime.js": `./${runtime}` } };
  const script = writeAsset(`${name}.js`, await bundle(staged(`${name}.js`), swaps));
  const style = writeAsset(`${name}.css`, await minifyCss(read(`${name}.css`)));
  const preloads = `<link rel="modulepreload" href="assets/${runtime}" />
    <link rel="preload" href="assets/${wasm}" as="fetch" crossorigin />`;
  const linked = patched(html, `"${name}.css"`, `"assets/${style}"`);
  return patched(linked, `"${name}.js"></script>`, `"assets/${script}"></script>\n    ${preloads}`);
}

/** @param {string} html */
async function oneFile(html) {
  const assets = await assetsModule(staging, {
    folder: `""`,
    data: dataLoaders(json),
    wasm: decoded,
  });
  const script = await bundle(staged("page.js"), { sources: { "assets.js": assets, "chagok.js": glue } });
  const icon = `data:image/svg+xml,${encodeURIComponent(read("icons/icon.svg"))}`;
  const head = `<link rel="icon" href="${icon}" />\n<style>${pageCss}</style>\n<script type="module">${script}</script>`;
  return patched(html, /<link rel="icon".*<\/script>/s, head);
}

rmSync(dist, { recursive: true, force: true });
mkdirSync(join(dist, "assets"), { recursive: true });
for (const name of ["embed.d.ts", "icons", "manifest.webmanifest", "rules"])
  cpSync(staged(name), join(dist, name), { recursive: true });
cpSync("LICENSE", join(dist, "LICENSE"));

const game = await writeGame();
let source = patched(readFileSync("index.html", "utf8"), /\s*<link data-trunk[^>]*>/g, "");
// Most apps show a link's picture only if its address is whole.
const address = process.env.CHAGOK_URL?.replace(/\/?$/, "/");
if (address?.startsWith("http")) source = patched(source, /"og:image" content="/, (opening) => opening + address);
const [allWell, rescue] = [
  writeAsset("all-well.js", await bundle(staged("all-well.js"))),
  await bundle(staged("rescue.js")),
];
const rescuer = `<div hidden><script src="assets/${allWell}"></script><script>${rescue.trim()}</script></div>\n  </body>`;
const index = patched(await linkPage("page", source, game), "</body>", rescuer);
write("builder.html", await linkPage("builder", read("builder.html"), game));
const GUIDES = ["guide-en.html", "guide-ko.html"];
for (const name of GUIDES) write(name, await linkPage("guide", read(name), game));
write("chagok.html", await oneFile(source));

/** @param {string} folder */
const filesIn = (folder) => readdirSync(join(dist, folder)).map((name) => `${folder}/${name}`);
const files = [
  "index.html",
  "builder.html",
  ...GUIDES,
  "manifest.webmanifest",
  ...filesIn("icons").filter((file) => !file.includes("preview")),
  ...filesIn("rules"),
  ...filesIn("assets").filter((file) => !file.includes("inline")),
];
const version = hashOf(index + files.join());
write("index.html", patched(index, "<title>", `<meta name="chagok-release" content="${version}" />\n    <title>`));
write(
  "service-worker.js",
  await bundle(staged("service-worker.js"), { define: { RELEASE: JSON.stringify({ version, files }) } }),
);
compress(dist);
