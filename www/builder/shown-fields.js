// The fields on show are the ones that count. They are those of the chosen kind, and any others that a paste brought.

import { field, valueOf } from "./form.js";
import { knownPlatform } from "./platforms.js";
import { RULE_SETS } from "./rule-sets.js";

const COMMON_FIELDS = ["platform", "look", "theme", "lang", "other"];
const GAME_FIELDS = [...COMMON_FIELDS, "muted", "height"];

/** The painter goes by this name, since it is no field of the form. */
export const PAINTER = "painter";

/** Returns the built-in rules that the board is painted for, unless the rules are a file's. */
export function ruleSetOnShow() {
  const unsaid = valueOf("kind") === "diagram" ? "modern" : "classic";
  return RULE_SETS.get(valueOf("rules") || unsaid);
}

function positionFields() {
  const isWritten = broughtFields().some((name) => name === "board" || name === "target");
  return ruleSetOnShow() && !isWritten ? [PAINTER, "rows"] : ["board", "target"];
}

/** The Daily has the same level and seed for everyone. */
function startFields() {
  const mode = valueOf("mode");
  if (mode === "daily") return [];
  if (mode === "sprint") return ["level", "seed", "lines"];
  return mode === "versus" || valueOf("rival") === "friend" ? ["level", "seed", "rival"] : ["level", "seed"];
}

/** Only a script can read comments. Those that are not in the post's page need an address. */
function commentFields() {
  const { snippet, entries } = knownPlatform(valueOf("platform"));
  if (snippet !== "script") return [];
  return [entries ? "entries" : "entries-url", "page-url"];
}

/** Only a script can invite a friend. */
function linkFields() {
  if (knownPlatform(valueOf("platform")).snippet !== "script") return [];
  return field("online").checked ? ["online", "page-url", "relays", "rtc"] : ["online"];
}

export function fieldsOfKind() {
  switch (valueOf("kind")) {
    case "game":
      return ["rules", "mode", ...startFields(), "demo", ...linkFields(), ...GAME_FIELDS];
    case "contest":
      return ["contest", "rules", "mode", ...startFields(), ...commentFields(), ...GAME_FIELDS];
    case "diagram": {
      const content = valueOf("fumen") ? ["page"] : ["rules", ...positionFields()];
      return [...content, "fumen", "rows", "cell", "alt", "play", ...COMMON_FIELDS];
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
