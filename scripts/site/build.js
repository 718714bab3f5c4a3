// Turns what scripts/build has staged into the release site. Its arguments are the staging and the output folder.
// Everything under assets/ is named by its content, so a cached file can never meet one from another release.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { bundle, minifyCss } from "./bundle.js";
import { compress } from "./compress.js";
import { ARTICLES, generate, partsModule } from "./generate.js";
import { patched } from "./patch.js";

/**
 * @typedef {object} GameFiles The names of the game's files inside assets/.
 * @property {string} runtime
 * @property {string} diagram the diagrams' runtime
 * @property {string} wasm
 * @property {[name: string, file: string][]} partFiles
 */

const FOR_TRYSTERO = { inject: ["link/relay-socket.js"] };
const COPIED_AS_THEY_ARE = ["embed.d.ts", "engine.d.ts", "icons", "manifest.webmanifest", "rules"];

/**
 * Assets that the service worker does not cache: the bundlers' copy of the wasm, and the code for a match by link,
 * which needs a network anyway and is fetched only on demand.
 */
const NOT_FOR_OFFLINE = /^assets\/(inline|link)-/;
/** The packages in the site's code, whose licences ship with the site. */
const BUNDLED_PACKAGES = ["@trystero-p2p/core", "@trystero-p2p/nostr", "@noble/secp256k1", "uqr", "gifenc", "fflate"];

/** The parts that hold the light wasm, each with the name of its staged files. */
const LIGHT_PARTS = { light: "chagok-light", bot: "chagok-bot" };
/** Each bundle lists only its own parts, so that an author's bundler copies no others. */
const PARTS_OF = {
  builder: /^(gif|builder-.*)$/,
  diagram: /^(light|bot|diagram-.*)$/,
  engine: /^(light|bot)$/,
  game: /^(?!(gif|builder-.*|light|bot|diagram-.*)$)/,
};

const [staging, dist] = process.argv.slice(2);
const wasmBytes = readFileSync(join(staging, "chagok_bg.wasm"));
/**
 * Returns the source of an expression that gives these bytes.
 * @param {Buffer} bytes
 */
const inline = (bytes) => `Uint8Array.from(atob("${bytes.toString("base64")}"), (letter) => letter.charCodeAt(0))`;
const inlineWasm = `new Response(${inline(wasmBytes)})`;

/** @param {string} name */
const read = (name) => readFileSync(join(staging, name), "utf8");
/** @type {(name: string, content: string | Buffer) => void} */
const write = (name, content) => writeFileSync(join(dist, name), content);
/** @param {string | Buffer} content */
const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/**
 * Writes a file into assets/ with its hash in the name, and returns that name.
 * @param {string} name
 * @param {string | Buffer} content
 */
function writeAsset(name, content) {
  const hashedName = name.replace(extname(name), `-${hashOf(content)}$&`);
  write(`assets/${hashedName}`, content);
  return hashedName;
}

/** @param {string} sheet */
function withImports(sheet) {
  return read(sheet).replace(/@import "(.+?)";/g, (_, name) => read(join(dirname(sheet), name)));
}

function allLicences() {
  const others = BUNDLED_PACKAGES.map((name) => {
    const file = readdirSync(`node_modules/${name}`).find((file) => file.startsWith("LICENSE"));
    return `${name}:\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`;
  });
  return [readFileSync("LICENSE", "utf8"), ...others].join("\n---\n\n");
}

/**
 * Checks that the wasm starts with its JavaScript glue, so that a mismatch fails the build instead of a player's page.
 */
async function checkWasmStarts() {
  const { initSync, version } = await import(`data:text/javascript,${encodeURIComponent(read("chagok.js"))}`);
  initSync({ module: wasmBytes });
  if (version() !== JSON.parse(readFileSync("package.json", "utf8")).version) {
    throw new Error("The wasm does not report the version in package.json.");
  }
}

/**
 * @param {string} name of a part
 * @returns {import("./bundle.js").Swaps}
 */
