// Finds the languages and the markup in a copy of www/, and writes them as modules into its generated/ folder.
// Trunk, the type checker and the release all run it, so it uses nothing from npm.

import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The game's style sheets, in the order in which they apply. */
const SHEETS = [
  "theme",
  "controls",
  "bar",
  "stage",
  "lesson",
  "motion",
  "quilt",
  "rival",
  "duel",
  "start",
  "contest",
  "pad",
  "panel",
  "notice",
];

/** The pages that each language has a text of. */
export const ARTICLES = ["guide", "how-it-works"];

/** The groups of words that only panels show. They are fetched with the panels. */
const PANEL_WORDS = `about-pack advice answer backup character chart choice controls deed info kept manual medal
  option options overview question ranks replays result table tune uncounted`.split(/\s+/);

/** The game's words that diagrams use too. */
const DIAGRAM_WORDS = /^(error|clear|control)\.|^button\..*-page$/;

/**
 * @param {string} site the folder that holds the copy
 * @param {(css: string) => string} [minifyCss]
 * @returns the languages, and the file of each part that is loaded only when it is wanted
 */
export function generate(site, minifyCss = (css) => css) {
  /** @param {string} name */
  const read = (name) => readFileSync(join(site, name), "utf8");
  /** @type {(name: string, source: string) => void} */
  const write = (name, source) => writeFileSync(join(site, "generated", `${name}.js`), source);
  mkdirSync(join(site, "generated"), { recursive: true });

  /** @type {Record<string, string>} */
  const parts = {
    gif: "builder/gif-encoder.js",
    light: "engine/light.js",
    bot: "engine/light.js",
    entries: "contest/entries.js",
    chat: "chat/chat.js",
    zip: "chat/zip.js",
    postcard: "game/postcard.js",
    "qr-code": "link/qr-code.js",
    link: "link/room.js",
    feel: "feel/feel.js",
    fabrics: "feel/fabrics.js",
  };
  /** @type {(name: string, value: unknown) => void} */
  const addPart = (name, value) => {
    write(name, dataModule(value));
    parts[name] = `generated/${name}.js`;
  };

  const css = SHEETS.map((name) => read(`game/styles/${name}.css`)).join("\n");
  write("game", dataModule({ markup: minifyHtml(read("game/game.html")), css: minifyCss(css) }));

  const panelFiles = readdirSync(join(site, "game/panels")).sort(sharedFirst);
  /** @param {string} ending */
  const readPanels = (ending) =>
    panelFiles
      .filter((name) => name.endsWith(ending))
      .map((name) => read(`game/panels/${name}`))
      .join("\n");
  addPart("panels", { markup: minifyHtml(readPanels(".html")), css: minifyCss(readPanels(".css")) });
  addPart("puzzles", JSON.parse(read("puzzles/puzzles.json")));

  write("scenery", dataModule({ css: minifyCss(read("feel/scenery.css")) }));
  for (const file of readdirSync(join(site, "tunes"))) {
    addPart(`tune-${basename(file, ".json")}`, JSON.parse(read(`tunes/${file}`)));
  }

  const locales = join(site, "locales");
  const languages = foldersIn(locales);
  for (const language of languages) {
    const words = wordsOf(locales, language, "game.json");
    const isOfPanels = (/** @type {string} */ key) => PANEL_WORDS.includes(key.split(".")[0]);
    const entries = Object.entries(words);
    addPart(language, Object.fromEntries(entries.filter(([key]) => !isOfPanels(key))));
    addPart(`panels-${language}`, Object.fromEntries(entries.filter(([key]) => isOfPanels(key))));
    addPart(`builder-${language}`, { ...words, ...wordsOf(locales, language, "builder.json") });
    const ofDiagrams = { ...wordsMatching(DIAGRAM_WORDS, words), ...wordsOf(locales, language, "diagram.json") };
    addPart(`diagram-${language}`, ofDiagrams);
    if (language === "en") write("engine-words", dataModule(engineWords(ofDiagrams)));
    for (const article of ARTICLES) {
      cpSync(fileOf(locales, language, `${article}.html`), join(site, `${article}-${language}.html`));
    }
  }
  write("languages", languagesModule(languages.map((code) => [code, wordsOf(locales, code, "loader.json")])));
  write("parts", partsModule(Object.entries(parts).map(([name, file]) => [name, `../${file}`])));
  return { languages, parts };
}

/**
 * Returns the source of the module that lists the parts. Each import is a literal, so that an author's bundler finds
 * the file.
 * @param {[name: string, file: string][]} parts
 */
export function partsModule(parts) {
  const entries = parts.map(([name, file]) => `"${name}": { load: () => import("${file}"), file: "${file}" },`);
  return `/** @type {Record<string, { load: () => Promise<{ default: unknown }>, file: string }>} */
export const PARTS = {\n${entries.join("\n")}\n};\n`;
}

/** @param {[code: string, words: object][]} languages */
function languagesModule(languages) {
  return `/** @type {Record<string, Record<string, string>>} */
export const LANGUAGES = ${JSON.stringify(Object.fromEntries(languages))};\n`;
}

/** @type {(pattern: RegExp, words: Record<string, string>) => Record<string, string>} */
function wordsMatching(pattern, words) {
  return Object.fromEntries(Object.entries(words).filter(([key]) => pattern.test(key)));
}

/**
 * Returns the errors as engine.js words them. It takes a rule file as an object, and never fetches one.
 * @param {Record<string, string>} words
 */
function engineWords(words) {
  return { ...wordsMatching(/^error\./, words), "error.allowed.rules": words["error.option.rules"] };
}

/** @param {unknown} value */
function dataModule(value) {
  return `export default ${JSON.stringify(value)};\n`;
}

/** @type {(first: string, second: string) => number} */
function sharedFirst(first, second) {
  return Number(second === "shared.css") - Number(first === "shared.css") || first.localeCompare(second, "en");
}

/** @param {string} folder */
function foldersIn(folder) {
  const folders = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.map((entry) => entry.name).sort();
}

/**
 * Returns the path of a language's file, or of the English one if it has none, so that a partial translation works.
 * @type {(locales: string, language: string, name: string) => string}
 */
function fileOf(locales, language, name) {
  const own = join(locales, language, name);
  return existsSync(own) ? own : join(locales, "en", name);
}

/** @type {(locales: string, language: string, name: string) => Record<string, string>} */
function wordsOf(locales, language, name) {
  /** @param {string} code */
  const read = (code) => JSON.parse(readFileSync(fileOf(locales, code, name), "utf8"));
  return { ...read("en"), ...read(language) };
}

/**
 * Removes comments, and the line breaks around tags. A space beside a tag within a line is part of the text.
 * @param {string} html
 */
function minifyHtml(html) {
  return html
    .replace(/<!--.*?-->/gs, "")
    .replace(/(?<=>)\s*\n\s*|\s*\n\s*(?=<)/g, "")
    .replace(/\s+/g, " ")
    .replace(/ (\/?>)/g, "$1")
    .trim();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  generate(process.argv[2] ?? process.env.TRUNK_STAGING_DIR);
}
