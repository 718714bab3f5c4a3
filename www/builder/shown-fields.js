// Decides which fields are shown: those of the chosen kind of embed, and any others that a paste filled in. Only shown
// fields go into the snippet.

import { field, numberOf, valueOf } from "./form.js";
import { MAX_COLUMNS } from "./painting.js";
import { knownPlatform } from "./platforms.js";
import { RULE_SETS } from "./rule-sets.js";

const COMMON_FIELDS = ["platform", "look", "theme", "lang", "other"];
const GAME_FIELDS = [...COMMON_FIELDS, "muted", "height", "bare", "accent", "background"];

/** The name that stands for the painter in lists of fields, since it is not a form field. */
export const PAINTER = "painter";

/** Returns the built-in rule set that is chosen, or nothing for a rule file. */
export function ruleSetOnShow() {
  const unsaid = valueOf("kind") === "diagram" ? "modern" : "classic";
  const ruleSet = RULE_SETS.get(valueOf("rules") || unsaid);
  const hasOwnWidth = ruleSet && valueOf("kind") === "diagram" && valueOf("columns");
  return hasOwnWidth ? { ...ruleSet, columns: numberOf("columns", 1, MAX_COLUMNS) } : ruleSet;
}

function positionFields() {
  const isWritten = broughtFields().some((name) => name === "board" || name === "target");
  return ruleSetOnShow() && !isWritten ? [PAINTER, "rows"] : ["board", "target"];
}

/** Returns the fields that set up the chosen mode. The Daily has none: its level and seed are the same for everyone. */
function startFields() {
  const mode = valueOf("mode");
  if (mode === "daily") return [];
  if (mode === "sprint") return ["level", "seed", "lines"];
  return mode === "versus" || valueOf("rival") === "friend" ? ["level", "seed", "rival"] : ["level", "seed"];
}

/** Returns the fields for reading comments, which needs a script tag. Comments outside the page need `entries-url`. */
function commentFields() {
  const { snippet, entries } = knownPlatform(valueOf("platform"));
  if (snippet !== "script") return [];
  return [entries ? "entries" : "entries-url", "entries-order", "page-url"];
}

/** Returns the fields for inviting a friend, which needs a script tag. */
function linkFields() {
  if (knownPlatform(valueOf("platform")).snippet !== "script") return [];
  return field("online").checked ? ["online", "page-url", "relays", "rtc"] : ["online"];
}

/** Returns the fields that put a block in play, and those that matter only once it is. */
function figureFields() {
  const later = valueOf("block") || valueOf("moves") || field("live").checked ? ["queue", "seed"] : [];
  return ["block", "moves", "show", "live", ...later, ...(/score/i.test(valueOf("show")) ? ["level"] : [])];
}

export function fieldsOfKind() {
  switch (valueOf("kind")) {
    case "game":
      return ["rules", "mode", ...startFields(), "demo", ...linkFields(), ...GAME_FIELDS];
    case "contest":
      return ["contest", "rules", "mode", ...startFields(), ...commentFields(), ...GAME_FIELDS];
    case "diagram": {
      const content = valueOf("fumen") ? ["page"] : ["rules", "columns", ...positionFields()];
      return [...content, ...figureFields(), "fumen", "rows", "cell", "alt", "play", ...COMMON_FIELDS];
    }
    case "code":
      return ["code", ...GAME_FIELDS];
    default:
      return ["rules", ...positionFields(), "queue", "hold", "goal", "gravity", ...GAME_FIELDS];
  }
}

function broughtFields() {
  return valueOf("brought").split(" ").filter(Boolean);
}

export function shownFields() {
  return new Set([...fieldsOfKind(), ...broughtFields()]);
}