function swapsFor(name) {
  if (name === "link") return FOR_TRYSTERO;
  if (name !== "light" && name !== "bot") return {};
  const wasm = readFileSync(join(staging, `${LIGHT_PARTS[name]}_bg.wasm`));
  const wasmSource = `export const wasmSource = () => ${inline(wasm)};`;
  return { sources: { "chagok-light.js": read(`${LIGHT_PARTS[name]}.js`), "engine/wasm-source.js": wasmSource } };
}

/**
 * Returns the swap that leaves a bundle with its own parts.
 * @param {keyof typeof PARTS_OF} owner
 * @param {GameFiles["partFiles"]} partFiles
 * @param {string} folder the path from the bundle to those files
 */
function partsOf(owner, partFiles, folder) {
  const own = partFiles.filter(([name]) => PARTS_OF[owner].test(name));
  return { "generated/parts.js": partsModule(own.map(([name, file]) => [name, folder + file])) };
}

/**
 * @param {Record<string, string>} parts the source file of each
 * @returns {Promise<GameFiles>}
 */
async function writeGame(parts) {
  /** @type {[string, string][]} */
  const partFiles = [];
  for (const [name, source] of Object.entries(parts)) {
    partFiles.push([name, writeAsset(`${name}.js`, await bundle(staging, source, swapsFor(name)))]);
  }
  const wasm = writeAsset("chagok.wasm", wasmBytes);
  const wasmCopy = writeAsset("inline.js", `export default () => ${inlineWasm}`);

  // Once a bundler has moved the runtime, index.html is no longer beside it, and the wasm may have been left behind.
  const assetsSource = String.raw`
    import { fetchWasmAt } from "./fetch-wasm.js";
    export const folder = /^(.*\/)assets\/runtime-[0-9a-f]{10}\.js(\?|$)/.exec(import.meta.url)?.[1] ?? "";
    export const fetchWasm = () =>
      fetchWasmAt(new URL("./${wasm}", import.meta.url), folder ? undefined : () => import("./${wasmCopy}"));`;
  const sources = { "element/assets.js": assetsSource, ...partsOf("game", partFiles, "./") };
  const runtime = writeAsset("runtime.js", await bundle(staging, "element/runtime.js", { sources }));
  const ofDiagrams = { sources: partsOf("diagram", partFiles, "./") };
  const diagram = writeAsset("diagram.js", await bundle(staging, "diagram/mount.js", ofDiagrams));
  return { runtime, diagram, wasm, partFiles };
}

/**
 * Bundles a script that holds the loader.
 * @param {string} entry
 * @param {GameFiles} game
 * @param {string} assetsFolder the relative path from the bundle to assets/
 */
function bundleWithLoader(entry, game, assetsFolder) {
  const files = { game: assetsFolder + game.runtime, diagram: assetsFolder + game.diagram };
  const siteSource = `export const serviceWorker = "service-worker.js", runtimeFiles = ${JSON.stringify(files)};`;
  return bundle(staging, entry, {
    sources: { "element/site.js": siteSource, ...partsOf("builder", game.partFiles, assetsFolder) },
    links: { "element/runtime.js": files.game, "diagram/mount.js": files.diagram, "engine.js": "../engine.js" },
  });
}

/**
 * Bundles a page's script and styles, and links them into its HTML. The script includes its own copy of the loader, so
 * the page never waits for embed.js or gets a stale one.
 * @param {string} name of the page's folder, script and style sheet
 * @param {string} html
 * @param {GameFiles} game
 */
async function linkPage(name, html, game) {
  const source = `${name}/${name}`;
  const script = writeAsset(`${name}.js`, await bundleWithLoader(`${source}.js`, game, "./"));
  const style = writeAsset(`${name}.css`, minifyCss(withImports(`${source}.css`)));
  const preloads = `<link rel="modulepreload" href="assets/${game.runtime}" />
    <link rel="preload" href="assets/${game.wasm}" as="fetch" crossorigin />`;
  const styled = patched(html, `"${source}.css"`, `"assets/${style}"`);
  // The article opens with figures, and its one game is at the end.
  const after = name === "how-it-works" ? "" : `\n    ${preloads}`;
  return patched(styled, `"${source}.js"></script>`, `"assets/${script}"></script>${after}`);
}

function readIndex() {
  const html = patched(readFileSync("index.html", "utf8"), /\s*<link data-trunk[^>]*>/g, "");
  // Most apps show a link's preview picture only if its URL is absolute.
  const address = process.env.CHAGOK_URL?.replace(/\/?$/, "/");
  return address?.startsWith("http") ? patched(html, /"og:image" content="/, (opening) => opening + address) : html;
}

/**
 * Adds the two scripts that restore a missing trailing slash. www/page/add-missing-slash.js explains why.
 * @param {string} html
 */
async function withMissingSlashMended(html) {
  const cancel = writeAsset("cancel-missing-slash.js", await bundle(staging, "page/cancel-missing-slash.js"));
  const mend = await bundle(staging, "page/add-missing-slash.js");
  const scripts = `<div hidden><script src="assets/${cancel}"></script><script>${mend.trim()}</script></div>`;
  return patched(html, "</body>", `${scripts}\n  </body>`);
}

/**
 * Returns the page with all that its game can need inside it. It has no diagram.
 * @param {string} html
 * @param {Record<string, string>} parts the source file of each
 */
async function inOneFile(html, parts) {
  const assetsSource = `export const folder = ""; export const fetchWasm = async () => ${inlineWasm};`;
  const script = await bundle(staging, "page/page.js", {
    sources: {
      "element/assets.js": assetsSource,
      "diagram/mount.js": "",
      ...partsOf("game", Object.entries(parts), "../"),
    },
    ...FOR_TRYSTERO,
  });
  const icon = `data:image/svg+xml,${encodeURIComponent(read("icons/icon.svg"))}`;
  const style = minifyCss(read("page/page.css"));
  const head = `<link rel="icon" href="${icon}" />\n<style>${style}</style>\n<script type="module">${script}</script>`;
  return patched(html, /<link rel="icon".*<\/script>/s, head);
}

/**
 * Writes index.html and the service worker with the same version, by which the worker knows that they match.
 * @param {string} index
 * @param {string[]} otherPages
 */
async function writeIndexAndServiceWorker(index, otherPages) {
  /** @param {string} folder */
  const filesIn = (folder) => readdirSync(join(dist, folder)).map((name) => `${folder}/${name}`);
  const files = [
    "index.html",
    ...otherPages,
    "manifest.webmanifest",
    ...filesIn("icons").filter((file) => !file.includes("preview")),
    ...filesIn("rules"),
    ...filesIn("assets").filter((file) => !NOT_FOR_OFFLINE.test(file)),
  ];
  const version = hashOf(index + files.join());
  write("index.html", patched(index, "<title>", `<meta name="chagok-release" content="${version}" />\n    <title>`));
  const define = { RELEASE: JSON.stringify({ version, files }) };
  write("service-worker.js", await bundle(staging, "service-worker.js", { define }));
}

await checkWasmStarts();
const { languages, parts } = generate(staging, minifyCss);

rmSync(dist, { recursive: true, force: true });
mkdirSync(join(dist, "assets"), { recursive: true });
for (const name of COPIED_AS_THEY_ARE) cpSync(join(staging, name), join(dist, name), { recursive: true });
write("LICENSE", allLicences());

const game = await writeGame(parts);
write("embed.js", await bundleWithLoader("embed.js", game, "./assets/"));
write("engine.js", await bundle(staging, "engine.js", { sources: partsOf("engine", game.partFiles, "./assets/") }));
write("builder.html", await linkPage("builder", read("builder.html"), game));
/** @type {string[]} */
const articles = [];
for (const name of ARTICLES) {
  for (const file of languages.map((language) => `${name}-${language}.html`)) {
    write(file, await linkPage(name, read(file), game));
    articles.push(file);
  }
}
write("chagok.html", await inOneFile(readIndex(), parts));

const index = await withMissingSlashMended(await linkPage("page", readIndex(), game));
await writeIndexAndServiceWorker(index, ["builder.html", "engine.js", ...articles]);
compress(dist);
